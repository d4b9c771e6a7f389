// JSON Web Keys: RFC 7518 for the NIST curves, RFC 8812 for secp256k1 and RFC 8037 for X25519.
import { getCurve } from '../catalogue/catalogue.js';
import type { Curve } from '../curve/curve.js';
import { typeOf } from '../runtime/checks.js';
import { FieldCurvesError } from '../runtime/errors.js';
import { checkLimit, LIMITS } from '../runtime/limits.js';
import { settle } from './domain.js';
import { encrypted, invalidKey, otherKind } from './errors.js';
import { type Halves, toWidth } from './key.js';
import type { Written } from './structures.js';
import { fromBase64, toBase64Url } from './text.js';

/** What `exportKey` writes. It is a type alias so that it also fits the JsonWebKey of node:crypto. */
export type Jwk = { kty: 'EC' | 'OKP'; crv: string; x: string; y?: string; d?: string };

type Members = Readonly<Record<string, unknown>>;

const EC_NAMES = ['P-256', 'P-384', 'P-521', 'secp256k1'];
const NAMES = [...EC_NAMES, 'X25519'];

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

/** The key of a JWK Set that has just one. */
function onlyKey(keys: readonly unknown[]): Members {
  if (keys.length !== 1 || typeOf(keys[0]) !== 'an object') {
    throw invalidKey(`this is a JWK Set of ${keys.length} items; import one of its keys`);
  }
  return keys[0] as Members;
}

export function readJwk(object: Members, expected: Curve | undefined): Halves {
  const jwk = Array.isArray(object.keys) ? onlyKey(object.keys) : object;
  const { kty, crv } = jwk;
  if (kty === 'RSA') throw otherKind('an RSA key');
  if (kty === 'oct') throw otherKind('a symmetric key');
  if (kty === undefined && 'ciphertext' in jwk) throw encrypted();
  if (kty !== 'EC' && kty !== 'OKP') throw invalidKey(`a JWK's kty must be 'EC' or 'OKP', not ${shown(kty)}`);
  const names = kty === 'EC' ? EC_NAMES : ['X25519'];
  if (typeof crv !== 'string' || !names.includes(crv)) {
    const message = `the JWK's crv is ${shown(crv)}; with kty ${kty} the choices are ${names.join(', ')}`;
    throw new FieldCurvesError('UNSUPPORTED', message);
  }
  const curve = settle(getCurve(crv), expected);
  const publicKey = kty === 'EC' ? readPoint(jwk, curve.field.BYTES) : member(jwk, 'x');
  return { curve, publicKey, secretKey: member(jwk, 'd') };
}

export function writeJwk({ oid, publicKey }: Written, secretKey: Uint8Array | undefined): Jwk {
  const curve = getCurve(oid);
  const crv = NAMES.find((name) => getCurve(name) === curve);
  if (!crv) {
    const message = `${curve.name} has no JWK name; the curves with one are ${NAMES.join(', ')}`;
    throw new FieldCurvesError('UNSUPPORTED', message);
  }
  const secret = secretKey && { d: toBase64Url(secretKey) };
  if (!EC_NAMES.includes(crv)) return { kty: 'OKP', crv, x: toBase64Url(publicKey), ...secret };
  const middle = 1 + curve.field.BYTES;
  const [x, y] = [publicKey.subarray(1, middle), publicKey.subarray(middle)].map(toBase64Url);
  return { kty: 'EC', crv, x, y, ...secret };
}
