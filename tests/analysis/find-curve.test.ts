import { expect, test } from 'vitest';
import { curveFamily } from '../../ts/analysis/candidates.js';
import { findCurve } from '../../ts/analysis/index.js';
import { defineField } from '../../ts/index.js';
import { countedByPari, generalExtension, runPari, seededPrimeField } from './counted-by-pari.js';

const prime = (p: bigint) => defineField({ kind: 'prime', p });
const binary = (degree: number) => defineField({ kind: 'binary', degree });

/** For each number of points, by PARI/GP: the least cofactor up to `most` that leaves an odd prime, or 0. */
function cofactorsOf(counts: readonly bigint[], most: number): bigint[] {
  const least = `c = 0; forstep(h = ${most}, 1, -1, if(n % h == 0 && n / h > 2 && isprime(n / h), c = h)); print(c)`;
  return runPari(`foreach([${counts}], n, ${least})`).map(BigInt);
}

const REQUESTS = [
  ['a prime field', () => ({ field: seededPrimeField(64, 'field') }), 1],
  ['a given a and a cofactor', () => ({ field: seededPrimeField(56, 'field'), a: 2n, maxCofactor: 6 }), 6],
  ['an extension', () => ({ field: generalExtension(1009n, 5) }), 1],
  ['Montgomery form', () => ({ field: prime(2n ** 48n - 59n), form: 'montgomery' }), 4],
  ['Edwards form, p = 1 mod 4', () => ({ field: prime(2n ** 48n - 59n), form: 'edwards' }), 4],
  ['Edwards form, p = 3 mod 4', () => ({ field: prime(2n ** 48n - 65n), form: 'edwards' }), 4],
  ['characteristic 3', () => ({ field: generalExtension(3n, 11), form: 'montgomery' }), 4],
  ['a binary field of odd degree', () => ({ field: binary(41) }), 2],
  ['a binary field of even degree', () => ({ field: binary(40) }), 2],
  ['a binary curve with a = 0', () => ({ field: binary(41), a: 0n }), 4],
] as const;

// So dropping candidates early has dropped no good one, and the seed alone fixes the curve.
test.each(REQUESTS)(
  '%s: it gives the first candidate that PARI/GP finds good',
  async (_, makeRequest, most) => {
    const request = { form: 'weierstrass', seed: 'test', ...makeRequest() };
    const { params, order, cofactor, Point } = await findCurve(request);
    const tried = [];
    for (const equation of curveFamily(request.field, request.form, request.a).equations(request.seed)) {
      tried.push(equation);
      if (request.field.eql(equation.a, params.a) && request.field.eql(equation.b, params.b)) break;
    }
    const counts = countedByPari(tried);
    expect(cofactorsOf(counts, most)).toEqual([...Array(tried.length - 1).fill(0n), cofactor]);
    expect(order * cofactor).toBe(counts.at(-1));
    expect(params.form).toBe(request.form);
    expect([Point.BASE.is0(), Point.BASE.multiplyUnsafe(order).is0()]).toEqual([false, true]);
  },
);

test('a seed always gives this curve, and it signs', async () => {
  const field = prime(2n ** 61n - 1n);
  const [first, ...others] = await Promise.all(
    [7, 7n, '7', 8].map((seed) => findCurve({ field, seed, name: 'mine' })),
  );
  expect([first.name, first.params.a, first.params.b]).toEqual([
    'mine',
    field.ORDER - 3n,
    1845330180113013008n,
  ]);
  expect(others.map((curve) => curve.params.b === first.params.b)).toEqual([true, true, false]);
  const { secretKey, publicKey } = first.keygen();
  expect(first.verify(first.sign(Uint8Array.of(1), secretKey), Uint8Array.of(1), publicKey)).toBe(true);
});

test('without a seed the curves differ', async () => {
  const field = prime(2n ** 40n - 87n);
  expect((await findCurve({ field })).params.b).not.toBe((await findCurve({ field })).params.b);
});

test('a normal basis', async () => {
  const field = defineField({ kind: 'binary', degree: 41, basis: 'normal' });
  const { params, order } = await findCurve({ field, seed: 1 });
  const [a, b] = [params.a, params.b].map((element) => field.convert(element, binary(41)));
  expect(countedByPari([{ field: binary(41), a, b }])).toEqual([2n * order]);
});

test('over a tiny field it fails just where no b will do', async () => {
  const outcomes = new Set();
  for (const field of [prime(3n), prime(5n), prime(7n), prime(13n), binary(2), binary(4)]) {
    const elements = Array.from({ length: Number(field.ORDER) }, (_, i) => BigInt(i));
    const most = field.kind === 'binary' ? 4 : 1;
    for (const a of elements) {
      const exists = cofactorsOf(countedByPari(elements.map((b) => ({ field, a, b }))), most).some(Boolean);
      const outcome = await findCurve({ field, a, maxCofactor: most, seed: 1 }).then(
        () => 'found',
        (error) => error.code,
      );
      expect(outcome, `a = ${a} over ${field}`).toBe(exists ? 'found' : 'NO_SOLUTION');
      outcomes.add(outcome);
    }
  }
  expect(outcomes.size).toBe(2);
});

test("with a = 0 it finds secp256k1's number of points", async () => {
  const field = prime(2n ** 256n - 2n ** 32n - 977n);
  const { order } = await findCurve({ field, a: 0n, seed: 1 });
  expect(order).toBe(0xfffffffffffffffffffffffffffffffebaaedce6af48a03bbfd25e8cd0364141n);
});

const F = prime(2n ** 61n - 1n);

test.each([
  [
    { field: binary(163), maxCofactor: 1 },
    'INVALID_ARGUMENT',
    /binary curve always has a multiple of 2 points/,
  ],
  [{ field: binary(163), a: 0n, maxCofactor: 2 }, 'INVALID_ARGUMENT', /trace 0 always has a multiple of 4/],
  [{ field: binary(163), form: 'montgomery' }, 'INVALID_CURVE', /odd characteristic/],
  [{ field: F, form: 'montgomery', maxCofactor: 3n }, 'INVALID_ARGUMENT', /multiple of 4 points/],
  [{ field: F, form: 'edwards', a: -1n }, 'INVALID_ARGUMENT', /nonzero square/],
  [{ field: F, form: 'montgomery', a: 6n }, 'NO_SOLUTION', /try another a/],
  [{ field: prime(2n ** 48n - 59n), a: 0n }, 'NO_SOLUTION', /try another a/],
  [{ field: F, seed: 0.5 }, 'INVALID_ARGUMENT', /seed/],
  [{ field: prime(2n ** 521n - 1n) }, 'LIMIT_EXCEEDED', /521 bits/],
])('request %# is refused with its cause', async (request, code, message) => {
  await expect(findCurve(request)).rejects.toMatchObject({ code, message: expect.stringMatching(message) });
});

test.each(['request', 'second argument'])(
  'it reports and stops, with the options in its %s',
  async (place) => {
    const controller = new AbortController();
    const reports = [];
    const onProgress = (progress) => {
      reports.push(progress);
      controller.abort();
    };
    const [request, options] = [
      { field: prime(2n ** 255n - 19n) },
      { signal: controller.signal, onProgress },
    ];
    const search = place === 'request' ? findCurve({ ...request, ...options }) : findCurve(request, options);
    await expect(search).rejects.toMatchObject({ code: 'ABORTED' });
    expect(reports).toEqual([{ stage: 'trying curve 1', fraction: 0, candidates: 1, counted: 0 }]);
  },
);
