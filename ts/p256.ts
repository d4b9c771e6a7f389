// The entry fieldcurves/p256: P-256 alone, with a Wasm module of its own.
import { p256 as record } from './catalogue/data/prime/nist.js';
import { singleCurve } from './catalogue/named/single.js';
import type { SingleCurve } from './curve/single-curve.js';
import { PLAIN_PRIME_ORDER } from './group/facts.js';
import { p256Core } from './runtime/p256-core.js';

export const p256: SingleCurve = /* @__PURE__ */ singleCurve(record, p256Core, PLAIN_PRIME_ORDER);

export * from './curve/common-exports.js';
