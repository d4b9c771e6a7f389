// The races whose peers run in browsers too.
import { pippenger } from '@noble/curves/abstract/curve.js';
import * as noble from '@noble/curves/nist.js';
import { getCurve } from 'fieldcurves';
import { x25519 } from 'fieldcurves/prime';
import sodium from 'libsodium-wrappers-sumo';
import * as tiny from 'tiny-secp256k1';
import { ED25519_RACES } from './ed25519.js';
import { library, protocolRaces, randomBytes } from './protocols.js';
import { mustAgree, type Race } from './race.js';
import { SCHNORR_RACES } from './schnorr.js';

const p256 = getCurve('P-256');

export function randomScalar(curve): bigint {
  const hex = Array.from(randomBytes(curve.field.BYTES + 8), (byte) =>
    (256 + byte).toString(16).slice(1),
  ).join('');
  return 1n + (BigInt(`0x${hex}`) % (curve.order - 1n));
}

function besideNoble(name, peer, targets): Race[] {
  const theirs = { name: '@noble/curves', ways: [library(peer, { wholePoint: true })] };
  return protocolRaces(name, getCurve(name), library(getCurve(name), { wholePoint: true }), theirs, targets);
}

function besideTiny(): Race[] {
  const curve = getCurve('secp256k1');
  const way = {
    getPublicKey: (secretKey) => tiny.pointFromScalar(secretKey, false),
    sign: (digest, secretKey) => tiny.sign(digest, secretKey),
    verify: (signature, digest, publicKey) => tiny.verify(digest, publicKey, signature),
    ecdh: (secretKey, publicKey) => tiny.pointMultiply(publicKey, secretKey, false),
  };
  const ours = library(curve, { prehash: false, wholePoint: true });
  return protocolRaces(
    'secp256k1',
    curve,
    ours,
    { name: 'tiny-secp256k1', ways: [way] },
    [2.5, 2.5, 2.5, 2.5],
  );
}

const nobleMultiply: Race = {
  work: 'P-256 multiply, arbitrary point',
  peer: '@noble/curves',
  target: 15,
  prepare() {
    const runner = ({ Point }) => ({
      input: () => [Point.fromBytes(p256.Point.random().toBytes(false)), randomScalar(p256)],
      run: ([point, k]) => point.multiply(k),
    });
    const [point, k] = runner(p256).input();
    mustAgree(
      this.work,
      point.multiply(k).toHex(),
      noble.p256.Point.fromHex(point.toHex()).multiply(k).toHex(),
    );
    return { ours: runner(p256), theirs: runner(noble.p256) };
  },
};

const nobleMsm: Race = {
  work: 'P-256 msmUnsafe of 4,096, each',
  peer: '@noble/curves',
  target: 25,
  prepare() {
    const scalars = () => Array.from({ length: 4096 }, () => randomScalar(p256));
    const points = () => p256.Point.BASE.multiplyBatchUnsafe(scalars());
    const toNoble = (ours) => ours.map((point) => noble.p256.Point.fromAffine(point.toAffine()));
    const theirSum = (terms, factors) => pippenger(noble.p256.Point, terms, factors);
    const [terms, factors] = [points(), scalars()];
    mustAgree(this.work, p256.msmUnsafe(terms, factors).toHex(), theirSum(toNoble(terms), factors).toHex());
    return {
      ours: { input: () => [points(), scalars()], run: ([P, k]) => p256.msmUnsafe(P, k), items: 4096 },
      theirs: { input: () => [toNoble(points()), scalars()], run: ([P, k]) => theirSum(P, k), items: 4096 },
    };
  },
};

function besideSodium(work, target, ours): Race {
  const input = () => [randomBytes(32), x25519.getPublicKey(randomBytes(32))];
  return {
    work,
    peer: 'libsodium.js X25519',
    target,
    async prepare() {
      await sodium.ready;
      const [k, u] = input();
      mustAgree('X25519', x25519.getSharedSecret(k, u), sodium.crypto_scalarmult(k, u));
      return {
        ours: { input, ...ours },
        theirs: { input, run: ([key, point]) => sodium.crypto_scalarmult(key, point) },
      };
    },
  };
}

const hoshino = getCurve('hoshino-p5');

/** A secret scalar times an arbitrary point, alone and as ECDH, which also decodes and validates the peer's key. */
function inConstantTime(name, target): Race[] {
  const curve = getCurve(name);
  const { Point, utils } = curve;
  return [
    besideSodium(`${name} multiply`, target, {
      input: () => [Point.BASE.multiply(randomScalar(curve)), randomScalar(curve)],
      run: ([point, k]) => point.multiply(k),
    }),
    besideSodium(`${name} ECDH`, target, {
      input: () => [utils.randomSecretKey(), curve.getPublicKey(utils.randomSecretKey(), false)],
      run: ([secretKey, publicKey]) => curve.getSharedSecret(secretKey, publicKey),
    }),
  ];
}

function batchRace(work, input, batch, single): Race {
  return {
    work: `P-256 ${work} in a batch of 1,000`,
    peer: 'our single calls',
    target: 1.3,
    prepare() {
      const sample = input();
      mustAgree(work, batch(sample).join(), single(sample).join());
      return { ours: { input, run: batch, items: 1000 }, theirs: { input, run: single, items: 1000 } };
    },
  };
}

const thousand = (make) => Array.from({ length: 1000 }, make);

export const PORTABLE_RACES: Race[] = [
  ...besideNoble('P-256', noble.p256, [15, 15, 20, 20]),
  ...besideNoble('P-384', noble.p384, [15, 15, 15, 15]),
  ...besideNoble('P-521', noble.p521, [15, 15, 15, 15]),
  nobleMultiply,
  nobleMsm,
  ...besideTiny(),
  ...SCHNORR_RACES,
  ...ED25519_RACES,
  besideSodium('X25519', 1.2, { run: ([k, u]) => x25519.getSharedSecret(k, u) }),
  besideSodium('hoshino-p5 multiplyUnsafe', 2, {
    input: () => [hoshino.Point.random().toBytes(false), randomScalar(hoshino)],
    run: ([bytes, k]) => hoshino.Point.fromBytes(bytes).multiplyUnsafe(k).toBytes(false),
  }),
  ...inConstantTime('hoshino-p5', 2),
  ...inConstantTime('FourQ', 2.7),
  ...inConstantTime('sect233k1', 1.1),
  batchRace(
    'public keys',
    () => thousand(() => p256.utils.randomSecretKey()),
    (keys) => p256.getPublicKeyBatch(keys),
    (keys) => keys.map((key) => p256.getPublicKey(key)),
  ),
  batchRace(
    'signatures',
    () => [thousand(() => randomBytes(32)), p256.utils.randomSecretKey()],
    ([messages, key]) => p256.signBatch(messages, key),
    ([messages, key]) => messages.map((message) => p256.sign(message, key)),
  ),
];
