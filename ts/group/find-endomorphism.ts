import { type Endomorphism, findFrobenius, findGlv } from './endomorphism.js';
import { findFourQ } from './fourq.js';
import type { CurveParams } from './params.js';

/** The cheap endomorphism of any curve, if it has one that the core can use. */
export function findEndomorphism(params: CurveParams, orderIsPrime: boolean): Endomorphism | undefined {
  if (params.field.kind === 'prime') return findGlv(params, orderIsPrime);
  return findFourQ(params) ?? findFrobenius(params);
}
