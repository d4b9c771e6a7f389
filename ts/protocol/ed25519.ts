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

export interface Ed25519SignOptions {
  /** Plain Ed25519 has no context, so it must be empty. */
  readonly context?: Uint8Array | undefined;
}

export interface Ed25519VerifyOptions extends Ed25519SignOptions {
  /**
   * True by default: every encoding of a point is accepted, as in ZIP 215. False: R and the public key must be
   * canonical, as in RFC 8032, and a key of small order is refused. Either way the equation is multiplied by the cofactor.
   */
  readonly zip215?: boolean | undefined;
}

/** What a secret key stands for. All but the last two members are as secret as the key. */
export interface ExtendedKey {
  /** The clamped scalar, little-endian. */
  head: Bytes;
  /** What is hashed with a message to give its nonce. */
  prefix: Bytes;
  /** `head` modulo the order. */
  scalar: bigint;
  point: Ed25519Point;
  pointBytes: Bytes;
}

/** Ed25519, as in RFC 8032. Keys have 32 bytes, and a signature has 64. */
export interface Ed25519 {
  /** The secret key is a copy of the seed of 32 bytes, which is random unless given. */
  keygen(seed?: Uint8Array): KeyPair;
  getPublicKey(secretKey: Uint8Array): Bytes;
  /** Deterministic. The public key that it hashes is always derived from the secret one. */
  sign(message: Uint8Array, secretKey: Uint8Array, options?: Ed25519SignOptions): Bytes;
  /** False for bad signature or key bytes. It throws if either has the wrong length. */
  verify(
    signature: Uint8Array,
    message: Uint8Array,
    publicKey: Uint8Array,
    options?: Ed25519VerifyOptions,
  ): boolean;
  /** What `verify` gives for each item, and false where a length is wrong. */
  verifyBatch(items: readonly SignedMessage[], options?: Ed25519VerifyOptions): boolean[];
  /** A copy of the key that makes `verify` faster, with the same verdicts. It throws if the key is no point. */
  preparePublicKey(publicKey: Uint8Array): Bytes;
  readonly Point: Ed25519PointClass;
  readonly utils: {
    randomSecretKey(seed?: Uint8Array): Bytes;
    isValidSecretKey(secretKey: Uint8Array): boolean;
    /** Whether it encodes a point of any order. With `zip215` false, the encoding must be canonical. */
    isValidPublicKey(publicKey: Uint8Array, zip215?: boolean): boolean;
    /** The X25519 public key of the same secret. The encoding must be canonical. */
    toMontgomery(publicKey: Uint8Array): Bytes;
    /** The X25519 secret key whose public key `toMontgomery` gives. */
    toMontgomerySecret(secretKey: Uint8Array): Bytes;
    getExtendedPublicKey(secretKey: Uint8Array): ExtendedKey;
  };
  readonly lengths: {
    readonly secretKey: number;
    readonly publicKey: number;
    readonly signature: number;
    readonly seed: number;
  };
}

const BYTES = 32;

/** `sign` ignores `zip215`, so that one object serves every call. */
const OPTIONS = ['context', 'zip215'] as const;

/** The check of a single signature halves its scalars, which needs a comb for the generator. */
function verifierFor(zip215: boolean): Verifier {
  return {
    table: 'combTable',
    run: (wasm, ...parameters) => wasm.part('curve25519').ed25519_verify(...parameters, zip215),
  };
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
