// User-defined curves: what is derived, what is refused, and changes of field.
import { describe, expect, test } from 'vitest';
import { defineCurve, defineField, getCurve, listCurves, randomCurve } from '../../ts/index.js';
import { listMethods } from '../../ts/lab/index.js';
import { CurveModel, plain } from '../model/curve.js';
import { Random } from '../model/extension-samples.js';

const F23 = defineField({ kind: 'prime', p: 23n });
const classroom = { field: F23, a: 1n, b: 1n };
const random = new Random(3);
const failure = (code, pattern) => expect.objectContaining({ code, message: expect.stringMatching(pattern) });

describe('defineCurve', () => {
  test('derives the cofactor and a generator', () => {
    expect(defineCurve({ ...classroom, generator: { x: 17n, y: 3n }, order: 7n }).cofactor).toBe(4n);
    const { Point } = defineCurve({ ...classroom, order: 7n });
    expect([1n, 7n].map((k) => Point.BASE.multiplyUnsafe(k, { algorithm: 'binary' }).is0())).toEqual([
      false,
      true,
    ]);
    for (const name of ['P-256', 'sect233k1', 'smart-e2', 'curve25519']) {
      const { params, cofactor } = getCurve(name);
      expect(defineCurve({ ...params, cofactor: undefined }).cofactor).toBe(cofactor);
    }
  });

  test('takes the parameters of every named curve back', () => {
    for (const { params } of listCurves().map(getCurve)) expect(defineCurve(params).params).toEqual(params);
  });

  const p256 = getCurve('P-256').params;
  const hoshino = getCurve('hoshino-p5').params;
  test.each([
    [{ field: F23, a: -3n, b: 2n }, 'INVALID_CURVE', /singular/],
    [{ field: getCurve('sect163k1').field, a: 1n, b: 0n }, 'INVALID_CURVE', /singular/],
    [{ field: F23, a: 2n, b: 1n, form: 'montgomery' }, 'INVALID_CURVE', /singular/],
    [
      { field: getCurve('sect163k1').field, a: 1n, b: 1n, form: 'montgomery' },
      'INVALID_CURVE',
      /odd characteristic/,
    ],
    [{ ...classroom, generator: { x: 1n, y: 1n } }, 'INVALID_CURVE', /generator is not on the curve/],
    [{ ...classroom, generator: { x: 3n, y: 10n }, order: 27n }, 'INVALID_CURVE', /wrong order/],
    [{ ...classroom, order: 21n }, 'INVALID_CURVE', /28 points/],
    [{ ...classroom, order: 7n, cofactor: 3n }, 'INVALID_CURVE', /wrong cofactor/],
    [{ ...classroom, cofactor: 4n }, 'INVALID_CURVE', /needs an order/],
    [{ ...p256, order: p256.order + 2n }, 'INVALID_CURVE', /wrong order/],
    [{ ...p256, order: 2n * p256.order }, 'INVALID_CURVE', /wrong order/],
    [{ ...p256, cofactor: 2n }, 'INVALID_CURVE', /cofactor/],
    [{ ...hoshino, trace: hoshino.trace + 1n }, 'INVALID_CURVE', /wrong trace/],
    [{ ...hoshino, trace: -hoshino.trace }, 'INVALID_CURVE', /wrong trace/],
    [{ ...p256, trace: 1n }, 'INVALID_CURVE', /extension field/],
    [{ ...classroom, a: 23n }, 'INVALID_ELEMENT', /coefficient a/],
    [{ ...classroom, form: 'hessian' }, 'UNKNOWN_NAME', /weierstrass, montgomery/],
    [{ ...classroom, n: 28n }, 'UNKNOWN_OPTION', /'n'.*order/],
    [{ a: 1n, b: 1n }, 'INVALID_ARGUMENT', /field/],
  ])('refuses case %#', (definition, code, pattern) => {
    expect(() => defineCurve(definition)).toThrow(failure(code, pattern));
  });
});

describe('subfield curves', () => {
  test.each(['limhwang-p7', 'limhwang-p11', 'limhwang-p13', 'hoshino-p5'])(
    'finds the trace of %s',
    (name) => {
      const { field, a, b, trace, order, cofactor, generator } = getCurve(name).params;
      for (const given of [{}, { trace }, { generator, order }]) {
        const curve = defineCurve({ field, a, b, ...given });
        expect(curve.params).toMatchObject({ trace, order, cofactor });
        expect(listMethods(curve).map((method) => method.algorithm)).toContain('frobenius-ll-sa');
      }
    },
  );

  test('finds a trace for p just below 2^64', () => {
    const field = defineField({ kind: 'extension', p: 2n ** 64n - 59n, degree: 2, omega: 2n });
    expect(defineCurve({ field, a: -3n, b: 5n }).params.trace).toBe(3077984466n); // from PARI/GP
  });

  test.each([
    [7n, 3, 2n],
    [101n, 4, 2n],
    [1009n, 6, 11n],
    [13n, 9, 2n],
    [65537n, 16, 3n],
  ])('every method agrees with the model for p = %i and degree %i', (p, degree, omega) => {
    const field = defineField({ kind: 'extension', p, degree, omega });
    const curve = defineCurve({ field, a: 1n, b: 1n });
    expect(listMethods(curve).map((method) => method.algorithm)).toContain('frobenius-ll');
    const model = new CurveModel(curve.params);
    const k = random.below(curve.order);
    const expected = model.multiply(curve.params.generator, k);
    for (const method of listMethods(curve)) {
      const point = curve.Point.fromAffine(curve.params.generator);
      const options = method.fixedBase ? { ...method, h: 2 } : method;
      expect(plain(point.multiplyUnsafe(k, options)), JSON.stringify(method)).toEqual(expected);
    }
  });
});

test.each([
  { kind: 'prime', p: 2n ** 127n - 1n },
  { kind: 'extension', p: 7n, degree: 3, omega: 2n },
  { kind: 'binary', degree: 100 },
  { kind: 'binary', degree: 100, basis: 'normal' },
])('every method agrees with the model on a random curve over a $kind field', (definition) => {
  const curve = randomCurve(defineField(definition));
  const point = curve.Point.random();
  const k = random.below(curve.field.ORDER << 40n);
  const expected = new CurveModel(curve.params).multiply(plain(point), k);
  for (const method of listMethods(curve)) expect(plain(point.multiplyUnsafe(k, method))).toEqual(expected);
  expect(curve.order).toBeUndefined();
  expect(() => point.multiply(2n)).toThrow(failure('UNSUPPORTED', /order/));
});

describe('withField', () => {
  const k = random.below(2n ** 150n);

  test('keeps the results under every reduction and algorithm', () => {
    for (const name of ['smart-e1', 'limhwang-p5', 'hoshino-p5', 'li-b155']) {
      const curve = getCurve(name);
      const { definition, algorithms } = curve.field;
      const variants = Object.entries(algorithms).flatMap(([operation, names]) =>
        names.map((algorithm) => ({ algorithms: { [operation]: algorithm } })),
      );
      if (name === 'smart-e1') variants.push({ reduction: 'montgomery' }, { reduction: 'barrett' });
      const expected = curve.Point.BASE.multiply(k).toHex();
      for (const variant of variants) {
        const point = curve
          .withField(defineField({ ...definition, ...variant }))
          .Point.fromAffine(curve.params.generator);
        const results = [
          point.multiply(k),
          point.multiplyUnsafe(k),
          point.multiplyUnsafe(k, { coordinates: 'affine' }),
        ];
        for (const result of results) expect(result.toHex(), JSON.stringify(variant)).toBe(expected);
      }
    }
  });

  const FIPS = [163, 233, 283, 409, 571].flatMap((m) => [`K-${m}`, `B-${m}`]);
  test.each(FIPS)(
    '%s in its normal basis has the order, and arithmetic commutes with the change of basis',
    (name) => {
      const [polynomial, normal] = [getCurve(name), getCurve(`${name}-normal`)];
      const unordered = defineCurve({ ...normal.params, order: undefined, cofactor: undefined });
      expect(unordered.Point.BASE.multiplyUnsafe(normal.order, { algorithm: 'naf' }).is0()).toBe(true);
      const moved = polynomial.withField(normal.field);
      expect(moved.params).toEqual(normal.params);
      expect(moved.oid).toBeUndefined();
      const { x, y } = polynomial.Point.BASE.multiply(k);
      const [xn, yn] = [x, y].map((element) => polynomial.field.convert(element, normal.field));
      expect(plain(moved.Point.BASE.multiplyUnsafe(k, { algorithm: 'naf' }))).toEqual({ x: xn, y: yn });
    },
  );

  test('refuses another field', () => {
    const other = defineField({ kind: 'extension', p: 2n ** 32n - 5n, degree: 5, omega: 4n });
    expect(() => getCurve('limhwang-p5').withField(other)).toThrow(
      failure('INVALID_FIELD', /another modulus/),
    );
    expect(() => getCurve('P-256').withField(F23)).toThrow(failure('INVALID_FIELD', /GF\(23\)/));
  });
});
