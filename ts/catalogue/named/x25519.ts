import { BaseCurve } from '../../curve/base-curve.js';
import { PrimeField } from '../../field/prime.js';
import { PLAIN_PRIME_ORDER } from '../../group/facts.js';
import { createX25519, type X25519 } from '../../protocol/x25519.js';
import { primeCore } from '../../runtime/prime-core.js';
import { curve25519 } from '../data/prime/other.js';
import { paramsOf } from '../data/record.js';

/** It rests on a curve without protocols, so that a bundle of `x25519` alone has none of the others. */
function onCurve25519(): X25519 {
  const params = paramsOf(curve25519, new PrimeField(primeCore, curve25519.field));
  return createX25519(new BaseCurve(params, curve25519, PLAIN_PRIME_ORDER));
}

export const x25519: X25519 = /* @__PURE__ */ onCurve25519();
