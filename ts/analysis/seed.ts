import { checkInteger, wrongType } from '../runtime/checks.js';
import { checkLimit } from '../runtime/limits.js';

const MOST_SEED_LENGTH = 2 ** 12;

/** A user's seed as text, so that 7, 7n and '7' are the same. */
export function checkSeed(seed: unknown): string {
  if (typeof seed === 'number')
    checkInteger('the seed', seed, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
  else if (typeof seed !== 'string' && typeof seed !== 'bigint')
    throw wrongType('the seed', 'a string or an integer', seed);
  const text = String(seed);
  checkLimit('the length of the seed', text.length, MOST_SEED_LENGTH);
  return text;
}
