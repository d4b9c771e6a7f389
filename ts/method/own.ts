// A user's own coordinates and recodings, as far as a curve's entry knows of them. The lab makes them, and has all their
// code.

/** The equation that formulas are for. `binary` is y^2 + xy = x^3 + ax^2 + b over a binary field. */
export type FormulaForm = 'weierstrass' | 'edwards' | 'binary';

/**
 * What `defineCoordinates` takes. The texts are in the notation of the Explicit-Formulas Database, or three-operand code.
 * A formula reads `X1`, `Y1`, ... and `X2`, ..., and assigns `X3`, ...; the curve's constants are `a`, `b` and `d`.
 */
export interface CoordinatesDefinition {
  readonly name: string;
  /** `weierstrass` if left out. */
  readonly form?: FormulaForm;
  /** The names of a point's coordinates: from two to eight. */
  readonly variables: readonly string[];
  /** Assigns `x` and `y`, as in `x = X/Z^2; y = Y/Z^3`. */
  readonly toAffine: string;
  /** Assigns variables from `x` and `y`. Those that it leaves out are x and y for the first two, and else 1. */
  readonly fromAffine?: string;
  readonly double?: string;
  readonly add?: string;
  /** An addition whose second point is as `fromAffine` gives it. If left out, `add` serves. */
  readonly addMixed?: string;
}

/** What `defineCoordinates` gives. It goes wherever the name of a coordinate system does, for public values. */
export interface OwnCoordinates {
  readonly kind: 'coordinates';
  readonly name: string;
  /** Plain data, which `defineCoordinates` takes back. */
  readonly definition: CoordinatesDefinition;
}

/** What `defineRecoding` gives. It goes wherever the name of an algorithm does, for public values. */
export interface OwnRecoding {
  readonly kind: 'recoding';
  readonly name: string;
}

/** @internal For each of those objects, what takes the place of `publicJob` in a multiplication that names it. */
export const ownJobMakers = /* @__PURE__ */ new WeakMap<object, unknown>();
