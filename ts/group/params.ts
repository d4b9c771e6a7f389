import type { Field, FieldElement } from '../field/field.js';
import { CURVE_EDWARDS, CURVE_MONTGOMERY, CURVE_WEIERSTRASS } from '../runtime/generated/boundary.js';

export interface AffinePoint<E extends FieldElement = FieldElement> {
  readonly x: E;
  readonly y: E;
}

export const FORMS = ['weierstrass', 'montgomery', 'edwards'] as const;
export type CurveForm = (typeof FORMS)[number];

const FORM_CODES = {
  weierstrass: CURVE_WEIERSTRASS,
  montgomery: CURVE_MONTGOMERY,
  edwards: CURVE_EDWARDS,
} as const;

/** @internal How the core knows a form. */
export function formCode(form: CurveForm = 'weierstrass'): (typeof FORM_CODES)[CurveForm] {
  return FORM_CODES[form];
}

/**
 * y^2 = x^3 + ax + b; over a binary field y^2 + xy = x^3 + ax^2 + b; in Montgomery form by^2 = x^3 + ax^2 + x;
 * in Edwards form ax^2 + y^2 = 1 + dx^2y^2. `defineCurve` takes these back.
 */
export interface CurveParams<E extends FieldElement = FieldElement> {
  readonly field: Field<E>;
  readonly a: E;
  /** In Edwards form it equals d. */
  readonly b: E;
  /** Only in Edwards form. */
  readonly d?: E;
  readonly generator: AffinePoint<E>;
  /** order * generator is the point at infinity. */
  readonly order?: bigint;
  /** The curve has order * cofactor points. */
  readonly cofactor?: bigint;
  readonly form?: CurveForm;
  /** For a curve with a and b in the subfield GF(p): it has p + 1 - trace points there. */
  readonly trace?: bigint;
}

/** The field has p^degree elements. */
export function fieldShape(field: Field): { p: bigint; degree: number } {
  const { definition } = field;
  return { p: 'p' in definition ? definition.p : 2n, degree: 'degree' in definition ? definition.degree : 1 };
}
