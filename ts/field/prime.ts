import { type Core, Resident } from '../runtime/core.js';
import type { Account } from '../runtime/counters.js';
import type { Address } from '../runtime/instance.js';
import { bitLength, wordsFor } from '../runtime/integers.js';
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
}

/** GF(p). */
export class PrimeField extends Field<bigint> {
  readonly kind = 'prime';
  readonly ONE: bigint = 1n;
  readonly definition: PrimeFieldDefinition;

  /** @internal The definition is trusted. Any family's core will do, for scalars and subfields. */
  constructor(core: Core, definition: PrimeFieldDefinition, account?: Account) {
    const { p, reduction, algorithms } = definition;
    const words = wordsFor(bitLength(p));
    const index = reduction ? REDUCTIONS.indexOf(reduction) + 1 : 0;
    const resident = new Resident([], (wasm) =>
      wasm.exports<PrimeExports>().prime_field_create(wasm.putInteger(p, words), words, index),
    );
    super({ descriptor: new Descriptor(core, resident), radix: p, coefficients: 1, algorithms, account });
    this.definition = Object.freeze({ ...definition });
  }

  toString(): string {
    return `GF(${this.ORDER})`;
  }
}
