// Sweeps over a method's parameters on one curve.
import { hasTrait } from '../../method/method.js';
import { fittingPairs, namesOf } from '../../method/registry.js';
import { multiplyWorkload } from '../workloads/multiply.js';
import { lowest, probing, rounded, type SweepPlan, staysBelowFrom, timeAxis } from './plan.js';

const WIDTHS = [1, 2, 3, 4, 5, 6, 7, 8];
const TEETH = [2, 4, 6, 8, 10];
const BLOCKS = [1, 2, 4, 8];
const BATCHES = [1, 2, 4, 8, 16, 32, 64, 128, 256];

export const window: SweepPlan = {
  name: 'window',
  title: 'Window width',
  description:
    'A wider window saves additions, but its table doubles in size, and is built for each multiplication.',
  defaultCurve: 'P-256',
  x: { label: 'Window width', scale: 'linear' },
  y: timeAxis('Time for a multiplication'),
  async prepare({ curve }) {
    const windowed = fittingPairs(curve.group).filter(
      ({ algorithm }) => hasTrait(algorithm, 'window') && !hasTrait(algorithm, 'fixedBase'),
    );
    const probes = namesOf(windowed.map((pair) => pair.algorithm)).flatMap((algorithm) =>
      WIDTHS.map((x) => ({
        series: algorithm,
        x,
        workload: multiplyWorkload(curve, { algorithm, window: x }),
      })),
    );
    return probing(probes, (series) => {
      const best = series.map(({ label, points }) => ({
        label,
        x: lowest(points).x,
        gain: points[0].y / lowest(points).y,
      }));
      const parts = best.map(
        ({ label, x, gain }) => `${x} for ${label} (${rounded(gain)} times as fast as width 1)`,
      );
      return {
        marks: [{ x: best[0].x, label: `best for ${best[0].label}` }],
        finding: `The best width is ${parts.join(', and ')}.`,
      };
    });
  },
};

export const comb: SweepPlan = {
  name: 'comb',
  title: 'Comb shape against table size',
  description:
    "Each tooth (h) of Lim and Lee's comb doubles its table and saves additions. Each block (v) adds a table and saves doublings.",
  defaultCurve: 'P-256',
  x: { label: 'Table size', unit: 'bytes', scale: 'logarithmic' },
  y: timeAxis('Time for a multiplication'),
  async prepare({ curve }) {
    const probes = BLOCKS.flatMap((v) =>
      TEETH.map((h) => {
        const workload = multiplyWorkload(curve, { algorithm: 'll', h, v });
        return { series: `v = ${v}`, x: workload.tableBytes, label: `h = ${h}, v = ${v}`, workload };
      }),
    );
    return probing(probes, (series) => {
      const points = series.flatMap((line) => line.points);
      const best = lowest(points);
      const lean = points.filter((point) => point.y <= 1.5 * best.y).reduce((a, b) => (b.x < a.x ? b : a));
      const size = ({ x }: { x: number }): string => `${rounded(x / 1024)} KiB`;
      const saving =
        lean === best
          ? ''
          : ` With ${lean.label}, ${size(lean)} take ${rounded(lean.y / best.y)} times as long.`;
      return {
        marks: [{ x: best.x, label: `fastest: ${best.label}` }],
        finding: `The fastest shape is ${best.label}, with a table of ${size(best)}.${saving}`,
      };
    });
  },
};

export const batch: SweepPlan = {
  name: 'batch',
  title: 'Batch size',
  description:
    'Multiples of a fixed point can share their inversions. In a large batch, that makes affine additions the cheapest.',
  defaultCurve: 'P-256',
  x: { label: 'Multiplications in a batch', scale: 'logarithmic' },
  y: timeAxis('Time for each multiplication', 'logarithmic'),
  async prepare({ curve }) {
    const probes = ['ll', 'll-sm', 'signed-comb'].flatMap((algorithm) =>
      BATCHES.map((x) => ({
        series: algorithm,
        x,
        workload: multiplyWorkload(curve, { algorithm, batch: x }),
      })),
    );
    return probing(probes, ([plain, shared]) => {
      const from = staysBelowFrom(shared, plain);
      const last = BATCHES.length - 1;
      if (from === undefined)
        return { marks: [], finding: `ll-sm does not beat ll, even in a batch of ${BATCHES[last]}.` };
      const gain = rounded(plain.points[last].y / shared.points[last].y);
      return {
        marks: [{ x: from, label: 'll-sm wins from here' }],
        finding: `ll-sm beats ll from a batch of ${from} on, and is ${gain} times as fast at ${BATCHES[last]}.`,
      };
    });
  },
};
