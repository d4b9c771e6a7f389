// Every operation and algorithm of GF(p^n) against the BigInt model.
import { describe, expect, test } from 'vitest';
import { defineExtensionField } from '../../../ts/field/define-extension.js';
import type { FieldAlgorithmOptions } from '../../../ts/field/descriptor.js';
import type { ExtensionElement, ExtensionField } from '../../../ts/field/extension.js';
import { ExtensionFieldModel, type ExtensionParameters } from '../../model/extension-field.js';
import { OTHER_CHOICES, PAPER_FIELDS, Random, randomField } from '../../model/extension-samples.js';

function same(actual: ExtensionElement, expected: ExtensionElement, what: string): void {
  if (actual.join() !== expected.join()) expect(actual, what).toEqual(expected);
}

function products(F: ExtensionField, operation: 'mul' | 'sqr'): FieldAlgorithmOptions[] {
  const deeper = [2, 3, 4, 5].map((depth) => ({ algorithm: 'karatsuba', depth }));
  return [{}, ...F.algorithms[operation].map((algorithm) => ({ algorithm })), ...deeper];
}

function checkPair(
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

function checkInverses(F: ExtensionField, M: ExtensionFieldModel, a: ExtensionElement): void {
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

function checkRoot(F: ExtensionField, M: ExtensionFieldModel, a: ExtensionElement): void {
  const root = F.sqrt(M.mul(a, a));
  same(root, M.eql(root, a) ? a : M.neg(a), `root of the square of [${a}]`);
}

function checkConjugates(F: ExtensionField, M: ExtensionFieldModel, a: ExtensionElement): void {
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

function checkField(parameters: ExtensionParameters, rounds: number): void {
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

describe('the fields of the papers', () => {
  test.each([...PAPER_FIELDS, ...OTHER_CHOICES])('GF($p^$degree)', (parameters) =>
    checkField(parameters, 25),
  );
});

describe('binomials', () => {
  test.each([
    { p: 2n ** 61n - 1n, degree: 2, omega: -1n },
    { p: 2n ** 127n - 1n, degree: 2, omega: -1n },
    { p: 2n ** 521n - 1n, degree: 2, omega: -1n },
    { p: 2n ** 32n - 5n, degree: 2, omega: -1n },
    // The Frobenius map permutes the powers of x in these.
    { p: 7n, degree: 9, omega: 3n },
    { p: 5n, degree: 32, omega: 2n },
    { p: 13n, degree: 24, omega: 2n },
  ])('x^$degree - $omega over GF($p)', (parameters) => checkField(parameters, 3));

  const random = new Random(1);
  test.each([10, 16, 17, 31, 32, 33, 63, 64, 66, 67, 92, 93, 200])('with %i-bit p', (bits) => {
    for (const shape of ['small omega', 'largest small omega', 'large omega'] as const) {
      checkField(randomField(random, bits, 2 + Number(random.below(6n)), shape), 2);
    }
  });
});

describe('other moduli', () => {
  const random = new Random(2);
  test.each([
    [2, 32],
    [2, 27],
    [8, 17],
    [16, 12],
    [32, 2],
    [32, 11],
    [33, 3],
    [63, 4],
    [66, 7],
    [92, 6],
    [128, 9],
    [300, 4],
    [521, 3],
  ])('%i-bit p, degree %i', (bits, degree) => {
    checkField(randomField(random, bits, degree, 'dense'), 2);
    if (degree < 10) checkField(randomField(random, bits, degree, 'trinomial'), 1);
  });
});

describe('every element of a tiny field', () => {
  test.each([
    { p: 3n, degree: 2, omega: -1n },
    { p: 3n, degree: 3, modulus: [1n, 2n, 0n, 1n] },
    { p: 3n, degree: 6, modulus: [2n, 1n, 0n, 0n, 0n, 0n, 1n] },
    { p: 5n, degree: 4, omega: 2n },
    { p: 7n, degree: 3, omega: 2n },
    { p: 13n, degree: 2, modulus: [2n, 12n, 1n] },
  ])('GF($p^$degree)', (parameters) => {
    const F = defineExtensionField({ kind: 'extension', ...parameters });
    const M = new ExtensionFieldModel(parameters);
    for (let i = 0n; i < M.ORDER; i++) {
      const a = M.fromInteger(i);
      checkPair(F, M, a, M.fromInteger((i * i * 7n + 5n) % M.ORDER));
      checkInverses(F, M, a);
      checkRoot(F, M, a);
      checkConjugates(F, M, a);
    }
  });
});
