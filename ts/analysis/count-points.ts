// Chooses the method by which a curve's points are counted.
import type { BaseCurve } from '../curve/base-curve.js';
import { countSmall, MOST_FOR_SMALL_COUNT } from '../curve/size.js';
import { FieldCurvesError } from '../runtime/errors.js';
import { type CurveEquation, checkCurve, groupOf } from './equation.js';
import { type AnalysisOptions, checkStepOptions, runSteps, type Steps } from './steps.js';

/** Gives the work that finds the trace, q + 1 less the number of points, or undefined for a curve that it cannot take. */
export type CountingMethod = (equation: CurveEquation) => Steps<bigint> | undefined;

function* countAtOnce(equation: CurveEquation): Steps<bigint> {
  yield { stage: 'counting', fraction: 0 };
  return equation.field.ORDER + 1n - countSmall(groupOf(equation));
}

/** The first that takes a curve counts it. */
const METHODS: readonly CountingMethod[] = [
  (equation) => (equation.field.ORDER <= MOST_FOR_SMALL_COUNT ? countAtOnce(equation) : undefined),
];

/** The work of `countPoints`, for use within other work. A curve beyond the limits is refused at its first step. */
export function* countingSteps(equation: CurveEquation): Steps<bigint> {
  for (const method of METHODS) {
    const steps = method(equation);
    if (steps) return equation.field.ORDER + 1n - (yield* steps);
  }
  throw new FieldCurvesError(
    'LIMIT_EXCEEDED',
    `the points of a curve over ${equation.field} cannot be counted`,
  );
}

/** The number of points, with the point at infinity. */
export async function countPoints(curve: BaseCurve, options?: AnalysisOptions): Promise<bigint> {
  const { params } = checkCurve(curve);
  return runSteps('the count', countingSteps(params), checkStepOptions('countPoints', options));
}
