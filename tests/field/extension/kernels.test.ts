// Every row of the table of extension kernels is reached, at its least and greatest p and omega, and agrees with the model.
import { expect, test } from 'vitest';
import { EXTENSION_ROWS } from '../../../scripts/build/kernel-table.js';
import { defineExtensionField } from '../../../ts/field/define-extension.js';
import { binomialFrom, greatestPrime, primeFrom } from '../../model/binomials.js';
import { ExtensionFieldModel } from '../../model/extension-field.js';
import { OTHER_CHOICES, PAPER_FIELDS, Random, randomField } from '../../model/extension-samples.js';
import { checkField, checkPair } from './support.js';

const define = (parameters, algorithms?) =>
  defineExtensionField({ kind: 'extension', ...parameters, algorithms });

/** The lengths of p that each kernel takes for a degree, as far as a tuned one is promised. */
function lengthsByKernel(degree) {
  const lengths = new Map();
  for (let bits = 2; bits <= Math.min(128, 512 / degree); bits++) {
    const p = greatestPrime(bits, degree);
    if (!p) continue;
    const { name, tuned } = define(binomialFrom(p, degree, 5n, 1n)).kernel;
    expect(tuned, `${bits} bits`).toBe(true);
    lengths.set(name, [...(lengths.get(name) ?? []), bits]);
  }
  return lengths;
}

const DEGREES = Array.from({ length: 16 }, (_, i) => i + 2);

test.each(DEGREES)('every binomial of degree %i', (degree) => {
  const reached = new Set();
  const random = new Random(degree);
  for (const lengths of lengthsByKernel(degree).values()) {
    const [least, most] = [lengths[0], lengths.at(-1)];
    const top = 1n << BigInt(most);
    const primes = [
      primeFrom((1n << BigInt(least - 1)) + 1n, 2n, least, degree),
      greatestPrime(most, degree),
      // The longest c that an optimal extension field allows, and a p of no special form.
      primeFrom(top - (1n << BigInt(most >> 1)) + 1n, 2n, most, degree),
      primeFrom((top / 2n + random.below(top / 4n)) | 1n, 2n, most, degree),
    ].filter(Boolean);
    for (const p of primes) {
      for (const [start, step] of [
        [2n, 1n],
        [-1n, -1n],
        [6n, -1n],
        [7n, 1n],
        [64n, -1n],
        [65n, 1n],
        [p / 2n, -1n],
      ]) {
        const parameters = binomialFrom(p, degree, start, step);
        const [F, M] = [define(parameters), new ExtensionFieldModel(parameters)];
        reached.add(F.kernel.name);
        const extremes = [p - 1n, (p - 1n) / 2n].map((c) => M.ZERO.map(() => c));
        for (const a of extremes) checkPair(F, M, a, random.element(M));
        if (start === 2n && p === primes[1]) checkField(parameters, 1);
      }
    }
  }
  const rows = EXTENSION_ROWS.filter((row) => row.degree === degree && !row.offset);
  expect([...reached]).toEqual(expect.arrayContaining(rows.map((row) => row.name)));
});

test("the papers' fields have every product tuned, and their other choices the default one", () => {
  for (const field of PAPER_FIELDS)
    expect(define(field, { mul: 'karatsuba', sqr: 'schoolbook' }).kernel.tuned).toBe(true);
  expect(OTHER_CHOICES.map((field) => define(field).kernel)).toEqual(
    ['word-n6', 'limbs2-n3', 'limbs3-n2', 'limbs3-n2'].map((name) => ({ name, tuned: true })),
  );
});

test('a product or a modulus that loops says so', () => {
  const field = { p: 2n ** 61n - 1n, degree: 5, omega: 5n };
  expect(define(field).kernel).toEqual({ name: 'limbs2-n5', tuned: true });
  for (const algorithms of [{ mul: 'karatsuba' }, { sqr: 'lazy' }]) {
    expect(define(field, algorithms).kernel).toEqual({ name: 'limbs2-looped', tuned: false });
  }
  expect(define(field, { inv: 'im' }).kernel.tuned).toBe(true);
  const random = new Random(4);
  const names = [12, 30, 50, 80, 105, 128, 200].map(
    (bits) => define(randomField(random, bits, 3, 'dense')).kernel,
  );
  expect(names).toEqual(
    ['short', 'word', 'limbs2', 'limbs3', 'limbs4', 'limbs5']
      .map((form) => `${form}-looped`)
      .concat('looped')
      .map((name) => ({ name, tuned: false })),
  );
});
