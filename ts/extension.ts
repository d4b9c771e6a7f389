// The entry fieldcurves/extension: the named curves over extension fields.
import * as data from './catalogue/data/extension/index.js';
import { extensionCurve } from './catalogue/named/extension.js';

export const fourq = /* @__PURE__ */ extensionCurve(data.fourq);
export const hoshinoP5 = /* @__PURE__ */ extensionCurve(data.hoshinoP5);
export const smartE2 = /* @__PURE__ */ extensionCurve(data.smartE2);
export const limhwangP2 = /* @__PURE__ */ extensionCurve(data.limhwangP2);
export const limhwangP3 = /* @__PURE__ */ extensionCurve(data.limhwangP3);
export const limhwangP5 = /* @__PURE__ */ extensionCurve(data.limhwangP5);
export const limhwangP6 = /* @__PURE__ */ extensionCurve(data.limhwangP6);
export const limhwangP7 = /* @__PURE__ */ extensionCurve(data.limhwangP7);
export const limhwangP10 = /* @__PURE__ */ extensionCurve(data.limhwangP10);
export const limhwangP11 = /* @__PURE__ */ extensionCurve(data.limhwangP11);
export const limhwangP12 = /* @__PURE__ */ extensionCurve(data.limhwangP12);
export const limhwangP13 = /* @__PURE__ */ extensionCurve(data.limhwangP13);

export * from './curve/common-exports.js';
