import type { FieldElement } from '../field/field.js';
import type { GroupFacts } from '../group/group.js';
import type { CurveParams } from '../group/params.js';
import { type PointClass, pointClassOf } from '../point/point-class.js';
import { type EcdhOptions, ecdh, getSharedSecret } from '../protocol/agreement.js';
import type { Bytes, KeyPair } from '../protocol/bytes.js';
import { type Domain, domainOf, type Lengths } from '../protocol/domain.js';
import type { RecoverOptions, SignOptions, VerifyOptions } from '../protocol/ecdsa.js';
import { defaultHash, type HashFunction } from '../protocol/hash.js';
import {
  getPublicKey,
  getPublicKeyBatch,
  isValidPublicKey,
  isValidSecretKey,
  keygen,
  preparePublicKey,
  randomSecretKey,
} from '../protocol/keygen.js';
import { sign, signBatch } from '../protocol/sign.js';
import { type SignatureClass, signatureClass } from '../protocol/signature.js';
import { recoverPublicKey, type SignedMessage, verify, verifyBatch } from '../protocol/verify.js';
import { BaseCurve, type CurveIdentity } from './base-curve.js';

export interface KeyUtilities {
  /** From `lengths.seed` bytes, which are random unless given. */
  randomSecretKey(seed?: Uint8Array): Bytes;
  isValidSecretKey(secretKey: Uint8Array): boolean;
  /** Checks range, curve and subgroup, and the form too if `isCompressed` is given. */
  isValidPublicKey(publicKey: Uint8Array, isCompressed?: boolean): boolean;
}

/**
 * A curve with its points, keys, ECDSA and ECDH. The protocols need a generator of odd prime order. They are bound, so
 * they can be destructured.
 */
export class EcdsaCurve<E extends FieldElement = FieldElement> extends BaseCurve<E> {
  declare readonly Point: PointClass<E>;

  /** @internal */
  constructor(params: CurveParams<E>, identity: CurveIdentity, facts: GroupFacts, points = pointClassOf) {
    super(params, identity, facts);
    // These are the object's own, so that they survive a spread or a Proxy. Those that would throw are not.
    const offer = (
      name: string,
      make = (): unknown => Reflect.get(EcdsaCurve.prototype, name, this),
    ): void => {
      let value: unknown;
      Object.defineProperty(this, name, { enumerable: true, get: () => (value ??= make()) });
    };
    offer('Point', () => points(this.group));
    if (this.group.orderIsPrime && this.order !== 2n)
      for (const name of ['lengths', 'Signature', 'hash']) offer(name);
  }

  get lengths(): Lengths {
    return this.#for('lengths').lengths;
  }

  get Signature(): SignatureClass<E> {
    return signatureClass(this.#for('Signature'));
  }

  /** The hash that `sign` uses where none is named. */
  get hash(): HashFunction {
    return defaultHash(this.#for('hash'));
  }

  #for(what: string): Domain<E> {
    return domainOf(this.group, what);
  }

  readonly utils: KeyUtilities = Object.freeze<KeyUtilities>({
    randomSecretKey: (seed) => randomSecretKey(this.#for('randomSecretKey'), seed),
    isValidSecretKey: (secretKey) => isValidSecretKey(this.#for('isValidSecretKey'), secretKey),
    isValidPublicKey: (publicKey, isCompressed) =>
      isValidPublicKey(this.#for('isValidPublicKey'), publicKey, isCompressed),
  });

  /** A secret key and its compressed public key, from `lengths.seed` bytes that are random unless given. */
  readonly keygen = (seed?: Uint8Array): KeyPair => keygen(this.#for('keygen'), seed);

  readonly getPublicKey = (secretKey: Uint8Array, isCompressed?: boolean): Bytes =>
    getPublicKey(this.#for('getPublicKey'), secretKey, isCompressed);

  /** `getPublicKey` for each key, with shared inversions. */
  readonly getPublicKeyBatch = (secretKeys: readonly Uint8Array[], isCompressed?: boolean): Bytes[] =>
    getPublicKeyBatch(this.#for('getPublicKeyBatch'), secretKeys, isCompressed);

  /**
   * A copy of a public key that is validated once, and under which `verify` and ECDH are several times as fast. It goes
   * wherever the key's bytes do. Its tables are built on first use. It throws for an invalid key.
   */
  readonly preparePublicKey = (publicKey: Uint8Array): Bytes =>
    preparePublicKey(this.#for('preparePublicKey'), publicKey);

  /** ECDSA, with the deterministic nonces of RFC 6979. */
  readonly sign = (message: Uint8Array, secretKey: Uint8Array, options?: SignOptions): Bytes =>
    sign(this.#for('sign'), message, secretKey, options);

  /** `sign` for each message, with shared inversions. */
  readonly signBatch = (
    messages: readonly Uint8Array[],
    secretKey: Uint8Array,
    options?: SignOptions,
  ): Bytes[] => signBatch(this.#for('signBatch'), messages, secretKey, options);

  /** False for bad signature or key bytes. It throws for a DER signature without `format`. */
  readonly verify = (
    signature: Uint8Array,
    message: Uint8Array,
    publicKey: Uint8Array,
    options?: VerifyOptions,
  ): boolean => verify(this.#for('verify'), signature, message, publicKey, options);

  /** A verdict for each item, which no other item affects. It finds repeated keys by itself. */
  readonly verifyBatch = (items: readonly SignedMessage[], options?: VerifyOptions): boolean[] =>
    verifyBatch(this.#for('verifyBatch'), items, options);

  /** The compressed key under which a signature in the format `recovered` holds. */
  readonly recoverPublicKey = (signature: Uint8Array, message: Uint8Array, options?: RecoverOptions): Bytes =>
    recoverPublicKey(this.#for('recoverPublicKey'), signature, message, options);

  /** Diffie-Hellman that gives the encoded point, compressed by default, as noble does. */
  readonly getSharedSecret = (secretKey: Uint8Array, publicKey: Uint8Array, isCompressed?: boolean): Bytes =>
    getSharedSecret(this.#for('getSharedSecret'), secretKey, publicKey, isCompressed);

  /** Diffie-Hellman that gives x alone, as OpenSSL and WebCrypto do. */
  readonly ecdh = (secretKey: Uint8Array, publicKey: Uint8Array, options?: EcdhOptions): Bytes =>
    ecdh(this.#for('ecdh'), secretKey, publicKey, options);
}
