// Byte for byte against @noble/curves.

import { ecdsa } from '@noble/curves/abstract/weierstrass.js';
import { x25519 as nobleX25519 } from '@noble/curves/ed25519.js';
import { p256, p384, p521 } from '@noble/curves/nist.js';
import { secp256k1 } from '@noble/curves/secp256k1.js';
import { blake2s } from '@noble/hashes/blake2.js';
import { ripemd160, sha1 } from '@noble/hashes/legacy.js';
import { sha224, sha256, sha384, sha512, sha512_256 } from '@noble/hashes/sha2.js';
import { keccak_256 } from '@noble/hashes/sha3.js';
import { describe, expect, test } from 'vitest';
import { getCurve } from '../../ts/index.js';
import { x25519 } from '../../ts/prime.js';
import { curveFor, SINGLE_ENTRIES } from './entries.js';
import { expectError, fromHex, hex, seeded, toBytes } from './support.js';

const FORMATS = ['compact', 'der', 'recovered'] as const;

const NOBLE = { 'P-256': p256, 'P-384': p384, 'P-521': p521, secp256k1 };

describe.each([...Object.keys(NOBLE), ...SINGLE_ENTRIES])('%s', (label) => {
  const curve = curveFor(label);
  const { name } = curve;
  const noble = NOBLE[name];
  const keysOf = (label: string) => noble.keygen(seeded(label, curve.lengths.seed));

  test('lengths, keys from seeds and shared secrets', () => {
    expect(curve.lengths).toEqual(noble.lengths);
    const { seed } = curve.lengths;
    const order = noble.Point.Fn.ORDER;
    const edges = [0n, order - 2n, order - 1n, (order - 1n) << 64n, 256n ** BigInt(seed) - 1n];
    const peer = keysOf('peer').publicKey;
    for (const bytes of [seeded(name, seed), ...edges.map((value) => toBytes(value, seed))]) {
      const keys = curve.keygen(bytes);
      expect(keys).toEqual(noble.keygen(bytes));
      expect(curve.utils.randomSecretKey(bytes)).toEqual(keys.secretKey);
      expect(curve.getPublicKey(keys.secretKey, false)).toEqual(noble.getPublicKey(keys.secretKey, false));
      const shared = noble.Point.fromBytes(noble.getSharedSecret(keys.secretKey, peer));
      expect(curve.getSharedSecret(keys.secretKey, peer)).toEqual(shared.toBytes());
      expect(curve.getSharedSecret(keys.secretKey, peer, false)).toEqual(shared.toBytes(false));
    }
  });

  test('signatures in every format, and recovery', () => {
    for (let i = 0; i < 18; i++) {
      const { secretKey, publicKey } = keysOf(`key ${i}`);
      const message = seeded(`message ${i}`, 5 * i);
      const options = { format: FORMATS[i % 3], lowS: i % 2 === 0, prehash: i % 5 !== 0 };
      const extraEntropy = i % 4 === 1 && seeded('entropy', 9 * i);
      const signature = curve.sign(message, secretKey, { ...options, extraEntropy });
      expect(signature).toEqual(noble.sign(message, secretKey, { ...options, extraEntropy }));
      expect(curve.verify(signature, message, publicKey, options)).toBe(true);
      const parsed = curve.Signature.fromBytes(signature, options.format);
      const theirs = noble.Signature.fromBytes(signature, options.format);
      expect({ ...parsed }).toEqual({ ...theirs });
      expect([parsed.hasHighS(), parsed.toHex('der'), parsed.toHex(options.format)]).toEqual([
        theirs.hasHighS(),
        theirs.toHex('der'),
        hex(signature),
      ]);
      if (options.format !== 'recovered') continue;
      expect(curve.recoverPublicKey(signature, message, { prehash: options.prehash })).toEqual(publicKey);
      expect(parsed.recoverPublicKey(message).toHex()).toBe(theirs.recoverPublicKey(message).toHex());
      signature[0] ^= 1;
      expect(curve.verify(signature, message, publicKey, options)).toBe(false);
    }
  });

  test('defaults: low s is made, and high s is refused only on secp256k1', () => {
    const { secretKey, publicKey } = keysOf('defaults');
    const message = seeded('defaults', 20);
    const { sign, verify, Signature } = curve;
    const low = sign(message, secretKey);
    expect(low).toEqual(noble.sign(message, secretKey));
    const { r, s } = Signature.fromBytes(low);
    const high = new Signature(r, noble.Point.Fn.ORDER - s).toBytes();
    expect(verify(high, message, publicKey)).toBe(name !== 'secp256k1');
    expect(verify(high, message, publicKey, { lowS: true })).toBe(false);
    expect(verify(high, message, publicKey, { lowS: false })).toBe(true);
  });

  test('other hashes', () => {
    const { secretKey, publicKey } = keysOf('hashes');
    const message = seeded('hashes', 70);
    // It claims SHA-256's OID, so only its answer tells them apart.
    const doubled = Object.assign((bytes: Uint8Array) => sha256(sha256(bytes)), sha256);
    const named = { sha1, sha224, sha256, sha384, sha512 };
    for (const [key, hash] of Object.entries({ ...named, sha512_256, keccak_256, blake2s, ripemd160 })) {
      const extraEntropy = key.length % 2 === 0 && seeded(key, 7);
      const expected = ecdsa(noble.Point, hash).sign(message, secretKey, { extraEntropy });
      for (const choice of key in named ? [hash, key as keyof typeof named] : [hash]) {
        expect(curve.sign(message, secretKey, { hash: choice, extraEntropy }), key).toEqual(expected);
        expect(curve.sign(hash(message), secretKey, { hash: choice, extraEntropy, prehash: false })).toEqual(
          expected,
        );
        expect(curve.verify(expected, message, publicKey, { hash: choice })).toBe(true);
      }
    }
    const signature = curve.sign(message, secretKey, { hash: doubled });
    expect(noble.verify(signature, doubled(message), publicKey, { prehash: false })).toBe(true);
  });
});

test.each(Object.entries({ sha1, sha224, sha256, sha384, sha512 }))(
  '%s at every length around its blocks and pieces',
  (name, hash) => {
    const curve = getCurve('P-521');
    const { secretKey } = curve.keygen(seeded('lengths', curve.lengths.seed));
    const lengths = [...Array(260).keys(), 16383, 16384, 16385, 32768, 100_001];
    const messages = lengths.map((length) => seeded('lengths', length));
    expect(curve.signBatch(messages, secretKey, { hash: name }).map(hex)).toEqual(
      curve
        .signBatch(
          messages.map((message) => hash(message)),
          secretKey,
          { hash, prehash: false },
        )
        .map(hex),
    );
  },
);

describe('X25519', () => {
  test('has the same members and results', () => {
    expect(Object.keys(x25519).sort()).toEqual(Object.keys(nobleX25519).sort());
    expect([x25519.lengths, x25519.GuBytes]).toEqual([nobleX25519.lengths, nobleX25519.GuBytes]);
    const unreduced = fromHex(`f6${'ff'.repeat(31)}`);
    const seeds = [
      new Uint8Array(32),
      new Uint8Array(32).fill(255),
      ...Array.from({ length: 14 }, (_, i) => seeded(`scalar ${i}`, 32)),
    ];
    for (const seed of seeds) {
      expect(x25519.keygen(seed)).toEqual(nobleX25519.keygen(seed));
      // Half of all u lie on the twist, and half have the top bit set.
      const u = seeded(hex(seed), 32);
      expect(x25519.scalarMult(seed, u)).toEqual(nobleX25519.scalarMult(seed, u));
      expect(x25519.getSharedSecret(seed, unreduced)).toEqual(x25519.scalarMultBase(seed));
    }
  });

  test('refuses every u of low order', () => {
    const p = 2n ** 255n - 19n;
    const ofOrderEight = [
      325606250916557431795983626356110631294008115727848805560023387167927233504n,
      39382357235489614581723060781553021112529911719440698176882885853963445705823n,
    ];
    const { secretKey } = x25519.keygen();
    for (const u of [0n, 1n, p - 1n, p, p + 1n, 2n ** 255n, ...ofOrderEight]) {
      expectError(
        () => x25519.getSharedSecret(secretKey, toBytes(u, 32).reverse()),
        'INVALID_KEY',
        /low order/,
      );
    }
    expectError(() => x25519.getPublicKey(new Uint8Array(31)), 'INVALID_KEY', /32 bytes, not 31/);
  });
});
