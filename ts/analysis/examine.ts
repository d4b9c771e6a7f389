// The figures by which a curve is judged. findings.ts puts them into words.
import type { BaseCurve } from '../curve/base-curve.js';
import { factorLightly, gcd, type Power, productOf } from '../curve/factors.js';
import { subfieldSizes } from '../curve/subfield-curve.js';
import { isPrime, powMod } from '../field/primality.js';
import { type CurveParams, fieldShape } from '../group/params.js';
import { checkOptions } from '../runtime/checks.js';
import { checkCurve } from './equation.js';
import {
  checkFactorBits,
  type FactoringOptions,
  type Factorization,
  factorFurther,
  factorizationOf,
} from './factoring.js';
import { type Finding, findingsOf, largestPrimeOf, type PartlyKnown } from './findings.js';
import { evidentFactors, exponentOf, sizeOf } from './group-structure.js';
import { asPart, runSteps, STEP_OPTIONS, type Steps } from './steps.js';

/** A figure is undefined where it does not exist, or depends on a number that resisted factoring. Its finding says which. */
export interface Examination {
  /** With the point at infinity. */
  readonly points: bigint;
  /** q + 1 - points, where the field has q elements. */
  readonly trace: bigint;
  /** Of `points`. */
  readonly factors: Factorization;
  /** [n] for a cyclic group, or [n, m] for Z/n x Z/m, where m divides n. */
  readonly structure: readonly bigint[] | undefined;
  /** The quadratic twist. */
  readonly twist: { readonly points: bigint; readonly factors: Factorization };
  /** The least k > 0 for which the largest prime factor of `points` divides q^k - 1. */
  readonly embeddingDegree: bigint | undefined;
  /** The fundamental discriminant D, with trace^2 - 4q = D f^2. It is 0 if trace^2 = 4q. */
  readonly discriminant: bigint | undefined;
  /** One for each figure above, in that order. */
  readonly findings: readonly Finding[];
}

type FactorBits = number | undefined;

function* structureOf(params: CurveParams, size: bigint, factors: Power[]): Steps<bigint[] | undefined> {
  const shares = yield* exponentOf(params, size, factors);
  // The primes within a composite base may differ in their shares, unless each has the least that it can have.
  const isSettled = ({ base, exponent }: Power, i: number): boolean =>
    gcd(base, params.field.ORDER - 1n) === 1n || 2 * exponent === factors[i].exponent || isPrime(base);
  if (!shares.every(isSettled)) return undefined;
  const exponent = productOf(shares);
  return exponent === size ? [size] : [exponent, size / exponent];
}

/** Lowers each exponent of a multiple of the order of q modulo a prime, as far as it stays a multiple. */
function orderModulo(prime: bigint, q: bigint, multiple: readonly Power[]): Power[] {
  let order = productOf(multiple);
  const lowered = multiple.map(({ base, exponent: most }) => {
    let exponent = most;
    for (; exponent > 0 && powMod(q % prime, order / base, prime) === 1n; exponent--) order /= base;
    return { base, exponent };
  });
  return lowered.filter(({ exponent }) => exponent > 0);
}

function partlyKnown(powers: readonly Power[]): PartlyKnown {
  const { resisted } = factorizationOf(powers);
  return { known: productOf(powers) / resisted, resisted };
}

function* embeddingOf(
  q: bigint,
  prime: bigint | undefined,
  bits: FactorBits,
): Steps<PartlyKnown | undefined> {
  if (prime === undefined || q % prime === 0n) return undefined;
  const needed = orderModulo(prime, q, factorLightly(prime - 1n));
  return partlyKnown(orderModulo(prime, q, yield* factorFurther(needed, bits)));
}

/** The part without square factors of 4q - trace^2, which is positive. */
function* squareFreePart(params: CurveParams, trace: bigint, bits: FactorBits): Steps<PartlyKnown> {
  const odd = (powers: readonly Power[]): Power[] =>
    powers.flatMap(({ base, exponent }) => (exponent % 2 ? [{ base, exponent: 1 }] : []));
  // A subfield curve has the same part over GF(p), where the number is much shorter.
  const [q, t] =
    params.trace === undefined ? [params.field.ORDER, trace] : [fieldShape(params.field).p, params.trace];
  return partlyKnown(odd(yield* factorFurther(odd(factorLightly(4n * q - t * t)), bits)));
}

/** Numbers that share factors with the size of a subfield curve's twist, which also lies on the curve over GF(q^2). */
function twistHints({ field, trace }: CurveParams): bigint[] {
  return [field.ORDER - 1n, ...(trace === undefined ? [] : subfieldSizes(field, -trace))];
}

function* examination(params: CurveParams, bits: FactorBits): Steps<Examination> {
  const q = params.field.ORDER;
  // Four numbers are factored, after a count that takes about as long as they all.
  const start = params.cofactor === undefined ? 0.5 : 0;
  const quarter = <T>(i: number, steps: Steps<T>): Steps<T> =>
    asPart(steps, start + ((1 - start) * i) / 4, start + ((1 - start) * (i + 1)) / 4);

  const points = yield* asPart(sizeOf(params), 0, start);
  const trace = q + 1n - points;
  const powers = yield* quarter(0, factorFurther(evidentFactors(params, points), bits));
  const factors = factorizationOf(powers);
  const structure = yield* structureOf(params, points, powers);
  const twistPoints = q + 1n + trace;
  const twistPowers = yield* quarter(1, factorFurther(factorLightly(twistPoints, twistHints(params)), bits));
  const twist = { points: twistPoints, factors: factorizationOf(twistPowers) };
  const embedding = yield* quarter(2, embeddingOf(q, largestPrimeOf(factors), bits));
  const core = trace * trace === 4n * q ? undefined : yield* quarter(3, squareFreePart(params, trace, bits));

  const fundamental = ({ known }: PartlyKnown): bigint => (known % 4n === 3n ? -known : -4n * known);
  const figures = {
    ...{ points, trace, factors, structure, twist },
    embeddingDegree: embedding?.resisted === 1n ? embedding.known : undefined,
    discriminant: core ? (core.resisted === 1n ? fundamental(core) : undefined) : 0n,
  };
  return { ...figures, findings: findingsOf({ ...figures, params, embedding, core }) };
}

/** Counts the points if need be, and says what follows from their number. */
export async function examine(curve: BaseCurve, options?: FactoringOptions): Promise<Examination> {
  const { params } = checkCurve(curve);
  const given = checkOptions('examine', options, [...STEP_OPTIONS, 'factorBits']);
  return runSteps('the examination', examination(params, checkFactorBits(given.factorBits)), given);
}
