// Checks a key's halves, whatever file they came from or go to.

import type { BaseCurve } from '../curve/base-curve.js';
import type { Curve } from '../curve/curve.js';
import { pointClassOf } from '../point/point-class.js';
import { domainOf } from '../protocol/domain.js';
import { getPublicKey } from '../protocol/keygen.js';
import { createX25519 } from '../protocol/x25519.js';
import { FieldCurvesError } from '../runtime/errors.js';
import { invalidKey } from './errors.js';

export interface Key {
  readonly curve: Curve;
  /** A compressed point; for X25519, the 32 bytes of RFC 7748. */
  readonly publicKey: Uint8Array;
  /** Big-endian and as long as the order; for X25519, the 32 bytes of RFC 7748. */
  readonly secretKey?: Uint8Array;
}

/** A key with the curve that the caller named. */
export interface KeyFor<C> extends Omit<Key, 'curve'> {
  readonly curve: C;
}

export type CheckedKey = KeyFor<BaseCurve>;

/** A key as it was found. At least one half is there. */
export interface Halves {
  readonly curve: BaseCurve;
  readonly publicKey?: Uint8Array;
  readonly secretKey?: Uint8Array;
}

export const X25519_OID = '1.3.101.110';
const X25519_BYTES = 32;

export function isX25519(curve: BaseCurve): boolean {
  return curve.oid === X25519_OID;
}

export function equalBytes(a: Uint8Array, b: Uint8Array): boolean {
  return a.length === b.length && a.reduce((difference, byte, i) => difference | (byte ^ b[i]), 0) === 0;
}

/** A big-endian number that may have lost or gained leading zeros, in `length` bytes. */
export function toWidth(what: string, bytes: Uint8Array, length: number): Uint8Array {
  const excess = Math.max(0, bytes.length - length);
  if (bytes.subarray(0, excess).some((byte) => byte !== 0)) {
    throw invalidKey(`${what} has ${bytes.length} bytes; on this curve it has ${length}`);
  }
  const result = new Uint8Array(length);
  result.set(bytes.subarray(excess), length - (bytes.length - excess));
  return result;
}

/** Runs a check of the curve's, and reports its refusal as a fault of the key. */
function asKeyFault<T>(fault: string, check: () => T): T {
  try {
    return check();
  } catch (error) {
    if (!(error instanceof FieldCurvesError && error.code.startsWith('INVALID_'))) throw error;
    throw invalidKey(`${fault}: ${error.message}`, error);
  }
}

/** The compressed form of a compressed, uncompressed or hybrid point of the prime-order subgroup. */
export function compressPoint(what: string, curve: BaseCurve, bytes: Uint8Array): Uint8Array {
  const fault = `${what} is not a valid point of ${curve.name}`;
  const isHybrid = bytes[0] === 6 || bytes[0] === 7;
  const point = asKeyFault(fault, () =>
    pointClassOf(curve.group).fromBytes(isHybrid ? Uint8Array.from(bytes).fill(4, 0, 1) : bytes),
  );
  if (point.is0()) throw invalidKey(`${fault}: it is the point at infinity`);
  if (!point.isTorsionFree()) throw invalidKey(`${fault}: it is outside the prime-order subgroup`);
  const compressed = point.toBytes(true);
  if (isHybrid && compressed[0] !== bytes[0] - 4) throw invalidKey(`${fault}: its sign bit is wrong`);
  return compressed;
}

function x25519Half(what: string, bytes: Uint8Array): Uint8Array {
  if (bytes.length !== X25519_BYTES) {
    throw invalidKey(`${what} has ${bytes.length} bytes; for X25519 it has ${X25519_BYTES}`);
  }
  return Uint8Array.from(bytes);
}

function checkPublic(curve: BaseCurve, bytes: Uint8Array): Uint8Array {
  return isX25519(curve)
    ? x25519Half('the public key', bytes)
    : compressPoint('the public key', curve, bytes);
}

function fromSecret(curve: BaseCurve, bytes: Uint8Array): CheckedKey {
  if (isX25519(curve)) {
    const secretKey = x25519Half('the secret key', bytes);
    return { curve, publicKey: createX25519(curve as BaseCurve<bigint>).getPublicKey(secretKey), secretKey };
  }
  const domain = domainOf(curve.group, 'a secret key');
  const secretKey = toWidth('the secret key', bytes, domain.lengths.secretKey);
  const publicKey = asKeyFault(`the secret key is not valid on ${curve.name}`, () =>
    getPublicKey(domain, secretKey),
  );
  return { curve, publicKey, secretKey };
}

/** Validates both halves, derives a missing public one, and copies them into their normal form. */
export function completeKey({ curve, publicKey, secretKey }: Halves): CheckedKey {
  const stated = publicKey && checkPublic(curve, publicKey);
  if (!secretKey) {
    if (!stated) throw invalidKey('the key has neither a public nor a secret half');
    return { curve, publicKey: stated };
  }
  const key = fromSecret(curve, secretKey);
  if (stated && !equalBytes(stated, key.publicKey)) {
    throw invalidKey("the key's halves do not match: the public key does not belong to the secret key");
  }
  return key;
}
