// A curve as the counting methods see it: an equation, with nothing assumed of its group.
import { BaseCurve } from '../curve/base-curve.js';
import type { FieldElement } from '../field/field.js';
import type { CurveParams } from '../group/params.js';
import { wrongType } from '../runtime/checks.js';

export type CurveEquation<E extends FieldElement = FieldElement> = Omit<
  CurveParams<E>,
  'generator' | 'order' | 'cofactor' | 'trace'
>;

export function checkCurve<C extends BaseCurve>(curve: C): C {
  if (!(curve instanceof BaseCurve))
    throw wrongType('the curve', 'what getCurve or defineCurve returns', curve);
  return curve;
}
