// The curves of WAP-261, Wireless Transport Layer Security. Each has an OID of its own.
import { type PrimeRecord, renamed } from '../record.js';
import { p224 } from './nist.js';
import { secp112r1, secp160r2 } from './secg.js';

export const wtls6: PrimeRecord = /* @__PURE__ */ renamed(secp112r1, {
  name: 'wap-wsg-idm-ecid-wtls6',
  aliases: ['wtls6'],
  oid: '2.23.43.1.4.6',
});

/** With OpenSSL's numbers; some lists give those of secp160r1. */
export const wtls7: PrimeRecord = /* @__PURE__ */ renamed(secp160r2, {
  name: 'wap-wsg-idm-ecid-wtls7',
  aliases: ['wtls7'],
  oid: '2.23.43.1.4.7',
});

export const wtls8: PrimeRecord = {
  name: 'wap-wsg-idm-ecid-wtls8',
  aliases: ['wtls8'],
  oid: '2.23.43.1.4.8',
  field: { kind: 'prime', p: 0xfffffffffffffffffffffffffde7n },
  a: 0n,
  b: 3n,
  generator: { x: 1n, y: 2n },
  order: 0x100000000000001ecea551ad837e9n,
  cofactor: 1n,
};

export const wtls9: PrimeRecord = {
  name: 'wap-wsg-idm-ecid-wtls9',
  aliases: ['wtls9'],
  oid: '2.23.43.1.4.9',
  field: { kind: 'prime', p: 0xfffffffffffffffffffffffffffffffffffc808fn },
  a: 0n,
  b: 3n,
  generator: { x: 1n, y: 2n },
  order: 0x100000000000000000001cdc98ae0e2de574abf33n,
  cofactor: 1n,
};

export const wtls12: PrimeRecord = /* @__PURE__ */ renamed(p224, {
  name: 'wap-wsg-idm-ecid-wtls12',
  aliases: ['wtls12'],
  oid: '2.23.43.1.4.12',
});
