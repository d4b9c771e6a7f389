// Every batch call with 2^20 items. The curve is small, since size is what is under test.
import assert from 'node:assert/strict';
import { defineCurve, defineField } from '../../ts/index.js';
import { timed } from './gauge.js';

const ITEMS = 2 ** 20;
const curve = defineCurve({
  ...{ field: defineField({ kind: 'prime', p: 2n ** 31n - 1n }), a: -3n, b: 21n },
  order: 2147487637n,
});
const { field: F, Point } = curve;
const scalars = Array.from({ length: ITEMS }, (_, i) => BigInt(i + 1));

/** Compares a sample of the results, the last among them, with single calls. */
function check<T>(what: string, batch: () => T[], single: (index: number) => T): T[] {
  const results = timed(what, batch);
  assert.equal(results.length, ITEMS);
  for (let index = ITEMS - 1; index >= 0; index -= 1021) assert.deepEqual(results[index], single(index));
  return results;
}

function checkPoints(): void {
  const multiple = (index: number) => Point.BASE.multiply(scalars[index]);
  check('multiplyBatch', () => Point.BASE.multiplyBatch(scalars), multiple);
  const points = check('multiplyBatchUnsafe', () => Point.BASE.multiplyBatchUnsafe(scalars), multiple);
  const sumOfSquares = scalars.reduce((sum, k) => sum + k * k);
  assert(
    timed('msmUnsafe', () => curve.msmUnsafe(points, scalars)).equals(
      Point.BASE.multiplyUnsafe(sumOfSquares),
    ),
  );
}

function checkProtocols(): void {
  const keys = scalars.map((k) => Point.Fn.toBytes(k));
  const [secretKey] = keys.slice(-1);
  const publicKey = curve.getPublicKey(secretKey);
  const publicKeyOf = (i: number) => curve.getPublicKey(keys[i]);
  check('getPublicKeyBatch', () => curve.getPublicKeyBatch(keys), publicKeyOf);
  const signatureOf = (i: number) => curve.sign(keys[i], secretKey);
  const signatures = check('signBatch', () => curve.signBatch(keys, secretKey), signatureOf);
  const items = signatures.map((signature, i) => ({ signature, message: keys[i - (i % 2)], publicKey }));
  const isGood = (i: number) => i % 2 === 0;
  check('verifyBatch', () => curve.verifyBatch(items), isGood);
}

const inverseOf = (index: number) => F.inv(scalars[index]);
check('invertBatch', () => F.invertBatch(scalars), inverseOf);
checkPoints();
checkProtocols();
