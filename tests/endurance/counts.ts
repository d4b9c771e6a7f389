// Counts up to the limits, and one search, against PARI/GP.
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
for (const field of fields) {
  const samples = FORMS.map((form) => seededSample(field, `${seed} ${form}`, form));
  const counts: bigint[] = [];
  for (const sample of samples) counts.push(await countPoints(curveOf(sample)));
  assert.deepEqual(counts, countedByPari(samples));
  console.log(`${field.kind} field of ${field.BITS} bits: the counts agree in every form`);
}

const { params, order } = await findCurve({
  field: defineField({ kind: 'prime', p: 2n ** 160n - 2933n }),
  seed,
});
assert.deepEqual([order], countedByPari([params]));
console.log(`a curve of prime order at 160 bits: b = ${params.b}`);
