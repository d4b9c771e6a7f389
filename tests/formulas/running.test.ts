// A user's formulas in the core, against the BigInt model and against the built-in formulas.
import { describe, expect, test } from 'vitest';
import {
  AFFINE,
  EXTENDED,
  JACOBIAN,
  JACOBIAN_0,
  JACOBIAN_3,
  LOPEZ_DAHAB,
  XYZZ,
} from '../../demo/views/formulas/examples.js';
import { defineCurve, defineField, getCurve, setCacheBudget } from '../../ts/index.js';
import { checkCoordinates, count, defineCoordinates, listMethods, step, trace } from '../../ts/lab/index.js';
import { twinGroup } from '../../ts/lab/own/group.js';
import { findAlgorithm, findCoordinates, registryOf } from '../../ts/method/registry.js';
import { p256 as singleP256 } from '../../ts/p256.js';
import { curveModel, lifted, plain } from '../model/curve.js';
import { assertMultiplies, edwardsOver, thrownBy } from './support.js';
import { DEDICATED, LAMBDA, LARGEST, MODIFIED, SHIFTED, SPLIT } from './systems.js';

const prime = (p) => defineField({ kind: 'prime', p });
const SCALAR = 0xf39cc0605cedc8341082276bf3a27251f86c6a11n;
const WEIERSTRASS = [JACOBIAN, XYZZ, AFFINE, MODIFIED, LARGEST, SHIFTED];

describe('every variable-time algorithm', () => {
  test.each([
    ['secp160k1', XYZZ],
    ['secp160r1', LARGEST],
    ['smart-e2', JACOBIAN_3],
    ['limhwang-p7', SHIFTED],
    ['edwards25519', EXTENDED],
    ['edwards25519', SPLIT],
    ['sect163k1', LOPEZ_DAHAB],
    ['sect163k1', LAMBDA],
  ])('%s, case %#', (name, definition) => {
    const [curve, coordinates] = [getCurve(name), defineCoordinates(definition)];
    const point = curve.Point.random();
    const expected = curveModel(curve.params).multiply(plain(point), SCALAR);
    const methods = listMethods(curve).filter(
      (it) => !it.constantTime && !['affine', 'x-only'].includes(it.coordinates),
    );
    const algorithms = [undefined, ...new Set(methods.map((it) => it.algorithm))];
    expect(algorithms.length).toBeGreaterThan(5);
    for (const algorithm of algorithms) {
      const multiples = point.multiplyBatchUnsafe([SCALAR, 0n, -SCALAR], { algorithm, coordinates });
      expect(plain(multiples[0]), algorithm).toEqual(expected);
      expect([multiples[1].is0(), multiples[2].equals(multiples[0].negate())]).toEqual([true, true]);
    }
  });
});

describe('every pair of points of a tiny curve', () => {
  const quadratic = defineField({ kind: 'extension', p: 5n, degree: 2, omega: 2n });
  const cases = [
    ...[
      defineCurve({ field: prime(23n), a: 1n, b: 1n }),
      defineCurve({ field: prime(19n), a: -1n, b: 0n }),
      defineCurve({ field: prime(13n), a: 0n, b: 1n }),
      defineCurve({ field: prime(3n), a: -1n, b: 1n }),
    ].map((curve) => [curve, WEIERSTRASS]),
    [defineCurve({ field: quadratic, a: -3n, b: [1n, 1n] }), [JACOBIAN_3]],
    [edwardsOver(prime(17n), -1n), [EXTENDED, DEDICATED, SPLIT]],
    [edwardsOver(prime(19n), 4n), [DEDICATED]],
    [defineCurve({ field: defineField({ kind: 'binary', degree: 4 }), a: 8n, b: 9n }), [LOPEZ_DAHAB]],
    [
      defineCurve({ field: defineField({ kind: 'binary', degree: 4, basis: 'normal' }), a: 15n, b: 6n }),
      [LOPEZ_DAHAB],
    ],
  ];

  test.each(cases)('curve %#', (curve, definitions) => {
    const model = curveModel(curve.params);
    const points = [null, ...model.points()].map((point) => [point, lifted(curve, point)]);
    const faults = [];
    for (const definition of definitions) {
      const coordinates = defineCoordinates(definition);
      const compare = (what, found, expected) =>
        String(Object.values(plain(found) ?? {})) === String(Object.values(expected ?? {})) ||
        faults.push(`${definition.name}: ${what}`);
      for (const [p, P] of points) {
        const twice = step('double', [P], { coordinates });
        compare(`8 ${P}`, step('double', [twice], { coordinates, times: 2 }).result, model.multiply(p, 8n));
        compare(`-29 ${P}`, P.multiplyUnsafe(-29n, { coordinates, window: 3 }), model.multiply(p, -29n));
        for (const [q, Q] of points) {
          for (const mixed of definition.add ? [false, true] : [true])
            compare(
              `2 ${P} + ${Q}`,
              step('add', [twice, Q], { coordinates, mixed }).result,
              model.add(model.add(p, p), q),
            );
        }
      }
    }
    expect(faults).toEqual([]);
  });
});

test.each([
  ['P-256', JACOBIAN_3, 'jacobian'],
  ['hoshino-p5', JACOBIAN_3, 'jacobian'],
  ['secp256k1', JACOBIAN_0, 'jacobian'],
  ['brainpoolP256r1', JACOBIAN, 'jacobian'],
  ['brainpoolP256r1', XYZZ, 'xyzz'],
  ['brainpoolP256r1', AFFINE, 'affine'],
  ['sect163r1', LOPEZ_DAHAB, 'lopez-dahab'],
  ['sect163k1', LOPEZ_DAHAB, 'lopez-dahab'],
])('on %s, case %#: a typed system counts what the built-in system does', (name, definition, builtIn) => {
  const curve = getCurve(name);
  const coordinates = defineCoordinates(definition);
  const [P, Q] = [curve.Point.random(), curve.Point.random()];
  const costs = (system) => ({
    double: step('double', [P], { coordinates: system }).counts.field,
    ...(definition.add && { add: step('add', [P, Q], { coordinates: system }).counts.field }),
    addMixed: step('add', [P, Q], { coordinates: system, mixed: true }).counts.field,
  });
  expect(checkCoordinates(coordinates, curve)).toEqual(costs(builtIn));
  const walked = (system) => count(() => P.multiplyUnsafe(SCALAR, { coordinates: system, window: 4 }));
  expect(walked(coordinates).point).toEqual(walked(builtIn).point);
  expect(walked(coordinates).field.inv).toEqual(walked(builtIn).field.inv);
  if (builtIn !== 'xyzz') expect(walked(coordinates).field).toEqual(walked(builtIn).field);
});

test('a product by a constant costs what its value calls for', () => {
  const extra = (name, line) => {
    const cost = (double) => checkCoordinates(defineCoordinates({ ...JACOBIAN, double }), name).double;
    const [before, after] = [cost(JACOBIAN.double), cost(`${JACOBIAN.double}\nt = ${line}`)];
    return Object.fromEntries(
      Object.keys(after).flatMap((key) =>
        after[key] > before[key] ? [[key, after[key] - before[key]]] : [],
      ),
    );
  };
  expect(
    [
      '-X1',
      '1 X1',
      '0 X1',
      '2 X1',
      '7 X1',
      '17 X1',
      'X1/2',
      'b X1',
      '(2 + 2) X1',
      'X1^5',
      'X1 X1',
      '1/X1',
    ].map((line) => extra('secp128r1', line)),
  ).toEqual([
    ...[{}, {}, {}, { add: 1 }, { add: 4 }, { mulConst: 1 }, { mulConst: 1 }, { mulConst: 1 }, { add: 2 }],
    ...[{ mul: 1, sqr: 2 }, { mul: 1 }, { inv: 1 }],
  ]);
  expect(['secp160k1', 'secp128r1', 'brainpoolP160r1'].map((name) => extra(name, 'a X1'))).toEqual([
    {},
    { add: 2 },
    { mulConst: 1 },
  ]);
});

test('an Edwards addend keeps its T, so a mixed addition does not pay for it', () => {
  const { add, addMixed } = checkCoordinates(defineCoordinates(EXTENDED), 'edwards25519');
  expect([add.mul, addMixed.mul]).toEqual([9, 8]);
});

test('an Edwards system makes its table with one inversion, as the built-in ones do', () => {
  const point = getCurve('edwards25519').Point.random();
  const inversions = (coordinates) =>
    count(() => point.multiplyUnsafe(SCALAR, { coordinates, window: 4 })).field.inv;
  expect([defineCoordinates(EXTENDED), 'extended'].map(inversions)).toEqual([2, 2]);
});

test('a point that the system cannot hold is refused, also from a table, and the next call is right', () => {
  const curve = getCurve('sect163k1');
  const coordinates = defineCoordinates(LAMBDA);
  const ofOrderTwo = curve.Point.fromAffine({ x: 0n, y: 1n }).precompute({ h: 2, v: 1 });
  for (const algorithm of ['binary', 'll', 'll'])
    expect(() => ofOrderTwo.multiplyUnsafe(1n, { algorithm, coordinates })).toThrow(
      /cannot stand for a point/,
    );
  assertMultiplies(curve, curve.Point.BASE, 12345n, { coordinates });
});

test('programs and their tables survive being dropped from the cache', () => {
  const curve = getCurve('secp128r1');
  const systems = [XYZZ, SHIFTED].map(defineCoordinates);
  const before = setCacheBudget(0);
  try {
    for (let round = 0n; round < 3n; round++)
      for (const coordinates of systems)
        assertMultiplies(curve, curve.Point.BASE, SCALAR + round, { coordinates, h: 4 });
  } finally {
    setCacheBudget(before);
  }
});

test('step shows the variables, and trace follows the walk', () => {
  const curve = defineCurve({ field: prime(23n), a: 1n, b: 1n });
  const P = curve.Point.fromAffine({ x: 3n, y: 10n });
  const coordinates = defineCoordinates(JACOBIAN);
  const shown = step('double', [P], { coordinates });
  expect(shown).toMatchObject({
    labels: ['X', 'Y', 'Z'],
    inputs: [[3n, 10n, 1n]],
    coordinates: [17n, 21n, 20n],
  });
  expect(trace(P, 11n, { algorithm: 'naf', coordinates })).toEqual(trace(P, 11n, { algorithm: 'naf' }));
});

test('a system does only what it has formulas for', () => {
  const { BASE } = getCurve('secp128r1').Point;
  const { add, addMixed, ...doubling } = JACOBIAN;
  expect(() => BASE.multiplyUnsafe(5n, { coordinates: defineCoordinates(doubling) })).toThrow(
    /needs an addition.*point-double/,
  );
  expect(() =>
    step('add', [BASE, BASE], { coordinates: defineCoordinates({ ...doubling, addMixed }) }),
  ).toThrow(/general addition/);
});

describe('no secret meets a formula', () => {
  const curve = getCurve('secp256k1');
  const coordinates = defineCoordinates(JACOBIAN);
  const constantTime = registryOf(curve.group)
    .algorithms.filter((it) => it.address && it.traits & 1)
    .map((it) => it.name);

  test('a constant-time algorithm is refused, with the reason', () => {
    expect(constantTime).toContain('fixed-window');
    for (const algorithm of constantTime) {
      const { code, message } = thrownBy(() =>
        curve.Point.BASE.multiplyUnsafe(5n, { algorithm, coordinates }),
      );
      expect([code, message]).toEqual([
        'UNSUPPORTED',
        expect.stringMatching(/constant-time and meant for secrets/),
      ]);
    }
  });

  test('the core refuses it too, and the curve that protocols use has no programs', () => {
    const twin = twinGroup(curve.group, coordinates);
    const system = findCoordinates(twin, coordinates.name).address;
    const fits = (group, name) => {
      const { address } = findAlgorithm(group, name);
      return group.call((_, view, wasm) => wasm.part('family').method_fits(view, address, system));
    };
    expect([fits(twin, 'naf'), fits(curve.group, 'naf')]).toEqual([1, 0]);
    expect(constantTime.filter((name) => fits(twin, name))).toEqual([]);
  });

  test('a single-curve entry has no interpreter, and a look-alike is no system', () => {
    expect(() => singleP256.Point.BASE.multiplyUnsafe(5n, { coordinates })).toThrow(/single-curve entry/);
    expect(() => curve.Point.BASE.multiplyUnsafe(5n, { coordinates: { ...coordinates } })).toThrow(
      /unknown coordinates/,
    );
    expect(() => curve.Point.BASE.multiplyUnsafe(5n, { algorithm: coordinates })).toThrow(
      /unknown algorithm/,
    );
  });
});
