// The entry fieldcurves/binary: the named curves over binary fields.
import * as data from './catalogue/data/binary/index.js';
import { binaryCurve } from './catalogue/named/binary.js';

export const sect113r1 = /* @__PURE__ */ binaryCurve(data.sect113r1);
export const sect113r2 = /* @__PURE__ */ binaryCurve(data.sect113r2);
export const sect131r1 = /* @__PURE__ */ binaryCurve(data.sect131r1);
export const sect131r2 = /* @__PURE__ */ binaryCurve(data.sect131r2);
export const sect163k1 = /* @__PURE__ */ binaryCurve(data.sect163k1);
export const sect163r1 = /* @__PURE__ */ binaryCurve(data.sect163r1);
export const sect163r2 = /* @__PURE__ */ binaryCurve(data.sect163r2);
export const sect193r1 = /* @__PURE__ */ binaryCurve(data.sect193r1);
export const sect193r2 = /* @__PURE__ */ binaryCurve(data.sect193r2);
export const sect233k1 = /* @__PURE__ */ binaryCurve(data.sect233k1);
export const sect233r1 = /* @__PURE__ */ binaryCurve(data.sect233r1);
export const sect239k1 = /* @__PURE__ */ binaryCurve(data.sect239k1);
export const sect283k1 = /* @__PURE__ */ binaryCurve(data.sect283k1);
export const sect283r1 = /* @__PURE__ */ binaryCurve(data.sect283r1);
export const sect409k1 = /* @__PURE__ */ binaryCurve(data.sect409k1);
export const sect409r1 = /* @__PURE__ */ binaryCurve(data.sect409r1);
export const sect571k1 = /* @__PURE__ */ binaryCurve(data.sect571k1);
export const sect571r1 = /* @__PURE__ */ binaryCurve(data.sect571r1);
export const sect163k1Normal = /* @__PURE__ */ binaryCurve(data.sect163k1Normal);
export const sect163r2Normal = /* @__PURE__ */ binaryCurve(data.sect163r2Normal);
export const sect233k1Normal = /* @__PURE__ */ binaryCurve(data.sect233k1Normal);
export const sect233r1Normal = /* @__PURE__ */ binaryCurve(data.sect233r1Normal);
export const sect283k1Normal = /* @__PURE__ */ binaryCurve(data.sect283k1Normal);
export const sect283r1Normal = /* @__PURE__ */ binaryCurve(data.sect283r1Normal);
export const sect409k1Normal = /* @__PURE__ */ binaryCurve(data.sect409k1Normal);
export const sect409r1Normal = /* @__PURE__ */ binaryCurve(data.sect409r1Normal);
export const sect571k1Normal = /* @__PURE__ */ binaryCurve(data.sect571k1Normal);
export const sect571r1Normal = /* @__PURE__ */ binaryCurve(data.sect571r1Normal);
export const c2pnb163v1 = /* @__PURE__ */ binaryCurve(data.c2pnb163v1);
export const c2pnb163v2 = /* @__PURE__ */ binaryCurve(data.c2pnb163v2);
export const c2pnb163v3 = /* @__PURE__ */ binaryCurve(data.c2pnb163v3);
export const c2pnb176w1 = /* @__PURE__ */ binaryCurve(data.c2pnb176w1);
export const c2tnb191v1 = /* @__PURE__ */ binaryCurve(data.c2tnb191v1);
export const c2tnb191v2 = /* @__PURE__ */ binaryCurve(data.c2tnb191v2);
export const c2tnb191v3 = /* @__PURE__ */ binaryCurve(data.c2tnb191v3);
export const c2onb191v4 = /* @__PURE__ */ binaryCurve(data.c2onb191v4);
export const c2onb191v5 = /* @__PURE__ */ binaryCurve(data.c2onb191v5);
export const c2pnb208w1 = /* @__PURE__ */ binaryCurve(data.c2pnb208w1);
export const c2tnb239v1 = /* @__PURE__ */ binaryCurve(data.c2tnb239v1);
export const c2tnb239v2 = /* @__PURE__ */ binaryCurve(data.c2tnb239v2);
export const c2tnb239v3 = /* @__PURE__ */ binaryCurve(data.c2tnb239v3);
export const c2onb239v4 = /* @__PURE__ */ binaryCurve(data.c2onb239v4);
export const c2pnb272w1 = /* @__PURE__ */ binaryCurve(data.c2pnb272w1);
export const c2pnb304w1 = /* @__PURE__ */ binaryCurve(data.c2pnb304w1);
export const c2tnb359v1 = /* @__PURE__ */ binaryCurve(data.c2tnb359v1);
export const c2pnb368w1 = /* @__PURE__ */ binaryCurve(data.c2pnb368w1);
export const c2tnb431r1 = /* @__PURE__ */ binaryCurve(data.c2tnb431r1);
export const wtls1 = /* @__PURE__ */ binaryCurve(data.wtls1);
export const wtls3 = /* @__PURE__ */ binaryCurve(data.wtls3);
export const wtls4 = /* @__PURE__ */ binaryCurve(data.wtls4);
export const wtls5 = /* @__PURE__ */ binaryCurve(data.wtls5);
export const wtls10 = /* @__PURE__ */ binaryCurve(data.wtls10);
export const wtls11 = /* @__PURE__ */ binaryCurve(data.wtls11);
export const smartE3 = /* @__PURE__ */ binaryCurve(data.smartE3);
export const limhwangB162 = /* @__PURE__ */ binaryCurve(data.limhwangB162);
export const liB155 = /* @__PURE__ */ binaryCurve(data.liB155);
export const liB173 = /* @__PURE__ */ binaryCurve(data.liB173);
export const liB174 = /* @__PURE__ */ binaryCurve(data.liB174);
export const liB183 = /* @__PURE__ */ binaryCurve(data.liB183);
export const liB191 = /* @__PURE__ */ binaryCurve(data.liB191);
export const liB233 = /* @__PURE__ */ binaryCurve(data.liB233);
export const liB239 = /* @__PURE__ */ binaryCurve(data.liB239);

export * from './curve/common-exports.js';
export {
  c2pnb176w1 as c2pnb176v1,
  sect163k1 as k163,
  sect163r2 as b163,
  sect233k1 as k233,
  sect233r1 as b233,
  sect283k1 as k283,
  sect283r1 as b283,
  sect409k1 as k409,
  sect409r1 as b409,
  sect571k1 as k571,
  sect571r1 as b571,
};
