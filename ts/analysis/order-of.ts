import { factorLightly, type Power, productOf } from '../curve/factors.js';
import { sizeHints } from '../curve/group-order.js';
import { orderWithin } from '../curve/point-order.js';
import { Point } from '../point/point.js';
import { checkBoolean, checkOptions } from '../runtime/checks.js';
import { FieldCurvesError } from '../runtime/errors.js';
import { bitLength } from '../runtime/integers.js';
import { checkFactorBits, type FactoringOptions, factorFurther, factorizationOf } from './factoring.js';
import { evidentFactors, sizeOf } from './group-structure.js';
import { asPart, runSteps, STEP_OPTIONS, type Steps } from './steps.js';

export interface OrderOptions extends FactoringOptions {
  /**
   * Takes a part that resists factoring to belong to the order as a whole. That is right for a random point, but for a
   * chance of one in its least prime, and may be wrong for a point that was made by someone who knows its factors.
   */
  readonly assumeRandom?: boolean;
}

/** The order of a point, if every base is prime. A base that is not shares a factor with the order. */
export function* orderFactors(point: Point, factorBits: number | undefined): Steps<Power[]> {
  if (point.is0()) return [];
  const { params, order } = Point.groupOf(point);
  const multiple =
    order !== undefined && point.isTorsionFree()
      ? factorLightly(order, sizeHints(params))
      : evidentFactors(params, yield* asPart(sizeOf(params), 0, 0.5));
  yield;
  // A part that the order does not need is not worth factoring.
  const needed = orderWithin(point, multiple, true) as Power[];
  const factors = yield* asPart(factorFurther(needed, factorBits), 0.5, 1);
  return factors.length === needed.length ? needed : (orderWithin(point, factors, true) as Power[]);
}

/**
 * The least n > 0 for which nP is the point at infinity. The curve's points are counted if need be. Where the answer
 * depends on a factor that cannot be found, it rejects with `LIMIT_EXCEEDED`.
 */
export async function orderOf(point: Point, options?: OrderOptions): Promise<bigint> {
  Point.groupOf(point);
  const given = checkOptions('orderOf', options, [...STEP_OPTIONS, 'factorBits', 'assumeRandom']);
  const assumeRandom = checkBoolean('assumeRandom', given.assumeRandom ?? false);
  const steps = orderFactors(point, checkFactorBits(given.factorBits));
  const factors = await runSteps('the search for the order', steps, given);
  const { resisted } = factorizationOf(factors);
  if (resisted === 1n || assumeRandom) return productOf(factors);
  throw new FieldCurvesError(
    'LIMIT_EXCEEDED',
    `the order divides ${productOf(factors)}, but a part of ${bitLength(resisted)} bits resisted factoring. ` +
      'For a random point that is almost surely the order: accept it with assumeRandom, or raise factorBits',
  );
}
