// Points as users meet them: errors, tables, and what `step` and `recode` show.
import { p256 as noble } from '@noble/curves/nist.js';
import { describe, expect, test } from 'vitest';
import { FieldCurvesError, getCurve } from '../../ts/index.js';
import { count, listChoices, listMethods, recode, step } from '../../ts/lab/index.js';
import { Random } from '../model/extension-samples.js';

const p256 = getCurve('P-256');
const { BASE, ZERO } = p256.Point;
const random = new Random(5);

test.each([
  [() => p256.Point.fromAffine({ x: 1n, y: 1n }), 'INVALID_POINT', /not on the curve/],
  [() => p256.Point.fromAffine({ x: 0n, y: 0n }), 'INVALID_POINT', /not on the curve/],
  [
    () => p256.Point.fromAffine({ x: BASE.x + p256.field.ORDER, y: BASE.y }),
    'INVALID_ELEMENT',
    /coordinate x/,
  ],
  [() => p256.Point.fromHex('0400'), 'INVALID_POINT', /2 bytes.*33 bytes/],
  [() => p256.Point.fromHex(`02${'ff'.repeat(32)}`), 'INVALID_POINT', /out of range/],
  [() => p256.Point.fromHex('0x02'), 'INVALID_ARGUMENT', /hexadecimal/],
  [() => ZERO.x, 'INVALID_POINT', /infinity has no coordinates/],
  [() => ZERO.toBytes(), 'INVALID_POINT', /infinity/],
  [() => ZERO.assertValidity(), 'INVALID_POINT', /infinity/],
  [() => BASE.add(getCurve('secp256k1').Point.BASE), 'INVALID_POINT', /another curve \(secp256k1\)/],
  [() => BASE.add({ x: BASE.x, y: BASE.y }), 'INVALID_ARGUMENT', /a Point/],
  [() => BASE.multiply(0n), 'INVALID_SCALAR', /1 to order - 1/],
  [() => BASE.multiply(p256.order), 'INVALID_SCALAR', /1 to order - 1/],
  [() => BASE.multiplyBatch([1n, -1n]), 'INVALID_SCALAR', /out of range/],
  [() => BASE.multiply(5), 'INVALID_ARGUMENT', /bigint, not a number/],
  [() => BASE.multiplyUnsafe(5n, { algorithm: 'wnaf' }), 'UNKNOWN_NAME', /'wnaf'.*signed-window/],
  [() => BASE.multiplyUnsafe(5n, { coordinates: 'polar' }), 'UNKNOWN_NAME', /'polar'.*jacobian/],
  [() => BASE.multiplyUnsafe(5n, { width: 4 }), 'UNKNOWN_OPTION', /'width'.*window/],
  [() => BASE.multiplyUnsafe(5n, { algorithm: 'tau-naf' }), 'UNSUPPORTED', /Koblitz.*binary, naf/],
  [() => BASE.multiplyUnsafe(5n, { coordinates: 'lambda' }), 'UNSUPPORTED', /binary field.*affine, jacobian/],
  [
    () => BASE.multiplyUnsafe(5n, { algorithm: 'll-sm', coordinates: 'jacobian' }),
    'UNSUPPORTED',
    /choices are affine$/,
  ],
  [() => BASE.multiplyUnsafe(5n, { window: 0 }), 'INVALID_ARGUMENT', /window/],
  [() => BASE.precompute({ h: 20, v: 8 }), 'LIMIT_EXCEEDED', /64 MiB/],
  [() => BASE.precompute({ h: 99 }), 'LIMIT_EXCEEDED', /64 MiB/],
  [() => p256.msmUnsafe([BASE], []), 'INVALID_ARGUMENT', /one scalar for each point/],
  [() => step('add', [BASE]), 'INVALID_ARGUMENT', /two points/],
])('bad input %# names its cause, and the next call is right', (call, code, pattern) => {
  expect(call).toThrow(FieldCurvesError);
  expect(call).toThrow(expect.objectContaining({ code, message: expect.stringMatching(pattern) }));
  expect(BASE.multiply(2n).x).toBe(0x7cf27b188d034f7e8a52380304b51ac3c08969e277f21b35a60b48fc47669978n);
});

test('points are immutable instances of their curve’s class, and compare deeply', () => {
  expect(BASE.double()).toBeInstanceOf(p256.Point);
  expect(BASE).not.toBeInstanceOf(getCurve('P-384').Point);
  expect(Object.isFrozen(BASE)).toBe(true);
  expect(BASE.double()).toEqual(BASE.multiply(2n));
  expect(BASE.double()).not.toEqual(BASE);
});

test('has the helpers that noble has', () => {
  const { Fn, CURVE } = p256.Point;
  expect(CURVE()).toEqual(noble.Point.CURVE());
  expect([-1n, 2n ** 300n].map((n) => Fn.create(n))).toEqual(
    [-1n, 2n ** 300n].map((n) => noble.Point.Fn.create(n)),
  );
  expect([0n, 1n, p256.order].map((n) => Fn.isValidNot0(n))).toEqual([false, true, false]);
  const ofOrderTwo = getCurve('sect163k1').Point.fromAffine({ x: 0n, y: 1n });
  expect([ofOrderTwo.isSmallOrder(), BASE.isSmallOrder()]).toEqual([true, false]);
});

test('a precomputed point uses its own comb, and takes longer scalars too', () => {
  const plainPoint = BASE.multiply(77n);
  const fixed = plainPoint.precompute({ h: 4, v: 2, bits: 128 });
  expect(fixed.equals(plainPoint)).toBe(true);
  expect(count(() => fixed.multiplyUnsafe(2n ** 128n - 1n)).point).toEqual({ add: 31, double: 15 });
  for (const k of [random.below(2n ** 128n), random.below(p256.order), -(2n ** 700n)]) {
    expect(fixed.multiplyUnsafe(k).equals(plainPoint.multiplyUnsafe(k))).toBe(true);
  }
  expect(count(() => plainPoint.precompute(6, false).multiply(5n)).point.double).toBeLessThan(2);
});

describe('step', () => {
  const F = p256.field;
  const [P, Q] = [BASE.multiply(5n), BASE.multiply(9n)];

  test.each([
    ['jacobian', 1n],
    ['jacobian-2y', 2n],
  ])('shows %s coordinates', (coordinates, factor) => {
    const shown = step('add', [P, Q], { coordinates, mixed: true });
    const [X, Y, Z] = shown.coordinates;
    expect(shown.inputs[0]).toEqual([P.x, F.mul(factor, P.y), 1n]);
    expect({ x: F.div(X, F.sqr(Z)), y: F.div(Y, F.mul(factor, F.pow(Z, 3n))) }).toEqual(
      BASE.multiply(14n).toAffine(),
    );
  });

  test('shows z in the subfield, and x alone', () => {
    const { Point, field } = getCurve('hoshino-p5');
    const { coordinates, result } = step('double', [Point.BASE], { coordinates: 'compressed-jacobian' });
    expect(field.mulSubfield(result.x, field.subfield.sqr(coordinates[2]))).toEqual(coordinates[0]);
    for (const curve of ['curve25519', 'sect163r2'].map(getCurve)) {
      const [X, Z] = step(
        'add',
        [2n, 5n].map((k) => curve.Point.BASE.multiply(k)),
        { coordinates: 'x-only' },
      ).coordinates;
      expect(curve.field.div(X, Z)).toBe(curve.Point.BASE.multiply(7n).x);
    }
  });
});

describe('recode', () => {
  const value = (row, radix = 2) => row.reduceRight((sum, digit) => sum * BigInt(radix) + BigInt(digit), 0n);

  test('shows the textbook digits', () => {
    expect(recode(p256, 7n, { algorithm: 'binary' }).digits).toEqual([[1, 1, 1]]);
    expect(recode(p256, 7n, { algorithm: 'naf' }).digits).toEqual([[-1, 0, 0, 1]]);
    expect(recode(p256, -7n, { algorithm: 'naf' }).digits).toEqual([[1, 0, 0, -1]]);
    // The rows are 0110 and 1011, and each block has two of their columns.
    expect(recode(p256, 0b1011_0110n, { algorithm: 'll', h: 2, v: 2, bits: 8 }).digits).toEqual([
      [2, 3],
      [1, 2],
    ]);
  });

  test('gives digits that add up to the scalar', () => {
    const k = random.below(p256.order);
    const algorithms = new Set(listMethods(p256).map((method) => method.algorithm));
    // The digits of a comb with teeth are its columns, which the test above reads.
    const hasTeeth = (algorithm) =>
      listChoices(p256).some(
        ({ method, parameters }) => method.algorithm === algorithm && parameters.includes('h'),
      );
    for (const algorithm of [...algorithms].filter((name) => !hasTeeth(name))) {
      for (const scalar of [k, k + 1n, 0n]) {
        const { digits, radix, excess } = recode(p256, scalar, { algorithm });
        expect((value(digits[0], radix) - BigInt(excess) - scalar) % p256.order).toBe(0n);
      }
    }
  });

  test('gives base-phi coefficients below p/2', () => {
    const { order, field, Point } = getCurve('limhwang-p7');
    const k = random.below(order);
    const coefficients = recode('limhwang-p7', k, { algorithm: 'frobenius-naf' }).digits.map((row) =>
      value(row),
    );
    const conjugates = coefficients.map((_, i) =>
      Point.fromAffine({ x: field.frobenius(Point.BASE.x, i), y: field.frobenius(Point.BASE.y, i) }),
    );
    expect(coefficients.filter((c) => 4n * c * c > field.p ** 2n)).toEqual([]);
    expect(getCurve('limhwang-p7').msmUnsafe(conjugates, coefficients).equals(Point.BASE.multiply(k))).toBe(
      true,
    );
  });

  test('answers for every listed method', () => {
    for (const name of ['secp256k1', 'hoshino-p5', 'sect163k1']) {
      for (const method of listMethods(name)) {
        const { algorithm, digits } = recode(name, 2n ** 150n + 12345n, method);
        expect(algorithm).toBe(method.algorithm);
        expect(digits.flat().some((digit) => digit !== 0)).toBe(true);
      }
    }
  });
});
