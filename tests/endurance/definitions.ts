// 10,000 different fields, each with a curve and a default table, checked against the BigInt model.
import assert from 'node:assert/strict';
import { isPrime } from '../../ts/field/primality.js';
import { defineField, type Field, FieldCurvesError, type Point, randomCurve } from '../../ts/index.js';
import { Random } from '../fuzz/random.js';
import { CurveModel, plain } from '../model/curve.js';
import { runFlat } from './gauge.js';

const STEPS = 10_000;
const random = new Random(1);

function randomPrime(bits: number): bigint {
  let p = random.integer(bits - 1) | (1n << BigInt(bits - 1)) | 1n;
  while (!isPrime(p)) p += 2n;
  return p;
}

/** Each may throw for a reducible modulus. */
const FAMILIES: readonly (() => Field)[] = [
  () => defineField({ kind: 'prime', p: randomPrime(40 + random.below(200)) }),
  () => {
    const [p, degree] = [randomPrime(24 + random.below(20)), 2 + random.below(4)];
    return defineField({ kind: 'extension', p, degree, omega: BigInt(2 + random.below(20)) });
  },
  () => {
    const degree = 40 + random.below(60);
    const middle = [20 + random.below(20), 10 + random.below(10), 1 + random.below(9)];
    return defineField({ kind: 'binary', degree, exponents: [degree, ...middle, 0] });
  },
];

/** Hashes of the definitions so far, in memory that does not grow. */
const seen = new BigUint64Array(STEPS);
let refusals = 0;

function newField(index: number): Field {
  for (;;) {
    try {
      const field = FAMILIES[index % FAMILIES.length]();
      const text = Object.values(field.definition).join();
      const hash = BigInt(`0x${Buffer.from(text).toString('hex')}`) % (2n ** 64n - 59n);
      if (seen.includes(hash)) continue;
      seen[index] = hash;
      return field;
    } catch (error) {
      if (!(error instanceof FieldCurvesError && error.code === 'INVALID_FIELD')) throw error;
      refusals++;
    }
  }
}

/** The first few stay in use while the cache drops their tables. */
const kept: { G: Point; k: bigint; product: unknown }[] = [];

runFlat(STEPS, (index) => {
  const curve = randomCurve(newField(index));
  const G = curve.Point.BASE;
  const [small, k] = [random.integer(3), random.integer(curve.field.BITS)];
  assert.deepEqual(plain(G.multiplyUnsafe(small)), new CurveModel(curve.params).multiply(plain(G), small));
  const product = plain(G.multiplyUnsafe(k, { algorithm: 'naf' }));
  assert.deepEqual(plain(G.multiplyUnsafe(k)), product);
  if (kept.length < 12) kept.push({ G, k, product });
  const old = random.pick(kept);
  assert.deepEqual(plain(old.G.multiplyUnsafe(old.k)), old.product);
});
console.log(`${refusals} reducible moduli were refused on the way`);
