// Prepared public keys, and batches that repeat a key.
import { createPublicKey, verify } from 'node:crypto';
import { sha3_256 } from '@noble/hashes/sha3.js';
import { describe, expect, test } from 'vitest';
import { getCurve, setCacheBudget } from '../../ts/index.js';
import { exportKey } from '../../ts/keys/index.js';
import { count } from '../../ts/lab/inspect/count.js';
import { curveFor, SINGLE_ENTRIES } from './entries.js';
import { expectError, hex, seeded } from './support.js';

const CURVES = [
  'P-256',
  'secp256k1',
  'brainpoolP256r1',
  'secp112r2',
  'curve25519',
  'hoshino-p5',
  'limhwang-p7',
];
const BINARY = ['sect163k1', 'sect163r2', 'c2onb191v4'];

describe.each([...CURVES, ...BINARY, ...SINGLE_ENTRIES])('%s', (name) => {
  const curve = curveFor(name);
  const pair = (label) => curve.keygen(seeded(`${label}`, curve.lengths.seed));
  const signed = ({ secretKey, publicKey }, i, options?) => {
    const message = seeded(`message ${i}`, 20);
    return { signature: curve.sign(message, secretKey, options), message, publicKey };
  };
  const [alice, bob] = ['alice', 'bob'].map(pair);

  test('a prepared key verifies and agrees as its bytes do', () => {
    for (const bytes of [alice.publicKey, curve.getPublicKey(alice.secretKey, false)]) {
      const key = curve.preparePublicKey(bytes);
      expect(key).toEqual(bytes);
      for (const options of [undefined, { format: 'der', hash: sha3_256 } as const]) {
        const { signature, message } = signed(alice, 0, options);
        expect(curve.verify(signature, message, key, options)).toBe(true);
        expect(curve.verify(signature, message.subarray(1), key, options)).toBe(false);
        expect(curve.verify(signed(bob, 0, options).signature, message, key, options)).toBe(false);
        expect(curve.verify(new Uint8Array(3), message, key, options)).toBe(false);
      }
      for (const cofactor of [false, true]) {
        expect(curve.ecdh(bob.secretKey, key, { cofactor })).toEqual(
          curve.ecdh(alice.secretKey, bob.publicKey, { cofactor }),
        );
      }
    }
  });

  // The sizes lie on both sides of those at which a key gets a comb, sums go in step, and a chunk ends.
  test('each verdict of a batch is that of its item, however often its key stands there', () => {
    const repeats = [1, 4, 5, 47, 48, 258, ...Array(60).fill(1)];
    const items = repeats.flatMap((times, signer) => {
      const keys = pair(signer);
      const publicKey = signer % 2 ? keys.publicKey : curve.preparePublicKey(keys.publicKey);
      const plain = signer > 6 ? keys : { ...keys, publicKey };
      return Array.from({ length: times }, (_, i) => signed(plain, i));
    });
    const mixed = items.map((_, i) => items[(i * 97) % items.length]);
    const faults = [
      { message: alice.publicKey },
      { signature: new Uint8Array(1) },
      { publicKey: bob.publicKey },
    ];
    const given = mixed.map((item, i) => (i % 11 ? item : { ...item, ...faults[i % 3] }));
    expect(curve.verifyBatch(given)).toEqual(given.map((_, i) => i % 11 !== 0));
  });

  test('a key that is invalid is refused at once, and fails all its items', () => {
    const bad = alice.publicKey.slice().fill(7, 0, 1);
    expectError(() => curve.preparePublicKey(bad), 'INVALID_KEY', /starts with a byte/);
    expectError(() => curve.preparePublicKey(bad.subarray(1)), 'INVALID_KEY', /must be \d+ or \d+ bytes/);
    for (const publicKey of [bad, bad.subarray(1), new Uint8Array(10_000)]) {
      expect(curve.verifyBatch(Array(9).fill({ ...signed(alice, 0), publicKey }))).toEqual(
        Array(9).fill(false),
      );
    }
  });
});

describe('on P-256', () => {
  const curve = getCurve('P-256');
  const [alice, bob] = ['alice', 'bob'].map((label) => curve.keygen(seeded(label, 48)));
  const message = seeded('message', 10);
  const [hers, his] = [alice, bob].map(({ secretKey }) => curve.sign(message, secretKey));

  test('a prepared key saves the doublings, also where a batch finds the key by itself', () => {
    const key = curve.preparePublicKey(alice.publicKey);
    expect(count(() => curve.verify(hers, message, alice.publicKey)).point.double).toBeGreaterThan(240);
    expect(count(() => curve.verify(hers, message, key)).point.double).toBe(7);
    expect(count(() => curve.ecdh(bob.secretKey, key)).point.double).toBeLessThan(3);
    const batch = count(() => curve.verifyBatch(Array(200).fill({ signature: hers, message, ...alice })));
    expect(batch.point.double).toBeLessThan(200 * 9);
    expect(batch.field.inv).toBeLessThan(100);
  });

  test('a prepared key that is overwritten is the key that it now holds', () => {
    const bytes = alice.publicKey.slice();
    const key = curve.preparePublicKey(bytes);
    bytes.fill(0);
    expect(curve.verify(hers, message, key)).toBe(true);
    key.set(bob.publicKey);
    expect([hers, his].map((signature) => curve.verify(signature, message, key))).toEqual([false, true]);
    expect(hex(curve.ecdh(alice.secretKey, key))).toBe(hex(curve.ecdh(bob.secretKey, alice.publicKey)));
  });

  test('another curve sees only the bytes', () => {
    const other = getCurve('secp256k1');
    const key = curve.preparePublicKey(curve.getPublicKey(alice.secretKey, false));
    expectError(() => other.ecdh(bob.secretKey, key), 'INVALID_KEY', /not on the curve/);
    expect(curveFor('fieldcurves/p256').verify(hers, message, key)).toBe(true);
  });

  test('it goes wherever a public key does', () => {
    const publicKey = curve.preparePublicKey(alice.publicKey);
    const key = createPublicKey(exportKey({ curve, publicKey }, 'spki'));
    expect(verify('sha256', message, { key, dsaEncoding: 'ieee-p1363' }, hers)).toBe(true);
    expect(curve.elgamal.decrypt(curve.elgamal.encrypt(message, publicKey), alice.secretKey)).toEqual(
      message,
    );
    expect(curve.verify(hers, message, curve.preparePublicKey(publicKey))).toBe(true);
  });

  test('the recovery id is checked too', () => {
    const options = { format: 'recovered' } as const;
    const signature = curve.sign(message, alice.secretKey, options);
    const wrong = signature.map((byte, i) => (i ? byte : byte ^ 1));
    const publicKey = curve.preparePublicKey(alice.publicKey);
    const items = [signature, wrong].map((each) => ({ signature: each, message, publicKey }));
    expect(curve.verifyBatch(items, options)).toEqual([true, false]);
  });

  test('a point outside the subgroup is refused', () => {
    const small = Uint8Array.of(4, ...new Uint8Array(64));
    expectError(() => getCurve('curve25519').preparePublicKey(small), 'INVALID_KEY', /subgroup/);
  });

  test('more keys than the cache holds stay right', () => {
    const before = setCacheBudget(2 ** 20);
    try {
      const pairs = Array.from({ length: 20 }, (_, i) => curve.keygen(seeded(`${i}`, 48)));
      const keys = pairs.map(({ publicKey }) => curve.preparePublicKey(publicKey));
      const signatures = pairs.map(({ secretKey }) => curve.sign(message, secretKey));
      for (const chosen of [keys, keys.slice(10)]) {
        for (let round = 0; round < 50; round++) {
          const i = keys.indexOf(chosen[round % chosen.length]);
          expect(curve.verify(signatures[i], message, keys[i])).toBe(true);
          expect(curve.verify(signatures[i], message, keys[19 - i])).toBe(false);
          expect(curve.ecdh(bob.secretKey, keys[i])).toEqual(curve.ecdh(pairs[i].secretKey, bob.publicKey));
        }
      }
    } finally {
      setCacheBudget(before);
    }
  });
});
