// Checks what a definition says of a curve's group, and derives what it leaves out.

import type { BinaryField } from '../field/binary.js';
import type { Field, FieldElement } from '../field/field.js';
import { integerSqrt, isPrime } from '../field/primality.js';
import { traceZeroOrder } from '../group/endomorphism.js';
import { ANY_ORDER } from '../group/facts.js';
import { Group } from '../group/group.js';
import { type AffinePoint, type CurveParams, fieldShape } from '../group/params.js';
import type { Point } from '../point/point.js';
import { pointClassOf, pointOf, randomCurvePoint } from '../point/point-class.js';
import { liftX } from '../point/words.js';
import { FieldCurvesError } from '../runtime/errors.js';
import { montgomeryOf } from './model.js';
import {
  countExhaustively,
  findTrace,
  hasTrace,
  MOST_FOR_BABY_STEPS,
  MOST_FOR_EXHAUSTION,
  overSubfield,
  RANDOM_TRIALS,
} from './point-count.js';

/** Checked for type and range, on a nonsingular curve. */
export type Claims<E extends FieldElement> = Omit<CurveParams<E>, 'generator'> & {
  readonly generator?: AffinePoint<E>;
};

/** A point of one x in two is found long before this, unless there is none. */
const MOST_TRIES = 1000n;

function refuse(message: string): never {
  throw new FieldCurvesError('INVALID_CURVE', message);
}

/** The curve's arithmetic with nothing assumed of its group. Its generator is a placeholder. */
function bareGroup<E extends FieldElement>({ field, a, b, form }: Claims<E>): Group<E> {
  return new Group(
    { field, a, b, form, generator: { x: field.ZERO, y: field.ZERO } },
    'this curve',
    ANY_ORDER,
  );
}

function gcd(a: bigint, b: bigint): bigint {
  return b === 0n ? a : gcd(b, a % b);
}

/** `value` without the primes of `other`. */
function partPrimeTo(other: bigint, value: bigint): bigint {
  let part = value;
  for (let shared = gcd(part, other); shared > 1n; shared = gcd(part, shared)) part /= shared;
  return part;
}

/** cofactor P. In a group that is not cyclic that may vanish for every P, and then a smaller multiple serves. */
function intoSubgroup<E extends FieldElement>(point: Point<E>, order: bigint, cofactor: bigint): Point<E> {
  const cleared = point.multiplyUnsafe(cofactor);
  if (!cleared.is0()) return cleared;
  let multiple = point.multiplyUnsafe(partPrimeTo(order, cofactor));
  for (let next = multiple; !next.is0(); next = next.multiplyUnsafe(order)) multiple = next;
  return multiple;
}

/** From the first x that gives a finite point, preferably not of order 2. x starts outside the subfield. */
function firstGenerator<E extends FieldElement>(bare: Group<E>, order = 1n, cofactor = 1n): AffinePoint<E> {
  const { field } = bare;
  const start = field.kind === 'extension' ? fieldShape(field).p : 0n;
  let ofOrderTwo: AffinePoint<E> | undefined;
  for (let i = 0n; i < MOST_TRIES && i < field.ORDER; i++) {
    const state = liftX(bare, field.fromInteger((start + i) % field.ORDER), 0);
    const point = state && intoSubgroup(pointOf(bare, state), order, cofactor);
    if (!point || point.is0()) continue;
    if (!point.double().is0()) return point.toAffine();
    ofOrderTwo ??= point.toAffine();
  }
  return ofOrderTwo ?? refuse('the curve has no point to serve as a generator');
}

/** A subfield curve's trace: given, implied by the cofactor, or counted when nothing is said of the group. */
function traceOf(claims: Claims<FieldElement>): bigint | undefined {
  const { trace, order, cofactor, generator, field } = claims;
  const below = overSubfield(claims);
  if (trace !== undefined) {
    if (!below)
      refuse('a trace is for a Weierstrass curve over an extension field, with a and b in the subfield');
    return hasTrace(below, trace)
      ? trace
      : refuse(`wrong trace: the curve does not have p + 1 - ${trace} points over GF(p)`);
  }
  if (!below) return undefined;
  const { p, degree } = fieldShape(field);
  if (order === undefined) return !generator && p <= MOST_FOR_BABY_STEPS ? findTrace(below) : undefined;
  const implied = cofactor === undefined ? undefined : p + 1n - cofactor;
  return implied !== undefined && traceZeroOrder(p, implied, degree) === order && hasTrace(below, implied)
    ? implied
    : undefined;
}

/** The number of points where a trace or an exhaustive count tells it. */
function knownSize(bare: Group, trace: bigint | undefined): bigint | undefined {
  const { p, degree } = fieldShape(bare.field);
  if (trace !== undefined) return (p + 1n - trace) * traceZeroOrder(p, trace, degree);
  return bare.field.ORDER <= MOST_FOR_EXHAUSTION ? countExhaustively(bare) : undefined;
}

/** The quadratic twist. With the curve, it has 2q + 2 points. */
function twistOf({ field: F, a, b, form }: Claims<FieldElement>): Group {
  if (form === 'edwards') return twistOf(montgomeryOf({ field: F, a, b }));
  for (;;) {
    const d = F.random();
    if (F.kind === 'binary') {
      if ((F as BinaryField).trace(d as bigint) === 1) return bareGroup({ field: F, a: F.add(a, d), b });
    } else if (F.eql(F.pow(d, F.ORDER / 2n), F.neg(F.ONE))) {
      if (form === 'montgomery') return bareGroup({ field: F, a, b: F.mul(b, d), form });
      return bareGroup({ field: F, a: F.mul(a, F.sqr(d)), b: F.mul(b, F.pow(d, 3n)) });
    }
  }
}

/**
 * Tests a size within Hasse's bound on random points. A group that is far from cyclic allows several sizes, but for
 * q > 49 only one suits the twist too (Cremona and Sutherland, "On a theorem of Mestre and Schoof").
 */
function hasSize(bare: Group, size: bigint): boolean {
  const allows = (group: Group, count: bigint): boolean =>
    Array.from({ length: RANDOM_TRIALS }).every(() => randomCurvePoint(group).multiplyUnsafe(count).is0());
  return allows(bare, size) && allows(twistOf(bare.params), 2n * bare.field.ORDER + 2n - size);
}

/** The cofactor, checked or derived; undefined where the order is too small to tell. */
function cofactorOf(
  bare: Group,
  order: bigint,
  claimed: bigint | undefined,
  trace: bigint | undefined,
): bigint | undefined {
  const size = knownSize(bare, trace);
  if (size !== undefined) {
    if (size % order !== 0n)
      refuse(`wrong order: the curve has ${size} points, and ${order} does not divide that`);
    if (claimed !== undefined && claimed * order !== size) {
      refuse(`wrong cofactor: the curve has ${size} points, not order * cofactor = ${claimed * order}`);
    }
    return size / order;
  }
  const q = bare.field.ORDER;
  const isDecisive = order * order > 16n * q;
  if (claimed === undefined && !isDecisive) return undefined;
  const cofactor = claimed ?? (q + 1n + integerSqrt(4n * q)) / order;
  const what = claimed === undefined ? 'wrong order' : 'wrong order or cofactor';
  if ((q + 1n - cofactor * order) ** 2n > 4n * q) {
    refuse(
      `${what}: order * cofactor is too far from the size of the field to be the number of points (Hasse's bound)`,
    );
  }
  // A large prime that kills the generator has only one multiple within the bound.
  if (!(isDecisive && isPrime(order)) && !hasSize(bare, order * cofactor)) {
    refuse(`${what}: order * cofactor is not the number of points on the curve`);
  }
  return cofactor;
}

function checkGenerator<E extends FieldElement>(
  bare: Group<E>,
  generator: AffinePoint<E>,
  order: bigint | undefined,
): void {
  let point: Point<E>;
  try {
    point = pointClassOf(bare).fromAffine(generator);
  } catch (cause) {
    throw new FieldCurvesError('INVALID_CURVE', 'the generator is not on the curve', { cause });
  }
  if (order !== undefined && !point.multiplyUnsafe(order).is0()) {
    refuse('wrong order: order * generator is not the point at infinity');
  }
}

/**
 * The order of a subfield curve's own subgroup, on which the Frobenius methods hold: the number of points divided
 * by the number over GF(p), without the primes that the two share. undefined if that leaves nothing.
 */
function subfieldCurveOrder(field: Field, trace: bigint): bigint | undefined {
  const { p, degree } = fieldShape(field);
  const order = partPrimeTo(p + 1n - trace, traceZeroOrder(p, trace, degree));
  return order > 1n ? order : undefined;
}

export function completeGroup<E extends FieldElement>(claims: Claims<E>): CurveParams<E> {
  const bare = bareGroup(claims);
  let trace = traceOf(claims);
  const order = claims.order ?? (trace === undefined ? undefined : subfieldCurveOrder(claims.field, trace));
  if (order === undefined && claims.cofactor !== undefined) refuse('a cofactor needs an order');
  if (claims.generator) checkGenerator(bare, claims.generator, order);
  const cofactor = order === undefined ? undefined : cofactorOf(bare, order, claims.cofactor, trace);
  if (!claims.generator && order !== undefined && cofactor === undefined) {
    refuse('an order this small needs a generator or a cofactor');
  }
  const generator = claims.generator ?? firstGenerator(bare, order, cofactor);
  if (!claims.generator) checkGenerator(bare, generator, order);
  trace ??= traceOf({ ...claims, generator, order, cofactor });
  return { ...claims, generator, order, cofactor, trace };
}
