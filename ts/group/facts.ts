// The two ways to know the facts of a group. A bundle that takes only the first leaves out the code of the second.
import { isPrime } from '../field/primality.js';
import { findEndomorphism } from './endomorphism.js';
import type { GroupFacts } from './group.js';

/** For a named curve that has no cheap endomorphism. */
export const PLAIN_PRIME_ORDER: GroupFacts = { orderIsPrime: () => true, endomorphism: () => undefined };

/** For any curve. `orderIsPrime` is for an order that has been tested before. */
export function computedFacts(orderIsPrime?: boolean): GroupFacts {
  return {
    orderIsPrime: ({ order }) => orderIsPrime ?? (order !== undefined && isPrime(order)),
    endomorphism: findEndomorphism,
  };
}
