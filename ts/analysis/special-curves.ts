// Curves y^2 = x^3 + ax + b, in odd characteristic, whose trace is one of a few values that are easy to list.
import { type Equation, modelOf } from '../curve/model.js';
import { sizeFromTrace } from '../curve/subfield-curve.js';
import { type ExtensionElement, ExtensionField } from '../field/extension.js';
import type { Field, FieldElement } from '../field/field.js';
import { integerSqrt } from '../field/primality.js';
import type { PrimeField } from '../field/prime.js';
import { fieldShape } from '../group/params.js';

/** The trace over an extension of this degree, from that over a field of q elements. */
export function traceAbove(q: bigint, trace: bigint, degree: number): bigint {
  return q ** BigInt(degree) + 1n - sizeFromTrace(q, trace, degree);
}

/** A supersingular curve has one of these traces. Its j lies in GF(p^2). */
export function supersingularTraces(field: Field): bigint[] {
  const { p, degree } = fieldShape(field);
  if (degree % 2 === 1) return (p === 3n ? [0n, 1n, -1n] : [0n]).map((k) => k * p ** BigInt((degree + 1) / 2));
  return [0n, 1n, -1n, 2n, -2n].map((k) => k * p ** BigInt(degree / 2));
}

/** The x of p = x^2 + d y^2, by Cornacchia's algorithm, for d = 1 or 3 with -d a square modulo p. */
function cornacchia(prime: PrimeField, d: bigint): bigint {
  const p = prime.ORDER;
  let [previous, x] = [p, prime.sqrt(p - d)];
  while (x * x > p) [previous, x] = [x, previous % x];
  return x;
}

/**
 * For j = 0 or 1728, which have complex multiplication by the square root of -d, with d = 3 or 1. Where -d is a square
 * modulo p, the Frobenius map is a unit times u + v sqrt(-d), of norm q. Otherwise the curve is supersingular,
 * as is every such curve in characteristic 3.
 */
export function tracesOfSpecialJ({ field, a }: Equation): bigint[] {
  const { p, degree } = fieldShape(field);
  const d = field.is0(a) ? 3n : 1n;
  if (p % (d === 3n ? 3n : 4n) !== 1n) return supersingularTraces(field);
  const prime = field.kind === 'prime' ? (field as PrimeField) : (field as ExtensionField).subfield;
  const u = traceAbove(p, 2n * cornacchia(prime, d), degree) / 2n;
  const v = integerSqrt((field.ORDER - u * u) / d);
  const traces = d === 3n ? [2n * u, u + 3n * v, u - 3n * v] : [2n * u, 2n * v];
  return traces.flatMap((trace) => [trace, -trace]);
}

/** y^2 = x^3 + 3kx + 2k, with k = j / (1728 - j). */
function curveWithInvariant<E extends FieldElement>(field: Field<E>, j: E): Equation<E> {
  const k = field.div(j, field.sub(field.fromInteger(1728n % fieldShape(field).p), j));
  const b = field.add(k, k);
  return { field, a: field.add(b, k), b };
}

/** The product of x - c over the conjugates c of an element, lowest term first. */
function minimalPolynomial(F: ExtensionField, conjugates: readonly ExtensionElement[]): bigint[] {
  let terms = [F.ONE];
  for (const root of conjugates) {
    const shifted = [F.ZERO, ...terms];
    terms = shifted.map((term, i) => F.sub(term, F.mul(root, shifted[i + 1] ?? F.ZERO)));
  }
  return terms.map(([constant]) => constant);
}

/**
 * If j, which is not 0 or 1728, lies in a smaller field: a curve with that j over the smallest such field. Over the
 * whole field it becomes the given curve or its twist.
 */
export function overSmallestField(equation: Equation): Equation | undefined {
  if (equation.field.kind !== 'extension') return undefined;
  const F = equation.field as ExtensionField;
  const j = modelOf(equation).jInvariant(equation) as ExtensionElement;
  const conjugates = [j];
  for (let next = F.frobenius(j); !F.eql(next, j); next = F.frobenius(next)) conjugates.push(next);
  const degree = conjugates.length;
  if (degree === F.degree) return undefined;
  if (degree === 1) return curveWithInvariant(F.subfield, j[0]);
  // In the field that its minimal polynomial defines, j is the element x.
  const smaller = new ExtensionField({
    kind: 'extension',
    p: F.p,
    degree,
    modulus: minimalPolynomial(F, conjugates),
  });
  return curveWithInvariant(smaller, smaller.fromInteger(F.p));
}
