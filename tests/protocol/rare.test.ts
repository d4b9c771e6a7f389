// Cases that random inputs never meet: built on real curves, and met by trying everything on tiny ones.

import { p256 as noble } from '@noble/curves/nist.js';
import { sha3_256 } from '@noble/hashes/sha3.js';
import { describe, expect, test } from 'vitest';
import { type Curve, defineCurve, defineField, getCurve } from '../../ts/index.js';
import { liftX } from '../../ts/point/words.js';
import { curveFor, SINGLE_CURVES, SINGLE_ENTRIES } from './entries.js';
import { TINY_CURVES } from './small-curves.js';
import { expectError, invert, join, mod, seeded, toBytes, toInteger } from './support.js';

const orderOf = (curve: Curve) => curve.order as bigint;
const scalar = (curve: Curve, k: bigint) => toBytes(mod(k, orderOf(curve)), curve.lengths.secretKey);
const keysOf = (curve: Curve, label: string) => curve.keygen(seeded(label, curve.lengths.seed));
const xOf = (point: Uint8Array) => toInteger(point.subarray(1));

/** The digest whose leftmost bits are z. */
function digestOf(curve: Curve, z: bigint): Uint8Array {
  const size = curve.lengths.secretKey;
  return toBytes(mod(z, orderOf(curve)) << BigInt(8 * size - orderOf(curve).toString(2).length), size);
}

/** The verdict, which the single call and the batch must share. */
function verdict(curve: Curve, r: bigint, s: bigint, z: bigint, publicKey: Uint8Array): boolean {
  const item = {
    signature: join(scalar(curve, r), scalar(curve, s)),
    message: digestOf(curve, z),
    publicKey,
  };
  const options = { prehash: false, lowS: false };
  const single = curve.verify(item.signature, item.message, publicKey, options);
  expect(curve.verifyBatch([item, item], options)).toEqual([single, single]);
  return single;
}

function associate(curve: Curve, publicKey: Uint8Array): bigint {
  const top = 1n << BigInt(Math.ceil(orderOf(curve).toString(2).length / 2));
  return top + (xOf(publicKey) % top);
}

const SAMPLE = [
  'P-256',
  'P-521',
  'secp256k1',
  'secp112r2',
  'curve25519',
  'smart-e2',
  'hoshino-p5',
  'limhwang-p13',
  'sect163k1',
  'sect233r1',
  'c2onb191v4',
];

describe.each([...SAMPLE, ...SINGLE_ENTRIES])('%s', (name) => {
  const curve = curveFor(name);
  const n = orderOf(curve);
  const [own, ephemeral, peer, peerEphemeral] = ['a', 'b', 'c', 'd'].map((label) => keysOf(curve, label));
  const [d, k] = [toInteger(own.secretKey), toInteger(ephemeral.secretKey)];
  const r = xOf(ephemeral.publicKey) % n;
  const mqvKeys = {
    secretKey: own.secretKey,
    ephemeralSecretKey: ephemeral.secretKey,
    peerPublicKey: peer.publicKey,
    peerEphemeralPublicKey: peerEphemeral.publicKey,
  };

  test('verification whose halves are equal, opposite or absent', () => {
    const s = 2n * r * d * invert(k, n);
    expect(verdict(curve, r, s, r * d, own.publicKey)).toBe(true);
    expect(verdict(curve, r, s + 1n, r * d, own.publicKey)).toBe(false);
    expect(verdict(curve, r, s, -r * d, own.publicKey)).toBe(false);
    expect(verdict(curve, r, r * d * invert(k, n), 0n, own.publicKey)).toBe(true);
    for (const key of [1n, n - 1n]) {
      expect(
        verdict(curve, r, 2n * r * key * invert(k, n), r * key, curve.getPublicKey(scalar(curve, key))),
      ).toBe(true);
    }
  });

  test('a digest is cut by bits, whatever its leading zeros', () => {
    const digest = join(new Uint8Array(3), seeded(name, 80));
    const z = toInteger(digest) >> BigInt(8 * digest.length - n.toString(2).length);
    const signature = curve.Signature.fromBytes(curve.sign(digest, own.secretKey, { prehash: false }));
    expect(verdict(curve, signature.r, signature.s, z, own.publicKey)).toBe(true);
  });

  test('secret keys out of range', () => {
    for (const key of [0n, n].map((value) => toBytes(value, curve.lengths.secretKey))) {
      expect(curve.utils.isValidSecretKey(key)).toBe(false);
      for (const use of [
        () => curve.getPublicKey(key),
        () => curve.sign(key, key),
        () => curve.sign(key, key, { hash: sha3_256 }),
        () => curve.signBatch([], key),
        () => curve.ecdh(key, peer.publicKey),
        ...(curve.mqv ? [() => curve.mqv({ ...mqvKeys, ephemeralSecretKey: key })] : []),
      ]) {
        expectError(use, 'INVALID_KEY', /at least 1 and below the order/);
      }
    }
  });

  test('a shared secret keeps its leading zeros', () => {
    const keys = Array.from({ length: 3000 }, (_, i) => scalar(curve, BigInt(i + 1)));
    const key = keys.find((each) => curve.getPublicKey(each)[1] === 0) as Uint8Array;
    expect(curve.ecdh(key, curve.Point.BASE.toBytes())).toEqual(curve.getPublicKey(key).slice(1));
  });

  if (name in SINGLE_CURVES) return;
  test('cofactor ECDH, and full and one-pass MQV, by their formulas', () => {
    const h = curve.cofactor as bigint;
    const secretOf = (k: bigint) => curve.getPublicKey(scalar(curve, h * k)).slice(1);
    const implicit = (fixed: typeof own, fresh: typeof own) =>
      toInteger(fresh.secretKey) + associate(curve, fresh.publicKey) * toInteger(fixed.secretKey);
    expect(curve.ecdh(own.secretKey, peer.publicKey, { cofactor: true })).toEqual(
      secretOf(d * toInteger(peer.secretKey)),
    );
    expect(curve.mqv(mqvKeys)).toEqual(secretOf(implicit(own, ephemeral) * implicit(peer, peerEphemeral)));
    const onePass = secretOf(implicit(own, ephemeral) * implicit(peer, peer));
    expect(curve.mqv({ ...mqvKeys, peerEphemeralPublicKey: undefined })).toEqual(onePass);
    expect(
      curve.mqv({
        secretKey: peer.secretKey,
        peerPublicKey: own.publicKey,
        peerEphemeralPublicKey: ephemeral.publicKey,
      }),
    ).toEqual(onePass);
  });

  test('MQV that reaches infinity, from either side', () => {
    const cancelling = ({ secretKey, publicKey }: typeof own) =>
      scalar(curve, -toInteger(secretKey) * invert(associate(curve, publicKey), n));
    expectError(() => curve.mqv({ ...mqvKeys, secretKey: cancelling(ephemeral) }), 'INVALID_KEY', /infinity/);
    const peerPublicKey = curve.getPublicKey(cancelling(peerEphemeral));
    expectError(() => curve.mqv({ ...mqvKeys, peerPublicKey }), 'INVALID_KEY', /infinity/);
  });

  if (curve.cofactor === 1n) return;
  test('peers of small order, and outside the subgroup', () => {
    const small = Array.from({ length: 100 }, (_, i) =>
      liftX(
        curve.group,
        curve.field.fromBytes(join(new Uint8Array(1), seeded(`${i}`, curve.field.BYTES - 1))),
        0,
      ),
    )
      .flatMap((state) => (state ? [new curve.Point(state).multiplyUnsafe(n)] : []))
      .filter((point) => !point.is0())
      .slice(0, 4);
    expect(small).toHaveLength(4);
    const message = seeded(name, 10);
    const signature = curve.sign(message, own.secretKey);
    const shifted = small.map((point) => point.add(curve.Point.fromBytes(own.publicKey)));
    for (const [i, point] of [...small, ...shifted].entries()) {
      const key = point.toBytes(i % 2 === 0);
      expect(curve.utils.isValidPublicKey(key)).toBe(false);
      expect(curve.verify(signature, message, key)).toBe(false);
      for (const use of [
        () => curve.getSharedSecret(own.secretKey, key),
        () => curve.ecdh(own.secretKey, key, { cofactor: true }),
        () => curve.elgamal.encryptPoint(curve.Point.BASE, key),
      ]) {
        expectError(use, 'INVALID_KEY', /not in the subgroup/);
      }
      for (const role of ['peerPublicKey', 'peerEphemeralPublicKey']) {
        expectError(
          () => curve.mqv({ ...mqvKeys, [role]: key }),
          'INVALID_KEY',
          new RegExp(`^${role} is not in the subgroup`),
        );
      }
      expectError(() => curve.elgamal.encryptPoint(point, own.publicKey), 'INVALID_POINT', /subgroup/);
      expectError(
        () => curve.elgamal.decryptPoint({ c1: point, c2: curve.Point.BASE }, own.secretKey),
        'INVALID_CIPHERTEXT',
        /subgroup/,
      );
    }
  });
});

test('x(R) above the order on P-256', () => {
  const curve = getCurve('P-256');
  const n = orderOf(curve);
  const encode = (x: bigint) => join(Uint8Array.of(3), toBytes(x, 32));
  let r = 1n;
  while (!noble.utils.isValidPublicKey(encode(n + r))) r++;
  const [s, z] = [12345n, 67890n];
  const key = noble.Point.fromBytes(encode(n + r))
    .multiply(s)
    .subtract(noble.Point.BASE.multiply(z))
    .multiply(invert(r, n))
    .toBytes();
  expect(verdict(curve, r, s, z, key)).toBe(true);
  const options = { prehash: false, format: 'recovered' } as const;
  const withId = (id: number) => new curve.Signature(r, s, id).toBytes('recovered');
  expect([0, 1, 2, 3].map((id) => curve.verify(withId(id), toBytes(z, 32), key, options))).toEqual([
    false,
    false,
    false,
    true,
  ]);
  expect(curve.recoverPublicKey(withId(3), toBytes(z, 32), { prehash: false })).toEqual(key);
  expect(
    curve.verify(join(toBytes(n + r, 32), toBytes(s, 32)), toBytes(z, 32), key, { prehash: false }),
  ).toBe(false);

  // r + order is past the field here. Reduced modulo p, it would be the x of this key's R.
  const small = [1n, 2n, 3n, 4n, 5n, 6n].find((x) => noble.utils.isValidPublicKey(encode(x))) as bigint;
  const high = curve.field.ORDER - n + small;
  const other = noble.Point.fromBytes(encode(small))
    .multiply(s)
    .subtract(noble.Point.BASE.multiply(z))
    .multiply(invert(high, n))
    .toBytes();
  expect(verdict(curve, high, s, z, other)).toBe(false);
  expectError(
    () => new curve.Signature(high, s, 3).recoverPublicKey(toBytes(z, 32)),
    'INVALID_SIGNATURE',
    /no public key/,
  );
});

test.each(['sect163k1', 'c2onb191v4', 'limhwang-p5', 'secp160r1', 'sect233k1', 'hoshino-p5'])(
  'recovery on %s',
  (name) => {
    const curve = getCurve(name);
    const { secretKey, publicKey } = keysOf(curve, name);
    const options = { format: 'recovered' } as const;
    if (curve.field.ORDER > 2n * orderOf(curve) + 1n) {
      expectError(() => curve.sign(publicKey, secretKey, options), 'UNSUPPORTED', /2 \* order \+ 1/);
      expectError(() => curve.recoverPublicKey(publicKey, publicKey), 'UNSUPPORTED', /2 \* order \+ 1/);
      return;
    }
    for (let i = 0; i < 12; i++) {
      const message = seeded(`${i}`, 8);
      const signature = curve.sign(message, secretKey, options);
      expect(curve.recoverPublicKey(signature, message)).toEqual(publicKey);
      expect(curve.verify(signature, message, publicKey, options)).toBe(true);
    }
  },
);

test.each(Object.entries(TINY_CURVES))('every key, digest and signature at %s', (_, model) => {
  const { curve, order: n } = model;
  const upTo = (end: bigint) => Array.from({ length: Number(end) }, (_, i) => BigInt(i));
  const pairs = upTo(n + 1n).flatMap((r) => upTo(n + 1n).map((s) => [r, s]));
  for (const d of upTo(n).slice(1)) {
    const key = model.multiply(d);
    const [secretKey, publicKey] = [scalar(curve, d), Uint8Array.of(4, ...(key ?? []).map(Number))];
    expect(curve.getPublicKey(secretKey, false)).toEqual(publicKey);
    expect(curve.ecdh(scalar(curve, 3n), publicKey)).toEqual(
      Uint8Array.of(Number(model.multiply(3n * d)?.[0])),
    );
    for (const z of upTo(n).filter((z) => n < 10n || (z + d) % 6n === 0n)) {
      const message = digestOf(curve, z);
      const expected = pairs.map(([r, s]) => model.verifies(r, s, z, key));
      const items = pairs.map((pair) => ({ signature: Uint8Array.from(pair, Number), message, publicKey }));
      expect(curve.verifyBatch(items, { prehash: false })).toEqual(expected);
      expect(
        items.map(({ signature }) => curve.verify(signature, message, publicKey, { prehash: false })),
      ).toEqual(expected);
      for (const hash of ['sha256', 'sha1'] as const) {
        const options = { prehash: false, hash };
        if (!expected.includes(true)) {
          expectError(() => curve.sign(message, secretKey, options), 'NO_SOLUTION', /too small/);
          continue;
        }
        const signature = curve.sign(message, secretKey, options);
        expect(model.verifies(BigInt(signature[0]), BigInt(signature[1]), z, key)).toBe(true);
        expect(curve.signBatch([message, message], secretKey, options)).toEqual([signature, signature]);
      }
    }
  }
});

test('a curve without a prime order refuses every protocol', () => {
  const field = defineField({ kind: 'prime', p: 23n });
  const one = Uint8Array.of(1);
  for (const extra of [{}, { generator: { x: 3n, y: 10n }, order: 28n, cofactor: 1n }]) {
    const curve = defineCurve({ field, a: 1n, b: 1n, ...extra });
    for (const use of [
      () => curve.keygen(),
      () => curve.sign(one, one),
      () => curve.verify(one, one, one),
      () => curve.elgamal.encrypt(one, one),
    ]) {
      expectError(use, 'UNSUPPORTED', /needs (the|an odd prime) order/);
    }
    expect(curve.elgamal.maxMessageLength).toBe(0);
  }
});
