import { isBytes, typeOf, wrongType } from '../runtime/checks.js';
import { FieldCurvesError } from '../runtime/errors.js';
import { checkLimit, LIMITS } from '../runtime/limits.js';
import { readValue, TAG, type Value } from './der.js';
import { encrypted, invalidKey, otherKind, truncated } from './errors.js';
import type { Finder } from './finder.js';
import { readJwk } from './jwk.js';
import { type CheckedKey, completeKey, equalBytes } from './key.js';
import { isParameters, readStructure } from './structures.js';
import { bareBase64, decodeText, fromBase64, type PemBlock, readPem, withoutInvisibles } from './text.js';

/** What the caller asks of the key. */
interface Wanted {
  readonly finder: Finder;
  readonly kid: string | undefined;
}

const SIZE = 'the size of a key file in bytes';
const WHITE_SPACE = [0, 9, 10, 13, 32];

/** A file may repeat its key, but nothing says which of two different ones is meant. */
function readKeys(values: readonly Value[], parameters: Value | undefined, wanted: Wanted): CheckedKey {
  if (wanted.kid !== undefined) throw invalidKey('only a JWK has a kid, and this key is not one');
  if (values.length === 0) throw invalidKey('the file has EC parameters but no key');
  const read = (value: Value): CheckedKey =>
    completeKey(readStructure(value, { finder: wanted.finder, parameters }));
  const key = read(values[0]);
  for (const value of values.slice(1)) {
    if (!equalBytes(read(value).publicKey, key.publicKey)) {
      throw invalidKey('the file has several different keys; import them one at a time');
    }
  }
  return key;
}

/** Every key's DER has a tag below 9 or a long length, which text that starts with "0" has not. */
function isDer(bytes: Uint8Array): boolean {
  if (bytes[0] !== TAG.sequence && bytes[0] !== TAG.oid) return false;
  return (bytes[1] >= 0x80 && bytes[1] <= 0x84) || bytes.some((byte) => byte >= 1 && byte <= 8);
}

function fromDer(bytes: Uint8Array, wanted: Wanted): CheckedKey {
  let { value, rest } = readValue(bytes);
  const parameters = isParameters(value) ? value : undefined;
  if (parameters && rest.length === 0) return readKeys([], parameters, wanted);
  if (parameters) ({ value, rest } = readValue(rest));
  if (!rest.every((byte) => WHITE_SPACE.includes(byte))) {
    throw invalidKey(`the key's DER is followed by ${rest.length} more bytes`);
  }
  return readKeys([value], parameters, wanted);
}

function openSsh(): FieldCurvesError {
  return new FieldCurvesError(
    'UNSUPPORTED',
    'this is an OpenSSH key; convert it with `ssh-keygen -p -m pkcs8`, or a public one with `ssh-keygen -e -m pkcs8`',
  );
}

function valueOfBlock({ label, body }: PemBlock): Value {
  if (/SSH/.test(label)) throw openSsh();
  if (/^(RSA|DSA) /.test(label)) throw otherKind(label.startsWith('RSA') ? 'an RSA key' : 'a DSA key');
  if (label.startsWith('ENCRYPTED') || /Proc-Type: *4, *ENCRYPTED/.test(body)) throw encrypted();
  const bytes = fromBase64(bareBase64(body));
  if (!bytes) throw invalidKey(`the ${label} block has characters that are not base64`);
  return readValue(bytes).value;
}

/** Takes the private key; without one, the public key; without one, the first certificate, which leads its chain. */
function fromPem(blocks: readonly PemBlock[], wanted: Wanted): CheckedKey {
  const labelled = (pattern: RegExp): PemBlock[] => blocks.filter(({ label }) => pattern.test(label));
  const certificates = labelled(/CERTIFICATE( REQUEST)?$/).slice(0, 1);
  const chosen = [labelled(/PRIVATE KEY$/), labelled(/PUBLIC KEY$/), certificates].find(
    (kind) => kind.length > 0,
  );
  const parameters = labelled(/^(EC|SM2) PARAMETERS$/)
    .slice(0, 1)
    .map(valueOfBlock)
    .at(0);
  if (!chosen && !parameters) throw invalidKey(`the file has a ${blocks[0].label} block but no key`);
  return readKeys((chosen ?? []).map(valueOfBlock), parameters, wanted);
}

function parseJson(text: string): Record<string, unknown> {
  try {
    return JSON.parse(text);
  } catch {
    // The parser's own message would quote the secret.
    throw text.endsWith('}') ? invalidKey('the JWK is not valid JSON') : truncated('its JSON does not end');
  }
}

function fromText(file: string, wanted: Wanted): CheckedKey {
  const text = withoutInvisibles(file);
  if (text === '') throw invalidKey('the key is empty');
  // Other JSON may hold a PEM, as the credentials of cloud services do.
  const isJwk = text.startsWith('{') && (text.includes('"kty"') || !text.includes('-----BEGIN'));
  if (isJwk) return completeKey(readJwk(parseJson(text), wanted));
  const blocks = readPem(text);
  if (blocks.length > 0) return fromPem(blocks, wanted);
  const pasted = text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1);
  if (pasted.includes('"kty"')) return completeKey(readJwk(parseJson(pasted), wanted));
  if (/^(ecdsa-sha2|ssh)-/.test(text)) throw openSsh();
  if (text.startsWith('-')) throw truncated('its BEGIN line is not whole');
  const bytes = fromBase64(bareBase64(text));
  if (bytes && isDer(bytes)) return fromDer(bytes, wanted);
  // Secret stores often hold a whole file in base64.
  if (bytes && /^(LS0tLS1|eyJ)/.test(text)) return fromText(decodeText(bytes), wanted);
  throw invalidKey(
    'the key is not PEM, DER or a JWK. Read a DER file as bytes, not as text; raw key bytes need no import',
  );
}

/** Tells the kinds of input apart, reads the key and validates it. With a `kid`, only a JWK that has it will do. */
export function readKey(input: unknown, finder: Finder, kid: string | undefined): CheckedKey {
  if (kid !== undefined && typeof kid !== 'string') throw wrongType('kid', 'a string', kid);
  const wanted = { finder, kid };
  if (typeof input === 'string') {
    checkLimit(SIZE, input.length, LIMITS.keyFileBytes);
    return fromText(input, wanted);
  }
  if (typeOf(input) === 'an object') return completeKey(readJwk(input as Record<string, unknown>, wanted));
  const bytes = typeOf(input) === 'an ArrayBuffer' ? new Uint8Array(input as ArrayBuffer) : input;
  if (!isBytes(bytes)) throw wrongType('a key', 'a string, a Uint8Array or a JWK', input);
  checkLimit(SIZE, bytes.length, LIMITS.keyFileBytes);
  return isDer(bytes) ? fromDer(Uint8Array.from(bytes), wanted) : fromText(decodeText(bytes), wanted);
}
