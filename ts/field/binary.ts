import { binaryCore } from '../runtime/binary-core.js';
import { Resident } from '../runtime/core.js';
import { FieldCurvesError } from '../runtime/errors.js';
import type { Address, Instance } from '../runtime/instance.js';
import { Descriptor } from './descriptor.js';
import { Field, type FieldAlgorithmChoices } from './field.js';

export type Basis = 'polynomial' | 'normal';

export interface PolynomialBasisDefinition {
  readonly kind: 'binary';
  readonly degree: number;
  readonly basis?: 'polynomial';
  /** Of the irreducible polynomial, from the degree down to 0. By default the standard one. */
  readonly exponents?: readonly number[];
  readonly algorithms?: FieldAlgorithmChoices;
}

export interface NormalBasisDefinition {
  readonly kind: 'binary';
  readonly degree: number;
  readonly basis: 'normal';
  /** Of the Gaussian normal basis; 1 and 2 are the optimal ones. By default the lowest that exists. */
  readonly type?: number;
  readonly algorithms?: FieldAlgorithmChoices;
}

export type BinaryFieldDefinition = PolynomialBasisDefinition | NormalBasisDefinition;

/** A definition that leaves nothing to be found. */
export type CompleteBinaryFieldDefinition =
  | (PolynomialBasisDefinition & { readonly exponents: readonly number[] })
  | (NormalBasisDefinition & { readonly type: number });

/** @internal wasm-src/wasm/binary/field.c */
export interface BinaryExports {
  binary_field_create(exponents: Address, terms: number): Address;
  binary_normal_field_create(degree: number, type: number): Address;
  binary_is_irreducible(exponents: Address, terms: number): number;
  binary_standard_polynomial(exponents: Address, degree: number): number;
  field_trace(field: Address, a: Address): number;
  field_solve_quadratic(field: Address, a: Address): number;
}

function create(wasm: Instance, definition: CompleteBinaryFieldDefinition): Address {
  const c = wasm.exports<BinaryExports>();
  if (definition.basis === 'normal') return c.binary_normal_field_create(definition.degree, definition.type);
  return c.binary_field_create(wasm.putWords(definition.exponents), definition.exponents.length);
}

function frozenCopy(definition: CompleteBinaryFieldDefinition): CompleteBinaryFieldDefinition {
  if (definition.basis === 'normal') return Object.freeze({ ...definition });
  return Object.freeze({ ...definition, exponents: Object.freeze([...definition.exponents]) });
}

/**
 * GF(2^degree). In a polynomial basis, bit i of an element is the coefficient of x^i. In a normal basis the leading
 * bit is the coefficient of β, the next that of β^2, and so on, as in FIPS 186.
 */
export class BinaryField extends Field<bigint> {
  readonly kind = 'binary';
  readonly ONE: bigint;
  readonly degree: number;
  readonly basis: Basis;
  readonly definition: CompleteBinaryFieldDefinition;

  /** @internal The definition is trusted. */
  constructor(given: CompleteBinaryFieldDefinition) {
    const definition = frozenCopy(given);
    const { degree, algorithms } = definition;
    const descriptor = new Descriptor(binaryCore, new Resident([], (wasm) => create(wasm, definition)));
    super({ descriptor, radix: 1n << BigInt(degree), coefficients: 1, algorithms });
    this.degree = degree;
    this.basis = definition.basis ?? 'polynomial';
    this.definition = definition;
    this.ONE = this.basis === 'normal' ? this.ORDER - 1n : 1n;
  }

  toString(): string {
    return `GF(2^${this.degree})`;
  }

  /** a + a^2 + a^4 + ... + a^(2^(degree - 1)), as a number. */
  trace(a: bigint): 0 | 1 {
    return this.run([this.check(a)], this.route(), (wasm, field, [x]) =>
      wasm.exports<BinaryExports>().field_trace(field, x) ? 1 : 0,
    );
  }

  /** The z with z^2 + z = a whose last bit is 0; the other solution is z + ONE. Throws if the trace of a is 1. */
  solveQuadratic(a: bigint): bigint {
    return this.compute<BinaryExports>([a], this.route(), (c, field, [x]) => {
      if (!c.field_solve_quadratic(field, x)) {
        throw new FieldCurvesError('NO_SOLUTION', 'z^2 + z = a has no solution, because the trace of a is 1');
      }
    });
  }
}
