// Prime curves of the papers.
// scripts/curves/derive.gp has the rules that give the curves which the papers do not print.
import { type PrimeRecord, renamed } from '../record.js';
import { p192 } from './nist.js';

/** Smart, A Comparison of Different Finite Fields for Use in Elliptic Curve Cryptosystems. */
export const smartE1: PrimeRecord = /* @__PURE__ */ renamed(p192, {
  name: 'smart-e1',
  aliases: [],
});

/** Over a field of Lim and Hwang, Fast Implementation of Elliptic Curve Arithmetic in GF(p^n). */
export const limhwangP1: PrimeRecord = {
  name: 'limhwang-p1',
  aliases: [],
  field: { kind: 'prime', p: 0xfffffffffffffffffffffffffffffffffffff48bn },
  a: 0xfffffffffffffffffffffffffffffffffffff488n,
  b: 922n,
  generator: { x: 2n, y: 0x65841f047aacb55594c2cbcb2542c7dfb049c33fn },
  order: 0x10000000000000000000077be846884abe607126bn,
  cofactor: 1n,
};
