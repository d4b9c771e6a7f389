import { createHash, getDiffieHellman } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { definePrimeField } from '../../../ts/field/define-prime.js';
import { isPrime } from '../../../ts/field/primality.js';
import {
  PrimeField,
  type PrimeFieldDefinition,
  REDUCTIONS,
  type Reduction,
} from '../../../ts/field/prime.js';
import { binaryCore } from '../../../ts/runtime/binary-core.js';
import { extensionCore } from '../../../ts/runtime/extension-core.js';
import { primeCore } from '../../../ts/runtime/prime-core.js';
import { PrimeFieldModel } from '../../model/prime-field.js';

const power = (bits: number): bigint => 1n << BigInt(bits);
const modp = (name: string): bigint => BigInt(`0x${getDiffieHellman(name).getPrime('hex')}`);

/** A repeatable integer below 2^bits. */
function seeded(seed: string, bits: number): bigint {
  const hash = createHash('shake256', { outputLength: Math.ceil(bits / 8) }).update(seed);
  return BigInt.asUintN(bits, BigInt(`0x${hash.digest('hex')}`));
}

function firstPrime(start: bigint, step: bigint): bigint {
  let p = start;
  while (!isPrime(p)) p += step;
  return p;
}

/** Each prime, then its default reduction, and those that fit besides Montgomery's and Barrett's. */
const NAMED: Record<string, [bigint, Reduction, ...Reduction[]]> = {
  '2^16 - 165': [power(16) - 165n, 'montgomery', 'pseudo-mersenne'],
  '2^160 - 2933': [power(160) - 2933n, 'pseudo-mersenne', 'pseudo-mersenne'],
  'P-192': [power(192) - power(64) - 1n, 'solinas', 'solinas'],
  'P-224': [power(224) - power(96) + 1n, 'solinas', 'solinas'],
  '2^255 - 19': [power(255) - 19n, 'pseudo-mersenne', 'pseudo-mersenne'],
  'P-256': [power(256) - power(224) + power(192) + power(96) - 1n, 'montgomery', 'solinas'],
  secp256k1: [power(256) - power(32) - 977n, 'pseudo-mersenne', 'pseudo-mersenne'],
  brainpoolP256r1: [0xa9fb57dba1eea9bc3e660a909d838d726e3bf623d52620282013481d1f6e5377n, 'montgomery'],
  'P-384': [power(384) - power(128) - power(96) + power(32) - 1n, 'montgomery', 'solinas'],
  'P-521': [power(521) - 1n, 'pseudo-mersenne', 'pseudo-mersenne'],
  '2^1279 - 1': [power(1279) - 1n, 'pseudo-mersenne', 'pseudo-mersenne'],
};

/** The edges of the field, all-ones limbs of every width in use, and seeded values of mixed lengths. */
function samples(p: bigint, count: number): bigint[] {
  const bits = p.toString(2).length;
  const ones = [27, 28, 29, 30].map((width) => power(Math.floor((bits - 1) / width) * width) - 1n);
  const drawn = Array.from({ length: count }, (_, i) => seeded(`${p} ${i}`, i % 3 ? bits : 1 + (bits >> 1)));
  return [0n, 1n, 2n, p - 1n, p - 2n, p >> 1n, power(bits - 1) - 1n, ...ones, ...drawn].map((a) => a % p);
}

function expectArithmetic(F: PrimeField, pairs: readonly (readonly [bigint, bigint])[]): void {
  const model = new PrimeFieldModel(F.ORDER);
  const results = (G: PrimeField | PrimeFieldModel): bigint[][] =>
    pairs.map(([a, b]) => [G.add(a, b), G.sub(a, b), G.neg(a), G.mul(a, b)]);
  expect(results(F)).toEqual(results(model));
  expect(pairs.map(([a, b]) => [F.sqr(a), F.mulConst(a, b)])).toEqual(
    pairs.map(([a, b]) => [model.mul(a, a), model.mul(a, b)]),
  );
}

function expectInverses(F: PrimeField, values: readonly bigint[], algorithms = F.algorithms.inv): void {
  const model = new PrimeFieldModel(F.ORDER);
  const nonzero = values.filter((a) => a !== 0n);
  const inverses = nonzero.map((a) => model.inv(a));
  for (const algorithm of [undefined, ...algorithms]) {
    expect(
      nonzero.map((a) => F.inv(a, { algorithm })),
      algorithm,
    ).toEqual(inverses);
  }
  expect(F.invertBatch([0n, ...nonzero])).toEqual([0n, ...inverses]);
}

/** Euler's criterion says which values have roots. */
function expectRoots(F: PrimeField, values: readonly bigint[]): void {
  const model = new PrimeFieldModel(F.ORDER);
  for (const a of values) {
    const symbol = model.pow(a, F.ORDER >> 1n);
    expect(F.pow(a, F.ORDER >> 1n)).toBe(symbol);
    if (symbol <= 1n) expect(model.pow(F.sqrt(a), 2n)).toBe(a);
    else expect(() => F.sqrt(a)).toThrow(expect.objectContaining({ code: 'NO_SOLUTION' }));
  }
}

function expectField(F: PrimeField, count: number): void {
  const p = F.ORDER;
  const values = samples(p, count);
  const partners = [p - 1n, 131071n % p, p - 1n - (131070n % p)];
  expectArithmetic(
    F,
    values.flatMap((a, i) => [values.at(-1 - i) as bigint, ...partners].map((b) => [a, b] as const)),
  );
  expectInverses(F, values);
  expectRoots(F, values.slice(-6));
}

/** The field under each reduction that fits p. */
function variants(p: bigint): PrimeField[] {
  return REDUCTIONS.flatMap((reduction) => {
    try {
      return [definePrimeField({ kind: 'prime', p, reduction })];
    } catch (error) {
      expect(error).toMatchObject({ code: 'UNSUPPORTED' });
      return [];
    }
  });
}

describe('prime fields agree with the model', () => {
  test.each(Object.keys(NAMED))('%s', (name) => {
    const [p, fastest, ...special] = NAMED[name];
    const fields = variants(p);
    expect(fields.map((F) => F.reduction)).toEqual(['montgomery', 'barrett', ...special]);
    expect(definePrimeField({ kind: 'prime', p }).reduction).toBe(fastest);
    for (const F of fields) expectField(F, 12);
  });

  const limbEdges = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((limbs) => 29 * limbs - 4).concat(304, 360, 388);
  test.each([...limbEdges, ...limbEdges.map((bits) => bits + 1), 30, 32, 60, 64, 571])('%i bits', (bits) => {
    const primes = [
      firstPrime(power(bits) - 1n, -2n),
      firstPrime(power(bits - 1) + 1n, 2n),
      firstPrime(seeded('prime', bits - 2) | power(bits - 1) | 1n, 2n),
    ];
    for (const F of primes.flatMap(variants)) expectField(F, 4);
  });

  test.each(['modp1', 'modp2', 'modp14', 'modp15', 'modp16'])('the prime of %s', (name) => {
    const p = modp(name);
    const values = samples(p, 3);
    for (const reduction of ['montgomery', 'barrett'] as const) {
      const F = new PrimeField(primeCore, { kind: 'prime', p, reduction });
      expectArithmetic(
        F,
        values.map((a, i) => [a, values.at(-1 - i) as bigint]),
      );
      expectInverses(F, values, ['euclid', 'safegcd']);
      expectInverses(F, values.slice(-1), ['fermat']);
    }
  });

  test.each([3n, 5n, 7n, 13n, 17n, 23n, 31n, 41n])('every element and pair modulo %i', (p) => {
    const all = Array.from({ length: Number(p) }, (_, i) => BigInt(i));
    for (const F of variants(p)) {
      expectArithmetic(
        F,
        all.flatMap((a) => all.map((b) => [a, b] as const)),
      );
      expectInverses(F, all);
      expectRoots(F, all);
    }
  });

  test.each([
    [257n, 8],
    [3n * power(189) + 1n, 189],
    [3n * power(2208) + 1n, 2208],
  ])('square roots when a high power of two divides p - 1 (%#)', (p, twos) => {
    const F = definePrimeField({ kind: 'prime', p });
    expectRoots(F, twos > 1000 ? [seeded('root', twos) ** 2n % p, 5n] : samples(p, 60));
  });

  test("in the other families' modules", () => {
    for (const core of [extensionCore, binaryCore]) {
      for (const p of [65521n, power(61) - 1n, NAMED['P-256'][0], NAMED['P-521'][0]]) {
        const F = new PrimeField(core, { kind: 'prime', p });
        expect(F.reduction).toBe('montgomery');
        expectField(F, 4);
      }
    }
  });
});

describe('definePrimeField', () => {
  test.each<[string, object, string, RegExp]>([
    ['a number', { p: 23 }, 'INVALID_ARGUMENT', /p must be a bigint/],
    ['no p', {}, 'INVALID_ARGUMENT', /p must be a bigint/],
    ['two', { p: 2n }, 'INVALID_FIELD', /kind: 'binary'/],
    ['one', { p: 1n }, 'INVALID_FIELD', /not prime/],
    ['a negative p', { p: -7n }, 'INVALID_FIELD', /not prime/],
    ['a strong pseudoprime', { p: 3825123056546413051n }, 'INVALID_FIELD', /not prime/],
    ['a p past the limit', { p: power(4096) + 1n }, 'LIMIT_EXCEEDED', /4097; the limit is 4096/],
    ['an unknown key', { p: 23n, degree: 2 }, 'UNKNOWN_OPTION', /'degree'/],
    ['an unknown reduction', { p: 23n, reduction: 'fast' }, 'UNKNOWN_NAME', /montgomery, barrett/],
    [
      'an unfit reduction',
      { p: 31n, reduction: 'solinas' },
      'UNSUPPORTED',
      /are montgomery, barrett, pseudo-mersenne$/,
    ],
    [
      'an unknown inversion',
      { p: 23n, algorithms: { inv: 'im' } },
      'UNKNOWN_NAME',
      /euclid, fermat, safegcd/,
    ],
  ])('refuses %s', (_, members, code, message) => {
    const definition = { kind: 'prime', ...members } as PrimeFieldDefinition;
    expect(() => definePrimeField(definition)).toThrow(
      expect.objectContaining({ code, message: expect.stringMatching(message) }),
    );
    expect(definePrimeField({ kind: 'prime', p: 23n }).mul(5n, 6n)).toBe(7n);
  });

  test('a definition makes the same field again', () => {
    const given = { kind: 'prime', p: 8191n, reduction: 'barrett', algorithms: { inv: 'fermat' } } as const;
    const F = definePrimeField(definePrimeField(given).definition);
    expect(F.definition).toEqual(given);
    expect(F.inv(2n)).toBe(4096n);
  });

  test('secrets get safegcd, and public values euclid', () => {
    const inversions = definePrimeField({ kind: 'prime', p: 8191n }).descriptor.offered('inv');
    expect(inversions.find((entry) => entry.isSecret)?.name).toBe('safegcd');
    expect(inversions.find((entry) => entry.isFastest)?.name).toBe('euclid');
  });
});
