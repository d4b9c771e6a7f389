import { checkMethodOptions, hasTrait, type MethodOptions } from '../../method/method.js';
import { pairOf } from '../../method/registry.js';
import { generatorOf } from '../../point/generator.js';
import { Multiplicand } from '../../point/multiplicand.js';
import { publicJob, scalarWordsOf } from '../../point/multiply.js';
import { RECODING_LAYOUT } from '../../runtime/generated/boundary.js';
import { asCurve } from '../methods/list.js';
import type { LabCurve } from '../types.js';

export interface Recoding {
  readonly algorithm: string;
  /** What the digits stand for: k, or its remainder modulo the order where the method needs that. */
  readonly scalar: bigint;
  /**
   * A row of digits, least significant first, for each row of the method's table: one for a window, one for each
   * block of a comb (whose digits are its columns), one for each part of a GLV or base-phi expansion.
   */
  readonly digits: readonly (readonly number[])[];
  /** What a digit is worth against its lower neighbour. */
  readonly radix: number | 'tau';
  /** For the Frobenius combs: each i for which the table takes -phi^i(P). */
  readonly negatedPowers: readonly number[];
  /** For constant-time digits, which are all odd: 1 if they stand for scalar + 1, which is then corrected. */
  readonly excess: 0 | 1;
}

/** The digits or comb columns that a method walks for k and a point of the subgroup. */
export function recode(curve: LabCurve, k: bigint, method?: MethodOptions): Recoding {
  const { group } = asCurve(curve);
  const point = new Multiplicand(group, generatorOf(group).words, true);
  const job = publicJob(point, [k], checkMethodOptions('recode', method));
  const { algorithm } = pairOf(group, job.method);
  const [scalar] = job.scalars;
  const sign = scalar < 0n ? -1 : 1;
  const words = scalarWordsOf(job);
  return group.call((_, address, wasm) => {
    const magnitude = wasm.putInteger(BigInt(sign) * scalar, words);
    const found = wasm
      .part('family')
      .recode(address, wasm.putWords(job.method.record), magnitude, words, job.ordinary);
    const { rows, length, digits: first, negated, overshoots } = wasm.getStruct(RECODING_LAYOUT, found);
    const row = (i: number): number[] =>
      Array.from(wasm.getWords(first + 4 * i * length, length), (digit) => (sign * digit) | 0);
    const isWindowed = hasTrait(job.method, 'constantTime') && hasTrait(job.method, 'window');
    return {
      algorithm: algorithm.name,
      scalar,
      digits: Array.from({ length: rows }, (_, i) => row(i)),
      radix: hasTrait(job.method, 'stepsByTau') ? 'tau' : 2 ** (isWindowed ? job.method.window : 1),
      negatedPowers: Array.from({ length: 32 }, (_, i) => i).filter((i) => (negated >>> i) & 1),
      excess: overshoots ? 1 : 0,
    };
  });
}
