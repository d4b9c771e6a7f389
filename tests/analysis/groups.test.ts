// Counts, orders, structures and logarithms, against PARI/GP. FIELDCURVES_THOROUGH=1 takes more and larger fields.
import { describe, expect, test } from 'vitest';
import {
  countPoints,
  discreteLog,
  examine,
  findGenerator,
  LOG_METHODS,
  listPoints,
  orderOf,
} from '../../ts/analysis/index.js';
import { defineCurve, defineField } from '../../ts/index.js';
import { pointOf } from '../../ts/point/point-class.js';
import { liftX } from '../../ts/point/words.js';
import { seededBelow } from '../../ts/runtime/seeded.js';
import {
  curveOf,
  generalExtension,
  seededElement,
  seededPrimeField,
  seededSample,
} from './counted-by-pari.js';
import { askPari } from './group-in-pari.js';

const THOROUGH = Boolean(process.env.FIELDCURVES_THOROUGH);
const prime = (p) => defineField({ kind: 'prime', p });
const binary = (degree, basis = 'polynomial') => defineField({ kind: 'binary', degree, basis });
const extension = (p, degree, omega) => defineField({ kind: 'extension', p, degree, omega });
const formsOf = (field) =>
  field.kind === 'binary' ? ['weierstrass'] : ['weierstrass', 'montgomery', 'edwards'];
const nameOf = (field) => `${field}${field.basis === 'normal' ? ' in a normal basis' : ''}`;
const named = (fields) => fields.map((field) => [nameOf(field), field]);

/** All but the singular and incomplete ones, and those with no finite point. */
function everyCurve(field) {
  const elements = Array.from({ length: Number(field.ORDER) }, (_, i) => field.fromInteger(BigInt(i)));
  const equations = formsOf(field).flatMap((form) =>
    elements.flatMap((a) => elements.map((b) => ({ form, a, b }))),
  );
  return equations.flatMap((equation) => {
    try {
      return [defineCurve({ field, ...equation })];
    } catch (error) {
      if (/singular|incomplete|no point to serve/.test(error.message)) return [];
      throw error;
    }
  });
}

function seededPoint(curve, seed: string) {
  for (let i = 0; ; i++) {
    const state = liftX(curve.group, seededElement(curve.field, `${seed} ${i}`), i % 2);
    if (state) return pointOf(curve.group, state);
  }
}

const flatFactors = ({ primes }) => primes.flatMap(({ prime, exponent }) => [prime, BigInt(exponent)]);
const orNoSolution = (error) => (error.code === 'NO_SOLUTION' ? -1n : Promise.reject(error));

/** The count, its factors, the twist's, the embedding degree or 0, the discriminant, and the structure. */
const FIGURES = `my(t = q + 1 - N, f = factor(N), r = f[#f~, 1]);`;
const FIGURES_LIST = `[N, Vec(f~), Vec(factor(q + 1 + t)~), if(q % r, znorder(Mod(q, r)), 0), coredisc(t^2 - 4 * q), ellgroup(E)]`;

async function checkExaminations(curves) {
  const cases = curves.map((curve) => ({ curve }));
  const expected = askPari(cases, `${FIGURES} ${FIGURES_LIST}`);
  for (const [i, curve] of curves.entries()) {
    const { points, factors, twist, embeddingDegree = 0n, discriminant, structure } = await examine(curve);
    const factorLists = [factors, twist.factors].flatMap(flatFactors);
    expect([points, ...factorLists, embeddingDegree, discriminant, ...structure]).toEqual(expected[i]);
  }
}

async function checkGenerators(curves) {
  const cases = [];
  for (const curve of curves) {
    const found = [await findGenerator(curve), await findGenerator(curve, { order: 'prime' })];
    cases.push({ curve, found, points: found.map((each) => each.Point.BASE) });
  }
  const expected = askPari(
    cases,
    '[N, ellgroup(E)[1], vecmax(factor(N)[, 1]), [ellorder(E, R, N) | R <- P]]',
  );
  for (const [i, { found }] of cases.entries()) {
    const orders = found.map(({ order }) => order);
    for (const { order, cofactor } of found)
      expect([order * cofactor, ...orders, ...orders]).toEqual(expected[i]);
  }
}

const TINY = [
  ...[prime(3n), prime(5n), prime(7n), generalExtension(3n, 2), binary(2), binary(3, 'normal')],
  ...(THOROUGH ? [prime(11n), prime(13n), extension(5n, 2, 2n), binary(4), binary(4, 'normal')] : []),
];

describe.each(named(TINY))('every curve over %s', (_, field) => {
  const curves = everyCurve(field);

  test('has the figures of PARI/GP', () => checkExaminations(curves));
  test('gets generators of the greatest and of prime order', () => checkGenerators(curves));

  test('has every point listed once, with its order', async () => {
    const cases = curves.map((curve) => ({ curve, points: [curve.Point.BASE, ...listPoints(curve)] }));
    const expected = askPari(cases, '[N, #Set(P), [ellorder(E, R) | R <- P]]');
    for (const [i, { curve, points }] of cases.entries()) {
      const listed = points.slice(1);
      const orders = await Promise.all(listed.map((point) => orderOf(point)));
      expect([await countPoints(curve), BigInt(listed.length), curve.order, ...orders]).toEqual(expected[i]);
      expect(curve.order * curve.cofactor).toBe(expected[i][0]);
    }
  });

  test('has its logarithms found, or denied, by each method in turn', async () => {
    const cases = curves.map((curve, i) => {
      const all = listPoints(curve);
      const pick = (name) => all[Number(seededBelow(BigInt(all.length), `${name} ${i}`))];
      return { curve, points: [pick('P'), pick('Q'), pick('R')] };
    });
    const least = 'my(k = 0); while(k < N && ellmul(E, P[1], k) != R, k++); if(k < N, k, -1)';
    const expected = askPari(cases, `apply(R -> ${least}, P[2..3])`);
    for (const [i, { points }] of cases.entries()) {
      const [P, ...targets] = points;
      const method = LOG_METHODS[i % LOG_METHODS.length];
      const logs = await Promise.all(targets.map((Q) => discreteLog(P, Q, { method }).catch(orNoSolution)));
      expect(logs, method).toEqual(expected[i]);
    }
  });
});

const SIZES = THOROUGH ? [13, 20, 33, 48, 64, 96, 128, 160] : [10, 31, 40, 80];
const CURVES_EACH = THOROUGH ? 2 : 1;

/** A prime field, extensions of small and of larger degree, and a binary field in each basis. */
function fieldsOf(bits: number) {
  const over = (degree) =>
    generalExtension(seededPrimeField(Math.max(3, Math.floor(bits / degree)), 'p').ORDER, degree);
  return [seededPrimeField(bits, 'field'), over(2), over(5), binary(bits), binary(bits | 1, 'normal')];
}

describe.each(named(SIZES.flatMap(fieldsOf)))('seeded curves over %s', (name, field) => {
  const forms = formsOf(field);
  const curves = Array.from({ length: CURVES_EACH }, (_, i) =>
    curveOf(seededSample(field, `${name} ${i}`, forms[(i + field.BITS) % forms.length])),
  );

  test('have the figures, generators, orders and logarithms of PARI/GP', async () => {
    const counted = [];
    for (const curve of curves) counted.push(await findGenerator(curve));
    await checkExaminations(counted);
    await checkGenerators(counted);

    const cases = [];
    for (const curve of counted) {
      // The logarithm is in the part of the group that takes less than a second.
      const { primes } = (await examine(curve)).factors;
      const large = primes.filter(({ prime }) => prime > 2n ** 28n);
      const R = seededPoint(curve, name);
      const P = large.reduce(
        (point, { prime, exponent }) => point.multiplyUnsafe(prime ** BigInt(exponent)),
        R,
      );
      cases.push({ curve, points: [R, P, P.multiplyUnsafe(seededBelow(field.ORDER, name))] });
    }
    const expected = askPari(cases, '[ellorder(E, P[1], N), elllog(E, P[3], P[2], ellorder(E, P[2], N))]');
    for (const [i, { points }] of cases.entries()) {
      const [R, P, Q] = points;
      expect([await orderOf(R), await discreteLog(P, Q)]).toEqual(expected[i]);
    }
  });
});

test('subfield curves over (2^31 - 19)^6 get the order of their generator', () => {
  const field = extension(2n ** 31n - 19n, 6, 2n);
  const curves = Array.from({ length: 30 }, (_, i) => defineCurve({ field, a: -3n, b: BigInt(i + 3) }));
  const cases = curves.map((curve) => ({ curve, points: [curve.Point.BASE] }));
  expect(curves.map(({ order, cofactor }) => [order, order * cofactor])).toEqual(
    askPari(cases, '[ellorder(E, P[1], N), N]'),
  );
});

test('groups that are far from cyclic have the structure of PARI/GP', async () => {
  const square = extension(2n ** 31n - 1n, 2, -1n);
  await checkExaminations([
    defineCurve({ field: prime(4423n), a: 0n, b: 5n }),
    defineCurve({ field: square, a: 1n, b: 0n }),
    defineCurve({ field: extension(1009n, 6, 11n), a: 1n, b: 1n }),
    defineCurve({ field: extension(1009n, 12, 11n), a: 0n, b: 1n }),
    defineCurve({ field: binary(60), a: 0n, b: 1n }),
  ]);
});
