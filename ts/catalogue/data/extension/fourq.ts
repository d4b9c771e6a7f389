import type { ExtensionRecord } from '../record.js';

const D = [0xe40000000000000142n, 0x5e472f846657e0fcb3821488f1fc0c8dn] as const;

/** Costello and Longa, FourQ: Four-Dimensional Decompositions on a Q-curve over the Mersenne Prime. */
export const fourq: ExtensionRecord = {
  name: 'FourQ',
  aliases: ['Curve4Q'],
  field: { kind: 'extension', p: 0x7fffffffffffffffffffffffffffffffn, degree: 2, omega: -1n },
  form: 'edwards',
  a: [0x7ffffffffffffffffffffffffffffffen, 0n],
  b: D,
  d: D,
  generator: {
    x: [0x1a3472237c2fb305286592ad7b3833aan, 0x1e1f553f2878aa9c96869fb360ac77f6n],
    y: [0xe3fee9ba120785ab924a2462bcbb287n, 0x6e1c4af8630e024249a7c344844c8b5cn],
  },
  order: 0x29cbc14e5e0a72f05397829cbc14e5dfbd004dfe0f79992fb2540ec7768ce7n,
  cofactor: 392n,
};
