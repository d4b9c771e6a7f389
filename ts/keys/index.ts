// The entry fieldcurves/keys.
export { type ExportableKey, exportKey, type ImportOptions, importKey } from './any-curve.js';
export type { ExportOptions, KeyFormat, KeyHalves } from './export.js';
export type { KeyCurve } from './finder.js';
export type { Jwk } from './jwk.js';
export type { JwkLabels, Key, KeyFor } from './key.js';
export { exportKeyFor, importKeyFor } from './one-curve.js';
