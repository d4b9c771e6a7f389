// What the binary-field tests share.
import { createHash } from 'node:crypto';
import { expect } from 'vitest';
import * as records from '../../../ts/catalogue/data/binary/index.js';
import type { BinaryField, CompleteBinaryFieldDefinition } from '../../../ts/field/binary.js';
import { defineBinaryField } from '../../../ts/field/define-binary.js';
import { type BinaryFieldModel, NormalBasisModel, PolynomialBasisModel } from '../../model/binary-field.js';

/** Each field of the catalogue, once. */
export const NAMED_FIELDS: CompleteBinaryFieldDefinition[] = [
  ...new Map(Object.values(records).map(({ field }) => [JSON.stringify(field), field])).values(),
];

export function polynomialBasis(degree: number, exponents?: readonly number[]): BinaryField {
  return defineBinaryField({ kind: 'binary', degree, exponents });
}

export function normalBasis(degree: number, type?: number): BinaryField {
  return defineBinaryField({ kind: 'binary', degree, basis: 'normal', type });
}

export function exponentsOf({ definition }: BinaryField): readonly number[] {
  if (definition.basis === 'normal') throw new TypeError('a normal basis has no exponents');
  return definition.exponents;
}

export function modelOf({ definition }: BinaryField): BinaryFieldModel {
  return definition.basis === 'normal'
    ? new NormalBasisModel(definition.degree, definition.type)
    : new PolynomialBasisModel(definition.exponents);
}

/** The same `bits` bits for the same seed. */
export function seededBits(seed: string, bits: number): bigint {
  const hex = createHash('shake256', { outputLength: Math.ceil(bits / 8) })
    .update(seed)
    .digest('hex');
  return BigInt.asUintN(bits, BigInt(`0x${hex}`));
}

export function seededElements(F: BinaryField, count: number): bigint[] {
  return Array.from({ length: count }, (_, i) => seededBits(`${F} ${i}`, F.degree));
}

export function allElements(F: BinaryField): bigint[] {
  return Array.from({ length: Number(F.ORDER) }, (_, i) => BigInt(i));
}

export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, i) => first + i);
}

/** Matches a FieldCurvesError. */
export function refusal(code: string, message: RegExp): unknown {
  return expect.objectContaining({ name: 'FieldCurvesError', code, message: expect.stringMatching(message) });
}
