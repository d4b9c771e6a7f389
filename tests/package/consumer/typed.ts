import type { ECDSA } from '@noble/curves/abstract/weierstrass.js';
import { type Curve, FieldCurvesError, getCurve } from 'fieldcurves';
import { sect233k1 } from 'fieldcurves/binary';
import { hoshinoP5 } from 'fieldcurves/extension';
import { exportKey, exportKeyFor, importKey, importKeyFor } from 'fieldcurves/keys';
import { listMethods } from 'fieldcurves/lab';
import { type Point, type SignOptions, p256 as single } from 'fieldcurves/p256';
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

/** The same for what a strict project needs. */
export function strictTypes(format: SignOptions['format']): unknown[] {
  const asNoble: ECDSA[] = [p256, single];
  const orders: bigint[] = [p256.order, getCurve('P-384').order, sect233k1.cofactor, p256.Point.CURVE().n];
  const point: Point<bigint> = single.Point.BASE.precompute({ h: undefined });
  const options: SignOptions = { format, hash: 'SHA-256', lowS: undefined };
  const signature: BufferSource = single.sign(point.toBytes(), new Uint8Array(32), options);
  return [
    asNoble,
    orders,
    p256.Point.Fp.isOdd(1n),
    single.verify(point.toBytes(), point.toBytes(), point.toBytes(), options),
    signature,
  ];
}

const curves: Curve[] = [getCurve('P-256'), hoshinoP5, sect233k1];
console.log(exercise(curves));
