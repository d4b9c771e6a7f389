import type { Group } from '../group/group.js';
import {
  decode,
  decodeOrThrow,
  type Ed25519Point,
  type Ed25519PointClass,
  ed25519PointClassOf,
} from '../point/ed25519-point.js';
import { checkBoolean, checkBytes, checkOptions, isBytes } from '../runtime/checks.js';
import { FieldCurvesError } from '../runtime/errors.js';
import { type Bytes, checkLength, type KeyPair, wiping, withSeed } from './bytes.js';
import { type Domain, domainOf } from './domain.js';
import {
  checkMessage,
  prepareKey,
  schemeOrigins,
  type Verifier,
  verifySignature,
  verifySignatures,
} from './signature-batch.js';
import type { SignedMessage } from './verify.js';
import { curveOfScheme } from './x25519.js';

/** The options of `ed25519.sign`, which exist to match `@noble/curves`. */
export interface Ed25519SignOptions {
  /** It must be empty or left out. Any other context throws `UNSUPPORTED`, since Ed25519ctx is not offered. */
  readonly context?: Uint8Array | undefined;
}

/** The options of `ed25519.verify` and `ed25519.verifyBatch`. */
export interface Ed25519VerifyOptions extends Ed25519SignOptions {
  /**
   * If true, which is the default, every encoding of a point is accepted, as in ZIP 215. If false, R and the public key
   * must be canonical, as in RFC 8032, and a key of small order is refused. Pass false where a signature must bind its
   * signer. Either way the equation is multiplied by the cofactor.
   */
  readonly zip215?: boolean | undefined;
}

/** The values that Ed25519 derives from a secret key. `head`, `prefix` and `scalar` are as secret as the key. */
export interface ExtendedKey {
  /** The clamped scalar, in 32 little-endian bytes. */
  head: Bytes;
  /** The 32 bytes that are hashed with a message to give its nonce. */
  prefix: Bytes;
  /** `head` modulo the order. A bigint is handled in variable time, and cannot be wiped. */
  scalar: bigint;
  /** The public key, as a point. */
  point: Ed25519Point;
  /** The public key, in 32 bytes. */
  pointBytes: Bytes;
}

/** Ed25519 signatures, as in RFC 8032. Keys have 32 bytes, and a signature has 64. */
export interface Ed25519 {
  /**
   * Makes a key pair, in constant time. The secret key is a copy of `seed`, which has 32 bytes and is random by
   * default.
   */
  keygen(seed?: Uint8Array): KeyPair;
  /** Returns the 32-byte public key, in constant time. Throws `INVALID_KEY` unless the secret key has 32 bytes. */
  getPublicKey(secretKey: Uint8Array): Bytes;
  /**
   * Signs a message of up to 256 MiB, deterministically and in constant time, and returns 64 bytes. Throws
   * `INVALID_KEY` unless the secret key has 32 bytes: of a 64-byte key from libsodium, pass the first half.
   *
   * @example
   * ```js
   * import { ed25519 } from 'fieldcurves/ed25519';
   *
   * const { secretKey, publicKey } = ed25519.keygen();
   * const message = new TextEncoder().encode('hello');
   * console.log(ed25519.verify(ed25519.sign(message, secretKey), message, publicKey)); // true
   * ```
   */
  sign(message: Uint8Array, secretKey: Uint8Array, options?: Ed25519SignOptions): Bytes;
  /**
   * Whether the signature holds for the message under the public key, in variable time. Malformed bytes give false, but
   * a wrong length throws `INVALID_SIGNATURE` or `INVALID_KEY`. A key of small order is accepted unless `zip215` is
   * false.
   */
  verify(
    signature: Uint8Array,
    message: Uint8Array,
    publicKey: Uint8Array,
    options?: Ed25519VerifyOptions,
  ): boolean;
  /** Returns what `verify` does for each item, and false where a length is wrong. It is fastest when all are valid. */
  verifyBatch(items: readonly SignedMessage[], options?: Ed25519VerifyOptions): boolean[];
  /**
   * Returns a copy of the key under which `verify` is faster, with the same verdicts. Pass this very array, since the
   * tables belong to it. Throws `INVALID_KEY` if the key encodes no point.
   */
  preparePublicKey(publicKey: Uint8Array): Bytes;
  /** The class of the points of edwards25519, with the encoding of RFC 8032. */
  readonly Point: Ed25519PointClass;
  /** Functions that make, test and convert keys. */
  readonly utils: {
    /** Returns 32 random bytes, or a copy of `seed`, which must have 32. */
    randomSecretKey(seed?: Uint8Array): Bytes;
    /** Whether it is 32 bytes. Any such bytes are a secret key. */
    isValidSecretKey(secretKey: Uint8Array): boolean;
    /** Whether it encodes a point of any order. With `zip215` false, the encoding must be canonical. */
    isValidPublicKey(publicKey: Uint8Array, zip215?: boolean): boolean;
    /**
     * Returns the X25519 public key of the same secret. Throws `INVALID_KEY` for a key that is not canonical, or is the
     * neutral element.
     */
    toMontgomery(publicKey: Uint8Array): Bytes;
    /** Returns the X25519 secret key whose public key `toMontgomery` gives. It is constant-time. */
    toMontgomerySecret(secretKey: Uint8Array): Bytes;
    /** Returns the values that are derived from a secret key. Despite the name, three of them are secret. */
    getExtendedPublicKey(secretKey: Uint8Array): ExtendedKey;
  };
  /** Sizes in bytes. */
  readonly lengths: {
    /** A secret key has 32 bytes. */
    readonly secretKey: number;
    /** A public key has 32 bytes. */
    readonly publicKey: number;
    /** A signature has 64 bytes. */
    readonly signature: number;
    /** A seed for `keygen` has 32 bytes. */
    readonly seed: number;
  };
}

const BYTES = 32;

/** `sign` ignores `zip215`, so that one object serves every call. */
const OPTIONS = ['context', 'zip215'] as const;

function verifierFor(zip215: boolean): Verifier {
  return (wasm, ...parameters) => wasm.part('curve25519').ed25519_verify(...parameters, zip215);
}

const [BY_ZIP_215, STRICTLY] = [/* @__PURE__ */ verifierFor(true), /* @__PURE__ */ verifierFor(false)];

function checkContext(context: unknown): void {
  if (context === undefined || checkBytes('the context', context).length === 0) return;
  throw new FieldCurvesError('UNSUPPORTED', 'Ed25519 has no context, and Ed25519ctx is not offered');
}

function readRules(what: string, options: Ed25519VerifyOptions | undefined): Verifier {
  const { context, zip215 = true } = checkOptions(what, options, OPTIONS);
  checkContext(context);
  return checkBoolean('zip215', zip215) ? BY_ZIP_215 : STRICTLY;
}

/** libsodium and TweetNaCl append the public key to a secret key, and their users meet this error first. */
function checkSecretKey(secretKey: unknown): Uint8Array {
  if (isBytes(secretKey) && secretKey.length === 2 * BYTES) {
    throw new FieldCurvesError(
      'INVALID_KEY',
      "the secret key must be 32 bytes, not 64. If it is libsodium's, pass its first half",
    );
  }
  return checkLength('INVALID_KEY', 'the secret key', secretKey, BYTES);
}

function getPublicKey(domain: Domain, secretKey: Uint8Array): Bytes {
  checkSecretKey(secretKey);
  return domain.call('secret', 'baseTable', (_, D, wasm) => {
    const result = wasm.take(BYTES);
    wasm.part('curve25519').ed25519_public_key(D, result, wasm.putBytes(secretKey));
    return wasm.getBytes(result, BYTES);
  });
}

function sign(
  domain: Domain,
  message: Uint8Array,
  secretKey: Uint8Array,
  options?: Ed25519SignOptions,
): Bytes {
  checkContext(checkOptions<Ed25519VerifyOptions>('sign', options, OPTIONS).context);
  checkMessage('the message', message);
  checkSecretKey(secretKey);
  return domain.call('secret', 'baseTable', (_, D, wasm) => {
    const result = wasm.take(2 * BYTES);
    const [text, key] = [wasm.putBytes(message), wasm.putBytes(secretKey)];
    wasm.part('curve25519').ed25519_sign(D, result, text, message.length, key);
    return wasm.getBytes(result, 2 * BYTES);
  });
}

/** The clamped scalar, or the prefix of nonces. */
function expandedHalf(domain: Domain, secretKey: Uint8Array, half: 'head' | 'prefix'): Bytes {
  checkSecretKey(secretKey);
  return domain.call('secret', undefined, (_, _D, wasm) => {
    const expanded = wasm.take(2 * BYTES);
    wasm.part('curve25519').ed25519_expand(expanded, wasm.putBytes(secretKey));
    return wasm.getBytes(half === 'head' ? expanded : expanded + BYTES, BYTES);
  });
}

function getExtendedPublicKey(domain: Domain<bigint>, secretKey: Uint8Array): ExtendedKey {
  const { Fn, fromBytes } = ed25519PointClassOf(domain.group);
  return wiping(new Uint8Array(checkSecretKey(secretKey)), (key) => {
    const [head, prefix] = [expandedHalf(domain, key, 'head'), expandedHalf(domain, key, 'prefix')];
    const pointBytes = getPublicKey(domain, key);
    return {
      head,
      prefix,
      scalar: Fn.create(Fn.fromBytes(head, true)),
      point: fromBytes(pointBytes),
      pointBytes,
    };
  });
}

function toMontgomery(group: Group, publicKey: Uint8Array): Bytes {
  const { words, isInfinite } = decodeOrThrow(group, 'INVALID_KEY', 'the public key', publicKey, false);
  if (isInfinite) {
    throw new FieldCurvesError(
      'INVALID_KEY',
      'the public key is the neutral element, which has no X25519 key',
    );
  }
  return group.call((_, curve, wasm) => {
    const u = wasm.take(BYTES);
    wasm.part('curve25519').ed25519_to_montgomery(curve, u, wasm.putWords(words));
    return wasm.getBytes(u, BYTES);
  });
}

function isValidPublicKey(group: Group, publicKey: Uint8Array, zip215 = true): boolean {
  checkBoolean('zip215', zip215);
  return (
    isBytes(publicKey) && publicKey.length === BYTES && typeof decode(group, publicKey, zip215) !== 'string'
  );
}

function randomSecretKey(seed?: Uint8Array): Bytes {
  return withSeed(seed, BYTES, (bytes) => new Uint8Array(bytes));
}

/** @internal `curve` is edwards25519, and is first touched by the first call. */
export function createEd25519(curve: { readonly group: Group<bigint> }): Ed25519 {
  const { group } = curve;
  const domain = (): Domain<bigint> => domainOf(group, 'ed25519');
  const scheme = Object.freeze<Ed25519>({
    keygen(seed) {
      const secretKey = randomSecretKey(seed);
      return { secretKey, publicKey: getPublicKey(domain(), secretKey) };
    },
    getPublicKey: (secretKey) => getPublicKey(domain(), secretKey),
    sign: (message, secretKey, options) => sign(domain(), message, secretKey, options),
    verify: (signature, message, publicKey, options) =>
      verifySignature(domain(), readRules('verify', options), signature, message, publicKey),
    verifyBatch: (items, options) => verifySignatures(domain(), readRules('verifyBatch', options), items),
    preparePublicKey: (publicKey) =>
      prepareKey(domain(), publicKey, (key) =>
        decodeOrThrow(group, 'INVALID_KEY', 'the public key', key, true),
      ),
    get Point() {
      return ed25519PointClassOf(group);
    },
    utils: Object.freeze<Ed25519['utils']>({
      randomSecretKey,
      isValidSecretKey: (secretKey) => isBytes(secretKey) && secretKey.length === BYTES,
      isValidPublicKey: (publicKey, zip215) => isValidPublicKey(group, publicKey, zip215),
      toMontgomery: (publicKey) => toMontgomery(group, publicKey),
      toMontgomerySecret: (secretKey) => expandedHalf(domain(), secretKey, 'head'),
      getExtendedPublicKey: (secretKey) => getExtendedPublicKey(domain(), secretKey),
    }),
    lengths: Object.freeze({ secretKey: BYTES, publicKey: BYTES, signature: 2 * BYTES, seed: BYTES }),
  });
  curveOfScheme.set(scheme, curve);
  schemeOrigins.set(scheme, { name: 'ed25519', group });
  return scheme;
}
