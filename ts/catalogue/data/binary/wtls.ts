// The curves of WAP-261, Wireless Transport Layer Security. Each has an OID of its own.
import { type BinaryRecord, renamed } from '../record.js';
import { sect113r1, sect163k1, sect233k1, sect233r1 } from './secg.js';
import { c2pnb163v1 } from './x962.js';

export const wtls1: BinaryRecord = {
  name: 'wap-wsg-idm-ecid-wtls1',
  aliases: ['wtls1'],
  oid: '2.23.43.1.4.1',
  field: { kind: 'binary', degree: 113, exponents: [113, 9, 0] },
  a: 1n,
  b: 1n,
  generator: { x: 0x1667979a40ba497e5d5c270780617n, y: 0xf44b4af1ecc2630e08785cebcc15n },
  order: 0xfffffffffffffffdbf91af6dea73n,
  cofactor: 2n,
};

export const wtls3: BinaryRecord = /* @__PURE__ */ renamed(sect163k1, {
  name: 'wap-wsg-idm-ecid-wtls3',
  aliases: ['wtls3'],
  oid: '2.23.43.1.4.3',
});

export const wtls4: BinaryRecord = /* @__PURE__ */ renamed(sect113r1, {
  name: 'wap-wsg-idm-ecid-wtls4',
  aliases: ['wtls4'],
  oid: '2.23.43.1.4.4',
});

export const wtls5: BinaryRecord = /* @__PURE__ */ renamed(c2pnb163v1, {
  name: 'wap-wsg-idm-ecid-wtls5',
  aliases: ['wtls5'],
  oid: '2.23.43.1.4.5',
});

export const wtls10: BinaryRecord = /* @__PURE__ */ renamed(sect233k1, {
  name: 'wap-wsg-idm-ecid-wtls10',
  aliases: ['wtls10'],
  oid: '2.23.43.1.4.10',
});

export const wtls11: BinaryRecord = /* @__PURE__ */ renamed(sect233r1, {
  name: 'wap-wsg-idm-ecid-wtls11',
  aliases: ['wtls11'],
  oid: '2.23.43.1.4.11',
});
