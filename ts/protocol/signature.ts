import type { FieldElement } from '../field/field.js';
import type { Point } from '../point/point.js';
import { pointClassOf } from '../point/point-class.js';
import { checkBigInt, checkBytes, checkInteger } from '../runtime/checks.js';
import { FieldCurvesError } from '../runtime/errors.js';
import { bytesToHex, bytesToInteger, hexToBytes, integerToBytes } from '../runtime/integers.js';
import { type Bytes, checkLength } from './bytes.js';
import { decodeDer, encodeDer } from './der.js';
import type { Domain } from './domain.js';
import { checkFormat, requireRecovery, type SignatureFormat } from './ecdsa.js';
import { recover } from './verify.js';

/** An ECDSA signature, taken apart. */
export interface Signature<E extends FieldElement = FieldElement> {
  readonly r: bigint;
  readonly s: bigint;
  readonly recovery?: number;
  addRecoveryBit(recovery: number): Signature<E> & { readonly recovery: number };
  /** The recovery id. It throws if there is none. */
  assertRecovery(): number;
  hasHighS(): boolean;
  /** Takes a digest, where the curve's own `recoverPublicKey` takes a message. */
  recoverPublicKey(messageHash: Uint8Array): Point<E>;
  toBytes(format?: SignatureFormat): Bytes;
  toHex(format?: SignatureFormat): string;
}

export interface SignatureClass<E extends FieldElement = FieldElement> {
  new (r: bigint, s: bigint, recovery?: number): Signature<E>;
  fromBytes(bytes: Uint8Array, format?: SignatureFormat): Signature<E>;
  fromHex(hex: string, format?: SignatureFormat): Signature<E>;
}

function invalid(message: string): FieldCurvesError {
  return new FieldCurvesError('INVALID_SIGNATURE', message);
}

export function signatureClass<E extends FieldElement>(domain: Domain<E>): SignatureClass<E> {
  const { order } = domain;
  const size = domain.lengths.secretKey;
  const checkHalf = (name: string, value: bigint): bigint => {
    if (checkBigInt(name, value) > 0n && value < order) return value;
    throw invalid(`${name} must be at least 1 and below the order`);
  };

  class Signature {
    readonly r: bigint;
    readonly s: bigint;
    readonly recovery?: number;

    constructor(r: bigint, s: bigint, recovery?: number) {
      this.r = checkHalf('r', r);
      this.s = checkHalf('s', s);
      if (recovery !== undefined) {
        requireRecovery(domain);
        this.recovery = checkInteger('the recovery id', recovery, 0, 3);
      }
      Object.freeze(this);
    }

    static fromBytes(bytes: Uint8Array, format?: SignatureFormat): Signature {
      const known = checkFormat(domain, format);
      const start = known === 'recovered' ? 1 : 0;
      const plain =
        known === 'der'
          ? decodeDer(checkBytes('the signature', bytes), size)
          : checkLength('INVALID_SIGNATURE', `a signature in the format '${known}'`, bytes, start + 2 * size);
      if (!plain) throw invalid(`the signature is not strict DER of two integers of up to ${size} bytes`);
      if (start && plain[0] > 3) throw invalid('the recovery id must be 0, 1, 2 or 3');
      const half = (at: number): bigint => bytesToInteger(plain.subarray(at, at + size));
      return new Signature(half(start), half(start + size), start ? plain[0] : undefined);
    }

    static fromHex(hex: string, format?: SignatureFormat): Signature {
      return Signature.fromBytes(hexToBytes(hex), format);
    }

    addRecoveryBit(recovery: number): Signature & { readonly recovery: number } {
      checkInteger('the recovery id', recovery, 0, 3);
      return new Signature(this.r, this.s, recovery) as Signature & { readonly recovery: number };
    }

    assertRecovery(): number {
      if (this.recovery === undefined) throw invalid('this signature has no recovery id; see addRecoveryBit');
      return this.recovery;
    }

    hasHighS(): boolean {
      return this.s > order >> 1n;
    }

    recoverPublicKey(messageHash: Uint8Array): Point<E> {
      const key = recover(domain, { hash: 0, prehash: false }, this.toBytes('recovered'), messageHash, false);
      return pointClassOf(domain.group).fromBytes(key);
    }

    toBytes(format?: SignatureFormat): Bytes {
      const known = checkFormat(domain, format);
      const compact = Uint8Array.of(...integerToBytes(this.r, size), ...integerToBytes(this.s, size));
      if (known !== 'recovered') return known === 'der' ? encodeDer(compact) : compact;
      return Uint8Array.of(this.assertRecovery(), ...compact);
    }

    toHex(format?: SignatureFormat): string {
      return bytesToHex(this.toBytes(format));
    }
  }
  Object.freeze(Signature.prototype);
  return Object.freeze(Signature);
}
