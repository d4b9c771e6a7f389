// Scalars and batches that drive the additions into their exceptional cases, on curves of real size.
import { describe, expect, test } from 'vitest';
import { defineCurve, defineField, getCurve } from '../../ts/index.js';
import { listMethods } from '../../ts/lab/index.js';
import { curveModel, plain } from '../model/curve.js';
import { Random } from '../model/extension-samples.js';

const range = (from, to) => Array.from({ length: to - from + 1 }, (_, i) => BigInt(from + i));
const hex = (points) => points.map((point) => point.encoded);
const PLAINEST = { algorithm: 'binary', coordinates: 'affine' };

describe.each([
  'P-256',
  'P-521',
  'secp256k1',
  'secp160k1',
  'limhwang-p1',
  'edwards25519',
  'smart-e2',
  'hoshino-p5',
  'sect163k1',
])('%s', (name) => {
  const curve = getCurve(name);
  const { order, Point } = curve;
  const random = new Random(name.length);
  const model = curveModel(curve.params);
  const point = Point.BASE.multiply(1n + random.below(order - 1n));

  test('constant-time windows, where the last digit meets an equal sum', () => {
    const multiples = [plain(point)];
    while (multiples.length < 130) multiples.push(model.add(multiples.at(-1), multiples[0]));
    const scalars = range(1, 130).flatMap((k) => [k, order - k]);
    const expected = multiples.flatMap((multiple) => [multiple, model.negate(multiple)]);
    expect(point.multiplyBatch(scalars).map(plain)).toEqual(expected);
    expect(point.precompute().multiplyBatch(scalars).map(plain)).toEqual(expected);
    expect(point.multiplyBatchUnsafe(scalars, { algorithm: 'fixed-window' }).map(plain)).toEqual(expected);
  });

  test('the constant-time comb, where the top row meets an equal sum', () => {
    // The rows below give k - d 2^top, which equals the top term if k = 2d 2^top modulo the order.
    const bits = order.toString(2).length;
    for (const window of [1, 4, 6]) {
      const top = BigInt(window * Math.floor((bits - 1) / window));
      const scalars = range(1, 2 ** window).flatMap((d) => [
        ((2n * d) << top) % order,
        order - (((2n * d) << top) % order),
      ]);
      const expected = hex(point.multiplyBatchUnsafe(scalars, { algorithm: 'signed-window' }));
      const method = { algorithm: 'signed-comb', window };
      expect(hex(point.multiplyBatchUnsafe(scalars, method))).toEqual(expected);
      expect(hex(scalars.map((k) => point.multiplyUnsafe(k, method)))).toEqual(expected);
    }
  });

  test('every shape of table', () => {
    const k = random.below(order);
    const expected = point.multiplyUnsafe(k, PLAINEST).encoded;
    const shapes = [
      { window: 1, h: 1, v: 1 },
      { window: 2, h: 7, v: 4, order: 'naive' },
      { window: 7, h: 2, v: 400 },
      { window: 3, h: 6, v: 3, bits: 40 },
    ];
    for (const algorithm of new Set(listMethods(curve).map((method) => method.algorithm))) {
      for (const shape of shapes) {
        expect(point.multiplyUnsafe(k, { algorithm, ...shape }).encoded, algorithm).toBe(expected);
      }
    }
  });

  test('batches with equal, opposite and zero entries', () => {
    const k = random.below(order);
    const scalars = Array.from({ length: 300 }, (_, i) => [k, k, -k, 0n, order - k, order, BigInt(i)][i % 7]);
    expect(hex(point.multiplyBatchUnsafe(scalars))).toEqual(hex(scalars.map((s) => point.multiplyUnsafe(s))));
    expect(point.multiplyBatchUnsafe([])).toEqual([]);
  });

  test.each([0, 1, 2, 23, 24, 300])('a sum of %i multiples with such entries', (count) => {
    const logs = Array.from({ length: count }, (_, i) => [5n, 5n, -5n, 0n, random.below(order)][i % 5]);
    const k = random.below(order);
    const scalars = logs.map((_, i) => [k, k, k, 0n, -k, order - 1n, random.below(order << 70n)][i % 7]);
    const total = logs.reduce((sum, log, i) => sum + log * scalars[i], 0n);
    const sum = curve.msmUnsafe(point.multiplyBatchUnsafe(logs), scalars);
    expect(sum.encoded).toBe(point.multiplyUnsafe(total % order, PLAINEST).encoded);
  });

  test('aG + bQ with equal and opposite halves', () => {
    const [a, log] = [random.below(order), random.below(order)];
    const Q = Point.BASE.multiplyUnsafe(log);
    expect(Point.BASE.mulAddUnsafe(a * log, Q, a).equals(Q.multiplyUnsafe(2n * a))).toBe(true);
    expect(Point.BASE.mulAddUnsafe(a * log, Q, -a).is0()).toBe(true);
    expect(Point.BASE.mulAddUnsafe(a, Point.BASE, a).equals(Point.BASE.multiplyUnsafe(2n * a))).toBe(true);
  });
});

test('GLV with small and lopsided halves', () => {
  const { order, Point } = getCurve('secp256k1');
  const lambda = 0x5363ad4cc05c30e0a5261c028812645a122e22ea20816678df02967c1b23bd72n;
  const point = Point.BASE.multiply(12345n);
  const halves = [...range(-4, 4), 31n, -31n, 32n, 62n, -62n, 2n ** 127n, -(2n ** 128n)];
  const scalars = halves
    .flatMap((u) => halves.map((v) => (((u + v * lambda) % order) + order) % order))
    .filter((k) => k !== 0n);
  const expected = hex(point.multiplyBatchUnsafe(scalars, { algorithm: 'naf' }));
  for (const algorithm of ['glv', 'glv-fixed-window']) {
    for (const window of [1, 5])
      expect(hex(point.multiplyBatchUnsafe(scalars, { algorithm, window }))).toEqual(expected);
  }
});

test('every scalar on a curve just large enough for the bare constant-time additions', () => {
  const field = defineField({ kind: 'prime', p: 132049n });
  const curve = defineCurve({ field, a: 0n, b: 13n, order: 131617n });
  const { BASE } = curve.Point;
  const scalars = range(1, Number(curve.order) - 1);
  const expected = BASE.multiplyBatchUnsafe(scalars, { algorithm: 'll-sm' });
  for (const algorithm of ['fixed-window', 'glv-fixed-window', 'signed-comb']) {
    const results = BASE.multiplyBatchUnsafe(scalars, { algorithm, window: 1 });
    expect(
      results.findIndex((result, i) => !result.equals(expected[i])),
      algorithm,
    ).toBe(-1);
  }
});

test.each(['P-256', 'brainpoolP256r1', 'P-521', 'hoshino-p5'])(
  'a point of order 2 over the field of %s, which has formulas of its own',
  (name) => {
    const { field } = getCurve(name);
    const { Point } = defineCurve({ field, a: 5n, b: 0n, generator: { x: field.ZERO, y: field.ZERO } });
    for (const point of [Point.BASE, Point.fromAffine(Point.BASE)]) {
      for (const k of [2n, 3n, 2n ** 200n, 2n ** 200n + 2n ** 100n + 1n]) {
        expect(point.multiplyUnsafe(k).encoded).toBe((k % 2n === 0n ? Point.ZERO : Point.BASE).encoded);
      }
    }
  },
);
