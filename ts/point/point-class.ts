// A curve's own class of points, whose static members make them.
import type { Field, FieldElement } from '../field/field.js';
import type { PrimeField } from '../field/prime.js';
import type { Group } from '../group/group.js';
import type { AffinePoint } from '../group/params.js';
import { checkBatch, checkBigInt, checkBytes, wrongType } from '../runtime/checks.js';
import { uncounted } from '../runtime/counters.js';
import { FieldCurvesError } from '../runtime/errors.js';
import type { Address, Instance } from '../runtime/instance.js';
import { hexToBytes, randomBelow } from '../runtime/integers.js';
import { Multiplicand } from './multiplicand.js';
import { sumOfMultiples } from './multiply.js';
import { Point, type PointExports } from './point.js';

export interface PointClass<E extends FieldElement = FieldElement> {
  /** The generator. It carries tables. */
  readonly BASE: Point<E>;
  /** The point at infinity. */
  readonly ZERO: Point<E>;
  readonly Fp: Field<E>;
  /** The field of scalars, where the order is prime. */
  readonly Fn: PrimeField;
  /** `curve.params` under noble's names: p is the size of the field, n the order and h the cofactor. */
  CURVE(): { p: bigint; n?: bigint; h?: bigint; a: E; b: E; Gx: E; Gy: E };
  /** Any point of the curve, in the subgroup or not. */
  fromAffine(point: AffinePoint<E>): Point<E>;
  /** A SEC 1 encoding, compressed or not. As for any public key, the point must be in the subgroup. */
  fromBytes(bytes: Uint8Array): Point<E>;
  fromHex(hex: string): Point<E>;
  /** A finite point: of the subgroup where the order is known, and else of the curve. */
  random(): Point<E>;
  [Symbol.hasInstance](value: unknown): value is Point<E>;
  /** @internal */
  new (state: Multiplicand): Point<E>;
}

/** The words of the point that `make` leaves in the core, unless it gives NULL. */
function pointWords(
  group: Group,
  elements: readonly FieldElement[],
  make: (c: PointExports, curve: Address, elements: Address, wasm: Instance) => Address,
): Uint32Array | undefined {
  const size = group.pointWords;
  const run = (c: PointExports, curve: Address, wasm: Instance): Uint32Array | undefined => {
    const point = make(c, curve, group.field.write(wasm, c.curve_field(curve), elements), wasm);
    return point === 0 ? undefined : wasm.getWords(point, size);
  };
  return group.call(run, [], { wipe: group.field.descriptor.words });
}

/** The point with this x and sign of y, if there is one. */
export function liftX(group: Group, x: FieldElement, sign: number): Multiplicand | undefined {
  const words = pointWords(group, [x], (c, curve, address) => c.point_from_x(curve, address, sign));
  return words && new Multiplicand(group, words, undefined);
}

function affineWords(group: Group, point: AffinePoint): Uint32Array {
  if (typeof point !== 'object' || point === null)
    throw wrongType('the point', 'an object with x and y', point);
  const xy = [group.field.check(point.x, 'the coordinate x'), group.field.check(point.y, 'the coordinate y')];
  const words = pointWords(group, xy, (c, curve, address) => c.point_from_xy(curve, address));
  if (!words) throw new FieldCurvesError('INVALID_POINT', `the point is not on the curve (${group.name})`);
  return words;
}

/** Explains a `point_verdict` of wasm-src/point/encoding.h other than POINT_VALID. */
export function encodingFault(group: Group, verdict: number, length: number): string {
  const size = group.field.BYTES;
  const forms = `${1 + size} bytes that start with 02 or 03, or ${1 + 2 * size} that start with 04`;
  if (verdict === 1) return `has ${length} bytes and is no point of ${group.name}, which has ${forms}`;
  return verdict === 2 ? 'has a coordinate out of range' : `is not on the curve (${group.name})`;
}

function decodedWords(group: Group, bytes: Uint8Array): Uint32Array {
  const size = group.pointWords;
  // One byte too many is enough to refuse.
  const head = checkBytes('the encoded point', bytes).subarray(0, 2 + 2 * group.field.BYTES);
  const { length } = bytes;
  return pointWords(group, [], (c, curve, _, wasm) => {
    const point = wasm.take(4 * size);
    const verdict = c.point_decode(curve, point, wasm.putBytes(head), head.length);
    if (verdict === 0) return point;
    throw new FieldCurvesError('INVALID_POINT', `the encoded point ${encodingFault(group, verdict, length)}`);
  }) as Uint32Array;
}

/** Any finite point of the curve, which has one: its generator. */
export function randomCurvePoint<E extends FieldElement>(group: Group<E>): Point<E> {
  for (;;) {
    const state = liftX(group, group.field.random(), Number(randomBelow(2n)));
    if (state) return new group.Point(state);
  }
}

function randomPoint<E extends FieldElement>(group: Group<E>): Point<E> {
  if (group.order === undefined) return randomCurvePoint(group);
  for (;;) {
    const multiple = group.Point.BASE.multiplyUnsafe(randomBelow(group.order));
    if (!multiple.is0()) return multiple;
  }
}

export function createPointClass<E extends FieldElement>(group: Group<E>): PointClass<E> {
  let base: Point<E> | undefined;
  let zero: Point<E> | undefined;
  const fromBytes = (bytes: Uint8Array): Point<E> => {
    const point = new Points(new Multiplicand(group, decodedWords(group, bytes), undefined));
    point.assertValidity();
    return point;
  };
  class CurvePoint extends Point<E> {
    static get BASE(): Point<E> {
      base ??= new Points(new Multiplicand(group, affineWords(group, group.params.generator), true, {}));
      return base;
    }
    static get ZERO(): Point<E> {
      zero ??= new Points(new Multiplicand(group, new Uint32Array(group.pointWords).fill(-1, 0, 1), true));
      return zero;
    }
    static get Fn(): PrimeField {
      return group.Fn;
    }
    static readonly Fp = group.field;
    static readonly CURVE: PointClass<E>['CURVE'] = () => {
      const { field, order, cofactor, a, b, generator } = group.params;
      return { p: field.ORDER, n: order, h: cofactor, a, b, Gx: generator.x, Gy: generator.y };
    };
    static readonly fromAffine = (point: AffinePoint<E>): Point<E> =>
      new Points(new Multiplicand(group, affineWords(group, point), undefined));
    static readonly fromBytes = fromBytes;
    static readonly fromHex = (hex: string): Point<E> => fromBytes(hexToBytes(hex));
    static readonly random = (): Point<E> => uncounted(() => randomPoint(group));
  }
  const Points = Object.freeze(CurvePoint) as unknown as PointClass<E>;
  return Points;
}

/** The sum of scalars[i] points[i]. */
export function multiScalarSum<E extends FieldElement>(
  group: Group<E>,
  points: readonly Point<E>[],
  scalars: readonly bigint[],
): Point<E> {
  const terms = checkBatch('points', points).map((point) =>
    Point.stateOf(point, group, 'a point of the sum'),
  );
  const factors = checkBatch('scalars', scalars).map((k) => checkBigInt('a scalar', k));
  if (terms.length !== factors.length) {
    throw new FieldCurvesError(
      'INVALID_ARGUMENT',
      `there must be one scalar for each point, not ${factors.length} for ${terms.length}`,
    );
  }
  if (terms.length === 0) return group.Point.ZERO;
  const inSubgroup = terms.every((term) => term.knownInSubgroup) || undefined;
  return new group.Point(new Multiplicand(group, sumOfMultiples(group, terms, factors), inSubgroup));
}
