// The members that are there for programs written against @noble/curves 2, beside noble's own.
import { createHash } from 'node:crypto';
import { pippenger } from '@noble/curves/abstract/curve.js';
import * as nist from '@noble/curves/nist.js';
import { secp256k1 } from '@noble/curves/secp256k1.js';
import { describe, expect, test } from 'vitest';
import { defineCurve, defineField, getCurve } from '../../ts/index.js';
import { count } from '../../ts/lab/inspect/count.js';
import { inEveryEntry } from '../protocol/entries.js';
import { expectError, hex, seeded } from '../protocol/support.js';

const NOBLE = { 'P-256': nist.p256, 'P-384': nist.p384, 'P-521': nist.p521, secp256k1 };
const CASES = Object.entries(NOBLE).flatMap(([name, noble]) =>
  inEveryEntry(name).map((curve, entry) => [name, entry, curve, noble] as const),
);

describe.each(CASES)('%s, from entry %i', (_name, _entry, curve, noble) => {
  const { secretKey, publicKey } = curve.keygen(seeded('key', curve.lengths.seed));
  const message = seeded('message', 40_000);
  const both = (use) => expect(use(curve)).toEqual(use(noble));

  test('fields', () => {
    for (const which of ['Fp', 'Fn']) {
      both(({ Point }) => {
        const F = Point[which];
        const [a, b] = [F.ORDER - 2n, F.ORDER - 5n];
        const unreduced = [F.addN(a, b), F.subN(b, a), F.mulN(a, b), F.sqrN(a)];
        const tooLarge = F.fromBytes(new Uint8Array(F.BYTES).fill(255), true);
        return [F.isLE, F.isOdd(a), F.isOdd(b), F.cmov(a, b, true), F.cmov(a, b, false), unreduced, tooLarge];
      });
    }
  });

  test('points', () => {
    both(({ Point }) => [1n, 2n, 3n, 4n, 5n, 6n, 7n].map((k) => Point.BASE.multiply(k).hasEvenY()));
    both(({ Point }) => [Point.ZERO, Point.BASE].map(({ X, Y, Z }) => [X, Y, Z]));
    both(({ Point }) => {
      const { X, Y, Z } = noble.Point.BASE.double();
      return [new Point(X, Y, Z).toHex(), new Point(0n, 1n, 0n).is0()];
    });
    both(({ Point }) => [Point.prototype, Point.BASE].map(Object.isFrozen));
    both(({ Point }) => pippenger(Point, [Point.BASE, Point.BASE.double()], [77n, 99n]).toHex());
  });

  test('hash', () => {
    both(({ hash }) => [hash.outputLen, hash.blockLen, hex(hash(message)), hex(hash(new Uint8Array(0)))]);
    expect(curve.sign(message, secretKey, { hash: curve.hash })).toEqual(noble.sign(message, secretKey));
  });

  test('a spread and a Proxy keep every member', () => {
    for (const copy of [{ ...curve }, new Proxy(curve, {})]) {
      for (const member of Object.keys(noble)) expect(copy[member], member).toBe(curve[member] ?? 'missing');
    }
  });

  test('one object of options serves signing, verification and recovery', () => {
    const options = { prehash: true, lowS: true, format: 'recovered', extraEntropy: secretKey } as const;
    both(({ sign, verify, recoverPublicKey }) => {
      const signature = sign(message, secretKey, options);
      return [
        signature,
        verify(signature, message, publicKey, options),
        recoverPublicKey(signature, message, options),
      ];
    });
  });

  test('assertRecovery', () => {
    both(({ Signature }) => new Signature(1n, 2n, 1).assertRecovery());
    expectError(() => new curve.Signature(1n, 2n).assertRecovery(), 'INVALID_SIGNATURE', /no recovery id/);
  });
});

const p256 = getCurve('P-256');

test.each([1, 224, 256, 384, 512] as const)("WebCrypto's name SHA-%i", (size) => {
  const key = seeded('key', 32);
  const digest = createHash(`sha${size}`).update(key).digest();
  const signature = p256.sign(key, key, { hash: `SHA-${size}` });
  expect(p256.verify(signature, digest, p256.getPublicKey(key), { prehash: false })).toBe(true);
});

test('precompute with a window size takes effect on the point itself, and with a shape does not', () => {
  const doublings = (point) => count(() => point.multiplyUnsafe(2n ** 255n - 1n)).point.double;
  const P = p256.Point.BASE.double();
  P.precompute({ h: 4 });
  expect(doublings(P)).toBeGreaterThan(250);
  const [four, eight] = [P.precompute(4), P.precompute(8)];
  expect([four, eight, P].map(doublings)).toEqual([15, 7, 7]);
});

test('what `encoded` gives is read back, while bytes still refuse infinity as a key', () => {
  const { Point } = p256;
  for (const point of [Point.ZERO, Point.BASE]) expect(Point.fromHex(point.encoded).equals(point)).toBe(true);
  expectError(() => Point.fromBytes(Uint8Array.of(0)), 'INVALID_POINT', /1 bytes/);
});

test('a curve without protocols can be spread too, and every curve seen through a Proxy', () => {
  const curve = defineCurve({
    field: defineField({ kind: 'prime', p: 23n }),
    a: 1n,
    b: 1n,
    generator: { x: 3n, y: 10n },
  });
  expect({ ...curve }.Point).toBe(curve.Point);
  expectError(() => curve.lengths, 'UNSUPPORTED', /lengths needs/);
  const { security, elgamal } = new Proxy(p256, {});
  expect([security, elgamal]).toEqual([p256.security, p256.elgamal]);
});
