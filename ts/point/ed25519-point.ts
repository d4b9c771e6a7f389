// The points of edwards25519 as RFC 8032 and @noble/curves show them.
import { LittleEndianField } from '../field/little-endian.js';
import type { PrimeField } from '../field/prime.js';
import type { Group } from '../group/group.js';
import type { AffinePoint } from '../group/params.js';
import { type Bytes, checkLength } from '../protocol/bytes.js';
import { checkBoolean } from '../runtime/checks.js';
import { uncounted } from '../runtime/counters.js';
import { type ErrorCode, FieldCurvesError } from '../runtime/errors.js';
import { hexToBytes } from '../runtime/integers.js';
import { oncePer } from '../runtime/memo.js';
import { generatorOf } from './generator.js';
import { Multiplicand } from './multiplicand.js';
import { Point } from './point.js';
import { affineWords } from './words.js';

const POINT_BYTES = 32;

/** The members in which a point of Ed25519 differs from one of any other curve. */
class EncodedByY extends Point<bigint> {
  get T(): bigint {
    return uncounted(() => (Point.groupOf(this).field as PrimeField).mul(this.x, this.y));
  }

  override toBytes(): Bytes {
    const group = Point.groupOf(this);
    const { words } = Point.stateOf(this, group);
    return group.call(
      (_, curve, wasm) => {
        const bytes = wasm.take(POINT_BYTES);
        wasm.part('curve25519').ed25519_encode(curve, bytes, wasm.putWords(words));
        return wasm.getBytes(bytes, POINT_BYTES);
      },
      [],
      { wipe: group.field.descriptor.words },
    );
  }

  override assertValidity(): void {
    if (this.is0()) throw new FieldCurvesError('INVALID_POINT', 'the point is the neutral element');
  }
}

/** A point of edwards25519, of any order. */
export interface Ed25519Point extends Point<bigint> {
  /** The extended coordinates are (x, y, 1, xy). */
  readonly T: bigint;
  /** y in 32 little-endian bytes, with the parity of x as the top bit. */
  toBytes(): Bytes;
  /** Throws only for the neutral element. `isTorsionFree` tests for the subgroup. */
  assertValidity(): void;
  add(other: Point<bigint>): Ed25519Point;
  subtract(other: Point<bigint>): Ed25519Point;
  double(): Ed25519Point;
  negate(): Ed25519Point;
  clearCofactor(): Ed25519Point;
  multiply(k: bigint): Ed25519Point;
  multiplyUnsafe(...parameters: Parameters<Point<bigint>['multiplyUnsafe']>): Ed25519Point;
  precompute(...parameters: Parameters<Point<bigint>['precompute']>): Ed25519Point;
}

export interface Ed25519PointClass {
  /** The generator. It carries tables. */
  readonly BASE: Ed25519Point;
  /** The neutral element, (0, 1). */
  readonly ZERO: Ed25519Point;
  /** Both fields read and write little-endian bytes. */
  readonly Fp: PrimeField;
  readonly Fn: PrimeField;
  /** p is the size of the field, n the order and h the cofactor. */
  CURVE(): { p: bigint; n: bigint; h: bigint; a: bigint; d: bigint; Gx: bigint; Gy: bigint };
  /** It must be on the curve. */
  fromAffine(point: AffinePoint<bigint>): Ed25519Point;
  /** A point of any order. The encoding must be canonical, unless `zip215` is true. */
  fromBytes(bytes: Uint8Array, zip215?: boolean): Ed25519Point;
  fromHex(hex: string, zip215?: boolean): Ed25519Point;
  [Symbol.hasInstance](value: unknown): value is Ed25519Point;
  /** The point (X/Z, Y/Z), which must be on the curve and have XY = ZT. */
  new (X: bigint, Y: bigint, Z: bigint, T: bigint): Ed25519Point;
}

/** @internal The point that 32 bytes encode, or else what is wrong with them. */
export function decode(group: Group, bytes: Uint8Array, zip215: boolean): Multiplicand | string {
  const { pointWords } = group;
  return group.call((_, curve, wasm) => {
    const [c, encoding] = [wasm.part('curve25519'), wasm.putBytes(bytes)];
    const point = c.ed25519_decode(curve, encoding);
    if (point === 0) return 'is not on the curve: no point of edwards25519 has this y';
    if (!zip215 && !c.ed25519_is_canonical(curve, encoding)) {
      return 'is not canonical: its y is not below 2^255 - 19, or its x is 0 and marked as odd';
    }
    return new Multiplicand(group, wasm.getWords(point, pointWords), undefined);
  });
}

/** @internal The same for any argument, with an error that has this code and calls the argument `what`. */
export function decodeOrThrow(
  group: Group,
  code: ErrorCode,
  what: string,
  bytes: unknown,
  zip215: boolean,
): Multiplicand {
  const result = decode(group, checkLength(code, what, bytes, POINT_BYTES), zip215);
  if (typeof result === 'string') throw new FieldCurvesError(code, `${what} ${result}`);
  return result;
}

function createPointClass(group: Group<bigint>): Ed25519PointClass {
  const Fp = new LittleEndianField(group.field as PrimeField);
  const atAffine = (point: AffinePoint<bigint>): Multiplicand =>
    new Multiplicand(group, affineWords(group, point), undefined);
  const atExtended = (X: bigint, Y: bigint, Z: bigint, T: bigint): Multiplicand =>
    uncounted(() => {
      if (!Fp.is0(Z) && Fp.mul(X, Y) === Fp.mul(Z, T)) return atAffine({ x: Fp.div(X, Z), y: Fp.div(Y, Z) });
      throw new FieldCurvesError('INVALID_POINT', 'extended coordinates need XY = ZT, and a Z other than 0');
    });
  const fromBytes = (bytes: Uint8Array, zip215 = false): Ed25519Point =>
    pointOf(
      decodeOrThrow(group, 'INVALID_POINT', 'the encoded point', bytes, checkBoolean('zip215', zip215)),
    );
  // A point's operations give points of its own class, which the compiler cannot tell.
  const pointOf = (state: Multiplicand): Ed25519Point => new CurvePoint(state) as unknown as Ed25519Point;
  let base: Ed25519Point | undefined;
  let zero: Ed25519Point | undefined;
  class CurvePoint extends EncodedByY {
    constructor(first: Multiplicand | bigint, Y?: bigint, Z?: bigint, T?: bigint) {
      super(
        Y === undefined ? (first as Multiplicand) : atExtended(first as bigint, Y, Z as bigint, T as bigint),
      );
    }
    static get BASE(): Ed25519Point {
      base ??= pointOf(generatorOf(group));
      return base;
    }
    static get ZERO(): Ed25519Point {
      zero ??= pointOf(atAffine({ x: 0n, y: 1n }));
      return zero;
    }
    static readonly Fp = Fp;
    static readonly Fn = new LittleEndianField(group.Fn);
    static readonly CURVE: Ed25519PointClass['CURVE'] = () => {
      const { a, b: d, generator } = group.params;
      return Object.freeze({ p: Fp.ORDER, n: group.Fn.ORDER, h: 8n, a, d, Gx: generator.x, Gy: generator.y });
    };
    static readonly fromAffine = (point: AffinePoint<bigint>): Ed25519Point => pointOf(atAffine(point));
    static readonly fromBytes = fromBytes;
    /** `encoded` is '00' for the neutral element, as on every curve. */
    static readonly fromHex = (hex: string, zip215?: boolean): Ed25519Point =>
      hex === '00' ? CurvePoint.ZERO : fromBytes(hexToBytes(hex), zip215);
  }
  for (const { prototype } of [EncodedByY, CurvePoint]) Object.freeze(prototype);
  return Object.freeze(CurvePoint) as unknown as Ed25519PointClass;
}

/** @internal `group` is edwards25519. */
export const ed25519PointClassOf: (group: Group<bigint>) => Ed25519PointClass =
  /* @__PURE__ */ oncePer(createPointClass);
