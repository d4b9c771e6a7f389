import assert from 'node:assert/strict';
import { defineCurve } from '../../ts/index.js';
import { curveModel, plain } from '../model/curve.js';

/** A complete Edwards curve with this a, which must be a square, and the first d that gives one. */
export function edwardsOver(field, a) {
  for (let n = 2n; ; n++) {
    const d = field.kind === 'prime' ? n : field.ZERO.map((_, i) => [n, 1n][i] ?? 0n);
    if (!field.eql(field.pow(d, field.ORDER / 2n), field.ONE))
      return defineCurve({ form: 'edwards', field, a, d });
  }
}

/** Asserts that the method gives what the BigInt model does. */
export function assertMultiplies(curve, point, k, method) {
  assert.deepEqual(
    plain(point.multiplyUnsafe(k, method)),
    curveModel(curve.params).multiply(plain(point), k),
  );
}

/** The text with one plus or minus exchanged, in every way. */
export function withOneSignChanged(text: string): string[] {
  return [...text.matchAll(/^(source|assume|appliesto).*|[-+]/gm)]
    .filter(([, keyword]) => !keyword)
    .map(
      ({ index, 0: sign }) => `${text.slice(0, index)}${sign === '+' ? '-' : '+'}${text.slice(index + 1)}`,
    );
}

/** What a call throws. */
export function thrownBy(body: () => unknown) {
  try {
    body();
  } catch (error) {
    return error;
  }
  assert.fail('nothing was thrown');
}
