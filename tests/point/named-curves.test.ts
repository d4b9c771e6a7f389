// Every method on every named curve, against answers from PARI/GP.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { getCurve, listCurves } from '../../ts/index.js';
import { listMethods } from '../../ts/lab/index.js';
import { curveModel, plain } from '../model/curve.js';

const LINES = readFileSync(new URL('../fixtures/known-answers.txt', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split(' '));

function readAnswers(curve, numbers) {
  const [k, ...integers] = numbers.map((hex) => BigInt(`0x${hex}`));
  const { p, degree } = curve.field.definition;
  const elements = integers.map((n) =>
    curve.field.kind === 'extension' ? Array.from({ length: degree }, (_, i) => (n / p ** BigInt(i)) % p) : n,
  );
  const [P, twiceP, kP, Q, kQ] = elements.flatMap((x, i) => (i % 2 === 0 ? [{ x, y: elements[i + 1] }] : []));
  return { k, P, twiceP, kP, Q, kQ };
}

test('there are answers for every named curve', () => {
  expect(LINES.map(([name]) => name)).toEqual(listCurves());
});

describe.each(LINES.map(([name, ...numbers]) => ({ name, numbers })))('$name', ({ name, numbers }) => {
  const curve = getCurve(name);
  const { order, Point } = curve;
  const { k, P, twiceP, kP, Q, kQ } = readAnswers(curve, numbers);
  const model = curveModel(curve.params);

  test('every method', () => {
    const point = Point.fromAffine(P);
    for (const method of listMethods(curve)) {
      const results = point.multiplyBatchUnsafe([k, 0n, 1n, order - 1n], { ...method, h: 3 });
      expect(results.map(plain), JSON.stringify(method)).toEqual([kP, null, P, model.negate(P)]);
    }
  });

  test('the defaults', () => {
    const scalars = [k, 1n, 2n, order - 2n, order - 1n];
    const expected = [kP, P, twiceP, model.negate(twiceP), model.negate(P)];
    for (const point of [
      Point.fromAffine(P),
      Point.fromBytes(Point.fromAffine(P).toBytes()),
      Point.fromAffine(P).precompute(),
    ]) {
      expect(scalars.map((scalar) => plain(point.multiply(scalar)))).toEqual(expected);
      expect(scalars.map((scalar) => plain(point.multiplyUnsafe(scalar)))).toEqual(expected);
      expect(plain(point.multiplyUnsafe(-k - 5n * order ** 2n))).toEqual(model.negate(kP));
      expect(plain(point.mulAddUnsafe(k + 2n, Point.fromAffine(twiceP), -1n))).toEqual(kP);
    }
    expect(plain(Point.BASE.multiply(order - 1n))).toEqual(model.negate(curve.params.generator));
  });

  test('the subgroup', () => {
    expect(Point.fromAffine(P).isTorsionFree()).toBe(true);
    expect(Q !== undefined).toBe(curve.cofactor > 1n);
    if (!Q) return;
    const point = Point.fromAffine(Q);
    expect(plain(point.multiply(k))).toEqual(kQ);
    expect(plain(point.precompute().multiply(k))).toEqual(kQ);
    expect(point.isTorsionFree()).toBe(false);
    expect(Point.fromAffine(point.clearCofactor().toAffine()).isTorsionFree()).toBe(true);
    // Each algorithm and each coordinate system once.
    const methods = listMethods(curve).reverse();
    const firsts = (key) =>
      methods.filter((method, i) => methods.findIndex((m) => m[key] === method[key]) === i);
    for (const method of [...firsts('algorithm'), ...firsts('coordinates')]) {
      expect(plain(point.multiplyUnsafe(k, { ...method, h: 3 })), JSON.stringify(method)).toEqual(kQ);
    }
  });
});
