// The trace modulo each small prime, by each method alone. Small fields make the rare cases common: repeated roots, a
// Frobenius map that is a scalar, and sums that are exceptional for only some points.
import { expect, test } from 'vitest';
import { sieveDrops } from '../../ts/analysis/binary-sieve.js';
import { traceByElkies } from '../../ts/analysis/elkies.js';
import { evenPart } from '../../ts/analysis/even-part.js';
import { PolynomialRing } from '../../ts/analysis/polynomials.js';
import { traceBySchoof, traceModuloTwo } from '../../ts/analysis/schoof.js';
import { runSteps } from '../../ts/analysis/steps.js';
import { CubicCurve } from '../../ts/analysis/torsion.js';
import { inWorkspace } from '../../ts/analysis/workspace.js';
import { defineField } from '../../ts/index.js';
import { countedByPari, generalExtension, seededSample } from './counted-by-pari.js';

function countedSamples(field, count: number, form?) {
  const samples = Array.from({ length: count }, (_, i) => seededSample(field, `curve ${i}`, form));
  return countedByPari(samples)
    .map((points, i) => ({ sample: samples[i], points, trace: Number(field.ORDER + 1n - points) }))
    .filter(({ sample, points }) => points > 0n && !field.is0(sample.a) && !field.is0(sample.b));
}

const residue = (method, sample, l: number) =>
  runSteps(
    'a test',
    inWorkspace((space) =>
      method(new CubicCurve(new PolynomialRing(space.putField(sample.field)), sample), l),
    ),
    {},
  ) as Promise<number | undefined>;

const modulo = (value: number, l: number) => ((value % l) + l) % l;

const FIELDS = [
  ['GF(211)', () => defineField({ kind: 'prime', p: 211n })],
  ['GF(41^2)', () => generalExtension(41n, 2)],
] as const;

test.each(FIELDS)("Schoof's method over %s", async (_, makeField) => {
  for (const { sample, trace } of countedSamples(makeField(), 40)) {
    for (const l of [2, 3, 5, 7, 11]) {
      const found = await residue(l === 2 ? traceModuloTwo : traceBySchoof, sample, l);
      expect(modulo(found, l), `${sample.a}, ${sample.b} modulo ${l}`).toBe(modulo(trace, l));
    }
  }
});

test.each(FIELDS)(
  "Elkies' method over %s answers rightly, and nearly whenever it can",
  async (_, makeField) => {
    const field = makeField();
    let [possible, answered] = [0, 0];
    for (const { sample, trace } of countedSamples(field, 60)) {
      for (const l of [3, 5, 7, 11, 13, 23, 37]) {
        const found = await residue(traceByElkies, sample, l);
        const hasEigenvalue = Array.from({ length: l }).some(
          (_, k) => (k * k - trace * k + Number(field.ORDER)) % l === 0,
        );
        possible += Number(hasEigenvalue);
        if (found === undefined) continue;
        answered++;
        expect(found, `${sample.a}, ${sample.b} modulo ${l}`).toBe(modulo(trace, l));
      }
    }
    expect(answered).toBeGreaterThan(0.8 * possible);
  },
);

test.each([33, 36])('the sieve over GF(2^%i) finds just the small odd divisors', async (degree) => {
  for (const { sample, points } of countedSamples(defineField({ kind: 'binary', degree }), 60)) {
    let found = 1n;
    const note = (divisor: bigint) => {
      found = divisor;
      return false;
    };
    await runSteps('a test', sieveDrops(sample, note), {});
    expect(found).toBe([3n, 5n, 7n].reduce((product, l) => (points % l === 0n ? product * l : product), 1n));
  }
});

test.each([
  ['GF(1009)', () => defineField({ kind: 'prime', p: 1009n }), ['montgomery', 'edwards']],
  ['GF(1019)', () => defineField({ kind: 'prime', p: 1019n }), ['montgomery', 'edwards']],
  ['GF(3^5)', () => generalExtension(3n, 5), ['montgomery', 'edwards']],
  ['GF(2^10)', () => defineField({ kind: 'binary', degree: 10 }), ['weierstrass']],
])('the power of 2 in the number of points over %s', (_, makeField, forms) => {
  const field = makeField();
  for (const { sample, points } of forms.flatMap((form) => countedSamples(field, 80, form))) {
    expect(evenPart(sample)).toBe([8n, 4n, 2n].find((power) => points % power === 0n));
  }
});
