// countPoints against PARI/GP. The long sizes are in the endurance stage `counts`.
import { describe, expect, test } from 'vitest';
import { countingSteps } from '../../ts/analysis/count-points.js';
import { countPoints } from '../../ts/analysis/index.js';
import { runSteps } from '../../ts/analysis/steps.js';
import { defineCurve, defineField, getCurve } from '../../ts/index.js';
import {
  countedByPari,
  curveOf,
  generalExtension,
  runPari,
  type Sample,
  seededElement,
  seededPrimeField,
  seededSample,
} from './counted-by-pari.js';

const FORMS = ['weierstrass', 'montgomery', 'edwards'] as const;
const prime = (p: bigint) => defineField({ kind: 'prime', p });
const binomial = (p: bigint, degree: number, omega = 2n) =>
  defineField({ kind: 'extension', p, degree, omega });
const range = (count: number) => Array.from({ length: count }, (_, i) => i);

/** From the equation alone, so that nothing which `defineCurve` derives can help. */
const count = (sample: Sample, options = {}) => runSteps('the count', countingSteps(sample), options);

async function expectAsPari(samples: readonly Sample[]): Promise<bigint[]> {
  const counts: bigint[] = [];
  for (const sample of samples) counts.push(await count(sample));
  expect(counts).toEqual(countedByPari(samples));
  return counts;
}

/** The curve with this j, twisted by d. */
function withInvariant(field, j, d): Sample {
  const k = field.div(j, field.sub(field.fromInteger(1728n % (field.p ?? field.ORDER)), j));
  const times = (n: bigint, power: bigint) =>
    field.mul(field.mul(field.fromInteger(n), k), field.pow(d, power));
  return { field, a: times(3n, 2n), b: times(2n, 3n) };
}

describe('random curves', () => {
  test('every curve over tiny fields, even one without a finite point', async () => {
    const fields = [
      prime(3n),
      prime(5n),
      prime(7n),
      binomial(3n, 2),
      defineField({ kind: 'binary', degree: 3 }),
    ];
    const all = fields.flatMap((field) => {
      const elements = range(Number(field.ORDER)).map((i) => field.fromInteger(BigInt(i)));
      const forms = field.kind === 'binary' ? FORMS.slice(0, 1) : FORMS;
      return forms.flatMap((form) => elements.flatMap((a) => elements.map((b) => ({ field, a, b, form }))));
    });
    const expected = countedByPari(all);
    expect(await expectAsPari(all.filter((_, i) => expected[i] > 0n))).toContain(1n);
  });

  test.each([
    [33, 6],
    [48, 3],
    [64, 2],
    [96, 1],
  ])('prime fields of %i bits, in every form', async (bits, curves) => {
    const fields = range(curves).map((i) => seededPrimeField(bits, `field ${i}`));
    await expectAsPari(fields.flatMap((field) => FORMS.map((form) => seededSample(field, 'curve', form))));
  });

  test('160 bits, through the public function', async () => {
    const sample = seededSample(seededPrimeField(160, 'field'), 'curve');
    expect([await countPoints(curveOf(sample))]).toEqual(countedByPari([sample]));
  });

  test.each([
    ['3^21', () => generalExtension(3n, 21)],
    ['5^15', () => generalExtension(5n, 15)],
    ['13^12', () => binomial(13n, 12)],
    ['101^9', () => generalExtension(101n, 9)],
    ['(2^32 - 5)^2', () => binomial(2n ** 32n - 5n, 2)],
    ['(2^20 - 3)^4', () => generalExtension(2n ** 20n - 3n, 4)],
  ])('GF(%s), in every form', async (_, makeField) => {
    const field = makeField();
    await expectAsPari(FORMS.map((form) => seededSample(field, 'curve', form)));
  });

  test('binary fields', async () => {
    const fields = [33, 40, 47].map((degree) => defineField({ kind: 'binary', degree }));
    await expectAsPari(fields.map((field) => seededSample(field, 'curve')));
  });

  test("a field's choice of reduction and algorithms changes nothing", async () => {
    const fields = [
      defineField({ kind: 'prime', p: 2n ** 61n - 1n, reduction: 'barrett', algorithms: { inv: 'fermat' } }),
      defineField({ kind: 'extension', p: 8191n, degree: 5, omega: 3n, algorithms: { mul: 'karatsuba' } }),
    ];
    await expectAsPari(fields.map((field) => seededSample(field, 'curve')));
  });
});

describe('special curves', () => {
  // The four primes are 1, 5, 7 and 11 modulo 12, so each j is ordinary for two of them.
  const primes = runPari('foreach([1, 5, 7, 11], r, forprimestep(p = 2^36, , Mod(r, 12), print(p); break))');

  test.each([1, 2, 3])('j = 0 and 1728, with their twists, in degree %i', async (degree) => {
    for (const p of primes.map(BigInt)) {
      const field = degree === 1 ? prime(p) : generalExtension(p, degree);
      const samples = range(10).flatMap((i) => {
        const [c, zero] = [seededElement(field, `twist ${i}`), field.ZERO];
        return [
          { field, a: c, b: zero },
          { field, a: zero, b: c },
        ];
      });
      await expectAsPari(samples);
    }
  });

  test.each([21, 22])('the supersingular curves over GF(3^%i)', async (degree) => {
    const field = generalExtension(3n, degree);
    const counts = await expectAsPari(range(24).map((i) => seededSample(field, `curve ${i}`)));
    expect(new Set(counts).size).toBe(degree % 2 === 1 ? 3 : 5);
  });

  test('j = 0 far beyond the limit for other curves', async () => {
    await expectAsPari([{ field: prime(2n ** 1279n - 1n), a: 0n, b: 7n }]);
  });

  // Modular polynomials have unusual roots at these j. Half of the curves are supersingular.
  const SMALL_DISCRIMINANTS = [-3375n, 8000n, -32768n, 54000n, 287496n, -884736n, -12288000n, 16581375n];

  test.each([1, 2])('complex multiplication by a small discriminant, in degree %i', async (degree) => {
    const p = 2n ** 61n - 1n;
    const field = degree === 1 ? prime(p) : binomial(p, 2, -1n);
    const samples = SMALL_DISCRIMINANTS.map((j) =>
      withInvariant(field, field.fromInteger((j + p) % p), seededElement(field, `twist ${j}`)),
    );
    const traces = (await expectAsPari(samples)).map((points) => field.ORDER + 1n - points);
    expect(new Set(traces.map((trace) => trace % p === 0n)).size).toBe(2);
  });

  // With p = 2n^2 + n + 1, one twist has the group Z/2n x Z/n. So the Frobenius map is a scalar modulo small primes.
  test.each([10 ** 6, 30030 ** 3])(
    'a group that is nearly a square, with n a multiple of %i',
    async (step) => {
      const [p] = runPari(
        `n = ${step}; while(!isprime(2 * n^2 + n + 1), n += ${step}); print(2 * n^2 + n + 1)`,
      ).map(BigInt);
      const field = prime(p);
      const samples = range(4).map((i) =>
        withInvariant(field, p - 3375n, seededElement(field, `twist ${i}`)),
      );
      expect((await expectAsPari(samples)).some((points) => points % BigInt(step) ** 2n === 0n)).toBe(true);
    },
  );

  test('a supersingular j that lies outside the prime field', async () => {
    const p = 2n ** 61n - 1n;
    const field = binomial(p, 2, -1n);
    const walk = [
      `g = ffgen(Mod(1, ${p}) * (x^2 + 1)); j = 1728 * g^0;`,
      `while(j^${p} == j, roots = polrootsmod(subst(polmodular(5), y, j)); j = roots[1 + random(#roots)]);`,
      'foreach(Vecrev(j.pol, 2), c, print(c))',
    ];
    const j = runPari(walk.join(' ')).map(BigInt);
    const samples = range(4).map((i) => withInvariant(field, j, seededElement(field, `twist ${i}`)));
    for (const points of await expectAsPari(samples))
      expect([(p - 1n) ** 2n, (p + 1n) ** 2n]).toContain(points);
  });

  test.each([1, 2, 3])('j in the subfield of degree %i of GF((2^14 - 3)^6)', async (degree) => {
    const field = binomial(2n ** 14n - 3n, 6);
    const norm = (field.ORDER - 1n) / (field.p ** BigInt(degree) - 1n);
    const j = field.pow(seededElement(field, 'j'), norm);
    await expectAsPari(range(3).map((i) => withInvariant(field, j, seededElement(field, `twist ${i}`))));
  });

  test.each([
    [600, 1],
    [600, 3],
    [600, 40],
    [42, 21],
  ])('over GF(2^%i), b in the subfield of degree %i', async (degree, below) => {
    const field = defineField({ kind: 'binary', degree });
    const b = field.pow(seededElement(field, 'b'), (field.ORDER - 1n) / (2n ** BigInt(below) - 1n));
    await expectAsPari(range(3).map((i) => ({ field, a: seededElement(field, `a ${i}`), b })));
  });

  test("a subfield curve's stated trace serves where its subfield is beyond the limit", async () => {
    const { field, b, order } = getCurve('P-384').params;
    const [p, trace] = [field.ORDER, field.ORDER + 1n - order];
    const curve = defineCurve({ field: binomial(p, 2, -1n), a: -3n, b, trace });
    expect(await count({ ...curve.params, order: undefined })).toBe(order * (p + 1n + trace));
  });

  test('a subfield curve over a field beyond the limit', async () => {
    const { field } = getCurve('hoshino-p5');
    await expectAsPari([{ field, a: field.ONE, b: field.fromInteger(7n), form: 'weierstrass' }]);
  });

  test.each(['P-521', 'curve25519', 'edwards25519', 'hoshino-p5', 'sect571r1'])(
    '%s has order * cofactor points',
    async (name) => {
      const curve = getCurve(name);
      expect(await countPoints(curve)).toBe(curve.order * curve.cofactor);
    },
  );

  test('a wrong number of points fails its check', async () => {
    const { params } = getCurve('P-192');
    await expect(count({ ...params, order: params.order + 2n })).rejects.toMatchObject({ code: 'INTERNAL' });
  });
});

describe('as a long call', () => {
  test.each([
    ['a prime of 257 bits', () => seededPrimeField(257, 'field'), /257 bits, and the limit is 256/],
    [
      'GF(31^20)',
      () => generalExtension(31n, 20),
      /100 bits, and the limit in so small a characteristic is 80/,
    ],
  ])('%s is refused before any small prime is tried', (_, makeField, message) => {
    const stages = new Set();
    const run = () => {
      for (const progress of countingSteps(seededSample(makeField(), 'curve'))) stages.add(progress?.stage);
    };
    expect(run).toThrow(
      expect.objectContaining({ code: 'LIMIT_EXCEEDED', message: expect.stringMatching(message) }),
    );
    expect([...stages].filter(Boolean)).toEqual(['looking for a short cut']);
  });

  test('two counts that take turns, with other calls between their steps, are both right', () => {
    const samples = [seededPrimeField(90, 'field'), binomial(2n ** 32n - 5n, 2)].map((F) =>
      seededSample(F, 'c'),
    );
    const works = samples.map(countingSteps);
    const counts: bigint[] = [];
    for (let turn = 0; counts[0] === undefined || counts[1] === undefined; turn++) {
      const step = works[turn % 2].next();
      if (step.done) counts[turn % 2] ??= step.value;
      if (turn % 16 === 0) defineCurve({ field: prime(10007n), a: 1n, b: BigInt(turn + 1) });
    }
    expect(counts).toEqual(countedByPari(samples));
  });

  test('it reports its progress, stops when told to, and leaves the next count right', async () => {
    const controller = new AbortController();
    const reports = [];
    const onProgress = (progress) => {
      reports.push(progress);
      controller.abort('enough');
    };
    const stopped = countPoints(curveOf(seededSample(seededPrimeField(256, 'field'), 'curve')), {
      signal: controller.signal,
      onProgress,
    });
    await expect(stopped).rejects.toMatchObject({ code: 'ABORTED', cause: 'enough' });
    expect(reports).toEqual([{ stage: expect.any(String), fraction: 0 }]);
    await expectAsPari([seededSample(seededPrimeField(60, 'field'), 'curve')]);
  });

  test('its fractions rise to 1', async () => {
    const fractions: number[] = [];
    await count(seededSample(seededPrimeField(80, 'field'), 'curve'), {
      onProgress: ({ fraction }) => fractions.push(fraction),
    });
    expect([fractions[0], fractions.at(-1)]).toEqual([0, 1]);
    expect(fractions).toEqual([...fractions].sort((a, b) => a - b));
  });

  test("a listener's error ends the count", async () => {
    const onProgress = () => {
      throw new RangeError('mine');
    };
    await expect(countPoints(getCurve('P-256'), { onProgress })).rejects.toThrow(RangeError);
  });
});
