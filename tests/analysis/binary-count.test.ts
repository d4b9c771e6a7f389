// The 2-adic count by itself, also on the small fields where countPoints prefers other methods.
import { expect, test } from 'vitest';
import { countByLift } from '../../ts/analysis/binary-count.js';
import { runSteps } from '../../ts/analysis/steps.js';
import { defineField, getCurve } from '../../ts/index.js';
import { countedByPari, seededSample } from './counted-by-pari.js';

const lifted = async (equation) =>
  equation.field.ORDER + 1n - (await runSteps('', countByLift(equation), {}));

async function check(samples) {
  const counts = [];
  for (const sample of samples) counts.push(await lifted(sample));
  expect(counts).toEqual(countedByPari(samples));
}

test.each([4, 5, 6])('every b over GF(2^%i), with a of either trace', (degree) => {
  const field = defineField({ kind: 'binary', degree });
  const elements = Array.from({ length: 2 ** degree }, (_, i) => BigInt(i));
  const odd = elements.find((a) => field.trace(a) === 1);
  return check(elements.slice(1).flatMap((b) => [0n, odd].map((a) => ({ field, a, b }))));
});

test('a seeded curve of every degree up to 100, and where the lengths of limbs and halves change', () => {
  const degrees = Array.from({ length: 94 }, (_, i) => i + 7);
  if (process.env.FIELDCURVES_THOROUGH)
    for (let degree = 571; degree > 100; degree -= 11) degrees.push(degree);
  return check(
    [...degrees, 144, 192, 193, 385].map((degree) =>
      seededSample(defineField({ kind: 'binary', degree }), `lift ${degree}`),
    ),
  );
});

test('a dense polynomial', () => {
  const exponents = Array.from({ length: 163 }, (_, i) => 162 - i);
  return check([seededSample(defineField({ kind: 'binary', degree: 162, exponents }), 'dense')]);
});

test.each(['K-163', 'B-163-normal', 'c2pnb176v1', 'c2onb191v4', 'B-233', 'B-571-normal'])(
  '%s has its published size',
  async (name) => {
    const { params, order, cofactor } = getCurve(name);
    expect(await lifted(params)).toBe(order * cofactor);
  },
);
