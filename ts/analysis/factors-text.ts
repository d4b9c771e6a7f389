import { checkBatch, checkBigInt, checkInteger, checkOptions } from '../runtime/checks.js';
import type { Factorization } from './factoring.js';

/** Such as `2^2 * 7`. A part that resisted comes last, followed by `(composite)`. */
export function factorsToText(factorization: Factorization): string {
  const { primes, resisted } = checkOptions('factorsToText', factorization, ['primes', 'resisted']);
  const terms = checkBatch('primes', primes as Factorization['primes']).map((entry) => {
    const given = checkOptions('a prime factor', entry, ['prime', 'exponent']);
    const exponent = checkInteger('an exponent', given.exponent, 1, Infinity);
    return `${checkBigInt('a prime', given.prime)}${exponent > 1 ? `^${exponent}` : ''}`;
  });
  if (checkBigInt('resisted', resisted) > 1n) terms.push(`${resisted} (composite)`);
  return terms.join(' * ') || '1';
}
