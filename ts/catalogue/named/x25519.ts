import { createX25519, type X25519 } from '../../protocol/x25519.js';
import { curve25519 } from '../data/prime/other.js';
import { primeCurve } from './prime.js';

export const x25519: X25519 = /* @__PURE__ */ createX25519(/* @__PURE__ */ primeCurve(curve25519));
