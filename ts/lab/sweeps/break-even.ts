// The cost of an inversion at which affine coordinates stop losing.
import { FieldCurvesError } from '../../runtime/errors.js';
import { listMethods } from '../methods/list.js';
import type { Series, Timing } from '../types.js';
import { fieldWorkload } from '../workloads/field.js';
import { multiplyWorkload } from '../workloads/multiply.js';
import { rounded, type SweepPlan, type Timings } from './plan.js';

const ALGORITHM = 'signed-window';
const STEPS = 20;

/** A multiplication's cost in products is rest + inversions * I/M. */
interface Line {
  readonly label: string;
  readonly rest: number;
  readonly inversions: number;
}

const costAt = ({ rest, inversions }: Line, ratio: number): number => rest + inversions * ratio;

export const breakEven: SweepPlan = {
  name: 'break-even',
  title: 'Affine against projective coordinates',
  description:
    'What a multiplication by signed windows would cost if an inversion (I) cost so many products (M): its measured time, with its counted inversions at another price.',
  defaultCurve: 'limhwang-p5',
  x: { label: 'I/M', scale: 'linear' },
  y: { label: 'Cost of a multiplication, in products', scale: 'linear' },
  async prepare({ curve, pace }) {
    const methods = listMethods(curve).filter((method) => method.algorithm === ALGORITHM);
    if (methods.length < 2)
      throw new FieldCurvesError('UNSUPPORTED', `${curve.name} has only affine coordinates for ${ALGORITHM}`);
    const multiplications = methods.map((method) => multiplyWorkload(curve, method));
    const inversions: number[] = [];
    for (const workload of multiplications) {
      await pace();
      inversions.push(workload.counts().field.inv);
    }
    const costs = (['field-mul', 'field-inv'] as const).map((name) =>
      fieldWorkload(curve.field, name, { constantTime: false }),
    );

    const model = (timings: Timings) => {
      const [product, inverse, ...times] = timings.map((timing) => (timing as Timing).median);
      const lines = methods.map(({ coordinates }, i) => ({
        label: coordinates,
        rest: (times[i] - inversions[i] * inverse) / product,
        inversions: inversions[i],
      }));
      const measured = inverse / product;
      const affine = lines.find((line) => line.label === 'affine') as Line;
      const [rival] = lines
        .filter((line) => line !== affine)
        .sort((a, b) => costAt(a, measured) - costAt(b, measured));
      return {
        lines,
        measured,
        rival,
        even: (rival.rest - affine.rest) / (affine.inversions - rival.inversions),
      };
    };

    const series = (timings: Timings): Series[] => {
      if (timings.includes(undefined)) return [];
      const { lines, measured, even } = model(timings);
      const step = Math.ceil((2.5 * Math.max(measured, even || 0)) / STEPS) / 2;
      const ratios = Array.from({ length: STEPS + 1 }, (_, i) => i * step);
      return lines.map((line) => ({
        label: line.label,
        points: ratios.map((x) => ({ x, y: Math.round(costAt(line, x)) })),
      }));
    };

    return {
      workloads: [...costs, ...multiplications],
      series,
      conclude(_, timings) {
        const { measured, even, rival } = model(timings);
        const here = { x: measured, label: 'measured I/M' };
        if (!(even > 0))
          return { marks: [here], finding: `Affine coordinates lose to ${rival.label} at any I/M.` };
        return {
          marks: [{ x: even, label: 'break-even' }, here],
          finding:
            `Affine coordinates beat ${rival.label} when I/M is below ${rounded(even)}. ` +
            `Here it is ${rounded(measured)}, so they ${measured < even ? 'win' : 'lose'}.`,
        };
      },
    };
  },
};
