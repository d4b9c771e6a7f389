// Lets the protocol tests run on the single-curve entries too.
import { type Curve, getCurve, type SingleCurve } from '../../ts/index.js';
import { p256 } from '../../ts/p256.js';
import { p384 } from '../../ts/p384.js';
import { p521 } from '../../ts/p521.js';
import { secp256k1 } from '../../ts/secp256k1.js';

export const SINGLE_CURVES: Readonly<Record<string, SingleCurve>> = {
  'fieldcurves/p256': p256,
  'fieldcurves/p384': p384,
  'fieldcurves/p521': p521,
  'fieldcurves/secp256k1': secp256k1,
};

export const SINGLE_ENTRIES = Object.keys(SINGLE_CURVES);

/** Takes a curve's name, or that of a single-curve entry, whose curve lacks MQV, ElGamal and named methods. */
export function curveFor(label: string): Curve {
  return (SINGLE_CURVES[label] as unknown as Curve) ?? getCurve(label);
}

/** The named curve, and then the curve of its own entry if it has one. */
export function inEveryEntry(name: string): Curve[] {
  const named = getCurve(name);
  return [named, ...SINGLE_ENTRIES.map(curveFor).filter((single) => single.name === named.name)];
}

/** The entries of a table of calls, without those for protocols that a single-curve entry or an Edwards curve leaves out. */
export function callsOffered<Call>(label: string, calls: Record<string, Call>): [string, Call][] {
  const isEdwards = curveFor(label).params.form === 'edwards';
  const leftOut = label in SINGLE_CURVES || isEdwards ? ['mqv', 'encryptPoint', 'decryptPoint'] : [];
  if (isEdwards) leftOut.push('signing');
  return Object.entries(calls).filter(([name]) => !leftOut.includes(name));
}
