// JSON Web Keys: RFC 7518 for the NIST curves, RFC 8812 for secp256k1 and RFC 8037 for X25519.
import type { BaseCurve } from '../curve/base-curve.js';
import { typeOf } from '../runtime/checks.js';
import { FieldCurvesError } from '../runtime/errors.js';
import { checkLimit, LIMITS } from '../runtime/limits.js';
import { encrypted, invalidKey, otherKind } from './errors.js';
import type { Finder } from './finder.js';
import { type Halves, isX25519, toWidth, X25519_OID } from './key.js';
import { fromBase64, toBase64Url } from './text.js';

/** What `exportKey` writes. It is a type alias so that it also fits the JsonWebKey of node:crypto. */
export type Jwk = { kty: 'EC' | 'OKP'; crv: string; x: string; y?: string; d?: string };

type Members = Readonly<Record<string, unknown>>;

/** The OID of each curve that has a JWK name. */
const OIDS: Readonly<Record<string, string>> = {
  'P-256': '1.2.840.10045.3.1.7',
  'P-384': '1.3.132.0.34',
  'P-521': '1.3.132.0.35',
  secp256k1: '1.3.132.0.10',
  X25519: X25519_OID,
};

function shown(value: unknown): string {
  return typeof value === 'string' ? `'${value.slice(0, 40)}'` : typeOf(value);
}

function member(jwk: Members, name: string): Uint8Array | undefined {
  const text = jwk[name];
  if (text === undefined || text === null) return undefined;
  if (typeof text === 'string')
    checkLimit(`the length of the JWK's ${name}`, text.length, LIMITS.keyFileBytes);
  const bytes = typeof text === 'string' && text.trim().length % 4 !== 1 && fromBase64(text.trim());
  if (!bytes) throw invalidKey(`the JWK's member ${name} is truncated or is not base64url text`);
  return bytes;
}

function readPoint(jwk: Members, width: number): Uint8Array | undefined {
  const [x, y] = [member(jwk, 'x'), member(jwk, 'y')];
  if (!x && !y) return undefined;
  if (!x || !y) throw invalidKey(`the JWK lacks its member ${x ? 'y' : 'x'}`);
  return Uint8Array.of(4, ...toWidth("the JWK's x", x, width), ...toWidth("the JWK's y", y, width));
}

/** The one key that is meant: of a JWK Set or a lone JWK, and with this `kid` if one is given. */
function pickKey(object: Members, kid: string | undefined): Members {
  const all: readonly unknown[] = Array.isArray(object.keys) ? object.keys : [object];
  const keys = kid === undefined ? all : all.filter((key) => (key as Members | null)?.kid === kid);
  if (keys.length === 1 && typeOf(keys[0]) === 'an object') return keys[0] as Members;
  if (kid !== undefined)
    throw invalidKey(`${keys.length === 0 ? 'no key has' : 'several keys have'} the kid ${shown(kid)}`);
  throw invalidKey(`this is a JWK Set of ${keys.length} items; import one of its keys, or give its kid`);
}

export function readJwk(
  object: Members,
  { finder, kid }: { finder: Finder; kid: string | undefined },
): Halves {
  const jwk = pickKey(object, kid);
  const { kty, crv } = jwk;
  if (kty === 'RSA') throw otherKind('an RSA key');
  if (kty === 'oct') throw otherKind('a symmetric key');
  if (kty === undefined && 'ciphertext' in jwk) throw encrypted();
  if (kty !== 'EC' && kty !== 'OKP') throw invalidKey(`a JWK's kty must be 'EC' or 'OKP', not ${shown(kty)}`);
  const names = Object.keys(OIDS).filter((name) => (OIDS[name] === X25519_OID) === (kty === 'OKP'));
  if (typeof crv !== 'string' || !names.includes(crv)) {
    const message = `the JWK's crv is ${shown(crv)}; with kty ${kty} the choices are ${names.join(', ')}`;
    throw new FieldCurvesError('UNSUPPORTED', message, { choices: names });
  }
  const curve = finder.named(OIDS[crv], crv);
  const publicKey = kty === 'EC' ? readPoint(jwk, curve.field.BYTES) : member(jwk, 'x');
  return { curve, publicKey, secretKey: member(jwk, 'd') };
}

/** `publicKey` is uncompressed. */
export function writeJwk(curve: BaseCurve, publicKey: Uint8Array, secretKey: Uint8Array | undefined): Jwk {
  const names = Object.keys(OIDS);
  const crv = names.find((name) => OIDS[name] === curve.oid);
  if (!crv) {
    const message = `${curve.name} has no JWK name; the curves with one are ${names.join(', ')}`;
    throw new FieldCurvesError('UNSUPPORTED', message);
  }
  const secret = secretKey && { d: toBase64Url(secretKey) };
  if (isX25519(curve)) return { kty: 'OKP', crv, x: toBase64Url(publicKey), ...secret };
  const middle = 1 + curve.field.BYTES;
  const [x, y] = [publicKey.subarray(1, middle), publicKey.subarray(middle)].map(toBase64Url);
  return { kty: 'EC', crv, x, y, ...secret };
}
