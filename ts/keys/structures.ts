// The ASN.1 structures that hold keys: ECPrivateKey (RFC 5915), PKCS #8 (RFC 5958), SubjectPublicKeyInfo
// (RFC 5480), their X25519 forms (RFC 8410), and certificates and their requests.
import type { BaseCurve } from '../curve/base-curve.js';
import { FieldCurvesError } from '../runtime/errors.js';
import { encode, encodeBits, encodeOid, readValue, TAG, type Value } from './der.js';
import { encrypted, invalidKey, otherKind, unknownCurve } from './errors.js';
import { type Finder, readCurve } from './finder.js';
import { completeKey, type Halves, isX25519, X25519_OID } from './key.js';

const EC_PUBLIC_KEY = '1.2.840.10045.2.1';

/** The general algorithm, those that restrict a key to ECDH or to MQV, and SM2. */
const EC_ALGORITHMS = [EC_PUBLIC_KEY, '1.3.132.1.12', '1.3.132.1.13', '1.2.156.10197.1.301'];

const OTHER_ALGORITHMS: Readonly<Record<string, string>> = {
  '1.2.840.113549.1.1.1': 'an RSA key',
  '1.2.840.113549.1.1.10': 'an RSA-PSS key',
  '1.2.840.113549.1.3.1': 'a Diffie-Hellman key',
  '1.2.840.10040.4.1': 'a DSA key',
  '1.2.840.10046.2.1': 'a Diffie-Hellman key',
  '1.3.101.111': 'an X448 key',
  '1.3.101.112': 'an Ed25519 key',
  '1.3.101.113': 'an Ed448 key',
};

/** What is known of the curve from outside a structure. */
export interface Context {
  readonly finder: Finder;
  /** The EC PARAMETERS beside the key. */
  readonly parameters?: Value;
}

/** Whether this is ECParameters, which OpenSSL writes before a new key. */
export function isParameters(value: Value): boolean {
  const isExplicit = value.startsWith(TAG.integer, TAG.sequence, TAG.sequence, TAG.octetString);
  return isExplicit || value.tag === TAG.oid;
}

function readAlgorithm(algorithm: Value, finder: Finder): BaseCurve {
  const oid = algorithm.at(0).oid('the algorithm');
  if (oid === X25519_OID) return finder.named(oid, 'X25519');
  if (EC_ALGORITHMS.includes(oid)) return readEcCurve(algorithm.at(1), finder);
  throw otherKind(OTHER_ALGORITHMS[oid] ?? `a key for the algorithm ${oid}`);
}

function readEcCurve(parameters: Value, finder: Finder): BaseCurve {
  if (parameters.tag === TAG.oid && parameters.oid('the curve') === X25519_OID)
    throw unknownCurve(X25519_OID);
  const curve = readCurve(parameters, finder);
  if (isX25519(curve)) throw invalidKey('this is an EC key, but an X25519 key was expected');
  return curve;
}

function readSec1(value: Value, { finder, parameters }: Context): Halves {
  if (value.at(0).integer('its version') !== 1n)
    throw invalidKey('the EC private key has an unknown version');
  const own = value.find(TAG.explicit0).at(0);
  const point = value.find(TAG.explicit1);
  return {
    curve: readEcCurve(own.tag === undefined ? (parameters ?? own) : own, finder),
    secretKey: value.at(1).contents(TAG.octetString, 'the secret key'),
    publicKey: point.tag === undefined ? undefined : point.at(0).bits('the public key'),
  };
}

function readPkcs8(value: Value, finder: Finder): Halves {
  const curve = readAlgorithm(value.at(1), finder);
  const inner = readValue(value.at(2).contents(TAG.octetString, 'the private key')).value;
  const halves: Halves = isX25519(curve)
    ? { curve, secretKey: inner.contents(TAG.octetString, 'the secret key') }
    : readSec1(inner, { finder: finder.expecting(curve) });
  const point = value.find(TAG.implicit1);
  if (point.tag === undefined) return halves;
  // The second version may hold the public key once more. Both copies must be right.
  return { ...completeKey(halves), publicKey: point.bits('the public key', TAG.implicit1) };
}

function readSpki(value: Value, finder: Finder): Halves {
  return { curve: readAlgorithm(value.at(0), finder), publicKey: value.at(1).bits('the public key') };
}

/** The SubjectPublicKeyInfo in the signed part of a certificate or a request. */
function subjectKey(signed: Value): Value {
  const isRequest = signed.at(3).tag === TAG.explicit0;
  return signed.at(isRequest ? 2 : signed.at(0).tag === TAG.explicit0 ? 6 : 5);
}

/** Tells the structures apart by their shape, since DER has no label and PEM labels are often wrong. */
export function readStructure(value: Value, context: Context): Halves {
  const { integer, sequence, octetString, bitString } = TAG;
  if (value.startsWith(integer, octetString)) return readSec1(value, context);
  if (value.startsWith(integer, sequence, octetString)) return readPkcs8(value, context.finder);
  if (value.startsWith(sequence, bitString)) return readSpki(value, context.finder);
  if (value.startsWith(sequence, sequence, bitString))
    return readSpki(subjectKey(value.at(0)), context.finder);
  if (value.startsWith(sequence, octetString)) throw encrypted();
  if (value.startsWith(integer, integer)) {
    const isDsa = value.at(5).tag === integer && value.at(6).tag === undefined;
    throw otherKind(isDsa ? 'a DSA key' : 'an RSA key');
  }
  if (value.startsWith(integer, sequence) && value.at(0).integer('its version') === 3n) {
    throw new FieldCurvesError(
      'UNSUPPORTED',
      'this is a PKCS#12 bundle, which is encrypted; extract the key with `openssl pkcs12 -nodes`',
    );
  }
  throw invalidKey('the DER is not a SEC1, PKCS#8 or SPKI key, nor an X.509 certificate');
}

/** What the writers take: the curve's OID, and the public key as the file holds it. */
export interface Written {
  readonly oid: string;
  readonly publicKey: Uint8Array;
}

function algorithmOf({ oid }: Written): Uint8Array {
  return encode(TAG.sequence, ...(oid === X25519_OID ? [oid] : [EC_PUBLIC_KEY, oid]).map(encodeOid));
}

export function writeSpki(key: Written): Uint8Array {
  return encode(TAG.sequence, algorithmOf(key), encodeBits(key.publicKey));
}

function ecPrivateKey(key: Written, secretKey: Uint8Array, ...parameters: Uint8Array[]): Uint8Array {
  const point = encode(TAG.explicit1, encodeBits(key.publicKey));
  return encode(
    TAG.sequence,
    encode(TAG.integer, [1]),
    encode(TAG.octetString, secretKey),
    ...parameters,
    point,
  );
}

export function writeSec1(key: Written, secretKey: Uint8Array): Uint8Array {
  return ecPrivateKey(key, secretKey, encode(TAG.explicit0, encodeOid(key.oid)));
}

export function writePkcs8(key: Written, secretKey: Uint8Array): Uint8Array {
  const inner = key.oid === X25519_OID ? encode(TAG.octetString, secretKey) : ecPrivateKey(key, secretKey);
  return encode(TAG.sequence, encode(TAG.integer, [0]), algorithmOf(key), encode(TAG.octetString, inner));
}
