// Every row of the table of prime kernels is reached, at both ends of its range, and agrees with the model.
import { expect, test } from 'vitest';
import { PRIME_ROWS } from '../../../scripts/build/kernel-table.js';
import { definePrimeField } from '../../../ts/field/define-prime.js';
import { isPrime } from '../../../ts/field/primality.js';
import { parseInteger } from '../../../ts/lab/index.js';
import { PrimeFieldModel } from '../../model/prime-field.js';
import { expectField, firstPrime, power, samples, seeded, variants } from './support.js';

test.each(PRIME_ROWS.filter((row) => row.p))('$name serves its own modulus', ({ name, p, reduction }) => {
  const F = definePrimeField({ kind: 'prime', p: parseInteger(p), reduction });
  expect(F.kernel).toEqual({ name, tuned: true });
  expectField(F, 12);
});

/** Each size has a Montgomery kernel. A size in between shares the other reductions with the next usual one. */
const sizes = PRIME_ROWS.filter((row) => row.reduction === 'montgomery' && row.bits);
const ranges = sizes.map(({ bits }, i) => ({
  least: (sizes[i - 1]?.bits ?? 54) + 1,
  bits,
  others: PRIME_ROWS.find((row) => row.calls && row.bits >= bits),
}));

test.each(ranges)('$least to $bits bits', ({ least, bits, others }) => {
  const longOffset = power(Math.min(33, (least - 7) >> 1));
  const primes = [least, bits].flatMap((length) => [
    firstPrime(power(length) - 1n, -2n),
    firstPrime(power(length) - longOffset + 1n, 2n),
    firstPrime(power(length - 1) + 1n, 2n),
    firstPrime(power(length - 1) + longOffset - 1n, -2n),
    firstPrime(seeded('prime', length - 2) | power(length - 1) | 1n, 2n),
  ]);
  const fields = primes.flatMap(variants);
  for (const F of fields) expectField(F, 2);
  const expected = others.calls.filter((name) => name !== 'solinas').map((name) => `${name}-${others.bits}`);
  expect(fields.map((F) => F.kernel.name)).toEqual(expect.arrayContaining(expected));
  for (const p of primes) {
    expect(definePrimeField({ kind: 'prime', p, reduction: 'montgomery' }).kernel.name).toBe(
      `montgomery-${bits}`,
    );
  }
  for (const p of primes) expect(definePrimeField({ kind: 'prime', p }).kernel.tuned).toBe(true);
});

/** The first prime t^words - 2t^j + at^i +- 1, for t = 2^32 and a small a. */
function wordPrime(words) {
  for (let i = 0; i < words; i++) {
    for (let j = 1; j < words; j++) {
      for (const [a, b] of [
        [1n, 1n],
        [1n, -1n],
        [-1n, 1n],
        [-1n, -1n],
        [2n, 1n],
        [2n, -1n],
        [3n, 1n],
        [3n, -1n],
        [5n, 1n],
        [5n, -1n],
      ]) {
        const p = power(32 * words) - 2n * power(32 * j) + (i ? a * power(32 * i) : 0n) + b;
        if (p < power(32 * words) && isPrime(p)) return p;
      }
    }
  }
}

test.each([4, 5, 6, 7, 8, 9, 10, 12, 13, 14, 16, 20])("Solinas's reduction in %i words", (words) => {
  const F = definePrimeField({ kind: 'prime', p: wordPrime(words), reduction: 'solinas' });
  expect(F.kernel).toEqual({ name: expect.stringMatching(/^solinas-\d+$/), tuned: true });
  expectField(F, 6);
});

test.each([
  [228, 'montgomery-228'],
  [229, 'pseudo-mersenne-257'],
  [257, 'pseudo-mersenne-257'],
  [258, 'montgomery-286'],
  [286, 'montgomery-286'],
  [287, 'pseudo-mersenne-304'],
])('by default, 2^%i - c runs on %s', (bits, name) => {
  expect(definePrimeField({ kind: 'prime', p: firstPrime(power(bits) - 1n, -2n) }).kernel.name).toBe(name);
});

test('a kernel that loops says so', () => {
  const kernelOf = (p, reduction?) => definePrimeField({ kind: 'prime', p, reduction }).kernel;
  expect(kernelOf(8191n)).toEqual({ name: 'montgomery-looped', tuned: false });
  expect(kernelOf(power(1279) - 1n)).toEqual({ name: 'pseudo-mersenne-looped', tuned: false });
  expect(kernelOf(power(521) - 1n, 'barrett')).toEqual({ name: 'barrett-looped', tuned: false });
  expect(kernelOf(power(480) - power(240) - 1n, 'solinas')).toEqual({ name: 'solinas-looped', tuned: false });
});

test("Smart's three additions reduce modulo the prime of P-192 alone", () => {
  const p = power(192) - power(64) - 1n;
  const [F, model, method] = [
    definePrimeField({ kind: 'prime', p }),
    new PrimeFieldModel(p),
    { algorithm: 'three-additions' },
  ];
  for (const a of samples(p, 20)) {
    expect([F.mul(a, p - 1n, method), F.sqr(a, method)]).toEqual([model.mul(a, p - 1n), model.mul(a, a)]);
  }
  expect(definePrimeField({ kind: 'prime', p, reduction: 'montgomery' }).algorithms.mul).toEqual([
    'schoolbook',
  ]);
  expect(definePrimeField({ kind: 'prime', p: power(255) - 19n }).algorithms.mul).toEqual(['schoolbook']);
});
