// The number of points that a definition claims. Endomorphisms and subgroup tests rest on it.
import { describe, expect, test } from 'vitest';
import { bareGroup, countSmall } from '../../ts/curve/size.js';
import { sizeFromTrace, traceFromSize } from '../../ts/curve/subfield-curve.js';
import { defineCurve, defineField, getCurve, randomCurve } from '../../ts/index.js';
import { listMethods } from '../../ts/lab/methods/list.js';
import { CurveModel, plain } from '../model/curve.js';
import { Random } from '../model/extension-samples.js';

const WRONG_SIZE = /wrong cofactor: the curve has/;

describe('where every multiple of the order kills every point', () => {
  test('Z/67 x Z/67, with a cube root of unity', () => {
    const field = defineField({ kind: 'prime', p: 4423n });
    const definition = { field, a: 0n, b: 5n, generator: { x: 4362n, y: 2446n }, order: 67n };
    for (const cofactor of [65n, 66n, 68n]) {
      expect(() => defineCurve({ ...definition, cofactor })).toThrow(WRONG_SIZE);
    }
    const curve = defineCurve({ ...definition, cofactor: 67n });
    const point = curve.Point.BASE.double();
    expect(plain(point.multiply(29n))).toEqual(new CurveModel(curve.params).multiply(plain(point), 29n));
    const found = defineCurve({ ...definition, generator: undefined, cofactor: 67n }).params;
    expect(new CurveModel(found).multiply(found.generator, 67n)).toBeNull();
  });

  test.each([
    { form: 'weierstrass', a: 1n, b: 0n },
    { form: 'montgomery', a: 0n, b: 1n },
  ] as const)('Z/68 x Z/68 over GF(67^2), in $form form', (equation) => {
    const field = defineField({ kind: 'extension', p: 67n, degree: 2, omega: -1n });
    const definition = { field, ...equation, generator: { x: field.ZERO, y: field.ZERO }, order: 2n };
    expect(() => defineCurve({ ...definition, cofactor: 67n * 34n })).toThrow(WRONG_SIZE);
    expect(defineCurve({ ...definition, cofactor: 68n * 34n }).cofactor).toBe(68n * 34n);
  });
});

test.each(['sect163k1', 'c2pnb176v1', 'secp112r2'])(
  'the number of points of %s is corrected to its order',
  (name) => {
    const { params, order, cofactor } = getCurve(name);
    const correction = { order: order * cofactor, cofactor: 1n };
    expect(defineCurve({ ...params, ...correction })).toMatchObject({ order, cofactor, correction });
  },
);

test('a trace that gives no order leaves no cofactor unchecked', () => {
  const definition = { field: defineField({ kind: 'extension', p: 3n, degree: 2, omega: 2n }), a: 2n, b: 1n };
  expect(defineCurve(definition).order).toBe(7n);
  expect(() => defineCurve({ ...definition, cofactor: 5n })).toThrow(/a cofactor needs an order/);
});

test('a wrong size that kills every point of a large curve fails on its twist', () => {
  // The group is Z/(p + 1) x Z/(p + 1). The coefficient is a fourth power, and lies outside GF(p).
  const p = 2n ** 127n - 1n;
  const field = defineField({ kind: 'extension', p, degree: 2, omega: -1n });
  const definition = { field, a: field.pow([2n, 1n], 4n), b: 0n, order: p + 1n };
  expect(() => defineCurve({ ...definition, cofactor: p })).toThrow(/is not the number of points/);
  const curve = defineCurve({ ...definition, generator: { x: field.ZERO, y: field.ZERO }, cofactor: p + 1n });
  expect([curve.order, curve.cofactor]).toEqual([2n, (p + 1n) ** 2n / 2n]);
});

describe("the order is the generator's own", () => {
  const classroom = { field: defineField({ kind: 'prime', p: 23n }), a: 1n, b: 1n };

  test.each([7n, 14n, 21n, 28n, 56n])('given as %i for a point of order 7', (order) => {
    const curve = defineCurve({ ...classroom, generator: { x: 17n, y: 3n }, order });
    expect([curve.order, curve.cofactor]).toEqual([7n, 4n]);
    expect(curve.correction).toEqual(order === 7n ? undefined : { order, cofactor: undefined });
    expect(defineCurve(curve.params).correction).toBeUndefined();
  });

  test('the textbook curve counts itself, and signs', () => {
    const curve = defineCurve({ field: defineField({ kind: 'prime', p: 17n }), a: 2n, b: 2n });
    expect([curve.order, curve.cofactor, curve.correction]).toEqual([19n, 1n, undefined]);
    const { secretKey, publicKey } = curve.keygen();
    expect(curve.verify(curve.sign(secretKey, secretKey), secretKey, publicKey)).toBe(true);
  });

  test.each([1n, undefined])('curve25519 with 8n and the cofactor %s', (cofactor) => {
    const { params, order } = getCurve('curve25519');
    const curve = defineCurve({ ...params, order: 8n * order, cofactor });
    expect(curve.params).toEqual(params);
    expect(curve.Point.fromAffine({ x: 0n, y: 0n }).isTorsionFree()).toBe(false);
  });

  test('a multiple that tells the size leaves a cofactor for a small order', () => {
    const { params, order } = getCurve('curve25519');
    const generator = { x: 0n, y: 0n };
    const given = { ...params, generator, cofactor: undefined };
    expect(defineCurve({ ...given, order: 8n * order })).toMatchObject({ order: 2n, cofactor: 4n * order });
    expect(defineCurve({ ...given, order: 6n * order })).toMatchObject({ order: 2n, cofactor: undefined });
  });

  test('a generator from the subfield, with the size of the whole curve', () => {
    const { field, a, b, order, cofactor } = getCurve('hoshino-p5').params;
    const below = defineCurve({ field: field.subfield, a: a[0], b: b[0], order: cofactor });
    const [x, y] = [below.Point.BASE.x, below.Point.BASE.y].map((c) => field.mulSubfield(field.ONE, c));
    const curve = defineCurve({ field, a, b, generator: { x, y }, order: order * cofactor });
    expect([curve.order, curve.order * curve.cofactor]).toEqual([below.order, order * cofactor]);
  });

  test('y^2 = x^3 + x over (2^127 - 1)^3, whose trace follows from its size', () => {
    const p = 2n ** 127n - 1n;
    const field = defineField({ kind: 'extension', p, degree: 3, omega: 5n });
    const curve = defineCurve({ field, a: 1n, b: 0n, order: p ** 3n + 1n });
    expect([curve.params.trace, curve.order * curve.cofactor]).toEqual([0n, p ** 3n + 1n]);
    expect(new CurveModel(curve.params).multiply(curve.params.generator, curve.order)).toBeNull();
  });

  test.each([2, 3, 4, 5, 6, 8])(
    'every size of a subfield curve of degree %i gives its trace back',
    (degree) => {
      const random = new Random(degree);
      const field = defineField({ kind: 'prime', p: 1009n });
      for (let i = 0; i < 20; i++) {
        const below = bareGroup({ field, a: random.below(1009n), b: i % 4 ? random.below(1008n) + 1n : 0n });
        const trace = 1010n - countSmall(below);
        expect(traceFromSize(below, degree, sizeFromTrace(1009n, trace, degree))).toBe(trace);
        expect(traceFromSize(below, degree, sizeFromTrace(1009n, trace, degree) + 1n)).toBeUndefined();
      }
    },
  );
});

describe('a curve that is defined without an order holds only its keys to the subgroup', () => {
  const field = defineField({ kind: 'prime', p: 23n });
  const curve = defineCurve({ field, a: 1n, b: 1n, generator: { x: 17n, y: 3n } });
  const model = new CurveModel(curve.params);
  const { Point } = curve;

  test('every point is decoded, valid and multiplied', () => {
    for (const affine of model.points()) {
      const P = Point.fromHex(Point.fromAffine(affine).toHex());
      const sum = curve.msmUnsafe([P, Point.BASE], [1n, 7n]);
      for (const point of [P, P.add(Point.ZERO), Point.ZERO.add(P), sum]) {
        expect(point).toBeInstanceOf(Point);
        expect(() => point.assertValidity()).not.toThrow();
      }
      for (const k of [7n, 30n, -(2n ** 70n)])
        expect(plain(P.multiplyUnsafe(k))).toEqual(model.multiply(affine, k));
      expect(plain(curve.withField(field).Point.fromBytes(P.toBytes()))).toEqual(affine);
    }
    expect(() => Point.ZERO.assertValidity()).toThrow(/infinity/);
  });

  test('a random point is any point', () => {
    expect(new Set(Array.from({ length: 1500 }, () => Point.random().encoded)).size).toBe(27);
  });

  test('a key outside the subgroup is refused, and so is such a point where the order is given', () => {
    const outside = Point.fromAffine({ x: 3n, y: 10n }).toBytes();
    expect(() => curve.ecdh(Uint8Array.of(2), outside)).toThrow(/subgroup/);
    expect(() => defineCurve(curve.params).Point.fromBytes(outside)).toThrow(/subgroup/);
  });

  test('it keeps every method that it would have without the count', () => {
    const names = (each) =>
      listMethods(each).map(({ algorithm, coordinates }) => `${algorithm} ${coordinates}`);
    expect(names(curve)).toEqual(expect.arrayContaining(names(randomCurve(field))));
  });
});
