// Sums of many multiples, where scalars of unequal lengths meet in the buckets and GLV splits the long ones.
import { p256 as nobleP256 } from '@noble/curves/nist.js';
import { secp256k1 as nobleK1 } from '@noble/curves/secp256k1.js';
import { expect, test } from 'vitest';
import { p256, secp256k1 } from '../../ts/prime.js';
import { mod, seeded, toInteger } from '../protocol/support.js';

test.each([
  ['secp256k1', secp256k1, nobleK1],
  ['P-256', p256, nobleP256],
])('msmUnsafe on %s is the multiple that the logarithms of its points give', (_, curve, noble) => {
  const { n } = noble.Point.CURVE();
  const edges = [0n, 1n, n - 1n, -1n, n >> 1n, 2n ** 128n - 1n, 2n ** 128n, 2n ** 130n, 2n ** 255n];
  for (const count of [9, 10, 11, 40, 300, 2100]) {
    const drawn = (label: string, bytes: number) => mod(toInteger(seeded(`${label} ${count}`, bytes)), n);
    // Some points are equal or opposite, so that buckets meet doublings and cancellations.
    const logarithms = Array.from({ length: count }, (_, i) => [5n, n - 5n][i % 7] ?? drawn(`P ${i}`, 32));
    const points = curve.Point.BASE.multiplyBatchUnsafe(logarithms);
    const mixed = logarithms.map((_, i) => edges[i] ?? drawn(`k ${i}`, 1 + ((i * 11) % 32)));
    for (const scalars of [mixed, logarithms.map(() => n - 2n), logarithms.map(() => 0n)]) {
      const total = scalars.reduce((sum, k, i) => mod(sum + k * logarithms[i], n), 0n);
      const sum = curve.msmUnsafe(points, scalars);
      expect(total ? sum.toHex() : sum.is0()).toBe(total ? noble.Point.BASE.multiply(total).toHex() : true);
    }
  }
});
