import { checkBytes, checkChoice, checkOptions, typeOf, wrongType } from '../runtime/checks.js';
import { FieldCurvesError } from '../runtime/errors.js';
import { type CurveChoice, checkCurve } from './domain.js';
import { invalidKey } from './errors.js';
import { type Jwk, writeJwk } from './jwk.js';
import { completeKey, isX25519, type Key } from './key.js';
import { writePkcs8, writeSec1, writeSpki } from './structures.js';
import { writePem } from './text.js';

/** What `importKey` returns, or `{ curve, ...curve.keygen() }`. Either half may be left out. */
export interface ExportableKey {
  readonly curve: CurveChoice;
  readonly publicKey?: Uint8Array;
  readonly secretKey?: Uint8Array;
}

export type KeyFormat = 'pkcs8' | 'sec1' | 'spki' | 'jwk';

export interface ExportOptions {
  /** `pem` by default. A JWK has none. */
  readonly encoding?: 'pem' | 'der';
}

type Asn1Format = Exclude<KeyFormat, 'jwk'>;

const LABELS = { pkcs8: 'PRIVATE KEY', sec1: 'EC PRIVATE KEY', spki: 'PUBLIC KEY' };

function checkKey(key: ExportableKey): Key {
  if (typeOf(key) !== 'an object') throw wrongType('a key', '{ curve, publicKey, secretKey }', key);
  const { curve, publicKey, secretKey } = key;
  return completeKey({
    curve: checkCurve(curve),
    publicKey: publicKey === undefined ? undefined : checkBytes('publicKey', publicKey),
    secretKey: secretKey === undefined ? undefined : checkBytes('secretKey', secretKey),
  });
}

/** Writes a key, after validating it. Points are uncompressed, and the curve is named by its OID. */
export function exportKey(key: ExportableKey, format: 'jwk'): Jwk;
export function exportKey(key: ExportableKey, format: Asn1Format, options?: { encoding?: 'pem' }): string;
export function exportKey(
  key: ExportableKey,
  format: Asn1Format,
  options: { encoding: 'der' },
): Uint8Array<ArrayBuffer>;
export function exportKey(
  key: ExportableKey,
  format: KeyFormat,
  options?: ExportOptions,
): string | Uint8Array | Jwk;
export function exportKey(
  key: ExportableKey,
  format: KeyFormat,
  options?: ExportOptions,
): string | Uint8Array | Jwk {
  checkChoice('key format', format, ['pkcs8', 'sec1', 'spki', 'jwk']);
  const { encoding = 'pem' } = checkOptions(
    `the format ${format}`,
    options,
    format === 'jwk' ? [] : ['encoding'],
  );
  checkChoice('encoding', encoding, ['pem', 'der']);
  const { curve, publicKey, secretKey } = checkKey(key);
  const { oid } = curve;
  if (!oid) {
    const message = `${curve.name} has no OID or JWK name, so no key file can name it; store the key's bytes`;
    throw new FieldCurvesError('UNSUPPORTED', message);
  }
  const written = {
    oid,
    publicKey: isX25519(curve) ? publicKey : curve.Point.fromBytes(publicKey).toBytes(false),
  };
  if (format === 'jwk') return writeJwk(written, secretKey);
  const encode = (bytes: Uint8Array): string | Uint8Array =>
    encoding === 'der' ? bytes : writePem(LABELS[format], bytes);
  if (format === 'spki') return encode(writeSpki(written));
  if (!secretKey)
    throw invalidKey(`the format ${format} needs a secret key; a public key goes as spki or jwk`);
  if (format === 'pkcs8') return encode(writePkcs8(written, secretKey));
  if (isX25519(curve)) throw new FieldCurvesError('UNSUPPORTED', 'an X25519 key has no sec1 form; use pkcs8');
  return encode(writeSec1(written, secretKey));
}
