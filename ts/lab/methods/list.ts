import { getCurve } from '../../catalogue/catalogue.js';
import { Curve } from '../../curve/curve.js';
import { SingleCurve } from '../../curve/single-curve.js';
import { hasTrait } from '../../method/method.js';
import { fittingPairs } from '../../method/registry.js';
import { wrongType } from '../../runtime/checks.js';
import type { LabCurve } from '../types.js';

export interface ListedMethod {
  readonly algorithm: string;
  readonly coordinates: string;
  readonly constantTime: boolean;
  /** Whether it rests on a lasting table of the point. */
  readonly fixedBase: boolean;
}

/** @internal */
export function asCurve(curve: LabCurve): Curve {
  if (typeof curve === 'string') return getCurve(curve);
  if (curve instanceof SingleCurve) return getCurve(curve.name);
  if (!(curve instanceof Curve)) throw wrongType('the curve', 'a curve or its name', curve);
  return curve;
}

/** Every pair of algorithm and coordinates that the curve allows. Each is a valid method argument. */
export function listMethods(curve: LabCurve): ListedMethod[] {
  return fittingPairs(asCurve(curve).group).map((pair) => ({
    algorithm: pair.algorithm.name,
    coordinates: pair.coordinates.name,
    constantTime: hasTrait(pair.algorithm, 'constantTime'),
    fixedBase: hasTrait(pair.algorithm, 'fixedBase'),
  }));
}
