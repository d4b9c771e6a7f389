import { sha3_256 } from '@noble/hashes/sha3.js';
import { describe, expect, test } from 'vitest';
import { getCurve } from '../../ts/index.js';
import { count } from '../../ts/lab/inspect/count.js';
import { curveFor, SINGLE_ENTRIES } from './entries.js';
import { expectError, hex, seeded } from './support.js';

// More than two chunks, the last of them a single item.
const COUNT = 257;

describe.each(['P-256', 'secp256k1', 'limhwang-p7', 'sect163k1', ...SINGLE_ENTRIES])('%s', (name) => {
  const curve = curveFor(name);
  const secretKeys = Array.from({ length: COUNT }, (_, i) =>
    curve.utils.randomSecretKey(seeded(`${i}`, curve.lengths.seed)),
  );
  const messages = secretKeys.map((_, i) => seeded('message', i));
  const [secretKey] = secretKeys;

  test('public keys equal those of single calls', () => {
    for (const isCompressed of [undefined, false]) {
      expect(curve.getPublicKeyBatch(secretKeys, isCompressed).map(hex)).toEqual(
        secretKeys.map((key) => hex(curve.getPublicKey(key, isCompressed))),
      );
    }
    const spoiled = secretKeys.map((key, i) => (i === 200 ? new Uint8Array(key.length) : key));
    expectError(() => curve.getPublicKeyBatch(spoiled), 'INVALID_KEY', /secretKeys\[200\]/);
  });

  test('signatures equal those of single calls', () => {
    for (const options of [
      undefined,
      { format: 'der', hash: 'sha384', lowS: false, extraEntropy: secretKey } as const,
    ]) {
      expect(curve.signBatch(messages, secretKey, options).map(hex)).toEqual(
        messages.map((message) => hex(curve.sign(message, secretKey, options))),
      );
    }
  });

  test('random extra entropy differs for every item', () => {
    const [message, publicKey] = [messages[9], curve.getPublicKey(secretKey)];
    for (const hash of ['sha256', sha3_256] as const) {
      const options = { hash, extraEntropy: true };
      const signatures = [
        ...curve.signBatch([message, message], secretKey, options),
        curve.sign(message, secretKey, options),
        curve.sign(message, secretKey, { hash }),
      ];
      expect(new Set(signatures.map(hex)).size).toBe(4);
      expect(signatures.every((signature) => curve.verify(signature, message, publicKey, { hash }))).toBe(
        true,
      );
    }
  });

  test('a bad item changes no other verdict', () => {
    const items = secretKeys.map((key, i) => {
      const item = {
        signature: curve.sign(messages[i], key),
        message: messages[i],
        publicKey: curve.getPublicKey(key, i % 2 === 0),
      };
      const faults = [
        { message: messages[i + 1] },
        { signature: item.signature.slice().fill(0, curve.lengths.secretKey) },
        { signature: item.signature.slice().fill(255) },
        { signature: item.signature.subarray(1) },
        { signature: curve.sign(messages[i], key, { format: 'der' }) },
        { publicKey: item.publicKey.slice().fill(255, 1) },
        { publicKey: Uint8Array.of(0) },
      ];
      return i % 3 === 2 ? { ...item, ...faults[i % faults.length] } : item;
    });
    expect(curve.verifyBatch(items)).toEqual(items.map((_, i) => i % 3 !== 2));
    expect(curve.verifyBatch([items[2], items[0]])).toEqual([false, true]);
    expect(curve.verifyBatch([items[5], items[8]])).toEqual([false, false]);
  });
});

test('empty, oversized and mistyped batches', () => {
  const { keygen, getPublicKeyBatch, signBatch, verifyBatch } = getCurve('P-256');
  const { secretKey } = keygen();
  expect([getPublicKeyBatch([]), signBatch([], secretKey), verifyBatch([])]).toEqual([[], [], []]);
  expectError(() => signBatch(new Array(2 ** 20 + 1), secretKey), 'LIMIT_EXCEEDED', /1048576/);
  expectError(() => signBatch([secretKey, 'text' as never], secretKey), 'INVALID_ARGUMENT', /messages\[1\]/);
  expectError(() => verifyBatch([null as never]), 'INVALID_ARGUMENT', /items\[0\]\.signature/);
  expectError(() => getPublicKeyBatch(secretKey as never), 'INVALID_ARGUMENT', /array/);
});

test('counts leave out scalar work and validation, and show the shared inversion', () => {
  const curve = getCurve('P-384');
  const { secretKey, publicKey } = curve.keygen(seeded('counts', curve.lengths.seed));
  const signing = count(() => curve.sign(publicKey, secretKey));
  const multiplying = count(() => curve.getPublicKey(secretKey));
  expect({ ...signing, result: 0 }).toEqual({ ...multiplying, result: 0 });
  expect(signing.field.inv).toBe(2); // for the comb's pairs, and for the result
  expect(signing.precomputation.point.add).toBeGreaterThan(0);
  expect(count(() => curve.utils.isValidPublicKey(publicKey)).field.mul).toBe(0);
  expect(count(() => curve.signBatch(Array(100).fill(publicKey), secretKey)).field.inv).toBeLessThan(100);
});
