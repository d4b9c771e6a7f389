import type { Group } from '../group/group.js';
import type { Multiplicand } from '../point/multiplicand.js';
import { Point } from '../point/point.js';
import { type PointClass, pointClassOf, pointOf } from '../point/point-class.js';
import { liftX } from '../point/words.js';
import { checkBigInt, wrongType } from '../runtime/checks.js';
import { FieldCurvesError } from '../runtime/errors.js';
import { bytesToInteger, randomBytes } from '../runtime/integers.js';
import { type Bytes, checkLength, type KeyPair } from './bytes.js';
import { type Domain, domainOf } from './domain.js';
import { getPublicKey, keygen, randomSecretKey } from './keygen.js';
import {
  checkMessage,
  prepareKey,
  schemeOrigins,
  type Verifier,
  verifySignature,
  verifySignatures,
} from './signature-batch.js';
import { checkStatus } from './status.js';
import type { SignedMessage } from './verify.js';

/**
 * Schnorr signatures on secp256k1, as in BIP 340. A public key is an x coordinate of 32 bytes, and a signature has 64.
 */
export interface Schnorr {
  /** Makes a key pair, in constant time. `seed` has `lengths.seed` secret bytes, and is random by default. */
  keygen(seed?: Uint8Array): KeyPair;
  /**
   * Returns the 32-byte public key, in constant time. Throws `INVALID_KEY` unless the secret key is 32 bytes from 1 to
   * order - 1.
   */
  getPublicKey(secretKey: Uint8Array): Bytes;
  /**
   * Signs a message of up to 256 MiB, in constant time, and returns 64 bytes. `auxRand` has 32 bytes, and is random by
   * default. Throws `INVALID_KEY` for a bad secret key. It does not verify its own result.
   *
   * @example
   * ```js
   * import { schnorr } from 'fieldcurves/secp256k1';
   *
   * const { secretKey, publicKey } = schnorr.keygen();
   * const message = new TextEncoder().encode('hello');
   * console.log(schnorr.verify(schnorr.sign(message, secretKey), message, publicKey)); // true
   * ```
   */
  sign(message: Uint8Array, secretKey: Uint8Array, auxRand?: Uint8Array): Bytes;
  /**
   * Whether the signature holds for the message under the public key, in variable time. Malformed bytes give false, but
   * a wrong length throws `INVALID_SIGNATURE` or `INVALID_KEY`.
   */
  verify(signature: Uint8Array, message: Uint8Array, publicKey: Uint8Array): boolean;
  /** Returns what `verify` does for each item, and false where a length is wrong. It is fastest when all are valid. */
  verifyBatch(items: readonly SignedMessage[]): boolean[];
  /**
   * Returns a copy of the key under which `verify` is faster, with the same verdicts. Pass this very array, since the
   * tables belong to it. Throws `INVALID_KEY` if the key is the x of no point.
   */
  preparePublicKey(publicKey: Uint8Array): Bytes;
  /** The same class as `secp256k1.Point` of the same entry. */
  readonly Point: PointClass<bigint>;
  /** The building blocks of BIP 340, for schemes on top of it. */
  readonly utils: {
    /** Returns a secret key as `keygen` does, without its public key. */
    randomSecretKey(seed?: Uint8Array): Bytes;
    /** Returns SHA-256(SHA-256(tag) || SHA-256(tag) || messages). The tag must be ASCII. The messages may be secret. */
    taggedHash(tag: string, ...messages: Uint8Array[]): Bytes;
    /** Returns the point with this x and an even y. Throws `INVALID_POINT` if there is none. */
    lift_x(x: bigint): Point<bigint>;
    /** Returns the point's x in 32 big-endian bytes, which is its form as a public key. */
    pointToBytes(point: Point<bigint>): Bytes;
  };
  /** Sizes in bytes. */
  readonly lengths: {
    /** A secret key has 32 bytes. */
    readonly secretKey: number;
    /** A public key has 32 bytes. */
    readonly publicKey: number;
    /** Says that a public key is x alone, with no byte before it. */
    readonly publicKeyHasPrefix: false;
    /** A signature has 64 bytes. */
    readonly signature: number;
    /** A seed for `keygen` has 48 bytes. */
    readonly seed: number;
  };
}

const BYTES = 32;

const verifier: Verifier = (wasm, ...parameters) => wasm.part('schnorr').schnorr_verify(...parameters);

function sign(domain: Domain, message: Uint8Array, secretKey: Uint8Array, auxRand: Uint8Array): Bytes {
  checkMessage('the message', message);
  domain.secretKey(secretKey);
  checkLength('INVALID_ARGUMENT', 'auxRand', auxRand, BYTES);
  return domain.call('secret', 'baseTable', (_, D, wasm) => {
    const result = wasm.take(2 * BYTES);
    const [text, key, auxiliary] = [message, secretKey, auxRand].map((bytes) => wasm.putBytes(bytes));
    checkStatus(wasm.part('schnorr').schnorr_sign(D, result, text, message.length, key, auxiliary));
    return wasm.getBytes(result, 2 * BYTES);
  });
}

/** SHA-256 of the parts end to end. They may be secret, as in the nonces of MuSig. */
function sha256(domain: Domain, parts: readonly Uint8Array[]): Bytes {
  return domain.call('secret', undefined, (c, _, wasm) => {
    const hash = c.sha_create();
    parts.forEach((part, i) => {
      c.sha_absorb(hash, i === 0 ? BYTES : 0, wasm.putBytes(part), part.length);
    });
    return wasm.getBytes(wasm.exports.sha_digest(hash), BYTES);
  });
}

function taggedHash(domain: Domain, tag: string, messages: readonly Uint8Array[]): Bytes {
  if (typeof tag !== 'string') throw wrongType('the tag', 'a string', tag);
  if (/[^\0-\x7f]/.test(tag)) throw new FieldCurvesError('INVALID_ARGUMENT', 'the tag must be ASCII');
  const parts = messages.map((message) => checkMessage('a message', message));
  const ofTag = sha256(domain, [Uint8Array.from(tag, (letter) => letter.charCodeAt(0))]);
  return sha256(domain, [ofTag, ofTag, ...parts]);
}

function liftToEven(group: Group<bigint>, x: bigint): Point<bigint> {
  const state = group.field.isValid(checkBigInt('x', x)) && liftX(group, x, 0);
  if (!state) throw new FieldCurvesError('INVALID_POINT', 'no point of secp256k1 has this x');
  return pointOf(group, state);
}

function liftKey(group: Group<bigint>, key: Uint8Array): Multiplicand {
  const x = bytesToInteger(key);
  const state = group.field.isValid(x) && liftX(group, x, 0);
  if (!state) throw new FieldCurvesError('INVALID_KEY', 'the public key is the x of no point of secp256k1');
  return state;
}

/** @internal `curve` is secp256k1, and is first touched by the first call. */
export function createSchnorr(curve: { readonly group: Group<bigint> }): Schnorr {
  const { group } = curve;
  const domain = (): Domain => domainOf(group, 'schnorr');
  const scheme = Object.freeze<Schnorr>({
    keygen(seed) {
      const { secretKey, publicKey } = keygen(domain(), seed);
      return { secretKey, publicKey: publicKey.slice(1) };
    },
    getPublicKey: (secretKey) => getPublicKey(domain(), secretKey).slice(1),
    sign: (message, secretKey, auxRand = randomBytes(BYTES)) => sign(domain(), message, secretKey, auxRand),
    verify: (signature, message, publicKey) =>
      verifySignature(domain(), verifier, signature, message, publicKey),
    verifyBatch: (items) => verifySignatures(domain(), verifier, items),
    preparePublicKey: (publicKey) => prepareKey(domain(), publicKey, (key) => liftKey(group, key)),
    get Point() {
      return pointClassOf(group);
    },
    utils: Object.freeze<Schnorr['utils']>({
      randomSecretKey: (seed) => randomSecretKey(domain(), seed),
      taggedHash: (tag, ...messages) => taggedHash(domain(), tag, messages),
      lift_x: (x) => liftToEven(group, x),
      pointToBytes(point) {
        Point.stateOf(point, group);
        return point.toBytes().slice(1);
      },
    }),
    lengths: Object.freeze({
      secretKey: BYTES,
      publicKey: BYTES,
      publicKeyHasPrefix: false,
      signature: 2 * BYTES,
      seed: 48,
    }),
  });
  schemeOrigins.set(scheme, { name: 'schnorr', group });
  return scheme;
}
