import { bytesToHex } from '@noble/hashes/utils.js';
import type { SingleCurve } from '../../curve/single-curve.js';
import type { SignatureFormat } from '../../protocol/ecdsa.js';
import { checkBigInt } from '../../runtime/checks.js';
import { FieldCurvesError } from '../../runtime/errors.js';
import { bytesOf, checkDigest, type Hex } from './arguments.js';
import { type ProjPointType, projectivePointOf } from './point.js';

export interface SignatureLike {
  readonly r: bigint;
  readonly s: bigint;
}

/** An ECDSA signature as version 1 has it. */
export interface SignatureType extends SignatureLike {
  readonly recovery?: number;
  assertValidity(): void;
  addRecoveryBit(recovery: number): RecoveredSignatureType;
  hasHighS(): boolean;
  normalizeS(): SignatureType;
  recoverPublicKey(messageHash: Hex): ProjPointType;
  toBytes(format?: SignatureFormat): Uint8Array;
  toHex(format?: SignatureFormat): string;
  toCompactRawBytes(): Uint8Array;
  toCompactHex(): string;
  toDERRawBytes(): Uint8Array;
  toDERHex(): string;
}

export type RecoveredSignatureType = SignatureType & { readonly recovery: number };

export interface SignatureConstructor {
  new (r: bigint, s: bigint, recovery?: number): SignatureType;
  fromBytes(bytes: Uint8Array, format?: SignatureFormat): SignatureType;
  fromHex(hex: string, format?: SignatureFormat): SignatureType;
  fromCompact(hex: Hex): SignatureType;
  fromDER(hex: Hex): SignatureType;
}

export function signatureV1(curve: SingleCurve): SignatureConstructor {
  const { order } = curve;

  const checkHalf = (name: string, value: bigint): bigint => {
    if (checkBigInt(name, value) > 0n && value < order) return value;
    throw new FieldCurvesError('INVALID_SIGNATURE', `${name} must be at least 1 and below the order`);
  };

  return class Signature implements SignatureType {
    readonly r: bigint;
    readonly s: bigint;
    declare readonly recovery?: number;

    /** As in version 1, a recovery id is checked only where it is used. */
    constructor(r: bigint, s: bigint, recovery?: number) {
      this.r = checkHalf('r', r);
      this.s = checkHalf('s', s);
      if (recovery !== undefined && recovery !== null) this.recovery = recovery;
      Object.freeze(this);
    }

    static fromBytes(bytes: Uint8Array, format?: SignatureFormat): SignatureType {
      const { r, s, recovery } = curve.Signature.fromBytes(bytes, format);
      return new Signature(r, s, recovery);
    }
    static fromHex(hex: string, format?: SignatureFormat): SignatureType {
      const { r, s, recovery } = curve.Signature.fromHex(hex, format);
      return new Signature(r, s, recovery);
    }
    static fromCompact(hex: Hex): SignatureType {
      return Signature.fromBytes(bytesOf('the signature', hex), 'compact');
    }
    static fromDER(hex: Hex): SignatureType {
      return Signature.fromBytes(bytesOf('the signature', hex), 'der');
    }

    /** The constructor has checked all that there is to check. */
    assertValidity(): void {}

    addRecoveryBit(recovery: number): RecoveredSignatureType {
      return new Signature(this.r, this.s, recovery) as RecoveredSignatureType;
    }
    hasHighS(): boolean {
      return this.s > order >> 1n;
    }
    normalizeS(): SignatureType {
      return this.hasHighS() ? new Signature(this.r, order - this.s, this.recovery) : this;
    }
    recoverPublicKey(messageHash: Hex): ProjPointType {
      const digest = checkDigest(bytesOf('the message hash', messageHash));
      const key = new curve.Signature(this.r, this.s, this.recovery).recoverPublicKey(digest);
      return new (projectivePointOf(curve))(key);
    }
    toBytes(format?: SignatureFormat): Uint8Array {
      const recovery = format === 'recovered' ? this.recovery : undefined;
      return new curve.Signature(this.r, this.s, recovery).toBytes(format);
    }
    toHex(format?: SignatureFormat): string {
      return bytesToHex(this.toBytes(format));
    }
    toCompactRawBytes(): Uint8Array {
      return this.toBytes('compact');
    }
    toCompactHex(): string {
      return this.toHex('compact');
    }
    toDERRawBytes(): Uint8Array {
      return this.toBytes('der');
    }
    toDERHex(): string {
      return this.toHex('der');
    }
  };
}
