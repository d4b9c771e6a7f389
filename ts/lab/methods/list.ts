import { getCurve } from '../../catalogue/catalogue.js';
import { Curve } from '../../curve/curve.js';
import { hasTrait } from '../../method/method.js';
import { fittingPairs } from '../../method/registry.js';
import { wrongType } from '../../runtime/checks.js';

export interface ListedMethod {
  readonly algorithm: string;
  readonly coordinates: string;
  readonly constantTime: boolean;
  /** Whether it rests on a lasting table of the point. */
  readonly fixedBase: boolean;
}

/** @internal Lab functions take a curve or its name. */
export function asCurve(curve: Curve | string): Curve {
  if (typeof curve === 'string') return getCurve(curve);
  if (!(curve instanceof Curve)) throw wrongType('the curve', 'a curve or its name', curve);
  return curve;
}

/** Every pair of algorithm and coordinates that the curve allows. Each is a valid method argument. */
export function listMethods(curve: Curve | string): ListedMethod[] {
  return fittingPairs(asCurve(curve).group).map((pair) => ({
    algorithm: pair.algorithm.name,
    coordinates: pair.coordinates.name,
    constantTime: hasTrait(pair.algorithm, 'constantTime'),
    fixedBase: hasTrait(pair.algorithm, 'fixedBase'),
  }));
}
