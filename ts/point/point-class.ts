// A curve's own class of points, whose static members make them.

import type { Field, FieldElement } from '../field/field.js';
import type { PrimeField } from '../field/prime.js';
import type { Group } from '../group/group.js';
import type { AffinePoint } from '../group/params.js';
import { checkBatch, checkBigInt } from '../runtime/checks.js';
import { uncounted } from '../runtime/counters.js';
import { FieldCurvesError } from '../runtime/errors.js';
import { hexToBytes, randomBelow } from '../runtime/integers.js';
import { oncePer } from '../runtime/memo.js';
import { generatorOf } from './generator.js';
import { Multiplicand } from './multiplicand.js';
import { sumOfMultiples } from './multiply.js';
import { Point } from './point.js';
import { affineWords, decodedWords, liftX } from './words.js';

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
  /** The same in hex. It also takes `'00'`, which is what `encoded` gives at infinity. */
  fromHex(hex: string): Point<E>;
  /** A finite point: of the subgroup where the order is known, and else of the curve. */
  random(): Point<E>;
  [Symbol.hasInstance](value: unknown): value is Point<E>;
  /** The point (X/Z, Y/Z), or infinity for (0, Y, 0), as in @noble/curves. It must be on the curve. */
  new (X: FieldElement, Y: FieldElement, Z: FieldElement): Point<E>;
  /** @internal */
  new (state: Multiplicand): Point<E>;
}

/** The points of a named curve, whose order, cofactor and family of fields are known. */
export interface NamedPointClass<F extends Field = Field> extends PointClass<F['ONE']> {
  readonly Fp: F;
  CURVE(): { p: bigint; n: bigint; h: bigint; a: F['ONE']; b: F['ONE']; Gx: F['ONE']; Gy: F['ONE'] };
}

/** Any finite point of the curve, which has one: its generator. */
export function randomCurvePoint<E extends FieldElement>(group: Group<E>): Point<E> {
  for (;;) {
    const state = liftX(group, group.field.random(), Number(randomBelow(2n)));
    if (state) return pointOf(group, state);
  }
}

function randomPoint<E extends FieldElement>(group: Group<E>): Point<E> {
  if (group.order === undefined) return randomCurvePoint(group);
  for (;;) {
    const multiple = pointClassOf(group).BASE.multiplyUnsafe(randomBelow(group.order));
    if (!multiple.is0()) return multiple;
  }
}

function createPointClass<E extends FieldElement>(group: Group<E>): PointClass<E> {
  let base: Point<E> | undefined;
  let zero: Point<E> | undefined;
  const fromBytes = (bytes: Uint8Array): Point<E> => {
    const point = new Points(new Multiplicand(group, decodedWords(group, bytes), undefined));
    point.assertValidity();
    return point;
  };
  const { field } = group;
  const infinity = (): Multiplicand =>
    new Multiplicand(group, new Uint32Array(group.pointWords).fill(-1, 0, 1), true);
  const atAffine = (point: AffinePoint<E>): Multiplicand =>
    new Multiplicand(group, affineWords(group, point), undefined);
  const atProjective = (X: E, Y: E, Z: E): Multiplicand =>
    field.is0(Z) && field.is0(X) && !field.is0(Y)
      ? infinity()
      : atAffine(uncounted(() => ({ x: field.div(X, Z), y: field.div(Y, Z) })));
  class CurvePoint extends Point<E> {
    constructor(first: Multiplicand | E, Y?: E, Z?: E) {
      super(Y === undefined ? (first as Multiplicand) : atProjective(first as E, Y, Z as E));
    }
    static get BASE(): Point<E> {
      base ??= new Points(generatorOf(group));
      return base;
    }
    static get ZERO(): Point<E> {
      zero ??= new Points(infinity());
      return zero;
    }
    static get Fn(): PrimeField {
      return group.Fn;
    }
    static readonly Fp = field;
    static readonly CURVE: PointClass<E>['CURVE'] = () => {
      const { order, cofactor, a, b, generator } = group.params;
      return Object.freeze({ p: field.ORDER, n: order, h: cofactor, a, b, Gx: generator.x, Gy: generator.y });
    };
    static readonly fromAffine = (point: AffinePoint<E>): Point<E> => new Points(atAffine(point));
    static readonly fromBytes = fromBytes;
    static readonly fromHex = (hex: string): Point<E> =>
      hex === '00' ? Points.ZERO : fromBytes(hexToBytes(hex));
    static readonly random = (): Point<E> => uncounted(() => randomPoint(group));
  }
  for (const { prototype } of [Point, CurvePoint]) Object.freeze(prototype);
  const Points = Object.freeze(CurvePoint) as unknown as PointClass<E>;
  return Points;
}

const classOf = /* @__PURE__ */ oncePer<Group, PointClass>(createPointClass);

/** @internal */
export function pointClassOf<E extends FieldElement>(group: Group<E>): PointClass<E> {
  return classOf(group) as PointClass<E>;
}

/** @internal The point that stands for `state`, which belongs to `group`. */
export function pointOf<E extends FieldElement>(group: Group<E>, state: Multiplicand): Point<E> {
  return new (pointClassOf(group))(state);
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
  if (terms.length === 0) return pointClassOf(group).ZERO;
  const inSubgroup = terms.every((term) => term.knownInSubgroup) || undefined;
  return pointOf(group, new Multiplicand(group, sumOfMultiples(group, terms, factors), inSubgroup));
}
