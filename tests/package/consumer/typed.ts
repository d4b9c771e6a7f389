import { type Curve, FieldCurvesError, getCurve } from 'fieldcurves';
import { sect233k1 } from 'fieldcurves/binary';
import { hoshinoP5 } from 'fieldcurves/extension';
import { exportKey, exportKeyFor, importKey, importKeyFor } from 'fieldcurves/keys';
import { listMethods } from 'fieldcurves/lab';
import { p256 as single } from 'fieldcurves/p256';
import { createPool } from 'fieldcurves/pool';
import { p256 } from 'fieldcurves/prime';
import { exercise } from './exercise.js';

/** Never called: the compiler checks it. */
export async function types(): Promise<unknown[]> {
  const x: bigint = p256.Point.BASE.x;
  const coefficients: readonly bigint[] = hoshinoP5.Point.BASE.x;
  const pem: string = exportKey({ curve: p256, ...p256.keygen() }, 'spki');
  const verdicts: boolean[] = await createPool().verifyBatch(importKey(pem).curve, []);
  const order: bigint = importKeyFor(single, exportKeyFor(single, single.keygen(), 'jwk')).curve.order;
  await createPool().signBatch(importKey(pem, { curve: single }).curve, [], new Uint8Array(32));
  // @ts-expect-error A single-curve entry has no MQV.
  single.mqv;
  // @ts-expect-error Scalars are bigints.
  p256.Point.BASE.multiply(2);
  // @ts-expect-error Internal members are not declared.
  p256.field.descriptor;
  return [x, coefficients, verdicts, order, listMethods(single), listMethods(sect233k1), FieldCurvesError];
}

const curves: Curve[] = [getCurve('P-256'), hoshinoP5, sect233k1];
console.log(exercise(curves));
