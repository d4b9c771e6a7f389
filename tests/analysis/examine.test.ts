// Factoring, what resists it, and the sentences. groups.test.ts checks the figures against PARI/GP.
import { describe, expect, test } from 'vitest';
import { factorFurther } from '../../ts/analysis/factoring.js';
import { examine, factorsToText, findGenerator, listPoints, orderOf } from '../../ts/analysis/index.js';
import { runSteps } from '../../ts/analysis/steps.js';
import { factorLightly } from '../../ts/curve/factors.js';
import { defineCurve, defineField, getCurve } from '../../ts/index.js';
import { p256 } from '../../ts/p256.js';

const over = (p, more) => defineCurve({ field: defineField({ kind: 'prime', p }), ...more });
const byTopic = ({ findings }) => Object.fromEntries(findings.map((finding) => [finding.topic, finding]));
const says = (verdict, pattern) => ({ verdict, text: expect.stringMatching(pattern) });

test.each([
  [
    [65537n, 2],
    [65539n, 1],
  ],
  [[65537n, 3]],
  [
    [2n, 5],
    [2n ** 31n - 1n, 3],
    [2n ** 61n - 1n, 2],
  ],
  [
    [2n ** 40n - 87n, 1],
    [2n ** 41n - 21n, 1],
    [2n ** 48n - 59n, 1],
    [2n ** 127n - 1n, 1],
  ],
  [
    [2n ** 56n - 5n, 1],
    [2n ** 89n - 1n, 1],
  ],
  [
    [2n ** 36n - 5n, 1],
    [2n ** 1279n - 1n, 1],
  ],
])('factors product %#', async (...powers) => {
  const n = powers.reduce((product, [base, exponent]) => product * base ** BigInt(exponent), 1n);
  const found = await runSteps('', factorFurther(factorLightly(n), undefined), {});
  expect(found.map(({ base, exponent }) => [base, exponent])).toEqual(powers);
});

describe('the findings', () => {
  test('of the textbook curve', async () => {
    expect(byTopic(await examine(over(17n, { a: 2n, b: 2n })))).toMatchObject({
      points: says('neutral', /has 19 points.* from 10 to 26/),
      factors: says('weak', /is prime\. Pollard's rho takes at most about 2\^3 steps/),
      twist: says('weak', /is prime\. .* 2\^3 steps/),
      structure: says('neutral', /is cyclic/),
      embeddingDegree: says('weak', /degree is 9\. .* 37 bits/),
      discriminant: says('neutral', /is -67\./),
    });
  });

  test('of secp256k1', async () => {
    expect(byTopic(await examine(getCurve('secp256k1'), { factorBits: 40 }))).toMatchObject({
      trace: says('good', /neither/),
      factors: says('good', /is prime.* 2\^127 steps/),
      twist: says('good', /220 bits.* 2\^109 steps/),
      embeddingDegree: says('good', /above 100/),
      discriminant: says('neutral', /is -3\. That is small/),
    });
  });

  test('of a supersingular and of an anomalous curve', async () => {
    expect(byTopic(await examine(over(2n ** 61n - 1n, { a: 1n, b: 0n }))).trace).toMatchObject(
      says('weak', /supersingular/),
    );
    const anomalous = await examine(over(43n, { a: 1n, b: 14n }));
    expect(anomalous).toMatchObject({ points: 43n, embeddingDegree: undefined });
    expect(byTopic(anomalous)).toMatchObject({
      trace: says('weak', /is anomalous/),
      embeddingDegree: says('neutral', /no embedding degree/),
    });
  });

  test('of a single-curve entry, whose discriminant resists', async () => {
    const result = await examine(p256, { factorBits: 40 });
    expect(result).toMatchObject({ points: p256.order, structure: [p256.order], discriminant: undefined });
    expect(byTopic(result).discriminant).toMatchObject(says('unknown', /not established/));
  });
});

describe('a size whose two large factors resist', () => {
  const [r, s] = [2n ** 89n - 1n, 2n ** 107n - 1n];
  const small = 332n;
  const curve = over(small * r * s - 1n, { a: 1n, b: 0n, order: r * s });
  const options = { factorBits: 32 };

  test('is reported, and nothing is concluded from it', async () => {
    const result = await examine(curve, options);
    expect(result).toMatchObject({ factors: { resisted: r * s }, embeddingDegree: undefined });
    expect(factorsToText(result.factors)).toMatch(/^2\^\d.* \* \d+ \(composite\)$/);
    expect(byTopic(result).embeddingDegree.verdict).toBe('unknown');
  });

  test('leaves an order refused, unless the point is said to be random', async () => {
    const { BASE } = curve.Point;
    await expect(orderOf(BASE.multiplyUnsafe(r), options)).rejects.toMatchObject({ code: 'LIMIT_EXCEEDED' });
    expect(await orderOf(BASE, { ...options, assumeRandom: true })).toBe(r * s);
    expect(await orderOf(curve.Point.fromAffine({ x: 0n, y: 0n }), options)).toBe(2n);
    await expect(findGenerator(curve, { ...options, order: 'prime' })).rejects.toThrow(/196 bits resisted/);
  });
});

test('a structure needs no factors where the group is a square', async () => {
  const side = 98n * (2n ** 89n - 1n) * (2n ** 107n - 1n);
  const curve = over(side ** 2n + 1n, { a: 1n, b: 0n, order: side, cofactor: side });
  expect((await examine(curve, { factorBits: 0 })).structure).toEqual([side, side]);
});

test('K-233 by its equation gets a generator of the greatest order, or of the published one', async () => {
  const { field, order } = getCurve('K-233');
  const typed = defineCurve({ field, a: 0n, b: 1n });
  expect(await orderOf(typed.Point.BASE)).toBe(4n);
  const greatest = await findGenerator(typed);
  expect(defineCurve(greatest.params)).toMatchObject({
    order: 4n * order,
    cofactor: 1n,
    correction: undefined,
  });
  expect(await findGenerator(greatest, { order: 'prime' })).toMatchObject({ order, cofactor: 4n });
});

test('points are listed in order, and only over small fields', () => {
  const [zero, ...finite] = listPoints(over(5n, { a: 1n, b: 1n }));
  expect(zero.is0()).toBe(true);
  expect(finite.map(({ x, y }) => `${x}${y}`).join(' ')).toBe('01 04 21 24 31 34 42 43');
  expect(() => listPoints(p256)).toThrow(/at most 1048576 elements/);
});
