// Every method, on every point and scalar of tiny curves, against the BigInt model.

import { describe, expect, test } from 'vitest';
import { Curve } from '../../ts/curve/curve.js';
import { defineCurve, defineField } from '../../ts/curve/define.js';
import { ANY_ORDER } from '../../ts/group/facts.js';
import { step } from '../../ts/lab/inspect/step.js';
import { listMethods } from '../../ts/lab/methods/list.js';
import { resolveMethod } from '../../ts/method/method.js';
import { namesOf, registryOf } from '../../ts/method/registry.js';
import { curveModel, lifted, plain } from '../model/curve.js';

const prime = (p) => defineField({ kind: 'prime', p });
const extension = (p, degree, omega) => defineField({ kind: 'extension', p, degree, omega });
const binary = (degree, more = {}) => defineField({ kind: 'binary', degree, ...more });
const nine = defineField({ kind: 'extension', p: 3n, degree: 2, modulus: [1n, 0n, 1n] });

/** The curve with the largest prime factor of its size as the order, or with the order given. */
function tiny(definition, wanted?) {
  const bare = defineCurve(definition);
  const model = curveModel(bare.params);
  const points = model.points();
  const size = BigInt(points.length + 1);
  let largest = size;
  for (let factor = 2n; factor < largest; factor++)
    while (largest % factor === 0n && factor < largest) largest /= factor;
  const order = wanted === 'size' ? size : largest;
  const generator =
    points.find(
      (point) =>
        model.multiply(point, order) === null &&
        (wanted !== 'size' || defineCurve({ ...definition, generator: point }).order === size),
    ) ?? points[0];
  return defineCurve({ ...definition, generator, order });
}

const CURVES = {
  'y^2 = x^3 + x + 1 over GF(23), order 28': tiny({ field: prime(23n), a: 1n, b: 1n }, 'size'),
  'the same, order 7': tiny({ field: prime(23n), a: 1n, b: 1n }),
  'the same, order unknown': new Curve(
    { field: prime(23n), a: 1n, b: 1n, generator: { x: 0n, y: 1n } },
    { name: 'uncounted' },
    ANY_ORDER,
  ),
  'a = -3, prime size': tiny({ field: prime(29n), a: -3n, b: 7n }),
  'a = 0, prime size, GLV': tiny({ field: prime(43n), a: 0n, b: 7n }),
  'a = 0, a cofactor, GLV': tiny({ field: prime(37n), a: 0n, b: 3n }),
  'three points of order 2, (0, 0) among them': tiny({ field: prime(19n), a: -1n, b: 0n }),
  'characteristic 3': tiny({ field: prime(3n), a: -1n, b: 1n }),
  'Montgomery form': tiny({ field: prime(29n), a: 3n, b: 1n, form: 'montgomery' }),
  'Montgomery form, order 2': tiny({ field: prime(7n), a: 0n, b: 3n, form: 'montgomery' }),
  'Montgomery form over GF(5^2)': tiny({
    field: extension(5n, 2, 2n),
    a: [1n, 1n],
    b: [0n, 2n],
    form: 'montgomery',
  }),
  'Montgomery form in characteristic 3': tiny({ field: nine, a: [1n, 1n], b: [0n, 1n], form: 'montgomery' }),
  'Edwards form, a = -1': tiny({ field: prime(29n), a: -1n, d: 2n, form: 'edwards' }),
  'Edwards form, a = 1, composite order': tiny({ field: prime(19n), a: 1n, d: 8n, form: 'edwards' }, 'size'),
  'Edwards form, a = 4': tiny({ field: prime(23n), a: 4n, d: 5n, form: 'edwards' }),
  'Edwards form with four points': tiny({ field: prime(3n), a: 1n, d: 2n, form: 'edwards' }),
  'Edwards form over GF(5^2)': tiny({ field: extension(5n, 2, 2n), a: 2n, d: [0n, 1n], form: 'edwards' }),
  'Edwards form in characteristic 3': tiny({ field: nine, a: -1n, d: [1n, 1n], form: 'edwards' }),
  'over GF(5^2)': tiny({ field: extension(5n, 2, 2n), a: [1n, 1n], b: [2n, 3n] }),
  'over GF(5^2), a = -3': tiny({ field: extension(5n, 2, 2n), a: -3n, b: [1n, 1n] }),
  'subfield curve over GF(5^2)': defineCurve({ field: extension(5n, 2, 2n), a: 3n, b: 2n }),
  'subfield curve over GF(3^3)': defineCurve({
    field: defineField({ kind: 'extension', p: 3n, degree: 3, modulus: [1n, 2n, 0n, 1n] }),
    a: 1n,
    b: 1n,
  }),
  'over GF(2^4)': tiny({ field: binary(4), a: 8n, b: 9n }),
  'over GF(2^4), composite order': tiny({ field: binary(4), a: 3n, b: 1n }, 'size'),
  'Koblitz, a = 1': tiny({ field: binary(5), a: 1n, b: 1n }),
  'Koblitz, a = 0': tiny({ field: binary(5), a: 0n, b: 1n }),
  'Koblitz in a normal basis': tiny({ field: binary(5, { basis: 'normal' }), a: 31n, b: 31n }),
  'a normal basis': tiny({ field: binary(4, { basis: 'normal' }), a: 3n, b: 6n }),
};

const show = (point) => (point ? `${point.x} ${point.y}` : 'O');

test('the tiny curves between them offer every algorithm and coordinate system', () => {
  const methods = Object.values(CURVES).flatMap(listMethods);
  const { algorithms, coordinates } = registryOf(Object.values(CURVES)[0].group);
  // FourQ has no tiny relative. regular.test.ts tries its method.
  expect(new Set([...methods.map((method) => method.algorithm), 'glv4-regular'])).toEqual(
    new Set(namesOf(algorithms)),
  );
  expect(new Set(methods.map((method) => method.coordinates))).toEqual(new Set(namesOf(coordinates)));
});

describe.each(Object.entries(CURVES))('%s', (_, curve) => {
  const model = curveModel(curve.params);
  const points = [null, ...model.points()];
  const scalars = Array.from({ length: points.length + 4 }, (_, i) => BigInt(i - 2));
  const multiples = points.map((point) => scalars.map((k) => show(model.multiply(point, k))));
  const shown = (results) => results.map(plain).map(show);
  const inSubgroup = (point) => curve.order !== undefined && model.multiply(point, curve.order) === null;

  test('the group law', () => {
    for (const p of points) {
      const P = lifted(curve, p);
      const others = points.map((q) => lifted(curve, q));
      expect(shown(others.map((Q) => P.add(Q)))).toEqual(points.map((q) => show(model.add(p, q))));
      expect(shown(others.map((Q) => P.subtract(Q)))).toEqual(
        points.map((q) => show(model.add(p, model.negate(q)))),
      );
      expect(others.map((Q) => P.equals(Q))).toEqual(points.map((q) => q === p));
      expect(shown([P.double(), P.negate()])).toEqual([model.add(p, p), model.negate(p)].map(show));
    }
  });

  test('every method', () => {
    const shapes = [
      { window: 1, h: 1, v: 1 },
      { window: 3, h: 2, v: 3, order: 'naive' },
    ];
    for (const method of listMethods(curve)) {
      points.forEach((point, i) => {
        const results = lifted(curve, point).multiplyBatchUnsafe(scalars, { ...method, ...shapes[i % 3] });
        expect(shown(results).join(), `${JSON.stringify(method)} of ${show(point)}`).toBe(
          multiples[i].join(),
        );
      });
    }
  });

  test('the defaults', () => {
    points.forEach((point, i) => {
      for (const P of [lifted(curve, point), lifted(curve, point).precompute({ h: 2, v: 2 })]) {
        expect(shown(scalars.map((k) => P.multiplyUnsafe(k)))).toEqual(multiples[i]);
        expect(shown(P.multiplyBatchUnsafe(scalars))).toEqual(multiples[i]);
        if (!curve.group.orderIsPrime) continue;
        const secrets = scalars.slice(3, 2 + Number(curve.order));
        const expected = multiples[i].slice(3, 3 + secrets.length);
        expect(shown(secrets.map((k) => P.multiply(k)))).toEqual(expected);
        expect(P.isTorsionFree()).toBe(inSubgroup(point));
        expect(shown(P.multiplyBatch(secrets))).toEqual(expected);
      }
    });
  });

  test('every formula on every pair', () => {
    for (const coordinates of new Set(listMethods(curve).map((method) => method.coordinates))) {
      if (coordinates === 'x-only') continue;
      const { needsSubgroup } = resolveMethod(
        curve.group,
        { algorithm: 'binary', coordinates },
        'public',
        true,
      );
      const allowed = needsSubgroup ? points.filter(inSubgroup) : points;
      for (const p of allowed) {
        const sums = allowed.map((q, i) =>
          step('add', [lifted(curve, p), lifted(curve, q)], {
            coordinates,
            mixed: (i + allowed.indexOf(p)) % 3 === 0,
          }),
        );
        expect(shown(sums.map(({ result }) => result)), coordinates).toEqual(
          allowed.map((q) => show(model.add(p, q))),
        );
      }
    }
  });

  test('sums of multiples', () => {
    const all = points.map((point) => lifted(curve, point));
    for (let shift = 0; shift < points.length; shift++) {
      const factors = points.map((_, i) => scalars[(i * shift + 1) % scalars.length]);
      const terms = points.map((point, i) => model.multiply(point, factors[i]));
      for (const count of [1, 5, points.length]) {
        const expected = terms.slice(0, count).reduce((sum, term) => model.add(sum, term));
        expect(show(plain(curve.msmUnsafe(all.slice(0, count), factors.slice(0, count))))).toBe(
          show(expected),
        );
      }
      const [a, b] = [scalars[shift], factors[shift]];
      const expected = model.add(model.multiply(curve.params.generator, a), terms[shift]);
      expect(show(plain(curve.Point.BASE.mulAddUnsafe(a, all[shift], b)))).toBe(show(expected));
    }
  });

  test('encodings', () => {
    const finite = points.slice(1);
    expect(new Set(finite.map((point) => lifted(curve, point).toHex())).size).toBe(finite.length);
    for (const point of finite) {
      for (const isCompressed of [true, false]) {
        const decode = () => plain(curve.Point.fromBytes(lifted(curve, point).toBytes(isCompressed)));
        if (curve.order === undefined || inSubgroup(point)) expect(decode()).toEqual(point);
        else expect(decode).toThrow(/subgroup/);
      }
    }
  });
});
