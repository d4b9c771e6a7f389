// The entry fieldcurves/compat/tiny-secp256k1: the functions of tiny-secp256k1 2, over fieldcurves/secp256k1.
//
// Each function checks its arguments in the original's order and throws its TypeErrors, since callers match their
// messages. Whether a point is on the curve is found last, by the call that uses it.
import type { Point } from '../point/point.js';
import { type Domain, domainOf } from '../protocol/domain.js';
import { negateSecretKey, tweakPublicKey, tweakSecretKey } from '../protocol/tweak.js';
import { isBytes } from '../runtime/checks.js';
import { FieldCurvesError } from '../runtime/errors.js';
import { bytesToInteger } from '../runtime/integers.js';
import { schnorr, secp256k1 } from '../secp256k1.js';

export type TweakParity = 0 | 1;
export type RecoveryIdType = 0 | 1 | 2 | 3;

export interface XOnlyPointAddTweakResult {
  parity: TweakParity;
  xOnlyPubkey: Uint8Array;
}

export interface RecoverableSignature {
  signature: Uint8Array;
  recoveryId: RecoveryIdType;
}

const BYTES = 32;
const COMPRESSED_BYTES = 33;
const UNCOMPRESSED_BYTES = 65;

// ---- Arguments ----

function domain(): Domain {
  return domainOf(secp256k1.group, 'tiny-secp256k1');
}

function expect(holds: boolean, what: string): void {
  if (!holds) throw new TypeError(`Expected ${what}`);
}

function hasLength(value: unknown, ...lengths: number[]): boolean {
  return isBytes(value) && lengths.includes(value.length);
}

/** It reads every byte, since a tweak may be secret. */
function isZero(bytes: Uint8Array): boolean {
  return bytes.reduce((all, byte) => all | byte, 0) === 0;
}

function isBelowOrder(value: Uint8Array): boolean {
  return isPrivate(value) || (hasLength(value, BYTES) && isZero(value));
}

/** The original lets an x-only point pass this check, and refuses it later. */
function expectPointLength(point: Uint8Array): void {
  expect(hasLength(point, BYTES, COMPRESSED_BYTES, UNCOMPRESSED_BYTES), 'Point');
}

function expectSigningInput(hash: Uint8Array, secretKey: Uint8Array, extra: Uint8Array | undefined): void {
  expect(hasLength(hash, BYTES), 'Hash');
  expect(isPrivate(secretKey), 'Private');
  expect(extra === undefined || hasLength(extra, BYTES), 'Extra Data (32 bytes)');
}

function expectSignature(signature: Uint8Array): void {
  const isWhole = hasLength(signature, 2 * BYTES);
  expect(isWhole && [0, BYTES].every((at) => isBelowOrder(signature.subarray(at, at + BYTES))), 'Signature');
}

/** libsecp256k1 also reads X9.62's hybrid form: uncompressed, but starting with 6 plus the parity of y. */
function standardForm(point: Uint8Array): Uint8Array {
  const isHybrid = point.length === UNCOMPRESSED_BYTES && point[0] === 6 + (point[2 * BYTES] & 1);
  return isHybrid ? Uint8Array.from(point).fill(4, 0, 1) : point;
}

function withEvenY(x: Uint8Array): Uint8Array {
  const point = new Uint8Array(COMPRESSED_BYTES).fill(2, 0, 1);
  point.set(x, 1);
  return point;
}

/** Runs `use`, whose other arguments have been checked, so that only the point can be at fault. */
function usingPoint<T>(point: Uint8Array, use: (standard: Uint8Array) => T): T {
  try {
    return use(standardForm(point));
  } catch (error) {
    expect(isPoint(point), 'Point');
    throw error;
  }
}

function decode(point: Uint8Array): Point<bigint> {
  return usingPoint(point, secp256k1.Point.fromBytes);
}

/** A result has the form of the given point, unless the caller chooses. */
function compresses(compressed: boolean | undefined, point: Uint8Array): boolean {
  return compressed === undefined ? point.length === COMPRESSED_BYTES : Boolean(compressed);
}

// ---- Predicates ----

/** Does nothing: there is no context to set up. */
export function __initializeContext(): void {}

/** Whether this is a point of the curve, compressed or not. */
export function isPoint(p: Uint8Array): boolean {
  return isBytes(p) && secp256k1.utils.isValidPublicKey(standardForm(p));
}

export function isPointCompressed(p: Uint8Array): boolean {
  return secp256k1.utils.isValidPublicKey(p, true);
}

/** Whether these 32 bytes are the x of a point. */
export function isXOnlyPoint(p: Uint8Array): boolean {
  return hasLength(p, BYTES) && isPoint(withEvenY(p));
}

/** Whether these 32 bytes are from 1 to order - 1. */
export function isPrivate(d: Uint8Array): boolean {
  return secp256k1.utils.isValidSecretKey(d);
}

// ---- Points. Each function gives null for the point at infinity. ----

export function pointAdd(pA: Uint8Array, pB: Uint8Array, compressed?: boolean): Uint8Array | null {
  expectPointLength(pA);
  expectPointLength(pB);
  const sum = decode(pA).add(decode(pB));
  return sum.is0() ? null : sum.toBytes(compresses(compressed, pA));
}

/** p + tweak G. */
export function pointAddScalar(p: Uint8Array, tweak: Uint8Array, compressed?: boolean): Uint8Array | null {
  expectPointLength(p);
  expect(isBelowOrder(tweak), 'Tweak');
  return usingPoint(p, (point) => tweakPublicKey(domain(), point, tweak, compresses(compressed, p)));
}

export function pointCompress(p: Uint8Array, compressed?: boolean): Uint8Array {
  expectPointLength(p);
  return decode(p).toBytes(compresses(compressed, p));
}

export function pointFromScalar(d: Uint8Array, compressed = true): Uint8Array | null {
  expect(isPrivate(d), 'Private');
  return secp256k1.getPublicKey(d, Boolean(compressed));
}

export function pointMultiply(p: Uint8Array, tweak: Uint8Array, compressed?: boolean): Uint8Array | null {
  expectPointLength(p);
  expect(isBelowOrder(tweak), 'Tweak');
  if (!isZero(tweak))
    return usingPoint(p, (point) => secp256k1.getSharedSecret(tweak, point, compresses(compressed, p)));
  expect(isPoint(p), 'Point');
  return null;
}

export function xOnlyPointFromScalar(d: Uint8Array): Uint8Array {
  expect(isPrivate(d), 'Private');
  return schnorr.getPublicKey(d);
}

export function xOnlyPointFromPoint(p: Uint8Array): Uint8Array {
  return pointCompress(p, true).slice(1);
}

/** p + tweak G, where p is the x of a point with even y. */
export function xOnlyPointAddTweak(p: Uint8Array, tweak: Uint8Array): XOnlyPointAddTweakResult | null {
  expect(hasLength(p, BYTES), 'Point');
  const sum = pointAddScalar(withEvenY(p), tweak);
  return sum && { parity: (sum[0] & 1) as TweakParity, xOnlyPubkey: sum.slice(1) };
}

/** Whether `xOnlyPointAddTweak` gives this x, and this parity if one is given. */
export function xOnlyPointAddTweakCheck(
  point: Uint8Array,
  tweak: Uint8Array,
  resultToCheck: Uint8Array,
  tweakParity?: TweakParity,
): boolean {
  expect(hasLength(point, BYTES) && hasLength(resultToCheck, BYTES), 'Point');
  expect(isBelowOrder(tweak), 'Tweak');
  expect([undefined, 0, 1].includes(tweakParity), 'Parity (1 | 0)');
  const sum = xOnlyPointAddTweak(point, tweak);
  const hasX = sum?.xOnlyPubkey.every((byte, i) => byte === resultToCheck[i]) === true;
  if (tweakParity === undefined) return hasX;
  expect(hasX || isXOnlyPoint(resultToCheck), 'Point');
  return hasX && sum?.parity === tweakParity;
}

// ---- Secret keys, which stay bytes and are changed in constant time. Zero gives null. ----

function tweaked(d: Uint8Array, sign: '+' | '-', tweak: Uint8Array): Uint8Array | null {
  expect(isPrivate(d), 'Private');
  expect(isBelowOrder(tweak), 'Tweak');
  return tweakSecretKey(domain(), d, sign, tweak);
}

export function privateAdd(d: Uint8Array, tweak: Uint8Array): Uint8Array | null {
  return tweaked(d, '+', tweak);
}

export function privateSub(d: Uint8Array, tweak: Uint8Array): Uint8Array | null {
  return tweaked(d, '-', tweak);
}

export function privateNegate(d: Uint8Array): Uint8Array {
  expect(isPrivate(d), 'Private');
  return negateSecretKey(domain(), d);
}

// ---- Signatures of a hash of 32 bytes ----

/** ECDSA with a low s. `e` is extra entropy for the nonce. */
export function sign(h: Uint8Array, d: Uint8Array, e?: Uint8Array): Uint8Array {
  return signRecoverable(h, d, e).signature;
}

export function signRecoverable(h: Uint8Array, d: Uint8Array, e?: Uint8Array): RecoverableSignature {
  expectSigningInput(h, d, e);
  const recovered = secp256k1.sign(h, d, { prehash: false, format: 'recovered', extraEntropy: e });
  return { signature: recovered.slice(1), recoveryId: recovered[0] as RecoveryIdType };
}

/** BIP 340. Without `e` the auxiliary bytes are zeros. */
export function signSchnorr(h: Uint8Array, d: Uint8Array, e?: Uint8Array): Uint8Array {
  expectSigningInput(h, d, e);
  return schnorr.sign(h, d, e ?? new Uint8Array(BYTES));
}

/** A high s is refused only if `strict` is true. */
export function verify(h: Uint8Array, Q: Uint8Array, signature: Uint8Array, strict = false): boolean {
  expect(hasLength(h, BYTES), 'Hash');
  expectPointLength(Q);
  expectSignature(signature);
  const isValid = secp256k1.verify(signature, h, standardForm(Q), { prehash: false, lowS: strict === true });
  expect(isValid || isPoint(Q), 'Point');
  return isValid;
}

export function verifySchnorr(h: Uint8Array, Q: Uint8Array, signature: Uint8Array): boolean {
  expect(hasLength(h, BYTES), 'Hash');
  expect(hasLength(Q, BYTES), 'Point');
  expectSignature(signature);
  const isValid = schnorr.verify(signature, h, Q);
  expect(isValid || isXOnlyPoint(Q), 'Point');
  return isValid;
}

/** The public key under which the signature holds, or null if there is none. */
export function recover(
  h: Uint8Array,
  signature: Uint8Array,
  recoveryId: RecoveryIdType,
  compressed = false,
): Uint8Array | null {
  const badRecoveryId = 'Bad Recovery Id';
  expect(hasLength(h, BYTES), 'Hash');
  expectSignature(signature);
  if (![0, 1, 2, 3].includes(recoveryId)) throw new TypeError(badRecoveryId);
  const x = signature.subarray(0, BYTES);
  const [r, s] = [x, signature.subarray(BYTES)].map(bytesToInteger);
  expect(r > 0n && s > 0n, 'Signature');
  if (recoveryId >= 2 && r + secp256k1.order >= secp256k1.field.ORDER) throw new TypeError(badRecoveryId);
  // The original asks this of r even where the nonce's x is r + order.
  expect(isXOnlyPoint(x), 'Signature');
  try {
    return new secp256k1.Signature(r, s, recoveryId).recoverPublicKey(h).toBytes(Boolean(compressed));
  } catch (error) {
    if (error instanceof FieldCurvesError && error.code === 'INVALID_SIGNATURE') return null;
    throw error;
  }
}
