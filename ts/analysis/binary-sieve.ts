// Small divisors of the number of points on y^2 + xy = x^3 + ax^2 + b, at a small part of the cost of counting them.
import type { Equation } from '../curve/model.js';
import type { BinaryField } from '../field/binary.js';
import { divisionPolynomial } from './division-polynomials.js';
import { type Poly, PolynomialRing, QuotientRing } from './polynomials.js';
import type { Sieve } from './small-primes.js';
import type { Steps } from './steps.js';
import { inWorkspace } from './workspace.js';

/** The work grows as the fourth power of a prime, and the next would cost more than it saves. */
const PRIMES = [3, 5, 7];

/**
 * The power of 2 that divides the number of points, as far as 8. A point is a double just if its x has the trace of a.
 * The point of order 2 has x = 0, and those of order 4 have x^4 = b.
 */
function evenPart({ field, a, b }: Equation): bigint {
  const trace = (value: unknown): number => (field as BinaryField).trace(value as bigint);
  return trace(a) === 1 ? 2n : trace(b) === 1 ? 4n : 8n;
}

/** Among the x of order l that lie in the field, one has its y there too just if x + a + b/x^2 has the trace 0. */
function* hasPointOfOrder(R: PolynomialRing, equation: Equation, l: number): Steps<boolean> {
  const { field, a, b } = equation;
  const all = new QuotientRing(R, divisionPolynomial(R, equation, l));
  const inField = R.gcd(R.sub(yield* all.frobenius(), all.x), all.modulus);
  if (R.degree(inField) === 0) return false;
  const Q = new QuotientRing(R, inField);
  let conjugate = R.add(R.add(Q.x, R.of(a)), Q.mul(R.of(b), Q.inverse(Q.mul(Q.x, Q.x)) as Poly));
  let trace = conjugate;
  for (let i = 1; i < field.BITS; i++) {
    conjugate = Q.mul(conjugate, conjugate);
    trace = R.add(trace, conjugate);
  }
  return R.degree(R.gcd(trace, inField)) > 0;
}

/** Whether the sieve drops a binary curve for a small divisor of its number of points. */
export function* sieveDrops(equation: Equation, sieve: Sieve): Steps<boolean> {
  let divisor = evenPart(equation);
  if (sieve(divisor)) return true;
  return yield* inWorkspace(function* (space) {
    const R = new PolynomialRing(space.putField(equation.field));
    for (const l of PRIMES) {
      if (yield* hasPointOfOrder(R, equation, l)) divisor *= BigInt(l);
      if (sieve(divisor)) return true;
    }
    return false;
  });
}
