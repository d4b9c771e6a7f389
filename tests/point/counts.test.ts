// Counted costs against the papers' tables, as corrected.
import { describe, expect, test } from 'vitest';
import { defineCurve, getCurve, randomCurve } from '../../ts/index.js';
import { count, listChoices, recode, step } from '../../ts/lab/index.js';
import { Random } from '../model/extension-samples.js';

const random = new Random(4);
const randomPoint = (curve) => curve.Point.BASE.multiplyUnsafe(2n + random.below(curve.field.ORDER));

/** Such as `1I 2M 1S`. c is a product by a constant, P a pseudo-inversion and v a product by a subfield element. */
function cost(name, operation, coordinates, options = {}) {
  const curve = typeof name === 'string' ? getCurve(name) : name;
  const points = Array.from({ length: operation === 'double' ? 1 : 2 }, () => randomPoint(curve));
  const { withAdditions, ...rest } = options;
  const kind = operation === 'double' ? 'double' : 'add';
  const { field } = step(kind, points, { coordinates, mixed: operation === 'mixed', ...rest }).counts;
  const { inv: I, mul: M, mulConst: c, sqr: S, pseudoInv: P, mulSubfield: v, add } = field;
  return Object.entries({ I, M, c, S, P, v, A: withAdditions ? add : 0 })
    .flatMap(([unit, number]) => (number ? [number + unit] : []))
    .join(' ');
}

const MINUS_THREE = 'limhwang-p5';
const ANY_A = 'brainpoolP256r1';
const ZERO_A = 'secp256k1';
const ANY_A_EXTENSION = randomCurve(getCurve('hoshino-p5').field);
const EDWARDS = 'edwards25519';
const ANY_A_EDWARDS = defineCurve({ form: 'edwards', field: getCurve(EDWARDS).field, a: 4n, d: 2n });

const WITH_ADDITIONS = [
  [MINUS_THREE, 'add', 'affine', '1I 2M 1S 6A'],
  [MINUS_THREE, 'double', 'affine', '1I 2M 2S 8A'],
  [MINUS_THREE, 'add', 'jacobian-2y', '12M 4S 9A'],
  [MINUS_THREE, 'mixed', 'jacobian-2y', '8M 3S 9A'],
  [MINUS_THREE, 'double', 'jacobian-2y', '4M 4S 9A'],
  [ANY_A, 'double', 'jacobian-2y', '3M 1c 6S 8A'],
  ['limhwang-b162', 'add', 'affine', '1I 2M 1S 7A'],
  ['limhwang-b162', 'double', 'affine', '1I 2M 1S 5A'],
  ['limhwang-b162', 'mixed', 'lopez-dahab', '8M 5S 8A'],
  ['limhwang-b162', 'double', 'lopez-dahab', '3M 1c 5S 3A'],
];

const WITHOUT_ADDITIONS = [
  ['hoshino-p5', 'add', 'compressed-jacobian', '2M 1S 1P 7v'],
  ['hoshino-p5', 'mixed', 'compressed-jacobian', '2M 1S 1P 5v'],
  ['hoshino-p5', 'double', 'compressed-jacobian', '2M 2S 1P 2v'],
  [ANY_A_EXTENSION, 'double', 'compressed-jacobian', '2M 2S 1P 3v'],
  [ANY_A, 'add', 'jacobian', '12M 4S'],
  [ANY_A, 'mixed', 'jacobian', '8M 3S'],
  [ANY_A, 'double', 'jacobian', '3M 1c 6S'],
  [MINUS_THREE, 'double', 'jacobian', '4M 4S'],
  [ZERO_A, 'double', 'jacobian', '3M 4S'],
  [ANY_A, 'add', 'modified-jacobian', '12M 1c 6S'],
  [ANY_A, 'mixed', 'modified-jacobian', '8M 1c 5S'],
  [MINUS_THREE, 'mixed', 'modified-jacobian', '8M 5S'],
  [ANY_A, 'double', 'modified-jacobian', '4M 4S'],
  [ANY_A, 'add', 'chudnovsky', '11M 3S'],
  [ANY_A, 'mixed', 'chudnovsky', '8M 3S'],
  [ANY_A, 'double', 'chudnovsky', '4M 1c 6S'],
  [ANY_A, 'add', 'xyzz', '12M 2S'],
  [ANY_A, 'mixed', 'xyzz', '8M 2S'],
  [ANY_A, 'double', 'xyzz', '6M 1c 4S'],
  [MINUS_THREE, 'double', 'xyzz', '7M 2S'],
  [ZERO_A, 'double', 'xyzz', '6M 3S'],
  [ANY_A, 'add', 'projective-complete', '12M 5c'],
  [MINUS_THREE, 'mixed', 'projective-complete', '11M 2c'],
  [MINUS_THREE, 'double', 'projective-complete', '8M 2c 3S'],
  [ZERO_A, 'double', 'projective-complete', '6M 1c 2S'],
  ['curve25519', 'add', 'x-only', '3M 2S'],
  ['curve25519', 'double', 'x-only', '2M 1c 2S'],
  [EDWARDS, 'add', 'affine', '1I 9M 1c'],
  [EDWARDS, 'double', 'affine', '1I 5M 3S'],
  [EDWARDS, 'add', 'projective', '10M 1c 1S'],
  [EDWARDS, 'mixed', 'projective', '9M 1c 1S'],
  [EDWARDS, 'double', 'projective', '3M 4S'],
  [ANY_A_EDWARDS, 'add', 'projective', '10M 2c 1S'],
  [ANY_A_EDWARDS, 'double', 'projective', '3M 1c 4S'],
  [EDWARDS, 'add', 'extended', '8M 1c'],
  [EDWARDS, 'mixed', 'extended', '7M'],
  [EDWARDS, 'double', 'extended', '4M 4S'],
  [ANY_A_EDWARDS, 'add', 'extended', '9M 2c'],
  [ANY_A_EDWARDS, 'mixed', 'extended', '8M 1c'],
  [EDWARDS, 'add', 'extended-split', '9M 1c'],
  [EDWARDS, 'mixed', 'extended-split', '7M'],
  [EDWARDS, 'double', 'extended-split', '3M 4S'],
  ['sect233r1', 'double', 'affine-2s', '1I 2M 2S'],
  ['sect233r1', 'add', 'lopez-dahab', '13M 4S'],
  ['sect233r1', 'add', 'lambda', '11M 2S'],
  ['sect233r1', 'mixed', 'lambda', '8M 2S'],
  ['sect233r1', 'double', 'lambda', '4M 4S'],
  ['sect233r1', 'add', 'x-only', '4M 1S'],
  ['sect233r1', 'double', 'x-only', '1M 1c 3S'],
];

describe('formulas', () => {
  test('every coordinate system of the registry has its costs above', () => {
    const listed = [...WITH_ADDITIONS, ...WITHOUT_ADDITIONS].map(([, , coordinates]) => coordinates);
    const registered = listChoices('P-256', 'point-double').map(({ method }) => method.coordinates);
    expect(new Set(listed)).toEqual(new Set(registered));
  });

  test.each(WITH_ADDITIONS)('Lim and Hwang: %s %s %s', (name, operation, coordinates, expected) => {
    expect(cost(name, operation, coordinates, { withAdditions: true })).toBe(expected);
  });

  test('a run of doublings saves two squarings in each but the first', () => {
    expect(cost(ANY_A, 'double', 'jacobian-2y', { times: 5 })).toBe('19M 1c 22S');
  });

  test('in extended coordinates only the last doubling of a run finds T', () => {
    expect(cost(EDWARDS, 'double', 'extended', { times: 5 })).toBe('16M 20S');
  });

  test.each(WITHOUT_ADDITIONS)(
    'Hoshino et al. and later systems: case %#',
    (name, operation, coordinates, expected) => {
      expect(cost(name, operation, coordinates)).toBe(expected);
    },
  );

  test.each([2, 3, 4, 5])('the table of the signed window %i', (w) => {
    const method = { algorithm: 'signed-window', coordinates: 'affine', window: w };
    const point = randomPoint(getCurve(MINUS_THREE));
    const { field } = count(() => point.multiplyUnsafe(1n, method));
    expect([field.inv, field.mul, field.sqr]).toEqual([
      w,
      5 * 2 ** (w - 1) + 2 * w - 10,
      2 ** (w - 1) + 2 * w - 3,
    ]);
  });
});

/** The mean inversions, and products by the weights of section 2.3 of the precomputation paper. */
function meanCost(name, method, { samples = 100, batched = false } = {}) {
  const curve = getCurve(name);
  const point = randomPoint(curve);
  const scalars = Array.from({ length: samples }, () => random.below(method.bits ? 2n ** 160n : curve.order));
  const { field, point: points } = count(() =>
    batched
      ? point.multiplyBatchUnsafe(scalars, method)
      : scalars.map((k) => point.multiplyUnsafe(k, method)),
  );
  const products =
    curve.field.kind === 'binary'
      ? field.mul + 0.15 * field.sqr + 0.5 * field.mulConst
      : field.mul + field.mulConst + 0.8 * field.sqr + 0.15 * field.add;
  const mean = (total) => total / samples;
  return { I: mean(field.inv), M: mean(products), add: mean(points.add), double: mean(points.double) };
}

const expectWithin = (share, value, printed) => expect(Math.abs(value / printed - 1)).toBeLessThan(share);

// h, v; Table 4 affine (I, binary M, odd M) and projective (I, binary M, odd M); Table 5 (I, binary M, odd M).
const COMBS = [
  [2, 2, [76.5, 275.2, 464.1], [2, 600.1, 914.2], [0.77, 502.4, 691.4]],
  [2, 4, [39.7, 282.6, 421.6], [3, 448.0, 650.2], [0.4, 400.5, 539.5]],
  [3, 2, [52.1, 214.5, 350.8], [2, 436.9, 658.3], [0.52, 369.2, 505.5]],
  [3, 4, [27.8, 220.6, 324.4], [3, 334.3, 481.9], [0.28, 303.0, 406.8]],
  [4, 2, [38.7, 169.8, 273.8], [2, 335.1, 502.5], [0.39, 284.7, 388.7]],
  [4, 4, [20.0, 174.4, 253.5], [3, 254.6, 364.9], [0.2, 233.7, 312.8]],
  [5, 2, [30.9, 139.1, 223.1], [2, 270.9, 405.5], [0.31, 230.8, 314.8]],
  [5, 4, [16.0, 142.6, 206.6], [3, 205.5, 294.2], [0.16, 190.1, 254.1]],
  [6, 2, [26.7, 118.4, 190.5], [2, 231.7, 347.5], [0.27, 197.7, 269.8]],
  [6, 4, [13.9, 120.7, 175.3], [3, 174.6, 250.5], [0.14, 162.0, 216.6]],
  [7, 2, [22.7, 100.8, 162.1], [2, 196.9, 295.5], [0.23, 168.3, 229.6]],
  [7, 4, [11.9, 102.3, 148.6], [3, 147.5, 211.9], [0.12, 137.7, 184.0]],
  [8, 2, [19.0, 86.8, 138.7], [2, 167.2, 250.2], [0.19, 143.2, 195.1]],
  [8, 4, [10.0, 88.1, 127.4], [3, 125.0, 179.3], [0.1, 117.7, 157.1]],
];

describe.each(COMBS)('the comb %i x %i', (h, v, affine, projective, together) => {
  test('LL follows equation (4)', () => {
    const a = Math.ceil(160 / h);
    const { add, double } = meanCost('limhwang-p5', { algorithm: 'll', h, v }, { samples: 200 });
    expectWithin(0.02, add, a - 1 - (a + (a * h - 160)) / 2 ** h);
    expectWithin(0.02, double, Math.ceil(a / v) - 1);
  });

  test.each([
    ['limhwang-b162', 'lopez-dahab', 1],
    ['limhwang-p5', 'jacobian-2y', 2],
  ])('LL-SA and LL-SM on %s follow Tables 4 and 5', (name, system, column) => {
    for (const [printed, algorithm, coordinates] of [
      [affine, 'll-sa', 'affine'],
      [projective, 'll-sa', system],
      [together, 'll-sm', 'affine'],
    ]) {
      const { I, M } = meanCost(
        name,
        { algorithm, coordinates, h, v, bits: 160 },
        { batched: algorithm === 'll-sm' },
      );
      expectWithin(0.03, I, printed[0]);
      expectWithin(0.03, M, printed[column]);
    }
  });
});

test.each([
  ['limhwang-p7', 'affine', [91.3, 363.6], [70.2, 372.4], [55.4, 416.8]],
  ['limhwang-p11', 'affine', [72.7, 283.1], [58.7, 305.0], [33.8, 379.6]],
  ['limhwang-p13', 'affine', [72.7, 281.2], [59.1, 311.5], [30.9, 396.0]],
  ['limhwang-p7', 'jacobian-2y', [1, 990.6], [3, 812.1], [4, 729.2]],
  ['limhwang-p11', 'jacobian-2y', [1, 809.6], [3, 701.9], [5, 560.3]],
  ['limhwang-p13', 'jacobian-2y', [1, 816.0], [3, 720.2], [6, 553.8]],
])('the Frobenius methods on %s in %s follow Table 6', (name, coordinates, ...printed) => {
  ['frobenius-naf', 'frobenius-ll', 'frobenius-ll-sa'].forEach((algorithm, i) => {
    const { I, M } = meanCost(name, { algorithm, coordinates });
    expect(I).toBeLessThan(1.15 * printed[i][0]);
    expect(M).toBeLessThan(1.15 * printed[i][1]);
  });
});

test.each(['limhwang-p7', 'limhwang-p11', 'limhwang-p13'])(
  'the sparse recoding on %s sets about a third of the bits',
  (name) => {
    const curve = getCurve(name);
    const { degree, p } = curve.field;
    const columns = Array.from({ length: 40 }, () => {
      const k = curve.Point.Fn.random();
      const { digits } = recode(curve, k, { algorithm: 'frobenius-ll-sparse' });
      return digits[0].map((_, column) => digits.map((row) => row[column]));
    }).flat();
    const weights = columns.map((column) =>
      column.reduce((sum, digit) => sum + Math.abs(digit).toString(2).replaceAll('0', '').length, 0),
    );
    const density = weights.reduce((sum, weight) => sum + weight) / (40 * degree * p.toString(2).length);
    expect(Math.max(...weights)).toBeLessThanOrEqual(degree / 2);
    expect(density).toBeGreaterThan(0.3);
    expect(density).toBeLessThan(0.4);
  },
);

test("the doubling of Li, Higgins and Clement takes one square more than the library's", () => {
  const { BASE } = getCurve('li-b155').Point;
  const [theirs, ours] = ['affine-2s', 'affine'].map((coordinates) =>
    step('double', [BASE], { coordinates }),
  );
  expect(theirs.counts.field).toMatchObject({ inv: 1, mul: 2, sqr: 2 });
  expect(ours.counts.field).toMatchObject({ inv: 1, mul: 2, sqr: 1 });
  expect(theirs.coordinates).toEqual(ours.coordinates);
});

describe('count', () => {
  const curve = defineCurve(getCurve('P-192').params);

  test('does not depend on earlier calls, and keeps tables apart', () => {
    const run = () =>
      count(() => void curve.Point.BASE.multiplyUnsafe(12345n << 100n, { algorithm: 'll', h: 4, v: 2 }));
    const first = run();
    expect(run()).toEqual(first);
    expect(first.precomputation.point).toEqual({ add: 2 * (16 - 4 - 1), double: 3 * 48 + 24 });
    expect(first.point.double).toBeLessThan(24);
  });

  test('nests, leaves out validation, and recovers from an error', () => {
    const { BASE } = curve.Point;
    const twice = BASE.double();
    const outer = count(() => [
      count(() => BASE.add(twice)),
      BASE.double(),
      curve.Point.fromHex(BASE.toHex()),
    ]);
    expect(outer.result[0].field).toMatchObject({ inv: 1, mul: 2, sqr: 1 });
    expect(outer).toMatchObject({ point: { add: 1, double: 1 }, field: { inv: 2, mul: 4, sqr: 3 } });
    expect(() => count(() => BASE.double().multiply(0n))).toThrow(/out of range/);
    expect(count(() => 7)).toMatchObject({ result: 7, point: { add: 0, double: 0 }, field: { mul: 0 } });
  });

  test('gives constant-time methods the same counts for every scalar', () => {
    for (const name of ['P-256', 'secp256k1', 'hoshino-p5', 'sect163k1']) {
      const { Point, order } = getCurve(name);
      for (const point of [Point.BASE, Point.BASE.double()]) {
        const counts = [1n, 2n, order - 1n, random.below(order)].map((k) =>
          count(() => void point.multiply(k)),
        );
        for (const other of counts) expect(other).toEqual(counts[0]);
      }
    }
  });

  test('refuses asynchronous code', () => {
    expect(() => count(async () => 1)).toThrow(/synchronous/);
    expect(() => count(() => Promise.resolve(1))).toThrow(/synchronous/);
  });
});
