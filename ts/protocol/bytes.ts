// Byte strings as the protocols take them.

import { checkBytes } from '../runtime/checks.js';
import { type ErrorCode, FieldCurvesError } from '../runtime/errors.js';
import { PROTOCOL_NO_MESSAGE } from '../runtime/generated/boundary.js';
import { randomBytes } from '../runtime/integers.js';
import { failure } from './status.js';

/** What the protocols return: bytes that own their buffer, as WebCrypto's types require. */
export type Bytes = ReturnType<Uint8Array['slice']>;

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

/** Runs `body` with ElGamal's payload: zeros, the byte 1, and the message. */
export function withPayload<T>(
  message: Uint8Array,
  length: number,
  mostMessageBytes: number,
  body: (payload: Uint8Array) => T,
): T {
  if (checkBytes('the message', message).length > mostMessageBytes) {
    throw new FieldCurvesError(
      'LIMIT_EXCEEDED',
      `the message is ${message.length} bytes; maxMessageLength is ${mostMessageBytes}`,
    );
  }
  const payload = new Uint8Array(length);
  payload[length - message.length - 1] = 1;
  payload.set(message, length - message.length);
  return wiping(payload, body);
}

/** Wipes the payload. The time taken shows the message's length. */
export function unpad(payload: Uint8Array | undefined, mostMessageBytes: number): Bytes {
  const start = payload ? payload.findIndex((byte) => byte !== 0) + 1 : 0;
  const message = payload?.[start - 1] === 1 ? payload.slice(start) : undefined;
  payload?.fill(0);
  if (message && message.length <= mostMessageBytes) return message;
  throw failure(PROTOCOL_NO_MESSAGE);
}
