import { getCurve } from 'fieldcurves';
import { sect233k1 } from 'fieldcurves/binary';
import { hoshinoP5 } from 'fieldcurves/extension';
import { exportKey, importKey, importKeyFor } from 'fieldcurves/keys';
import { count } from 'fieldcurves/lab';
import { p256 as single } from 'fieldcurves/p256';
import { p256 } from 'fieldcurves/prime';
import { exercise } from './exercise.js';

export const curves = [p256, hoshinoP5, sect233k1];

/** Also checks that the entries share their classes and cores. */
export function useEntries(Bytes) {
  const pem = exportKey({ curve: p256, ...p256.keygen() }, 'pkcs8');
  if (importKey(pem).curve !== p256 || getCurve('K-233') !== sect233k1)
    throw new Error('two copies of a curve');
  if (count(() => p256.field.mul(2n, 3n)).field.mul !== 1) throw new Error('two copies of the counters');
  if (importKeyFor(single, pem).curve !== single || exercise([single], Bytes) !== exercise([p256], Bytes))
    throw new Error('the single-curve entry differs');
  return exercise(curves, Bytes);
}
