// Counts points, as far as that is practical without Schoof's algorithm. Only public parameters pass through here.

import type { ExtensionField } from '../field/extension.js';
import type { Field } from '../field/field.js';
import { integerSqrt, powMod } from '../field/primality.js';
import { ANY_ORDER } from '../group/facts.js';
import { Group } from '../group/group.js';
import { type CurveParams, fieldShape } from '../group/params.js';
import type { Point } from '../point/point.js';
import { pointClassOf } from '../point/point-class.js';
import { liftX } from '../point/words.js';
import { mod, randomBelow } from '../runtime/integers.js';

/** Up to this many field elements, every x is tried. */
export const MOST_FOR_EXHAUSTION = 2n ** 12n;

export const MOST_FOR_BABY_STEPS = 2n ** 64n;

/** A wrong count passes each random point with a chance of at most a half, or so. */
export const RANDOM_TRIALS = 24;

export function countExhaustively(group: Group): bigint {
  let points = 1n;
  for (let x = 0n; x < group.field.ORDER; x++) {
    for (const sign of [0, 1]) if (liftX(group, group.field.fromInteger(x), sign)) points++;
  }
  return points;
}

/** y^2 = x^3 + ax + b over the subfield of an extension. */
export interface SubfieldCurve {
  readonly field: Field<bigint>;
  readonly a: bigint;
  readonly b: bigint;
}

/** The same equation over GF(p), if the curve is in Weierstrass form and its coefficients lie there. */
export function overSubfield({
  field,
  a,
  b,
  form,
}: Omit<CurveParams, 'generator'>): SubfieldCurve | undefined {
  if (field.kind !== 'extension' || (form ?? 'weierstrass') !== 'weierstrass') return undefined;
  const [lowA, lowB] = [a, b].map((element) => field.toInteger(element));
  const { p } = fieldShape(field);
  return lowA < p && lowB < p
    ? { field: (field as Field as ExtensionField).subfield, a: lowA, b: lowB }
    : undefined;
}

function legendre(value: bigint, p: bigint): bigint {
  const power = powMod(mod(value, p), (p - 1n) / 2n, p);
  return power > 1n ? -1n : power;
}

/**
 * A random point of the curve or of its twist, whose trace is `sign` times the curve's. With d = x^3 + ax + b,
 * (xd, d^2) lies on y^2 = x^3 + ad^2 x + bd^3, which is the curve itself just if d is a square.
 */
function randomWitness({ field, a, b }: SubfieldCurve): { point: Point<bigint>; sign: bigint } {
  const p = field.ORDER;
  for (;;) {
    const x = randomBelow(p);
    const d = (x ** 3n + a * x + b) % p;
    if (d === 0n) continue;
    const generator = { x: (x * d) % p, y: (d * d) % p };
    const twist = new Group(
      { field, a: (a * d * d) % p, b: (b * d ** 3n) % p, generator },
      'a twist',
      ANY_ORDER,
    );
    return { point: pointClassOf(twist).fromAffine(generator), sign: legendre(d, p) };
  }
}

/** Whether a random point, of the curve or its twist, allows this trace. */
function allows({ point, sign }: ReturnType<typeof randomWitness>, p: bigint, trace: bigint): boolean {
  return point.multiplyUnsafe(p + 1n - sign * trace).is0();
}

/** Every t near Hasse's interval with (p + 1 - t) P = O; undefined if P has so small an order that there are many. */
function babyStepsGiantSteps(point: Point<bigint>, p: bigint): bigint[] | undefined {
  const bound = integerSqrt(4n * p);
  const reach = integerSqrt(bound) + 1n;
  const babySteps = new Map<bigint, bigint>();
  for (let j = 1n, multiple = point; j <= reach; j++, multiple = multiple.add(point)) {
    if (multiple.is0() || babySteps.has(multiple.x)) return undefined;
    babySteps.set(multiple.x, j);
  }
  // Equal x means (p + 1 - centre) P = +-j P, so each giant step covers 2 reach + 1 values.
  const stride = 2n * reach + 1n;
  const giantStep = point.multiplyUnsafe(-stride);
  const traces: bigint[] = [];
  let rest = point.multiplyUnsafe(p + 1n + bound);
  for (let centre = -bound; centre - reach <= bound; centre += stride, rest = rest.add(giantStep)) {
    const j = rest.is0() ? 0n : babySteps.get(rest.x);
    if (j !== undefined) traces.push(...new Set([centre - j, centre + j]));
  }
  return traces.filter((t) => t * t <= 4n * p);
}

/**
 * For p up to MOST_FOR_BABY_STEPS. By Mestre's theorem, for p > 229 the curve or its twist has a point that allows
 * only one trace.
 */
export function findTrace(curve: SubfieldCurve): bigint {
  const p = curve.field.ORDER;
  if (p <= MOST_FOR_EXHAUSTION) {
    let trace = 0n;
    for (let x = 0n; x < p; x++) trace -= legendre(x ** 3n + curve.a * x + curve.b, p);
    return trace;
  }
  let candidates: bigint[] | undefined;
  while (candidates?.length !== 1) {
    const witness = randomWitness(curve);
    candidates ??= babyStepsGiantSteps(witness.point, p)?.map((t) => witness.sign * t);
    candidates = candidates?.filter((t) => allows(witness, p, t));
  }
  return candidates[0];
}

export function hasTrace(curve: SubfieldCurve, trace: bigint): boolean {
  const p = curve.field.ORDER;
  if (p <= MOST_FOR_EXHAUSTION) return findTrace(curve) === trace;
  if (trace * trace > 4n * p) return false;
  return Array.from({ length: RANDOM_TRIALS }).every(() => allows(randomWitness(curve), p, trace));
}
