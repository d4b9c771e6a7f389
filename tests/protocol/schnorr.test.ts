// BIP 340, beside @noble/curves and libsecp256k1 (as tiny-secp256k1).
import { schnorr as noble } from '@noble/curves/secp256k1.js';
import * as tiny from 'tiny-secp256k1';
import { describe, expect, it } from 'vitest';
import type { SignedMessage } from '../../ts/index.js';
import { count } from '../../ts/lab/index.js';
import * as prime from '../../ts/prime.js';
import * as single from '../../ts/secp256k1.js';
import { expectError, hex, join, mod, seeded, toBytes, toInteger } from './support.js';

const { p, n } = noble.Point.CURVE();
const keyOf = (label: string | number) => seeded(`key ${label}`, 32);
const halves = (r: bigint, s: bigint) => join(toBytes(r, 32), toBytes(s, 32));

function signed(i: number, signer = i): SignedMessage {
  const message = seeded(`message ${i}`, i % 70);
  const signature = single.schnorr.sign(message, keyOf(signer), seeded(`aux ${i}`, 32));
  return { signature, message, publicKey: single.schnorr.getPublicKey(keyOf(signer)) };
}

function shiftS(item: SignedMessage, by: bigint): SignedMessage {
  const s = mod(toInteger(item.signature.subarray(32)) + by, n);
  return { ...item, signature: join(item.signature.subarray(0, 32), toBytes(s, 32)) };
}

/** An item whose R is kG for any k, whatever the parity of its y. */
function withNonce(k: bigint, d: bigint, r = noble.Point.BASE.multiply(k).x): SignedMessage {
  const point = noble.Point.BASE.multiply(d);
  const [message, publicKey] = [seeded(`nonce ${k}`, 32), toBytes(point.x, 32)];
  const e = toInteger(noble.utils.taggedHash('BIP0340/challenge', toBytes(r, 32), publicKey, message));
  return { signature: halves(r, mod(k + e * (point.y & 1n ? -d : d), n)), message, publicKey };
}

/** Items that fail each rule of the standard in turn, among some that pass. */
function edgeItems(): SignedMessage[] {
  const good = signed(1);
  const [r, s] = [toInteger(good.signature.subarray(0, 32)), toInteger(good.signature.subarray(32))];
  // The curve has a point with x = 1, and none with x = 0 or 5.
  const abscissas = [0n, 1n, 5n, p - 1n, p, p + 1n, 2n ** 256n - 1n];
  return [
    good,
    ...abscissas.map((x) => ({ ...good, publicKey: toBytes(x, 32) })),
    ...abscissas.map((x) => ({ ...good, signature: halves(x, s) })),
    ...[0n, n - s, n - 1n, n, 2n ** 256n - 1n].map((other) => ({ ...good, signature: halves(r, other) })),
    { ...good, message: join(good.message, Uint8Array.of(0)) },
    // R and the key are equal, opposite or the generator, and half of these R have an odd y.
    ...[1n, 2n, n - 2n, n - 1n].flatMap((k) => [1n, 2n, n - 2n].map((d) => withNonce(k, d))),
    // sG - eP is the point at infinity.
    ...[0n, 1n].map((x) => withNonce(0n, 7n, x)),
  ];
}

describe.each([
  ['fieldcurves/secp256k1', single],
  ['fieldcurves/prime', prime],
])('schnorr of %s', (_, { schnorr, secp256k1 }) => {
  const alone = (item: SignedMessage) => schnorr.verify(item.signature, item.message, item.publicKey);

  it("makes noble's keys and signatures, for messages around the ends of SHA-256's blocks", () => {
    const keys = [1n, 2n, n - 2n, n - 1n].map((d) => toBytes(d, 32));
    for (const [i, length] of [0, 1, 32, 55, 56, 63, 64, 65, 119, 120, 1000, 70000].entries()) {
      const [key, message, aux] = [keys[i] ?? keyOf(i), seeded(`text ${i}`, length), seeded(`aux ${i}`, 32)];
      const signature = schnorr.sign(message, key, aux);
      expect(signature).toEqual(noble.sign(message, key, aux));
      expect(schnorr.verify(signature, message, noble.getPublicKey(key))).toBe(true);
      expect(schnorr.keygen(seeded(`seed ${i}`, 48))).toEqual(noble.keygen(seeded(`seed ${i}`, 48)));
    }
  });

  it("makes libsecp256k1's keys and signatures", () => {
    for (let i = 0; i < 100; i++) {
      const [key, message, aux] = [keyOf(i), seeded(`digest ${i}`, 32), seeded(`aux ${i}`, 32)];
      expect(schnorr.getPublicKey(key)).toEqual(tiny.xOnlyPointFromScalar(key));
      expect(schnorr.sign(message, key, aux)).toEqual(tiny.signSchnorr(message, key, aux));
    }
  });

  it('draws fresh auxiliary bytes unless they are given', () => {
    const { secretKey, publicKey } = schnorr.keygen();
    const [first, second] = [1, 2].map(() => schnorr.sign(publicKey, secretKey));
    expect(first).not.toEqual(second);
    expect(tiny.verifySchnorr(publicKey, publicKey, first)).toBe(true);
  });

  it("gives noble's verdicts on edge cases, alone and in batches", () => {
    const items = edgeItems();
    const expected = items.map((item) => noble.verify(item.signature, item.message, item.publicKey));
    expect(expected.filter(Boolean)).toHaveLength(7);
    expect(items.map(alone)).toEqual(expected);
    expect(schnorr.verifyBatch(items)).toEqual(expected);
    const others = Array.from({ length: 40 }, (_, i) => signed(i));
    for (const [i, item] of items.entries()) {
      expect(schnorr.verifyBatch(Array(12).fill(item))).toEqual(Array(12).fill(expected[i]));
      expect(schnorr.verifyBatch([item, ...others, item])).toEqual([
        expected[i],
        ...others.map(() => true),
        expected[i],
      ]);
    }
  });

  it.each([0, 1, 2, 8, 9, 12, 33, 130])('finds the invalid items in a batch of %i', (size) => {
    for (const signers of [size, 3]) {
      const items = Array.from({ length: size }, (_, i) => signed(i, i % signers));
      const patterns: ((i: number) => boolean)[] = [
        () => true,
        () => false,
        (i) => i !== 0,
        (i) => i !== size - 1,
        (i) => i % 2 === 0,
        (i) => seeded(`${size} ${i}`, 1)[0] > 8,
      ];
      for (const isValid of patterns) {
        const verdicts = schnorr.verifyBatch(items.map((item, i) => (isValid(i) ? item : shiftS(item, 1n))));
        expect(verdicts).toEqual(items.map((_, i) => isValid(i)));
      }
    }
  });

  it('gives the same verdicts under prepared keys, alone and among others', () => {
    const edges = edgeItems().filter((item) => tiny.isXOnlyPoint(item.publicKey));
    const many = Array.from({ length: 130 }, (_, i) => shiftS(signed(i, i % 2), i === 41 ? 1n : 0n));
    const items = [...edges, ...many];
    const keys = new Map(items.map(({ publicKey }) => [hex(publicKey), schnorr.preparePublicKey(publicKey)]));
    const prepared = items.map((item) => ({ ...item, publicKey: keys.get(hex(item.publicKey)) }));
    const expected = items.map(alone);
    expect(prepared.map(alone)).toEqual(expected);
    expect(schnorr.verifyBatch(prepared)).toEqual(expected);
    expect(schnorr.verifyBatch(items.map((item, i) => (i % 3 ? prepared[i] : item)))).toEqual(expected);
  });

  it('prepares only valid keys, and notices when a prepared one is overwritten', () => {
    for (const x of [5n, p]) expectError(() => schnorr.preparePublicKey(toBytes(x, 32)), 'INVALID_KEY', /./);
    const [first, second] = [signed(1), signed(2)];
    const publicKey = schnorr.preparePublicKey(first.publicKey);
    const items = [first, second].map((item) => ({ ...item, publicKey }));
    expect(items.map(alone)).toEqual([true, false]);
    publicKey.set(second.publicKey);
    expect([...items.map(alone), ...schnorr.verifyBatch(items)]).toEqual([false, true, false, true]);
  });

  it('refuses two invalid signatures whose errors cancel', () => {
    const items = Array.from({ length: 40 }, (_, i) => signed(i));
    const verdicts = schnorr.verifyBatch([shiftS(items[0], 5n), shiftS(items[0], -5n), ...items]);
    expect(verdicts).toEqual([false, false, ...items.map(() => true)]);
  });

  it('keeps the order across chunks, and gives false for a wrong length', () => {
    const some = [signed(1), signed(2), signed(3)];
    const items = Array.from({ length: 4200 }, (_, i) => some[i % 3]);
    const long = new Uint8Array(2 ** 22);
    items[4150] = { ...signed(1), message: long, signature: schnorr.sign(long, keyOf(1)) };
    items[5] = { ...some[0], signature: some[0].signature.subarray(1) };
    items[6] = { ...some[0], publicKey: secp256k1.getPublicKey(keyOf(1)) };
    items[4199] = shiftS(some[0], 1n);
    expect(schnorr.verifyBatch(items).flatMap((isValid, i) => (isValid ? [] : i))).toEqual([5, 6, 4199]);
  });

  it("has noble's utilities, on the points of secp256k1", () => {
    const { lift_x, pointToBytes, taggedHash, randomSecretKey } = schnorr.utils;
    expect(schnorr.Point).toBe(secp256k1.Point);
    expect(schnorr.lengths).toEqual(noble.lengths);
    for (const x of [1n, 2n, toInteger(signed(1).publicKey)]) {
      expect(lift_x(x)).toBeInstanceOf(secp256k1.Point);
      expect(lift_x(x).toAffine()).toEqual(noble.utils.lift_x(x).toAffine());
      expect(pointToBytes(lift_x(x).negate())).toEqual(toBytes(x, 32));
    }
    for (const x of [-1n, 0n, 5n, p, p + 1n]) expectError(() => lift_x(x), 'INVALID_POINT', /no point/);
    for (const parts of [[], [seeded('a', 0)], [seeded('a', 31), seeded('b', 200)]]) {
      for (const tag of ['', 'TapTweak'])
        expect(taggedHash(tag, ...parts)).toEqual(noble.utils.taggedHash(tag, ...parts));
    }
    expect(randomSecretKey(seeded('seed', 48))).toEqual(noble.utils.randomSecretKey(seeded('seed', 48)));
  });

  it('names what is wrong with an argument', () => {
    const { signature, message, publicKey } = signed(1);
    for (const d of [0n, n])
      expectError(() => schnorr.sign(message, toBytes(d, 32)), 'INVALID_KEY', /below the order/);
    expectError(() => schnorr.sign(message, keyOf(1), message), 'INVALID_ARGUMENT', /auxRand must be 32/);
    expectError(() => schnorr.verify(publicKey, message, publicKey), 'INVALID_SIGNATURE', /64 bytes, not 32/);
    expectError(() => schnorr.verify(signature, message, signature), 'INVALID_KEY', /32 bytes, not 64/);
    expectError(() => schnorr.verifyBatch([null as never]), 'INVALID_ARGUMENT', /items\[0\]\.signature/);
    expectError(() => schnorr.utils.taggedHash('é'), 'INVALID_ARGUMENT', /ASCII/);
    expectError(() => schnorr.utils.pointToBytes(prime.p256.Point.BASE), 'INVALID_POINT', /another curve/);
  });
});

describe('the field products of a batch, over those of single calls', () => {
  const { schnorr } = prime;
  const all = Array.from({ length: 128 }, (_, i) => signed(i));
  const products = (work: () => unknown) => {
    const { mul, sqr } = count(work).field;
    return mul + sqr;
  };
  const eight = products(() =>
    all.slice(0, 8).map((item) => schnorr.verify(item.signature, item.message, item.publicKey)),
  );
  const ratio = (items: SignedMessage[]) =>
    products(() => schnorr.verifyBatch(items)) / ((items.length * eight) / 8);

  it('fall for valid signatures, and further under one key', () => {
    expect(ratio(all)).toBeLessThan(0.5);
    expect(ratio(all.map((_, i) => signed(i, 0)))).toBeLessThan(0.25);
  });

  it('stay below 1 for one invalid signature', () => {
    expect(ratio(all.map((item, i) => (i === 80 ? shiftS(item, 1n) : item)))).toBeLessThan(1);
  });

  it.each([2, 10, 20, 128])('stay below 2 for %i signatures, however many are invalid', (size) => {
    for (const period of [1, 17]) {
      const items = all.slice(0, size).map((item, i) => (i % period === 0 ? shiftS(item, 1n) : item));
      expect(ratio(items)).toBeLessThan(1.8);
    }
  });
});
