// Byte strings as the protocols take them.

import { checkBytes } from '../runtime/checks.js';
import { type ErrorCode, FieldCurvesError } from '../runtime/errors.js';
import { randomBytes } from '../runtime/integers.js';
import type { Bytes } from '../runtime/memory.js';

export type { Bytes };

export interface KeyPair {
  secretKey: Bytes;
  publicKey: Bytes;
}

export const NO_BYTES: Uint8Array = /* @__PURE__ */ new Uint8Array(0);

export function checkLength(code: ErrorCode, what: string, value: unknown, length: number): Uint8Array {
  const bytes = checkBytes(what, value);
  if (bytes.length !== length)
    throw new FieldCurvesError(code, `${what} must be ${length} bytes, not ${bytes.length}`);
  return bytes;
}

/** The length of a seed that is reduced to a scalar of `size` bytes. The excess hides the bias. */
export function seedLength(size: number): number {
  return Math.max(size + Math.ceil(size / 2), 16);
}

export function wiping<T>(secret: Uint8Array, body: (secret: Uint8Array) => T): T {
  try {
    return body(secret);
  } finally {
    secret.fill(0);
  }
}

/** Runs `body` with the caller's seed, or else with a random one that is wiped afterwards. */
export function withSeed<T>(seed: Uint8Array | undefined, length: number, body: (seed: Uint8Array) => T): T {
  if (seed !== undefined) return body(checkLength('INVALID_ARGUMENT', 'the seed', seed, length));
  return wiping(randomBytes(length), body);
}
