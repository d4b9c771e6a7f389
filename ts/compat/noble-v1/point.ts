import type { SingleCurve } from '../../curve/single-curve.js';
import type { PrimeField } from '../../field/prime.js';
import type { AffinePoint } from '../../group/params.js';
import { Point } from '../../point/point.js';
import { multiScalarSum } from '../../point/point-class.js';
import { checkBigInt, wrongType } from '../../runtime/checks.js';
import { FieldCurvesError } from '../../runtime/errors.js';
import { oncePer } from '../../runtime/memo.js';
import { bytesOf, type Hex, type PrivKey, withSecretKey } from './arguments.js';

/** A point as version 1 has it. The point at infinity has x = y = 0, and any other has Z = 1. */
export interface ProjPointType {
  /** The same point, as the library's own entries have it. */
  readonly point: Point<bigint>;
  readonly x: bigint;
  readonly y: bigint;
  readonly X: bigint;
  readonly Y: bigint;
  readonly Z: bigint;
  readonly px: bigint;
  readonly py: bigint;
  readonly pz: bigint;
  add(other: ProjPointType): ProjPointType;
  subtract(other: ProjPointType): ProjPointType;
  double(): ProjPointType;
  negate(): ProjPointType;
  equals(other: ProjPointType): boolean;
  is0(): boolean;
  multiply(scalar: bigint): ProjPointType;
  multiplyUnsafe(scalar: bigint): ProjPointType;
  /** aP + bQ, or undefined if that is the point at infinity. */
  multiplyAndAddUnsafe(Q: ProjPointType, a: bigint, b: bigint): ProjPointType | undefined;
  precompute(windowSize?: number, isLazy?: boolean): ProjPointType;
  _setWindowSize(windowSize: number): void;
  assertValidity(): void;
  hasEvenY(): boolean;
  isTorsionFree(): boolean;
  isSmallOrder(): boolean;
  clearCofactor(): ProjPointType;
  toAffine(): AffinePoint<bigint>;
  toBytes(isCompressed?: boolean): Uint8Array;
  toRawBytes(isCompressed?: boolean): Uint8Array;
  toHex(isCompressed?: boolean): string;
}

export interface ProjConstructor {
  /** The point (X/Z, Y/Z). */
  new (X: bigint, Y: bigint, Z: bigint): ProjPointType;
  /** @internal */
  new (point: Point<bigint>): ProjPointType;
  readonly BASE: ProjPointType;
  readonly ZERO: ProjPointType;
  readonly Fp: PrimeField;
  readonly Fn: PrimeField;
  CURVE(): { p: bigint; n: bigint; h: bigint; a: bigint; b: bigint; Gx: bigint; Gy: bigint };
  /** Unlike version 1, it refuses a point off the curve at once. */
  fromAffine(point: AffinePoint<bigint>): ProjPointType;
  fromBytes(bytes: Uint8Array): ProjPointType;
  fromHex(hex: Hex): ProjPointType;
  fromPrivateKey(secretKey: PrivKey): ProjPointType;
  normalizeZ(points: readonly ProjPointType[]): ProjPointType[];
  msm(points: readonly ProjPointType[], scalars: readonly bigint[]): ProjPointType;
}

function createPointClass(curve: SingleCurve): ProjConstructor {
  const { field, order, cofactor } = curve;
  let base: ProjPointType | undefined;
  let zero: ProjPointType | undefined;

  const wrap = (point: Point<bigint>): ProjPointType => new ProjectivePoint(point);

  const unwrap = (other: ProjPointType): Point<bigint> => {
    if (other instanceof ProjectivePoint) return other.point;
    throw wrongType('the other point', `a ProjectivePoint of ${curve.name}`, other);
  };

  const checkScalar = (k: bigint): bigint => {
    if (checkBigInt('the scalar', k) >= 0n && k < order) return k;
    throw new FieldCurvesError('INVALID_SCALAR', 'the scalar must be at least 0 and below the order');
  };

  const fromProjective = (X: bigint, Y: bigint, Z: bigint): Point<bigint> => {
    if (X === 0n && Z === 0n && field.isValidNot0(Y)) return curve.Point.ZERO;
    const [x, y] = [X, Y].map((coordinate) => field.div(field.check(coordinate), field.check(Z)));
    return curve.Point.fromAffine({ x, y });
  };

  class ProjectivePoint implements ProjPointType {
    readonly point: Point<bigint>;

    constructor(X: bigint | Point<bigint>, Y?: bigint, Z?: bigint) {
      this.point = X instanceof Point ? X : fromProjective(X, Y as bigint, Z as bigint);
      Object.freeze(this);
    }

    static readonly Fp = field;
    static get Fn(): PrimeField {
      return curve.Point.Fn;
    }
    static get BASE(): ProjPointType {
      base ??= wrap(curve.Point.BASE);
      return base;
    }
    static get ZERO(): ProjPointType {
      zero ??= wrap(curve.Point.ZERO);
      return zero;
    }
    static CURVE(): ReturnType<ProjConstructor['CURVE']> {
      const { a, b, generator } = curve.params;
      return { p: field.ORDER, n: order, h: cofactor, a, b, Gx: generator.x, Gy: generator.y };
    }
    static fromAffine(point: AffinePoint<bigint>): ProjPointType {
      if (point instanceof ProjectivePoint) throw wrongType('the point', 'a plain { x, y }', point);
      return point?.x === 0n && point.y === 0n ? ProjectivePoint.ZERO : wrap(curve.Point.fromAffine(point));
    }
    static fromBytes(bytes: Uint8Array): ProjPointType {
      // Version 1 has no encoding of the point at infinity.
      const point = curve.Point.fromBytes(bytes);
      point.assertValidity();
      return wrap(point);
    }
    static fromHex(hex: Hex): ProjPointType {
      return ProjectivePoint.fromBytes(bytesOf('the point', hex));
    }
    static fromPrivateKey(secretKey: PrivKey): ProjPointType {
      return ProjectivePoint.fromBytes(withSecretKey(secretKey, (key) => curve.getPublicKey(key, false)));
    }
    static normalizeZ(points: readonly ProjPointType[]): ProjPointType[] {
      return points.map((point) => wrap(unwrap(point)));
    }
    static msm(points: readonly ProjPointType[], scalars: readonly bigint[]): ProjPointType {
      return wrap(multiScalarSum(curve.group, points.map(unwrap), scalars.map(checkScalar)));
    }

    get x(): bigint {
      return this.toAffine().x;
    }
    get y(): bigint {
      return this.toAffine().y;
    }
    get X(): bigint {
      return this.x;
    }
    get Y(): bigint {
      return this.is0() ? 1n : this.y;
    }
    get Z(): bigint {
      return this.is0() ? 0n : 1n;
    }
    get px(): bigint {
      return this.X;
    }
    get py(): bigint {
      return this.Y;
    }
    get pz(): bigint {
      return this.Z;
    }

    add(other: ProjPointType): ProjPointType {
      return wrap(this.point.add(unwrap(other)));
    }
    subtract(other: ProjPointType): ProjPointType {
      return wrap(this.point.subtract(unwrap(other)));
    }
    double(): ProjPointType {
      return wrap(this.point.double());
    }
    negate(): ProjPointType {
      return wrap(this.point.negate());
    }
    equals(other: ProjPointType): boolean {
      return this.point.equals(unwrap(other));
    }
    is0(): boolean {
      return this.point.is0();
    }
    multiply(scalar: bigint): ProjPointType {
      return wrap(this.point.multiply(scalar));
    }
    multiplyUnsafe(scalar: bigint): ProjPointType {
      return wrap(this.point.multiplyUnsafe(checkScalar(scalar)));
    }
    multiplyAndAddUnsafe(Q: ProjPointType, a: bigint, b: bigint): ProjPointType | undefined {
      const sum = this.point.mulAddUnsafe(checkScalar(a), unwrap(Q), checkScalar(b));
      return sum.is0() ? undefined : wrap(sum);
    }
    precompute(windowSize?: number, isLazy?: boolean): ProjPointType {
      this.point.precompute(windowSize, isLazy);
      return this;
    }
    _setWindowSize(windowSize: number): void {
      this.precompute(windowSize);
    }
    assertValidity(): void {
      this.point.assertValidity();
    }
    hasEvenY(): boolean {
      return this.y % 2n === 0n;
    }
    isTorsionFree(): boolean {
      return this.point.isTorsionFree();
    }
    isSmallOrder(): boolean {
      return this.point.isSmallOrder();
    }
    clearCofactor(): ProjPointType {
      return wrap(this.point.clearCofactor());
    }
    toAffine(): AffinePoint<bigint> {
      return this.is0() ? { x: 0n, y: 0n } : this.point.toAffine();
    }
    toBytes(isCompressed?: boolean): Uint8Array {
      return this.point.toBytes(isCompressed);
    }
    toRawBytes(isCompressed?: boolean): Uint8Array {
      return this.toBytes(isCompressed);
    }
    toHex(isCompressed?: boolean): string {
      return this.point.toHex(isCompressed);
    }
    toString(): string {
      return this.point.toString();
    }
  }
  return ProjectivePoint;
}

export const projectivePointOf: (curve: SingleCurve) => ProjConstructor =
  /* @__PURE__ */ oncePer(createPointClass);
