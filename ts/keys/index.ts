// The entry fieldcurves/keys.
export { type ExportableKey, type ExportOptions, exportKey, type KeyFormat } from './export.js';
export { type ImportOptions, importKey } from './import.js';
export type { Jwk } from './jwk.js';
export type { Key } from './key.js';
