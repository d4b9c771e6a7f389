// Checks of every operation and algorithm of GF(p^n) against the BigInt model.
import { expect } from 'vitest';
import { defineExtensionField } from '../../../ts/field/define-extension.js';
import type { FieldAlgorithmOptions } from '../../../ts/field/descriptor.js';
import type { ExtensionElement, ExtensionField } from '../../../ts/field/extension.js';
import { ExtensionFieldModel, type ExtensionParameters } from '../../model/extension-field.js';
import { Random } from '../../model/extension-samples.js';

function same(actual: ExtensionElement, expected: ExtensionElement, what: string): void {
  if (actual.join() !== expected.join()) expect(actual, what).toEqual(expected);
}

function products(F: ExtensionField, operation: 'mul' | 'sqr'): FieldAlgorithmOptions[] {
  const deeper = [2, 3, 4, 5].map((depth) => ({ algorithm: 'karatsuba', depth }));
  return [{}, ...F.algorithms[operation].map((algorithm) => ({ algorithm })), ...deeper];
}

export function checkPair(
  F: ExtensionField,
  M: ExtensionFieldModel,
  a: ExtensionElement,
  b: ExtensionElement,
): void {
  const [product, square, what] = [M.mul(a, b), M.mul(a, a), `[${a}] and [${b}]`];
  same(F.add(a, b), M.add(a, b), `add of ${what}`);
  same(F.sub(a, b), M.sub(a, b), `sub of ${what}`);
  same(F.neg(a), M.neg(a), `neg of ${what}`);
  same(F.mulConst(a, b), product, `mulConst of ${what}`);
  same(F.mulSubfield(a, b[0]), M.scale(a, b[0]), `mulSubfield of ${what}`);
  for (const method of products(F, 'mul')) same(F.mul(a, b, method), product, `${method.algorithm} ${what}`);
  for (const method of products(F, 'sqr')) same(F.sqr(a, method), square, `${method.algorithm} sqr ${what}`);
}

export function checkInverses(F: ExtensionField, M: ExtensionFieldModel, a: ExtensionElement): void {
  if (M.eql(a, M.ZERO)) return;
  const expected = M.inv(a);
  for (const algorithm of [undefined, ...F.algorithms.inv]) {
    same(F.inv(a, { algorithm }), expected, `${algorithm} of [${a}]`);
  }
  for (const algorithm of [undefined, ...F.algorithms.pseudoInv]) {
    const { inverse, norm } = F.pseudoInv(a, { algorithm });
    same(M.scale(inverse, M.subfield.inv(norm)), expected, `${algorithm} of [${a}]`);
  }
}

export function checkRoot(F: ExtensionField, M: ExtensionFieldModel, a: ExtensionElement): void {
  const root = F.sqrt(M.mul(a, a));
  same(root, M.eql(root, a) ? a : M.neg(a), `root of the square of [${a}]`);
}

export function checkConjugates(F: ExtensionField, M: ExtensionFieldModel, a: ExtensionElement): void {
  let [image, norm] = [a, M.ONE];
  for (let power = 0; power < M.degree; power++, image = M.pow(image, M.p)) {
    same(F.frobenius(a, power), image, `power ${power} of [${a}]`);
    same(F.frobenius(a, power - 3 * M.degree), image, `power ${power} - 3n of [${a}]`);
    norm = M.mul(norm, image);
  }
  if (M.eql(a, M.ZERO)) return;
  expect(F.pseudoInv(a, { algorithm: 'norm' }).norm).toBe(norm[0]);
  if (M.subfield.pow(norm[0], (M.p - 1n) / 2n) !== 1n) expect(() => F.sqrt(a)).toThrow(/not a square/);
}

export function checkField(parameters: ExtensionParameters, rounds: number): void {
  const F = defineExtensionField({ kind: 'extension', ...parameters });
  const [M, random] = [new ExtensionFieldModel(parameters), new Random(parameters.degree)];
  const { p } = M;
  // The largest coefficients in an unsigned and in a centred representation.
  const extremes = [p - 1n, (p - 1n) / 2n, (p + 1n) / 2n].map((c) => M.ZERO.map(() => c));
  const constants = [0n, 1n, 3n, p - 3n, 17n, 4660n].map((c) => M.scale(M.ONE, c));
  const samples = [...extremes, ...constants, M.fromInteger(p), M.fromInteger(M.ORDER / p)];
  for (let i = 0; i < rounds; i++) samples.push(random.element(M), random.sparseElement(M));
  for (const a of extremes) for (const b of extremes) checkPair(F, M, a, b);
  for (const a of samples) {
    checkPair(F, M, random.element(M), a);
    checkInverses(F, M, a);
    checkRoot(F, M, a);
  }
  for (let i = 0; i < Math.min(rounds, 4); i++) checkConjugates(F, M, random.element(M));
}
