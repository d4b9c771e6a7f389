// The key functions that take any named curve, and so load the whole catalogue.
import { curveOf, findRecord, getCurve } from '../catalogue/catalogue.js';
import { allRecords } from '../catalogue/data/index.js';
import type { BaseCurve } from '../curve/base-curve.js';
import type { Curve } from '../curve/curve.js';
import type { SingleCurve } from '../curve/single-curve.js';
import type { Ed25519 } from '../protocol/ed25519.js';
import { curveOfScheme, type X25519 } from '../protocol/x25519.js';
import { checkOptions, typeOf, wrongType } from '../runtime/checks.js';
import { FieldCurvesError } from '../runtime/errors.js';
import type { Value } from './der.js';
import { invalidKey, unknownCurve } from './errors.js';
import { type Asn1Format, type ExportOptions, type KeyFormat, writeKey } from './export.js';
import { checkKeyCurve, type Finder } from './finder.js';
import { readKey } from './import.js';
import type { Jwk } from './jwk.js';
import type { JwkLabels, Key, KeyFor } from './key.js';
import { octetKindOf } from './octet-keys.js';
import { haveSameNumbers, isSpelledBy } from './parameters.js';

export type CurveChoice = Curve | X25519 | Ed25519 | string;

export interface ImportOptions {
  /** Refuses a key on any other curve, and supplies the curve of a raw point or a key that names none. */
  readonly curve?: CurveChoice;
  /** Picks the JWK with this `kid`, and refuses input that has none. */
  readonly kid?: string;
}

/** What `importKey` returns, or `{ curve, ...curve.keygen() }`. Either half may be left out. */
export interface ExportableKey extends JwkLabels {
  readonly curve: CurveChoice | SingleCurve;
  readonly publicKey?: Uint8Array;
  readonly secretKey?: Uint8Array;
}

function checkCurve(curve: unknown): BaseCurve {
  if (typeof curve === 'string') return getCurve(curve);
  const found = checkKeyCurve(curve, "a curve or a curve's name");
  // A scheme may rest on a curve without protocols, but a key gets the whole one.
  return curveOfScheme.has(curve as object) ? getCurve(found.name) : found;
}

/** `expected`, if it is the curve that was found or a user's definition of it. */
function settle(found: BaseCurve, expected: BaseCurve | undefined): BaseCurve {
  if (!expected) return found;
  const isOtherName = expected.name !== found.name && findRecord(expected.name) !== undefined;
  // A user's definition of curve25519 or edwards25519 has scalars for keys, and not the bytes of a scheme.
  if (isOtherName || octetKindOf(found) !== octetKindOf(expected) || !haveSameNumbers(found, expected)) {
    throw invalidKey(`the key is on the curve ${found.name}, but ${expected.name} was expected`);
  }
  return expected;
}

function curveNamed(oid: string): Curve {
  const record = findRecord(oid);
  if (!record) throw unknownCurve(oid);
  return curveOf(record);
}

function curveSpelledBy(parameters: Value): Curve {
  const order = parameters.at(4).integer('the order');
  // Of curves with the same numbers, the list has the one from the first standard first.
  const found = allRecords()
    .filter((record) => record.order === order)
    .map(curveOf)
    .find((curve) => isSpelledBy(curve, parameters));
  if (found) return found;
  throw new FieldCurvesError(
    'UNSUPPORTED',
    "the key's explicit parameters are those of no known curve; " +
      'if you trust them, give the curve from defineCurve as the option curve',
  );
}

function finderOfAll(expected: BaseCurve | undefined): Finder {
  return {
    expected,
    oidOf: (name) => findRecord(name)?.oid,
    named: (oid) => settle(curveNamed(oid), expected),
    spelled: (parameters) => settle(curveSpelledBy(parameters), expected),
    expecting: finderOfAll,
  };
}

/**
 * Reads a SEC1, PKCS#8 or SPKI key, or the key in an X.509 certificate, from PEM or DER; or a JWK, as an object or
 * as JSON; or, given its curve, a raw public point. The key is validated. A certificate's signature and dates are not.
 */
export function importKey(
  input: string | Uint8Array | ArrayBuffer | object,
  options: { readonly curve: SingleCurve; readonly kid?: string },
): KeyFor<SingleCurve>;
/** The same for any other curve, or for the one that the key names. */
export function importKey(input: string | Uint8Array | ArrayBuffer | object, options?: ImportOptions): Key;
export function importKey(
  input: unknown,
  options?: { readonly curve?: unknown; readonly kid?: string },
): KeyFor<BaseCurve> {
  const { curve, kid } = checkOptions('importKey', options, ['curve', 'kid']);
  return readKey(input, finderOfAll(curve === undefined ? undefined : checkCurve(curve)), kid);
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
  if (typeOf(key) !== 'an object') throw wrongType('a key', '{ curve, publicKey, secretKey }', key);
  return writeKey(checkCurve(key.curve), key, format, options);
}
