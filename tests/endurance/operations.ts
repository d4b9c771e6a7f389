// A million mixed operations on all three families, in one synchronous loop. Every result is checked.
import assert from 'node:assert/strict';
import { type Curve, FieldCurvesError, getCurve } from '../../ts/index.js';
import { count, listMethods } from '../../ts/lab/index.js';
import { Random } from '../fuzz/random.js';
import { runFlat } from './gauge.js';

const NAMES = ['P-256', 'secp256k1', 'hoshino-p5', 'limhwang-p13', 'sect163k1', 'c2onb191v4'];
const random = new Random(1);

/** Operations on one curve, each listed as often as it should be drawn. Throughout, P = kG. */
function mixFor(curve: Curve): (() => void)[] {
  const { field: F, Point } = curve;
  const order = curve.order as bigint;
  const G = Point.BASE;
  const methods = listMethods(curve);
  const { secretKey, publicKey } = curve.keygen();
  const scalar = (): bigint => 1n + (random.integer(F.BITS) % (order - 1n));
  let [P, k, a] = [G, 1n, G.x];
  const move = (point: typeof P, multiple: bigint): void => {
    [P, k] = [point, multiple % order];
  };
  const weighted: [number, () => void][] = [
    [247, () => move(P.add(G), k + 1n)],
    [200, () => move(P.double(), 2n * k)],
    [100, () => move(P.negate(), order - k)],
    [150, () => assert(F.eql(F.mul(a, a), F.sqr(a)))],
    [100, () => assert(F.eql(F.div(a, a), F.ONE))],
    [
      100,
      () => {
        a = F.add(F.sqr(a), G.y);
      },
    ],
    [30, () => assert(P.is0() || Point.fromAffine(P.toAffine()).equals(P))],
    [20, () => assert.throws(() => Point.fromAffine({ x: G.x, y: G.x }), FieldCurvesError)],
    [10, () => assert.throws(() => F.inv(F.ZERO), FieldCurvesError)],
    [10, () => assert(P.is0() || Point.fromBytes(P.toBytes()).equals(P))],
    [10, () => assert(G.multiplyUnsafe(k).equals(P))],
    [5, () => assert.equal(count(() => G.double()).point.double, 1)],
    [
      5,
      () => {
        const factor = scalar();
        move(P.multiply(factor), k * factor);
      },
    ],
    [2, () => assert(G.multiplyUnsafe(k, random.pick(methods)).equals(P))],
    [2, () => assert(curve.msmUnsafe([G, P], [k, -1n]).is0())],
    [
      3,
      () => {
        const message = random.bytes(random.below(200));
        assert(curve.verify(curve.sign(message, secretKey), message, publicKey));
      },
    ],
    [
      1,
      () => {
        const peer = curve.keygen();
        assert.deepEqual(curve.ecdh(secretKey, peer.publicKey), curve.ecdh(peer.secretKey, publicKey));
      },
    ],
    [
      1,
      () => assert(curve.elgamal.decryptPoint(curve.elgamal.encryptPoint(P, publicKey), secretKey).equals(P)),
    ],
    // A new table each time, so that the cache fills and is dropped again and again.
    [4, () => assert(P.precompute().multiplyUnsafe(-1n).add(P).is0())],
  ];
  return weighted.flatMap(([weight, operation]) => Array(weight).fill(operation));
}

const mix = NAMES.map(getCurve).flatMap(mixFor);
runFlat(1_000_000, () => random.pick(mix)());
