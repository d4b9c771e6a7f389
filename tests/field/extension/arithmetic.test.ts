// Every operation and algorithm of GF(p^n) against the BigInt model.
import { describe, test } from 'vitest';
import { defineExtensionField } from '../../../ts/field/define-extension.js';
import { ExtensionFieldModel } from '../../model/extension-field.js';
import { OTHER_CHOICES, PAPER_FIELDS, Random, randomField } from '../../model/extension-samples.js';
import { checkConjugates, checkField, checkInverses, checkPair, checkRoot } from './support.js';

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
