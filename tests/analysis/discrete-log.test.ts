import { describe, expect, test } from 'vitest';
import { discreteLog, LOG_METHODS, listPoints, solveLog } from '../../ts/analysis/index.js';
import { defineCurve, defineField, getCurve } from '../../ts/index.js';
import { p256 } from '../../ts/p256.js';
import { seededBelow } from '../../ts/runtime/seeded.js';

const over = (p, more) => defineCurve({ field: defineField({ kind: 'prime', p }), ...more });
const failure = (code, pattern) => ({ code, message: expect.stringMatching(pattern) });

describe.each(LOG_METHODS)('%s', (method) => {
  test('finds every logarithm in a cyclic group of 28 points', async () => {
    const P = over(23n, { a: 1n, b: 1n, generator: { x: 3n, y: 10n } }).Point.BASE;
    for (let k = 0n; k < 28n; k++)
      expect(await discreteLog(P, P.multiplyUnsafe(k + 56n), { method })).toBe(k);
  });

  test('denies a point of the same order outside the multiples, in Z/67 x Z/67', async () => {
    const [, P, ...others] = listPoints(over(4423n, { a: 0n, b: 5n }));
    const multiples = new Set(Array.from({ length: 67 }, (_, k) => P.multiplyUnsafe(BigInt(k)).encoded));
    const Q = others.find((point) => !multiples.has(point.encoded));
    await expect(discreteLog(P, Q, { method })).rejects.toMatchObject(
      failure('NO_SOLUTION', /not a multiple/),
    );
  });

  test('takes about as many steps as it expects', async () => {
    const { BASE } = over(65521n, { a: 2n, b: 13n }).Point;
    let [steps, expected] = [0, 0];
    for (let seed = 0; seed < 40; seed++) {
      const solution = await solveLog(BASE, BASE.multiplyUnsafe(seededBelow(2n ** 40n, `${seed}`)), {
        method,
        seed,
      });
      [steps, expected] = [steps + solution.steps, expected + solution.expectedSteps];
    }
    expect(steps / expected).toBeGreaterThan(0.75);
    expect(steps / expected).toBeLessThan(1.35);
  });

  test('refuses P-256 with the work that it would take', async () => {
    const { BASE } = getCurve('P-256').Point;
    const steps = method === 'exhaustive' ? /2\^255 steps/ : /2\^12[89] steps/;
    await expect(discreteLog(BASE, BASE.double(), { method })).rejects.toMatchObject(
      failure('LIMIT_EXCEEDED', steps),
    );
  });
});

test("counts the textbook's steps", async () => {
  const P = over(17n, { a: 2n, b: 2n, generator: { x: 5n, y: 1n } }).Point.BASE;
  const Q = P.multiplyUnsafe(13n);
  expect(await solveLog(P, Q, { method: 'exhaustive' })).toMatchObject({
    k: 13n,
    order: 19n,
    steps: 13,
    stored: 1,
  });
  // Four additions give P to 4P, and two more give Q - 10P = 3P.
  expect(await solveLog(P, Q, { method: 'baby-giant' })).toMatchObject({ k: 13n, steps: 6, stored: 5 });
});

test('Pohlig-Hellman gives a residue for each prime', async () => {
  const P = over(23n, { a: 1n, b: 1n, generator: { x: 3n, y: 10n } }).Point.BASE;
  expect((await solveLog(P, P.multiplyUnsafe(19n))).parts).toMatchObject([
    { prime: 2n, exponent: 2, residue: 3n },
    { prime: 7n, exponent: 1, residue: 5n },
  ]);
});

test('a smooth order of 127 bits falls at once', async () => {
  const curve = over(2n ** 127n - 1n, { a: 1n, b: 0n, order: 2n ** 127n });
  const k = seededBelow(curve.order, 'smooth');
  expect(await discreteLog(curve.Point.BASE, curve.Point.BASE.multiplyUnsafe(k))).toBe(k);
});

test('a small k is found on any curve, below a bound', async () => {
  for (const { Point } of [p256, getCurve('edwards25519'), getCurve('K-233-normal')]) {
    const Q = Point.BASE.multiplyUnsafe(999_999n);
    expect(await discreteLog(Point.BASE, Q, { below: 10n ** 6n })).toBe(999_999n);
    await expect(discreteLog(Point.BASE, Q, { below: 999_999n })).rejects.toMatchObject({
      code: 'NO_SOLUTION',
    });
  }
});

test('points of different curves are refused', async () => {
  const [P, Q] = ['P-256', 'P-384'].map((name) => getCurve(name).Point.BASE);
  await expect(discreteLog(P, Q)).rejects.toMatchObject(
    failure('INVALID_POINT', /Q belongs to another curve/),
  );
});

test('a long walk reports its progress, and can be stopped', async () => {
  // The curve is supersingular, and p + 1 is four times a prime of 60 bits.
  const order = 576460752303425837n;
  const { BASE } = over(4n * order - 1n, { a: 1n, b: 0n, order }).Point;
  const controller = new AbortController();
  const onProgress = ({ stage }) => /rho/.test(stage) && controller.abort();
  const search = discreteLog(BASE, BASE.multiplyUnsafe(order / 3n), {
    signal: controller.signal,
    onProgress,
  });
  await expect(search).rejects.toMatchObject({ code: 'ABORTED' });
});

test('walks in many lanes find a logarithm of 37 bits', async () => {
  const order = 68719477061n;
  const { BASE } = over(4n * order - 1n, { a: 1n, b: 0n, order }).Point;
  const { k, stored } = await solveLog(BASE, BASE.multiplyUnsafe(order / 3n));
  expect(k).toBe(order / 3n);
  expect(stored).toBeLessThan(20_000);
});
