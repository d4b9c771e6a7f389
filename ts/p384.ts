// The entry fieldcurves/p384: P-384 alone, with a Wasm module of its own.
import { p384 as record } from './catalogue/data/prime/nist.js';
import { singleCurve } from './catalogue/named/single.js';
import type { SingleCurve } from './curve/single-curve.js';
import { PLAIN_PRIME_ORDER } from './group/facts.js';
import { p384Core } from './runtime/p384-core.js';

export const p384: SingleCurve = /* @__PURE__ */ singleCurve(record, p384Core, PLAIN_PRIME_ORDER);

export * from './curve/common-exports.js';
