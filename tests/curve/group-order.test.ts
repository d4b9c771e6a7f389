// The number of points that a definition claims. Endomorphisms and subgroup tests rest on it.
import { describe, expect, test } from 'vitest';
import { defineCurve, defineField, getCurve } from '../../ts/index.js';
import { CurveModel, plain } from '../model/curve.js';

const WRONG_SIZE = /order \* cofactor is not the number of points/;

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
  'a composite order of %s passes on the twist too',
  (name) => {
    const { params, order, cofactor } = getCurve(name);
    expect(defineCurve({ ...params, order: order * cofactor, cofactor: 1n }).order).toBe(order * cofactor);
  },
);

test('a trace that gives no order leaves no cofactor unchecked', () => {
  const definition = { field: defineField({ kind: 'extension', p: 3n, degree: 2, omega: 2n }), a: 2n, b: 1n };
  expect(defineCurve(definition).order).toBeUndefined();
  expect(() => defineCurve({ ...definition, cofactor: 5n })).toThrow(/a cofactor needs an order/);
});
