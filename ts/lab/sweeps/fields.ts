// Sweeps over the size of a field.
import { defineField } from '../../curve/define.js';
import type { Field } from '../../field/field.js';
import { FieldCurvesError } from '../../runtime/errors.js';
import { formatRatio } from '../formats/figures.js';
import type { Series } from '../types.js';
import { fieldWorkload } from '../workloads/field.js';
import { type Conclusion, type Probe, probing, type SweepPlan, timeAxis } from './plan.js';
import { contest, soundPairs } from './reading.js';

/** Each has an optimal normal basis of type II. */
const BINARY_DEGREES = [113, 173, 233, 359, 509, 761, 1013, 1271];

/** Both are 1 mod 12, so that every degree below has a binomial, and both methods loop at every degree. */
const KARATSUBA_PRIMES = { '29-bit': 2n ** 29n - 43n, '120-bit': 2n ** 120n - 555n };
const EXTENSION_DEGREES = [2, 3, 4, 6, 8, 12, 16, 24, 32];

function ratioRange(over: Series, under: Series): string {
  const ratios = soundPairs(over, under).map(([above, below]) => above.y / below.y);
  return `${formatRatio(Math.min(...ratios))} to ${formatRatio(Math.max(...ratios))}`;
}

export function concludeBasis(series: readonly Series[]): Conclusion {
  const [product, normalProduct, classical, inverse, normalInverse] = series;
  return {
    marks: [],
    finding:
      `In a normal basis a product takes ${ratioRange(normalProduct, product)} times as long, or ` +
      `${ratioRange(classical, product)} times by Massey and Omura's method. An inverse takes ` +
      `${ratioRange(normalInverse, inverse)} times as long.`,
  };
}

export const basis: SweepPlan = {
  name: 'basis',
  title: 'Polynomial against normal basis',
  description:
    'Products and inverses in GF(2^m) by the fastest algorithm of each basis, and by the classical product of a normal basis.',
  x: { label: 'Degree m', scale: 'linear' },
  y: timeAxis('Time for an operation', 'logarithmic'),
  async prepare({ pace }) {
    const probes: Probe[] = [];
    for (const x of BINARY_DEGREES) {
      await pace();
      const polynomial = defineField({ kind: 'binary', degree: x });
      const normal = defineField({ kind: 'binary', degree: x, basis: 'normal' });
      probes.push(
        { series: 'product, polynomial', x, workload: fieldWorkload(polynomial, 'field-mul') },
        { series: 'product, normal', x, workload: fieldWorkload(normal, 'field-mul') },
        {
          series: 'product, normal, massey-omura',
          x,
          workload: fieldWorkload(normal, 'field-mul', { algorithm: 'massey-omura' }),
        },
        { series: 'inverse, polynomial', x, workload: fieldWorkload(polynomial, 'field-inv') },
        { series: 'inverse, normal', x, workload: fieldWorkload(normal, 'field-inv') },
      );
    }
    return probing(probes, concludeBasis);
  },
};

/** GF(p^degree) by the first irreducible binomial. */
function binomialExtension(p: bigint, degree: number): Field {
  for (let omega = 2n; ; omega++) {
    try {
      return defineField({ kind: 'extension', p, degree, omega });
    } catch (error) {
      if (!(error instanceof FieldCurvesError) || error.code !== 'INVALID_FIELD' || omega > 100n) throw error;
    }
  }
}

/** For each prime there is a series without Karatsuba's method, and then one with it. */
export function concludeKaratsuba(series: readonly Series[]): Conclusion {
  const contests = Object.keys(KARATSUBA_PRIMES).map((size, i) => ({
    size,
    ...contest(series[2 * i + 1], series[2 * i], (degrees) => `degree ${degrees}`),
  }));
  return {
    marks: contests.flatMap(({ size, from }) => (from ? [{ x: from, label: `pays for a ${size} p` }] : [])),
    finding: contests.map(({ size, outcome }) => `For a ${size} p, one halving ${outcome}.`).join(' '),
  };
}

export const karatsuba: SweepPlan = {
  name: 'karatsuba',
  title: "Where Karatsuba's method pays",
  description:
    'Products in GF(p^n). Halving the operands saves a quarter of the subfield products and costs additions, so it pays only from some degree on.',
  x: { label: 'Degree n', scale: 'logarithmic' },
  y: timeAxis('Time for a product', 'logarithmic'),
  async prepare({ pace }) {
    const probes: Probe[] = [];
    for (const [size, p] of Object.entries(KARATSUBA_PRIMES)) {
      for (const x of EXTENSION_DEGREES) {
        await pace();
        const field = binomialExtension(p, x);
        for (const algorithm of ['lazy', 'karatsuba']) {
          probes.push({
            series: `${algorithm}, ${size} p`,
            x,
            workload: fieldWorkload(field, 'field-mul', { algorithm }),
          });
        }
      }
    }
    return probing(probes, concludeKaratsuba);
  },
};
