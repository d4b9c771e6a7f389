// The key functions that are given their curve, and load no other.

import { checkOptions, typeOf, wrongType } from '../runtime/checks.js';
import { invalidKey } from './errors.js';
import { type Asn1Format, type ExportOptions, type KeyFormat, type KeyHalves, writeKey } from './export.js';
import { checkKeyCurve, finderOfOne, type KeyCurve } from './finder.js';
import { readKey } from './import.js';
import type { Jwk } from './jwk.js';
import type { KeyFor } from './key.js';

/** As `importKey`, for a key that must be on `curve`. `kid` picks a JWK. */
export function importKeyFor<C extends KeyCurve>(
  curve: C,
  input: string | Uint8Array | ArrayBuffer | object,
  options?: { readonly kid?: string },
): KeyFor<C> {
  const { kid } = checkOptions('importKeyFor', options, ['kid']);
  return { ...readKey(input, finderOfOne(checkKeyCurve(curve)), kid), curve };
}

/** As `exportKey`, for a key on `curve`, such as what its `keygen` gives. */
export function exportKeyFor(curve: KeyCurve, key: KeyHalves, format: 'jwk'): Jwk;
export function exportKeyFor(
  curve: KeyCurve,
  key: KeyHalves,
  format: Asn1Format,
  options?: { encoding?: 'pem' },
): string;
export function exportKeyFor(
  curve: KeyCurve,
  key: KeyHalves,
  format: Asn1Format,
  options: { encoding: 'der' },
): Uint8Array<ArrayBuffer>;
export function exportKeyFor(
  curve: KeyCurve,
  key: KeyHalves,
  format: KeyFormat,
  options?: ExportOptions,
): string | Uint8Array | Jwk;
export function exportKeyFor(
  curve: KeyCurve,
  key: KeyHalves,
  format: KeyFormat,
  options?: ExportOptions,
): string | Uint8Array | Jwk {
  if (typeOf(key) !== 'an object') throw wrongType('a key', '{ publicKey, secretKey }', key);
  const checked = checkKeyCurve(curve);
  // A key from an import says which curve it is on, and must not be written as one of another.
  const { curve: own } = key as { readonly curve?: unknown };
  if (own !== undefined && checkKeyCurve(own).name !== checked.name) {
    throw invalidKey(`the key is on the curve ${checkKeyCurve(own).name}, but ${checked.name} was expected`);
  }
  return writeKey(checked, key, format, options);
}
