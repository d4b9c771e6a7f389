// Finds a curve's cheap endomorphism phi, and the lattice of the pairs (u, v) for which u + v phi is zero on the
// subgroup. Only public parameters pass through here.

import { integerSqrt } from '../field/primality.js';
import {
  ENDOMORPHISM_FROBENIUS,
  ENDOMORPHISM_GLV,
  ENDOMORPHISM_LAYOUT,
  ENDOMORPHISM_TAU,
} from '../runtime/generated/boundary.js';
import { abs, bitLength, mod, wordsFor } from '../runtime/integers.js';
import { wordsOfStruct } from '../runtime/memory.js';
import { type CurveParams, fieldShape } from './params.js';

type Pair = readonly [u: bigint, v: bigint];

const KINDS = { glv: ENDOMORPHISM_GLV, frobenius: ENDOMORPHISM_FROBENIUS, tau: ENDOMORPHISM_TAU } as const;

interface Lattice {
  readonly kind: keyof typeof KINDS;
  /** phi^2 = trace phi - norm. */
  readonly trace: bigint;
  readonly norm: bigint;
  readonly basis: readonly [Pair, Pair];
  /** Whether the subgroup is all that 1 + phi + ... + phi^(degree - 1) sends to infinity. */
  readonly kernelIsSubgroup: boolean;
  /** For GLV: phi(x, y) = (beta x, y). */
  readonly beta?: bigint;
}

export interface Endomorphism extends Lattice {
  /** The `endomorphism` structure of wasm-src/scalar/endomorphism.h. */
  readonly words: readonly number[];
}

const determinant = ([u1, v1]: Pair, [u2, v2]: Pair): bigint => u1 * v2 - v1 * u2;

/** Euclid's algorithm on (modulus, value), to the first remainder r <= bound: two pairs with r = v value. */
function remaindersDownTo(bound: bigint, modulus: bigint, value: bigint): [Pair, Pair] {
  let [previous, current]: [Pair, Pair] = [
    [modulus, 0n],
    [mod(value, modulus), 1n],
  ];
  while (current[0] > bound) {
    const quotient = previous[0] / current[0];
    [previous, current] = [
      current,
      [previous[0] - quotient * current[0], previous[1] - quotient * current[1]],
    ];
  }
  return [previous, current];
}

/** undefined if the two have a common factor. */
export function inverseMod(value: bigint, modulus: bigint): bigint | undefined {
  const [, [rest, factor]] = remaindersDownTo(1n, modulus, value);
  return rest === 1n ? mod(factor, modulus) : undefined;
}

/** The basis delta and delta phi, for delta = 1 + phi + ... + phi^(degree - 1). Its determinant is delta's norm. */
function frobeniusBasis(p: bigint, trace: bigint, degree: number): [Pair, Pair] {
  const timesPhi = ([u, v]: Pair): Pair => [-p * v, u + trace * v];
  let delta: Pair = [0n, 0n];
  for (let i = 0; i < degree; i++) {
    const [u, v] = timesPhi(delta);
    delta = [u + 1n, v];
  }
  return [delta, timesPhi(delta)];
}

/** The number of points over GF(p^degree), divided by the number over GF(p). */
export function traceZeroOrder(p: bigint, trace: bigint, degree: number): bigint {
  return determinant(...frobeniusBasis(p, trace, degree));
}

/** delta P lies over GF(p), so it vanishes for every P whose order is prime to the number of points there. */
function frobenius(
  kind: 'frobenius' | 'tau',
  params: CurveParams,
  order: bigint,
  trace: bigint,
): Lattice | undefined {
  const { p, degree } = fieldShape(params.field);
  const basis = frobeniusBasis(p, trace, degree);
  const kernelSize = determinant(...basis);
  if (kernelSize % order !== 0n || inverseMod(p + 1n - trace, order) === undefined) return undefined;
  return { kind, trace, norm: p, basis, kernelIsSubgroup: kernelSize === order };
}

/**
 * The Frobenius map is s + r phi with 3r^2 = 4p - t^2 and 2s = t + r. It multiplies the differential dx/y by 0 and
 * the subgroup by 1, which gives beta and phi's eigenvalue as a matching pair.
 */
function glv(p: bigint, order: bigint, cofactor: bigint): Lattice | undefined {
  const t = p + 1n - order * cofactor;
  const r = integerSqrt((4n * p - t * t) / 3n);
  const s = (t + r) / 2n;
  const [inverseP, inverseOrder] = [inverseMod(r, p), inverseMod(r, order)];
  if (inverseP === undefined || inverseOrder === undefined || cofactor % order === 0n) return undefined;
  const eigenvalue = (1n - s) * inverseOrder;
  const [longer, shorter] = remaindersDownTo(integerSqrt(order), order, -eigenvalue);
  const quotient = longer[0] / shorter[0];
  const next: Pair = [longer[0] - quotient * shorter[0], longer[1] - quotient * shorter[1]];
  const size = ([u, v]: Pair): bigint => abs(u) + abs(v);
  const basis = [shorter, size(next) < size(longer) ? next : longer] as const;
  return { kind: 'glv', trace: -1n, norm: 1n, basis, kernelIsSubgroup: false, beta: mod(-s * inverseP, p) };
}

function findLattice(params: CurveParams, orderIsPrime: boolean): Lattice | undefined {
  const { field, a, b, order, cofactor, trace } = params;
  if (order === undefined || order < 3n) return undefined;
  if (field.kind === 'binary') {
    const isKoblitz = b === field.ONE && (a === field.ZERO || a === field.ONE);
    return isKoblitz ? frobenius('tau', params, order, a === field.ONE ? 1n : -1n) : undefined;
  }
  if (field.kind === 'extension') {
    return trace === undefined ? undefined : frobenius('frobenius', params, order, trace);
  }
  const hasCubeRoots = a === 0n && params.form !== 'montgomery' && field.ORDER % 3n === 1n;
  return hasCubeRoots && orderIsPrime && cofactor ? glv(field.ORDER, order, cofactor) : undefined;
}

function encodeLattice(phi: Lattice, scalarWords: number): number[] {
  const [first, second] = phi.basis;
  const area = determinant(first, second);
  // (1, 0) = (v2 first - v1 second) / area. Negating a vector makes its coordinate positive.
  const vectors = [
    { vector: first, numerator: second[1] },
    { vector: second, numerator: -first[1] },
  ].map(({ vector, numerator }) => ({
    vector: vector.map((entry) => (numerator * area < 0n ? -entry : entry)),
    coordinate: (abs(numerator) << BigInt(32 * (scalarWords + 1))) / abs(area),
  }));
  // Rounding leaves a little over half of each vector, and making the pair odd adds up to one of each.
  const reach = (i: number): bigint => ((abs(first[i]) + abs(second[i])) * 25n) / 16n + 1n;
  const bits = Math.max(bitLength(reach(0)), bitLength(reach(1)));
  // An expansion's partial pairs are below 2 norm sqrt(area).
  const words = wordsFor(Math.max(bits, bitLength(phi.norm) + bitLength(abs(area)) / 2) + 4);
  const encode = (value: bigint, count: number): number[] =>
    Array.from({ length: count }, (_, i) => Number(BigInt.asUintN(32, value >> BigInt(32 * i))));
  return [
    ...wordsOfStruct(ENDOMORPHISM_LAYOUT, {
      kind: KINDS[phi.kind],
      words,
      bits,
      kernel_is_subgroup: Number(phi.kernelIsSubgroup),
    }),
    ...[...vectors.flatMap(({ vector }) => vector), phi.trace].flatMap((value) => encode(value, words)),
    ...vectors.flatMap(({ coordinate }) => encode(coordinate, scalarWords + 2)),
  ];
}

export function findEndomorphism(params: CurveParams, orderIsPrime: boolean): Endomorphism | undefined {
  const lattice = findLattice(params, orderIsPrime);
  return (
    lattice && { ...lattice, words: encodeLattice(lattice, wordsFor(bitLength(params.order as bigint))) }
  );
}
