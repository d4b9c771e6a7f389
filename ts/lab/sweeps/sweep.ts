import type { Curve } from '../../curve/curve.js';
import { checkOptions } from '../../runtime/checks.js';
import { FieldCurvesError } from '../../runtime/errors.js';
import { asCurve } from '../methods/list.js';
import { describeMachine, FORMAT_VERSION } from '../timing/machine.js';
import { checkRunOptions, type MeasureProgress, measure, pacer, RUN_OPTIONS } from '../timing/measure.js';
import type { Sweep, SweepInfo, SweepOptions } from '../types.js';
import { checkName } from '../workloads/operations.js';
import { breakEven } from './break-even.js';
import { basis, karatsuba } from './fields.js';
import { batch, comb, window } from './parameters.js';
import type { SweepPlan } from './plan.js';

const PLANS: readonly SweepPlan[] = [window, comb, batch, basis, breakEven, karatsuba];

/** A sweep has many points, and its curve shows through their noise. */
const BUDGET = { full: 75, quick: 12 };

export function listSweeps(): SweepInfo[] {
  return PLANS.map(({ name, title, description, defaultCurve }) => ({
    name,
    title,
    description,
    ...(defaultCurve && { defaultCurve }),
  }));
}

export function checkSweep(
  what: string,
  options: SweepOptions,
): { plan: SweepPlan; curve: Curve | undefined } {
  const given = checkOptions(what, options, ['name', 'curve', ...RUN_OPTIONS]);
  checkRunOptions(given);
  const names = PLANS.map((plan) => plan.name);
  const plan = PLANS[names.indexOf(checkName('sweep', given.name, names))];
  if (plan.defaultCurve) return { plan, curve: asCurve(given.curve ?? plan.defaultCurve) };
  if (given.curve === undefined) return { plan, curve: undefined };
  throw new FieldCurvesError(
    'UNKNOWN_OPTION',
    `the sweep '${plan.name}' runs over fields, and takes no curve`,
  );
}

/** Measures how time depends on one parameter. All points are timed in the same interleaved rounds. */
export async function sweep(options: SweepOptions): Promise<Sweep> {
  const { plan, curve } = checkSweep('sweep', options);
  const { quick = false, signal, onProgress } = options;
  const { workloads, series, conclude } = await plan.prepare({
    curve: curve as Curve,
    quick,
    pace: pacer(signal),
  });
  const { name, title, x, y } = plan;
  const frame = {
    version: FORMAT_VERSION,
    machine: describeMachine(),
    name,
    title,
    ...(curve && { curve: curve.name }),
    x,
    y,
  };
  const resultOf = ({ fraction, timings }: MeasureProgress): Sweep => {
    const lines = series(timings);
    return {
      ...frame,
      series: lines,
      ...(fraction < 1 ? { marks: [], finding: '' } : conclude(lines, timings)),
    };
  };
  const timings = await measure(workloads, {
    ...{ quick, signal, budget: quick ? BUDGET.quick : BUDGET.full },
    onProgress:
      onProgress && ((progress) => onProgress({ fraction: progress.fraction, sweep: resultOf(progress) })),
  });
  return resultOf({ fraction: 1, timings });
}
