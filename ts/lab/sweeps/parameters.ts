// Sweeps over a method's parameters on one curve.
import { hasTrait } from '../../method/method.js';
import { fittingPairs, namesOf } from '../../method/registry.js';
import { formatRatio, listed } from '../formats/figures.js';
import { labelOf } from '../methods/choices.js';
import { isOwnCoordinates } from '../own/methods.js';
import type { Series, SweepPoint } from '../types.js';
import { multiplyWorkload } from '../workloads/multiply.js';
import { type Conclusion, probing, type SweepPlan, timeAxis } from './plan.js';
import { contest, lowest, soundPairs, soundPoints } from './reading.js';

const WIDTHS = [1, 2, 3, 4, 5, 6, 7, 8];
const TEETH = [2, 4, 6, 8, 10];
const BLOCKS = [1, 2, 4, 8];
const BATCHES = [1, 2, 4, 8, 16, 32, 64, 128, 256];

const tiesWith = (names: readonly (string | number)[]): string[] =>
  names.length > 0 ? [`too close to call against ${listed(names)}`] : [];
const bracketed = (remarks: readonly string[]): string =>
  remarks.length > 0 ? ` (${remarks.join('; ')})` : '';

export function concludeWindow(series: readonly Series[]): Conclusion {
  const bests = series.map((line) => ({ line, ...lowest(soundPoints(line)) }));
  const parts = bests.map(({ line, best, level }) => {
    const [narrowest] = soundPoints(line);
    const gain = `${formatRatio(narrowest.y / best.y)} times as fast as width ${narrowest.x}`;
    const remarks = [...(narrowest === best ? [] : [gain]), ...tiesWith(level.map(({ x }) => x))];
    return `${best.x} for ${line.label}${bracketed(remarks)}`;
  });
  return {
    marks: [{ x: bests[0].best.x, label: `best for ${series[0].label}` }],
    finding: `The best width is ${parts.join(', and ')}.`,
  };
}

export const window: SweepPlan = {
  name: 'window',
  title: 'Window width',
  description:
    'A wider window saves additions, but its table doubles in size, and is built for each multiplication.',
  defaultCurve: 'P-256',
  x: { label: 'Window width', scale: 'linear' },
  y: timeAxis('Time for a multiplication'),
  takes: ['coordinates'],
  async prepare({ curve, coordinates }) {
    const windowed = fittingPairs(curve.group)
      .filter(({ algorithm }) => hasTrait(algorithm, 'window') && !hasTrait(algorithm, 'fixedBase'))
      .filter(({ algorithm }) => !(isOwnCoordinates(coordinates) && hasTrait(algorithm, 'constantTime')));
    const probes = namesOf(windowed.map((pair) => pair.algorithm)).flatMap((algorithm) =>
      WIDTHS.map((x) => ({
        series: algorithm,
        x,
        workload: multiplyWorkload(curve, { algorithm, coordinates, window: x }),
      })),
    );
    return probing(probes, concludeWindow);
  },
};

export function concludeComb(series: readonly Series[]): Conclusion {
  const points = series.flatMap(soundPoints);
  const { best, level } = lowest(points);
  const lean = points.filter((point) => point.y <= 1.5 * best.y).reduce((a, b) => (b.x < a.x ? b : a));
  const size = ({ x }: SweepPoint): string => `${formatRatio(x / 1024)} KiB`;
  const ties = bracketed(tiesWith(level.map(({ label }) => `${label}`)));
  const saving =
    lean === best
      ? ''
      : ` With ${lean.label}, ${size(lean)} take ${formatRatio(lean.y / best.y)} times as long.`;
  return {
    marks: [{ x: best.x, label: `fastest: ${best.label}` }],
    finding: `The fastest shape is ${best.label}, with a table of ${size(best)}${ties}.${saving}`,
  };
}

export const comb: SweepPlan = {
  name: 'comb',
  title: 'Comb shape against table size',
  description:
    "Each tooth (h) of Lim and Lee's comb doubles its table and saves additions. Each block (v) adds a table and saves doublings.",
  defaultCurve: 'P-256',
  x: { label: 'Table size', unit: 'bytes', scale: 'logarithmic' },
  y: timeAxis('Time for a multiplication'),
  takes: ['coordinates'],
  async prepare({ curve, coordinates }) {
    const probes = BLOCKS.flatMap((v) =>
      TEETH.map((h) => {
        const workload = multiplyWorkload(curve, { algorithm: 'll', coordinates, h, v });
        return { series: `v = ${v}`, x: workload.tableBytes, label: `h = ${h}, v = ${v}`, workload };
      }),
    );
    return probing(probes, concludeComb);
  },
};

export function concludeBatch([plain, shared]: readonly Series[]): Conclusion {
  const { outcome, from } = contest(shared, plain, (sizes) => `a batch of ${sizes}`);
  const finding = `Beside ll, ll-sm ${outcome}.`;
  if (from === undefined) return { marks: [], finding };
  const [[own, rival]] = soundPairs(shared, plain).slice(-1);
  return {
    marks: [{ x: from, label: 'll-sm wins from here' }],
    finding: `${finding} At ${own.x} it is ${formatRatio(rival.y / own.y)} times as fast.`,
  };
}

export const batch: SweepPlan = {
  name: 'batch',
  title: 'Batch size',
  description:
    'Multiples of a fixed point can share their inversions. In a large batch, that makes affine additions the cheapest.',
  defaultCurve: 'P-256',
  x: { label: 'Multiplications in a batch', scale: 'logarithmic' },
  y: timeAxis('Time for each multiplication', 'logarithmic'),
  takes: ['algorithm', 'coordinates'],
  async prepare({ curve, algorithm, coordinates }) {
    // ll-sm is affine by its nature, and a user's coordinates may not meet the constant-time comb.
    const methods = [
      { algorithm: 'll', coordinates },
      { algorithm: 'll-sm' },
      { algorithm: 'signed-comb' },
      ...(algorithm === undefined ? [] : [{ algorithm, coordinates }]),
    ];
    const probes = [...new Map(methods.map((method) => [labelOf(method), method]))].flatMap(
      ([series, method]) =>
        BATCHES.map((x) => ({
          series,
          x,
          workload: multiplyWorkload(curve, { ...method, batch: x }),
        })),
    );
    return probing(probes, concludeBatch);
  },
};
