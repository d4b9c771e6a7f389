// What the prime-field tests share.
import { createHash } from 'node:crypto';
import { expect } from 'vitest';
import { definePrimeField } from '../../../ts/field/define-prime.js';
import { Field } from '../../../ts/field/field.js';
import { isPrime } from '../../../ts/field/primality.js';
import { type PrimeField, REDUCTIONS } from '../../../ts/field/prime.js';
import { PrimeFieldModel } from '../../model/prime-field.js';

export const power = (bits: number): bigint => 1n << BigInt(bits);

/** A repeatable integer below 2^bits. */
export function seeded(seed: string, bits: number): bigint {
  const hash = createHash('shake256', { outputLength: Math.ceil(bits / 8) }).update(seed);
  return BigInt.asUintN(bits, BigInt(`0x${hash.digest('hex')}`));
}

export function firstPrime(start: bigint, step: bigint): bigint {
  let p = start;
  while (!isPrime(p)) p += step;
  return p;
}

/** The edges of the field, all-ones limbs of every width in use, and seeded values of mixed lengths. */
export function samples(p: bigint, count: number): bigint[] {
  const bits = p.toString(2).length;
  const ones = [27, 28, 29, 30].map((width) => power(Math.floor((bits - 1) / width) * width) - 1n);
  const drawn = Array.from({ length: count }, (_, i) => seeded(`${p} ${i}`, i % 3 ? bits : 1 + (bits >> 1)));
  return [0n, 1n, 2n, p - 1n, p - 2n, p >> 1n, power(bits - 1) - 1n, ...ones, ...drawn].map((a) => a % p);
}

export function expectArithmetic(F: PrimeField, pairs: readonly (readonly [bigint, bigint])[]): void {
  const model = new PrimeFieldModel(F.ORDER);
  const expected = pairs.map(([a, b]) => [
    ...[model.add(a, b), model.sub(a, b), model.neg(a)],
    ...[model.mul(a, b), model.mul(a, a), model.mul(a, b)],
  ]);
  // A field's own methods may leave this work to JavaScript. Those of its base class always run the kernel.
  for (const { add, sub, neg, mul, sqr, mulConst } of [F, Field.prototype]) {
    const results = pairs.map(([a, b]) => [
      ...[add.call(F, a, b), sub.call(F, a, b), neg.call(F, a)],
      ...[mul.call(F, a, b), sqr.call(F, a), mulConst.call(F, a, b)],
    ]);
    expect(results).toEqual(expected);
  }
}

export function expectInverses(
  F: PrimeField,
  values: readonly bigint[],
  algorithms = F.algorithms.inv,
): void {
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
export function expectRoots(F: PrimeField, values: readonly bigint[]): void {
  const model = new PrimeFieldModel(F.ORDER);
  for (const a of values) {
    const symbol = model.pow(a, F.ORDER >> 1n);
    expect(F.pow(a, F.ORDER >> 1n)).toBe(symbol);
    if (symbol <= 1n) expect(model.pow(F.sqrt(a), 2n)).toBe(a);
    else expect(() => F.sqrt(a)).toThrow(expect.objectContaining({ code: 'NO_SOLUTION' }));
  }
}

export function expectField(F: PrimeField, count: number): void {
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
export function variants(p: bigint): PrimeField[] {
  return REDUCTIONS.flatMap((reduction) => {
    try {
      return [definePrimeField({ kind: 'prime', p, reduction })];
    } catch (error) {
      expect(error).toMatchObject({ code: 'UNSUPPORTED' });
      return [];
    }
  });
}
