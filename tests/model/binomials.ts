// Finds irreducible binomials x^n - omega, by their criterion and not by the library's test.
import { checkPrimeSync } from 'node:crypto';
import { PrimeFieldModel } from './prime-field.js';

const primeFactors = (n) => [2, 3, 5, 7, 11, 13, 17].filter((factor) => n % factor === 0).map(BigInt);

/** The first prime of this length from `start` on, over which some binomial of the degree is irreducible. */
export function primeFrom(start, step, bits, degree) {
  const divisors = [...primeFactors(degree), degree % 4 === 0 ? 4n : 2n];
  for (let p = start; p > 2n && p.toString(2).length === bits; p += step) {
    if (divisors.every((divisor) => p % divisor === 1n) && checkPrimeSync(p)) return p;
  }
}

/** x^n - omega is irreducible over such a prime when omega is no r-th power for any prime factor r of n. */
export function binomialFrom(p, degree, start, step) {
  const F = new PrimeFieldModel(p);
  let omega = start;
  while (primeFactors(degree).some((r) => F.pow(((omega % p) + p) % p, (p - 1n) / r) <= 1n)) omega += step;
  return { p, degree, omega };
}

export function greatestPrime(bits, degree) {
  return primeFrom((1n << BigInt(bits)) - 1n, -2n, bits, degree);
}
