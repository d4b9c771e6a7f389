// Counts up to the limits, and one search, against PARI/GP. FIELDCURVES_SEED picks other primes and curves.
import assert from 'node:assert/strict';
import { countPoints, findCurve } from '../../ts/analysis/index.js';
import { defineField } from '../../ts/index.js';
import {
  countedByPari,
  curveOf,
  generalExtension,
  seededPrimeField,
  seededSample,
} from '../analysis/counted-by-pari.js';

const seed = process.env.FIELDCURVES_SEED ?? '1';
const FORMS = ['weierstrass', 'montgomery', 'edwards'] as const;

/** The last three lie at the limits for a small characteristic. */
const EXTENSIONS: [bigint, number][] = [
  [2n ** 32n - 5n, 5],
  [2n ** 14n - 3n, 13],
  [2n ** 127n - 1n, 2],
  [2n ** 64n - 59n, 4],
  [3n, 32],
  [7n, 28],
  [127n, 18],
];

const fields = [
  ...[80, 112, 128, 160, 192, 224, 256].map((bits) => seededPrimeField(bits, seed)),
  ...EXTENSIONS.map(([p, degree]) => generalExtension(p, degree)),
];
for (const [i, field] of fields.entries()) {
  const sample = seededSample(field, seed, FORMS[i % FORMS.length]);
  assert.deepEqual([await countPoints(curveOf(sample))], countedByPari([sample]));
  console.log(`${field.kind} field of ${field.BITS} bits, ${sample.form} form: the counts agree`);
}

const { params, order } = await findCurve({
  field: defineField({ kind: 'prime', p: 2n ** 160n - 2933n }),
  seed,
});
assert.deepEqual([order], countedByPari([params]));
console.log(`a curve of prime order at 160 bits: b = ${params.b}`);
