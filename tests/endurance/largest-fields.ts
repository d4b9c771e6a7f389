// The largest field of each family: every field algorithm, every method, the protocols, and the wiping of secrets.

import assert from 'node:assert/strict';
import { type Curve, defineCurve, defineField, type Field, randomCurve } from '../../ts/index.js';
import { listMethods } from '../../ts/lab/index.js';
import { Random } from '../fuzz/random.js';
import { CurveModel, fieldModel, plain } from '../model/curve.js';
import { deepestShare, MOST_SHARE } from '../protocol/stack-depth.js';
import { memoryOf } from '../robustness/memory.js';
import { timed } from './gauge.js';

const random = new Random(1);

/** y^2 = x^3 + x has p + 1 points, as p = 3 mod 4. */
function primeCurve(): Curve {
  const [order, cofactor] = [2n ** 3217n - 1n, 4n * (3n * 2n ** 875n + 797n)];
  const field = defineField({ kind: 'prime', p: order * cofactor - 1n });
  assert.equal(field.BITS, 4096);
  return defineCurve({ field, a: 1n, b: 0n, order, cofactor });
}

/** A Koblitz curve, whose number of points follows from the recurrence of its traces. */
function binaryCurve(): Curve {
  let [previous, trace] = [2n, -1n];
  for (let degree = 1; degree < 2048; degree++) [previous, trace] = [trace, -trace - 2n * previous];
  const order = 9430378268417n;
  const field = defineField({ kind: 'binary', degree: 2048 });
  return defineCurve({ field, a: 0n, b: 1n, order, cofactor: (field.ORDER + 1n - trace) / order });
}

/** y^2 = x^3 + 1 has p + 1 points over the subfield, as p = 2 mod 3. */
function extensionCurve(): Curve {
  const order = 2n ** 518n - 4845n;
  const field = defineField({ kind: 'extension', p: 6n * order - 1n, degree: 32, omega: 3n });
  assert.equal(field.subfield.BITS, 521);
  const { x, y } = defineCurve({ field: field.subfield, a: 0n, b: 1n, order }).params.generator;
  const generator = { x: field.mulSubfield(field.ONE, x), y: field.mulSubfield(field.ONE, y) };
  return defineCurve({ field, a: 0n, b: 1n, generator, order }) as Curve;
}

function checkField(F: Field): void {
  const [a, b] = [F.random(), F.random()];
  const model = fieldModel(F.definition);
  for (const algorithm of F.algorithms.mul) assert.deepEqual(F.mul(a, b, { algorithm }), model.mul(a, b));
  for (const algorithm of F.algorithms.sqr) assert.deepEqual(F.sqr(a, { algorithm }), model.mul(a, a));
  for (const algorithm of F.algorithms.inv) assert(F.eql(model.mul(a, F.inv(a, { algorithm })), F.ONE));
  assert(F.eql(F.sqr(F.sqrt(F.sqr(a))), F.sqr(a)));
}

function checkMethods(curve: Curve): void {
  const G = curve.Point.BASE;
  const expected = new CurveModel(curve.params).multiply(plain(G), 45n);
  for (const method of listMethods(curve)) {
    const product = G.multiplyUnsafe(45n, { ...method, window: 2, h: 2, v: 2, bits: 8 });
    assert.deepEqual(plain(product), expected);
  }
}

/** After each call, Wasm memory is the same whatever the secret was. */
function checkProtocols(curve: Curve): void {
  const [own, peer] = [0, 1].map(() => curve.keygen(random.bytes(curve.lengths.seed)));
  const message = random.bytes(8);
  const signature = curve.sign(message, own.secretKey);
  assert(curve.verify(signature, message, own.publicKey));
  const publicKey = curve.getPublicKey(peer.secretKey, false);
  const [first, second] = [own, peer].map(({ secretKey }) => {
    const shared = curve.ecdh(secretKey, publicKey);
    const afterEcdh = Buffer.from(memoryOf(curve.group.core));
    curve.sign(message, secretKey);
    return { shared, memories: [afterEcdh, Buffer.from(memoryOf(curve.group.core))] };
  });
  assert.deepEqual(first.shared, curve.ecdh(peer.secretKey, own.publicKey));
  assert(
    first.memories.every((memory, i) => memory.equals(second.memories[i])),
    'a secret stayed in memory',
  );
}

for (const define of [primeCurve, binaryCurve, extensionCurve]) {
  const curve = timed(`\n${define.name}`, define);
  timed(`field algorithms on ${curve.field.BITS} bits`, () => checkField(curve.field));
  timed('every method', () => [curve, randomCurve(curve.field)].forEach(checkMethods));
  timed('protocols and wiping', () => checkProtocols(curve));
  const { secretKey, publicKey } = curve.keygen();
  const secretWork = () => [curve.sign(publicKey, secretKey), curve.ecdh(secretKey, publicKey)];
  timed('the depth of the stack', () =>
    assert(deepestShare(secretWork) < MOST_SHARE, 'the wipe is too shallow'),
  );
}

timed('\na composite order over (2^521 - 1)^15', () => {
  const p = 2n ** 521n - 1n;
  const field = defineField({ kind: 'extension', p, degree: 15, omega: 3n });
  const { order = 0n, cofactor = 0n } = defineCurve({ field, a: 1n, b: 0n, order: field.ORDER + 1n });
  assert.equal(order * cofactor, field.ORDER + 1n);
});
