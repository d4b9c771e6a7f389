// Inputs that look random but are the same in every run, so that counts repeat exactly.
import { sha512 } from '@noble/hashes/sha2.js';
import { bitLength, bytesToInteger } from './integers.js';

const DIGEST_BITS = 512;
/** With this many bits to spare, a remainder is as good as evenly spread. */
const SPARE_BITS = 64;

/** An evenly spread integer from 0 to below `bound`, which depends only on the seed and the bound. */
export function seededBelow(bound: bigint, seed: string): bigint {
  let integer = 0n;
  for (let bits = 0; bits < bitLength(bound) + SPARE_BITS; bits += DIGEST_BITS) {
    const text = bits === 0 ? seed : `${seed} ${bits}`;
    integer = (integer << BigInt(DIGEST_BITS)) | bytesToInteger(sha512(new TextEncoder().encode(text)));
  }
  return integer % bound;
}
