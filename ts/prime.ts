// The entry fieldcurves/prime: the named curves over prime fields.
import * as data from './catalogue/data/prime/index.js';
import { primeCurve } from './catalogue/named/prime.js';
import { createEd25519, type Ed25519 } from './protocol/ed25519.js';
import { createSchnorr, type Schnorr } from './protocol/schnorr.js';

export const p192 = /* @__PURE__ */ primeCurve(data.p192);
export const p224 = /* @__PURE__ */ primeCurve(data.p224);
export const p256 = /* @__PURE__ */ primeCurve(data.p256);
export const p384 = /* @__PURE__ */ primeCurve(data.p384);
export const p521 = /* @__PURE__ */ primeCurve(data.p521);
export const secp112r1 = /* @__PURE__ */ primeCurve(data.secp112r1);
export const secp112r2 = /* @__PURE__ */ primeCurve(data.secp112r2);
export const secp128r1 = /* @__PURE__ */ primeCurve(data.secp128r1);
export const secp128r2 = /* @__PURE__ */ primeCurve(data.secp128r2);
export const secp160k1 = /* @__PURE__ */ primeCurve(data.secp160k1);
export const secp160r1 = /* @__PURE__ */ primeCurve(data.secp160r1);
export const secp160r2 = /* @__PURE__ */ primeCurve(data.secp160r2);
export const secp192k1 = /* @__PURE__ */ primeCurve(data.secp192k1);
export const secp224k1 = /* @__PURE__ */ primeCurve(data.secp224k1);
export const secp256k1 = /* @__PURE__ */ primeCurve(data.secp256k1);
export const prime192v2 = /* @__PURE__ */ primeCurve(data.prime192v2);
export const prime192v3 = /* @__PURE__ */ primeCurve(data.prime192v3);
export const prime239v1 = /* @__PURE__ */ primeCurve(data.prime239v1);
export const prime239v2 = /* @__PURE__ */ primeCurve(data.prime239v2);
export const prime239v3 = /* @__PURE__ */ primeCurve(data.prime239v3);
export const brainpoolP160r1 = /* @__PURE__ */ primeCurve(data.brainpoolP160r1);
export const brainpoolP160t1 = /* @__PURE__ */ primeCurve(data.brainpoolP160t1);
export const brainpoolP192r1 = /* @__PURE__ */ primeCurve(data.brainpoolP192r1);
export const brainpoolP192t1 = /* @__PURE__ */ primeCurve(data.brainpoolP192t1);
export const brainpoolP224r1 = /* @__PURE__ */ primeCurve(data.brainpoolP224r1);
export const brainpoolP224t1 = /* @__PURE__ */ primeCurve(data.brainpoolP224t1);
export const brainpoolP256r1 = /* @__PURE__ */ primeCurve(data.brainpoolP256r1);
export const brainpoolP256t1 = /* @__PURE__ */ primeCurve(data.brainpoolP256t1);
export const brainpoolP320r1 = /* @__PURE__ */ primeCurve(data.brainpoolP320r1);
export const brainpoolP320t1 = /* @__PURE__ */ primeCurve(data.brainpoolP320t1);
export const brainpoolP384r1 = /* @__PURE__ */ primeCurve(data.brainpoolP384r1);
export const brainpoolP384t1 = /* @__PURE__ */ primeCurve(data.brainpoolP384t1);
export const brainpoolP512r1 = /* @__PURE__ */ primeCurve(data.brainpoolP512r1);
export const brainpoolP512t1 = /* @__PURE__ */ primeCurve(data.brainpoolP512t1);
export const sm2 = /* @__PURE__ */ primeCurve(data.sm2);
export const curve25519 = /* @__PURE__ */ primeCurve(data.curve25519);
export const edwards25519 = /* @__PURE__ */ primeCurve(data.edwards25519);
export const wtls6 = /* @__PURE__ */ primeCurve(data.wtls6);
export const wtls7 = /* @__PURE__ */ primeCurve(data.wtls7);
export const wtls8 = /* @__PURE__ */ primeCurve(data.wtls8);
export const wtls9 = /* @__PURE__ */ primeCurve(data.wtls9);
export const wtls12 = /* @__PURE__ */ primeCurve(data.wtls12);
export const smartE1 = /* @__PURE__ */ primeCurve(data.smartE1);
export const limhwangP1 = /* @__PURE__ */ primeCurve(data.limhwangP1);

export const schnorr: Schnorr = /* @__PURE__ */ createSchnorr(secp256k1);
export const ed25519: Ed25519 = /* @__PURE__ */ createEd25519(edwards25519);

export { x25519 } from './catalogue/named/x25519.js';

export * from './curve/common-exports.js';
export {
  p192 as secp192r1,
  p192 as prime192v1,
  p224 as secp224r1,
  p256 as secp256r1,
  p256 as prime256v1,
  p384 as secp384r1,
  p521 as secp521r1,
};
