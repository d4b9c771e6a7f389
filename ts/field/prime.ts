import { checkBigInt } from '../runtime/checks.js';
import { type Core, Resident } from '../runtime/core.js';
import type { Account } from '../runtime/counters.js';
import { frozenCopy } from '../runtime/frozen.js';
import {
  type PrimeReduction,
  REDUCTION_BARRETT,
  REDUCTION_FASTEST,
  REDUCTION_MONTGOMERY,
  REDUCTION_PSEUDO_MERSENNE,
  REDUCTION_SOLINAS,
} from '../runtime/generated/boundary.js';
import type { Instance } from '../runtime/instance.js';
import { bitLength, mod, wordsFor } from '../runtime/integers.js';
import { Descriptor } from './descriptor.js';
import { Field, type FieldAlgorithmChoices } from './field.js';

/** The ways in which a prime field can reduce a product. */
export const REDUCTIONS = ['montgomery', 'barrett', 'pseudo-mersenne', 'solinas'] as const;
export type Reduction = (typeof REDUCTIONS)[number];

export interface PrimeFieldDefinition {
  readonly kind: 'prime';
  readonly p: bigint;
  readonly reduction?: Reduction;
  readonly algorithms?: FieldAlgorithmChoices;
}

const REDUCTION_CODES: Readonly<Record<Reduction, PrimeReduction>> = {
  montgomery: REDUCTION_MONTGOMERY,
  barrett: REDUCTION_BARRETT,
  'pseudo-mersenne': REDUCTION_PSEUDO_MERSENNE,
  solinas: REDUCTION_SOLINAS,
};

/** @internal How the core knows a reduction. Without one, it takes the fastest. */
export function reductionCode(reduction: Reduction | undefined): PrimeReduction {
  return reduction ? REDUCTION_CODES[reduction] : REDUCTION_FASTEST;
}

/** Calls one of the exports that take a prime and a reduction. */
function ask(
  wasm: Instance,
  name: `prime_field_${'create' | 'reduction'}`,
  p: bigint,
  reduction: Reduction | undefined,
): number {
  const words = wordsFor(bitLength(p));
  return wasm.exports[name](wasm.putInteger(p, words), words, reductionCode(reduction));
}

/** @internal The reduction that a core would use for p, or undefined if the one asked for does not fit. */
export function reductionFor(core: Core, p: bigint, asked?: Reduction): Reduction | undefined {
  const code = core.call([], (wasm) => ask(wasm, 'prime_field_reduction', p, asked));
  return REDUCTIONS.find((reduction) => REDUCTION_CODES[reduction] === code);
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
