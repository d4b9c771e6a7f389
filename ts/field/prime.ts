import { checkBigInt } from '../runtime/checks.js';
import { type Core, Resident } from '../runtime/core.js';
import type { Account } from '../runtime/counters.js';
import { frozenCopy } from '../runtime/frozen.js';
import type { Address, Instance } from '../runtime/instance.js';
import { bitLength, mod, wordsFor } from '../runtime/integers.js';
import { Descriptor } from './descriptor.js';
import { Field, type FieldAlgorithmChoices } from './field.js';

/** In the order of `prime_reduction` in wasm-src/field/prime/prime.h, from 1. */
export const REDUCTIONS = ['montgomery', 'barrett', 'pseudo-mersenne', 'solinas'] as const;
export type Reduction = (typeof REDUCTIONS)[number];

export interface PrimeFieldDefinition {
  readonly kind: 'prime';
  readonly p: bigint;
  readonly reduction?: Reduction;
  readonly algorithms?: FieldAlgorithmChoices;
}

/** wasm-src/wasm/prime_field.c */
interface PrimeExports {
  prime_field_create(p: Address, words: number, reduction: number): Address;
  prime_field_reduction(p: Address, words: number, reduction: number): number;
}

/** Calls one of the exports, which take the same arguments. */
function ask(wasm: Instance, name: keyof PrimeExports, p: bigint, reduction: Reduction | undefined): number {
  const words = wordsFor(bitLength(p));
  const index = reduction ? REDUCTIONS.indexOf(reduction) + 1 : 0;
  return wasm.exports<PrimeExports>()[name](wasm.putInteger(p, words), words, index);
}

/** @internal The reduction that a core would use for p, or undefined if the one asked for does not fit. */
export function reductionFor(core: Core, p: bigint, asked?: Reduction): Reduction | undefined {
  return REDUCTIONS[core.call([], (wasm) => ask(wasm, 'prime_field_reduction', p, asked)) - 1];
}

/** GF(p). */
export class PrimeField extends Field<bigint> {
  readonly kind = 'prime';
  readonly ONE: bigint = 1n;
  readonly definition: PrimeFieldDefinition;

  /** @internal The definition is trusted. Any family's core will do, for scalars and subfields. */
  constructor(core: Core, definition: PrimeFieldDefinition, account?: Account) {
    const { p, reduction, algorithms } = definition;
    const resident = new Resident([], (wasm) => ask(wasm, 'prime_field_create', p, reduction));
    super({ descriptor: new Descriptor(core, resident), radix: p, coefficients: 1, algorithms, account });
    this.definition = frozenCopy(definition);
    Object.freeze(this);
  }

  /** The reduction in use: the definition's, or else the fastest for p. */
  get reduction(): Reduction {
    return this.definition.reduction ?? (reductionFor(this.descriptor.core, this.ORDER) as Reduction);
  }

  /** The residue of any integer. Not constant-time. */
  create(integer: bigint): bigint {
    return mod(checkBigInt('the integer', integer), this.ORDER);
  }

  toString(): string {
    return `GF(${this.ORDER})`;
  }
}
