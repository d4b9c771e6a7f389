// What is special to FourQ. named-curves.test.ts compares its methods with PARI/GP.
import { describe, expect, test } from 'vitest';
import { fourq } from '../../ts/extension.js';
import { defineCurve, defineField, getCurve } from '../../ts/index.js';
import { count, listMethods, recode } from '../../ts/lab/index.js';
import { curveModel, plain } from '../model/curve.js';
import { seeded, toInteger } from '../protocol/support.js';

const { Point, order, field, params } = fourq;
const model = curveModel(params);
const PLAIN = { algorithm: 'naf' };

/** A fresh copy, which remembers no verdict. */
const copyOf = (point, curve = fourq) => curve.Point.fromAffine(point.toAffine());

/** The 392 points whose order divides the cofactor, as sums of the multiples of points of the whole curve. */
function smallPoints() {
  const whole = defineCurve({ field, form: 'edwards', a: params.a, d: params.d });
  const found = new Map([[Point.ZERO.encoded, Point.ZERO]]);
  while (found.size < 392) {
    const step = copyOf(whole.Point.random()).multiplyUnsafe(order, PLAIN);
    for (const point of found.values()) found.set(point.add(step).encoded, point.add(step));
  }
  return [...found.values()];
}

const SMALL = smallPoints();

test('it has its names', () => {
  expect([getCurve('FourQ'), getCurve('curve4q')].every((curve) => curve === fourq)).toBe(true);
  expect(field.kernel).toEqual({ name: 'p127-n2', tuned: true });
});

test('the subgroup test is right on each of the 392 cosets, and on the small points themselves', () => {
  expect(SMALL).toHaveLength(392);
  const others = SMALL.slice(1);
  for (const P of [Point.BASE, Point.BASE.multiply(order / 3n)]) {
    expect(copyOf(P).isTorsionFree()).toBe(true);
    expect(others.filter((T) => copyOf(P.add(T)).isTorsionFree())).toEqual([]);
  }
  expect(others.filter((T) => copyOf(T).isTorsionFree())).toEqual([]);
  const members = Point.BASE.multiplyBatch(SMALL.map((_, i) => BigInt(i + 1) ** 29n % order));
  expect(members.filter((P) => !copyOf(P).isTorsionFree())).toEqual([]);
});

test('a point outside the subgroup gets its true multiple, and is refused as a key', () => {
  const { secretKey } = fourq.keygen();
  const k = toInteger(secretKey);
  for (const T of SMALL.filter((_, i) => i % 49 === 1)) {
    const Q = Point.BASE.add(T);
    const expected = Point.BASE.multiply(k).add(T.multiplyUnsafe(k % 392n, PLAIN));
    for (const multiple of [
      copyOf(Q).multiply(k),
      copyOf(Q).multiplyUnsafe(k),
      copyOf(Q).multiplyUnsafe(k, { algorithm: 'glv4-regular' }),
    ])
      expect(multiple).toEqual(expected);
    for (const key of [Q, T])
      expect(() => fourq.getSharedSecret(secretKey, key.toBytes())).toThrow(/subgroup/);
  }
});

test('ECDH equals the plain sum of the BigInt model', () => {
  const [alice, bob] = ['a', 'b'].map((seed) => fourq.keygen(seeded(seed, fourq.lengths.seed)));
  const shared = fourq.getSharedSecret(alice.secretKey, bob.publicKey);
  expect(fourq.getSharedSecret(bob.secretKey, alice.publicKey)).toEqual(shared);
  const product = (toInteger(alice.secretKey) * toInteger(bob.secretKey)) % order;
  expect(plain(Point.fromBytes(shared))).toEqual(model.multiply(params.generator, product));
});

test('every scalar has 63 odd digits, whose four parts add up to it', () => {
  const samples = Array.from({ length: 200 }, (_, i) => toInteger(seeded(`${i}`, 40)) % order);
  const scalars = [0n, 1n, 2n, order / 2n, order - 2n, order - 1n, ...samples];
  for (const k of scalars) {
    const { digits, parts, maps } = recode(fourq, k, { algorithm: 'glv4-regular' });
    expect(digits[0].filter((digit) => digit % 2 !== 0 && Math.abs(digit) < 16)).toHaveLength(63);
    expect(parts.reduce((sum, part, i) => sum + part * maps[i].eigenvalue, -k) % order).toBe(0n);
  }
  const P = Point.BASE.double();
  expect(P.multiplyBatch(scalars.slice(1))).toEqual(P.multiplyBatchUnsafe(scalars.slice(1), PLAIN));
  expect([Point.ZERO.multiply(5n).is0(), P.multiplyUnsafe(0n).is0()]).toEqual([true, true]);
});

describe('a definition of your own', () => {
  const offersSplit = (curve) => listMethods(curve).some(({ algorithm }) => algorithm === 'glv4-regular');

  test.each([
    { omega: field.p - 1n },
    { modulus: [1n, 0n, 1n] },
    { omega: -1n, algorithms: { mul: 'karatsuba', sqr: 'schoolbook', inv: 'ie', pseudoInv: 'euclid' } },
  ])('is recognised over %o', (rest) => {
    const own = defineCurve({
      ...params,
      field: defineField({ kind: 'extension', p: field.p, degree: 2, ...rest }),
      generator: Point.BASE.double().toAffine(),
    });
    const P = copyOf(Point.BASE, own);
    expect([offersSplit(own), P.isTorsionFree()]).toEqual([true, true]);
    expect(copyOf(Point.BASE.add(SMALL[5]), own).isTorsionFree()).toBe(false);
    expect(P.multiply(order / 7n).encoded).toBe(Point.BASE.multiply(order / 7n).encoded);
  });

  test('is not, with a generator outside the subgroup', () => {
    const T = SMALL.find((point) => !point.is0() && point.double().is0());
    const generator = Point.BASE.add(T).toAffine();
    expect(offersSplit(defineCurve({ ...params, generator, order: 2n * order, cofactor: 196n }))).toBe(false);
  });
});

test('a product takes three in the subfield, and a square two', () => {
  const a = params.generator.x;
  expect([() => field.mul(a, a), () => field.sqr(a)].map((run) => count(run).subfield.mul)).toEqual([3, 2]);
});
