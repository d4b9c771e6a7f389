// What signing, verification and recovery share: options and formats.

import { checkBoolean, checkChoice } from '../runtime/checks.js';
import { FieldCurvesError } from '../runtime/errors.js';
import { ECDSA_LOW_S, ECDSA_RECOVERABLE } from '../runtime/generated/boundary.js';
import type { Domain } from './domain.js';
import { refuseEdwards } from './edwards-refusal.js';
import { type HashFunction, type Hashing, type HashName, resolveHash } from './hash.js';

const FORMATS = ['compact', 'der', 'recovered'] as const;

/** `compact` is r and s at fixed width, as in WebCrypto. `recovered` has the recovery id before them. */
export type SignatureFormat = (typeof FORMATS)[number];

export interface RecoverOptions {
  /** SHA-256 by default, but SHA-384 over 384-bit prime fields and SHA-512 over larger ones. */
  readonly hash?: HashName | HashFunction | undefined;
  /** True by default: the library hashes the message. False: the message is already a digest. */
  readonly prehash?: boolean | undefined;
}

export interface VerifyOptions extends RecoverOptions {
  readonly format?: SignatureFormat | undefined;
  /** Whether s is at most half the order. `sign` defaults to true, and `verify` to false except on secp256k1. */
  readonly lowS?: boolean | undefined;
}

export interface SignOptions extends VerifyOptions {
  /** Bytes to mix into the nonce, or true for random ones. Without it, signatures are deterministic. */
  readonly extraEntropy?: Uint8Array | boolean | undefined;
}

/** Signing, verification and recovery all take these, and ignore those that they have no use for. So one object serves. */
export const ECDSA_OPTIONS = ['hash', 'prehash', 'format', 'lowS', 'extraEntropy'] as const;

export interface Settings extends Hashing {
  readonly format: SignatureFormat;
  readonly flags: number;
}

/** A recovery id has one bit for x, which then must be r or r + order. */
export function requireRecovery({ group, order }: Domain): void {
  if (group.field.ORDER > 2n * order + 1n) {
    throw new FieldCurvesError(
      'UNSUPPORTED',
      "public key recovery needs a field of at most 2 * order + 1 elements; use the format 'compact' or 'der'",
    );
  }
}

export function checkFormat(domain: Domain, format: unknown = 'compact'): SignatureFormat {
  refuseEdwards(domain.group, 'ECDSA; ed25519 signs with EdDSA');
  if (format === 'recovered') requireRecovery(domain);
  return checkChoice('signature format', format, FORMATS);
}

export function readSettings(domain: Domain, options: VerifyOptions, defaultLowS: boolean): Settings {
  const { hash, prehash = true, lowS = defaultLowS } = options;
  const format = checkFormat(domain, options.format);
  return {
    hash: resolveHash(domain, hash),
    prehash: checkBoolean('prehash', prehash),
    format,
    flags: (checkBoolean('lowS', lowS) ? ECDSA_LOW_S : 0) | (format === 'recovered' ? ECDSA_RECOVERABLE : 0),
  };
}
