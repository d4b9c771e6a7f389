// Whatever passes a limit is refused within a second, and the next call is right.
import assert from 'node:assert/strict';
import { FieldCurvesError, getCurve } from '../../ts/index.js';
import { ABSURD, PAST_LIMITS, refusalOf } from '../robustness/limits.js';

const curve = getCurve('P-256');
const { secretKey, publicKey } = curve.keygen();
const times = [...PAST_LIMITS, ...ABSURD].map(([name, call], i) => {
  const { error, seconds } = refusalOf(call);
  assert(error instanceof FieldCurvesError, `${name}: ${error}`);
  assert(i < PAST_LIMITS.length ? error.code === 'LIMIT_EXCEEDED' : error.code !== 'INTERNAL', name);
  assert(seconds < 1, `${name} took ${seconds} s`);
  assert.deepEqual(curve.getPublicKey(secretKey), publicKey);
  return seconds;
});
console.log(`${times.length} refusals; the slowest took ${Math.ceil(1000 * Math.max(...times))} ms`);
