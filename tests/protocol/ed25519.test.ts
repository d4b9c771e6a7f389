// Ed25519 against OpenSSL and noble. The published vectors are in published-vectors.ts.
import { createPrivateKey, createPublicKey, sign as nodeSign } from 'node:crypto';
import { ed25519 as noble, x25519 as nobleX25519 } from '@noble/curves/ed25519.js';
import { describe, expect, test } from 'vitest';
import * as alone from '../../ts/ed25519.js';
import { count } from '../../ts/lab/index.js';
import * as prime from '../../ts/prime.js';
import {
  EDGE_ENCODINGS,
  edgeCases,
  encodingsOf,
  littleEndian,
  ORDER,
  P,
  randomBytes,
  TORSION,
} from './ed25519-inputs.js';

const PKCS8_PREFIX = Buffer.from('302e020100300506032b657004220420', 'hex');
const nodeKey = (secretKey) =>
  createPrivateKey({ key: Buffer.concat([PKCS8_PREFIX, secretKey]), format: 'der', type: 'pkcs8' });

const verifyEach = (scheme, items, options?) =>
  items.map(({ signature, message, publicKey }) => scheme.verify(signature, message, publicKey, options));

/** What a call gives, or that it throws. */
function outcome(call) {
  try {
    return call();
  } catch {
    return 'throws';
  }
}

const EDGE_CASES = Object.entries(edgeCases()).map(([kind, items]) => ({
  kind,
  items,
  lenient: verifyEach(noble, items),
  strict: verifyEach(noble, items, { zip215: false }),
}));

test('the edge cases tell the two sets of rules apart, and each accepts some', () => {
  const accepted = (verdicts) => verdicts.filter(Boolean).length;
  expect(
    EDGE_CASES.map(({ items, lenient, strict }) => [items.length, accepted(lenient), accepted(strict)]),
  ).toEqual([
    [64, 64, 64],
    [112, 112, 0],
    [112, 112, 64],
    [196, 196, 0],
    [16, 0, 0],
    [22, 0, 0],
    [5, 0, 0],
    [168, 20, 4],
  ]);
});

describe.each([
  ['fieldcurves/ed25519', alone],
  ['fieldcurves/prime', prime],
])('%s', (_, { ed25519, x25519 }) => {
  const { Point, utils } = ed25519;

  function signedItems(size: number, keys: number) {
    const pairs = Array.from({ length: keys }, () => ed25519.keygen(randomBytes(32)));
    return Array.from({ length: size }, (_, i) => {
      const [{ secretKey, publicKey }, message] = [pairs[i % keys], randomBytes(i % 40)];
      return { signature: ed25519.sign(message, secretKey), message, publicKey };
    });
  }

  test('keys and signatures equal those of OpenSSL and noble, across the boundaries of blocks', () => {
    for (const length of [0, 1, 32, 47, 48, 63, 64, 79, 80, 95, 96, 111, 112, 128, 176, 1000, 70_000]) {
      const [secretKey, message] = [randomBytes(32), new Uint8Array(length).map((_, i) => i * length)];
      const [publicKey, signature] = [ed25519.getPublicKey(secretKey), ed25519.sign(message, secretKey)];
      const { x } = createPublicKey(nodeKey(secretKey)).export({ format: 'jwk' });
      expect(Buffer.from(publicKey).toString('base64url')).toBe(x);
      expect(signature).toEqual(new Uint8Array(nodeSign(null, message, nodeKey(secretKey))));
      expect(signature).toEqual(noble.sign(message, secretKey));
      expect(ed25519.verify(signature, message, publicKey)).toBe(true);
      expect(ed25519.keygen(secretKey)).toEqual({ secretKey, publicKey });
    }
  });

  test('no changed bit leaves a signature valid', () => {
    const [item] = signedItems(20, 1).slice(-1);
    const changed = Object.entries(item).flatMap(([part, bytes]) =>
      Array.from({ length: 8 * bytes.length }, (_, bit) => ({
        ...item,
        [part]: bytes.map((byte, i) => (i === bit >> 3 ? byte ^ (1 << (bit % 8)) : byte)),
      })),
    );
    expect(verifyEach(ed25519, changed)).not.toContain(true);
    expect(ed25519.verifyBatch([...changed, item]).indexOf(true)).toBe(changed.length);
  });

  test.each(EDGE_CASES)('verdicts equal those of noble on $kind', ({ items, lenient, strict }) => {
    const prepared = new Map();
    const withPrepared = items.map((item) => {
      const { publicKey } = item;
      if (!prepared.has(publicKey) && utils.isValidPublicKey(publicKey) && prepared.size < 16) {
        prepared.set(publicKey, ed25519.preparePublicKey(publicKey));
      }
      return { ...item, publicKey: prepared.get(publicKey) ?? publicKey };
    });
    for (const [options, expected] of [
      [undefined, lenient],
      [{ zip215: false }, strict],
    ]) {
      expect(verifyEach(ed25519, items, options)).toEqual(expected);
      expect(verifyEach(ed25519, withPrepared, options)).toEqual(expected);
      expect(ed25519.verifyBatch(items, options)).toEqual(expected);
      expect(ed25519.verifyBatch(withPrepared.slice(0, 9), options)).toEqual(expected.slice(0, 9));
    }
  });

  test('one batch of all the edge cases', () => {
    const all = (member) => EDGE_CASES.flatMap((kind) => kind[member]);
    expect(ed25519.verifyBatch(all('items'))).toEqual(all('lenient'));
    expect(ed25519.verifyBatch(all('items'), { zip215: false })).toEqual(all('strict'));
  });

  test.each([
    [0, 1, []],
    [2, 2, [1]],
    [30, 30, []],
    [30, 2, [0, 29]],
    [300, 300, []],
    [300, 7, [150]],
    [130, 130, Array.from({ length: 130 }, (_, i) => i)],
  ])('a batch of %i under %i keys finds its invalid items', (size, keys, invalid) => {
    const items = signedItems(size, keys);
    for (const i of invalid) items[i].message = randomBytes(41);
    expect(ed25519.verifyBatch(items)).toEqual(items.map((_, i) => !invalid.includes(i)));
  });

  test('errors that cancel in a plain sum do not cancel in a batch', () => {
    const items = signedItems(40, 1);
    const { Fn } = Point;
    for (const [i, error] of [1n, ORDER - 1n].entries()) {
      items[i].signature.set(Fn.toBytes(Fn.add(Fn.fromBytes(items[i].signature.slice(32)), error)), 32);
    }
    expect(ed25519.verifyBatch(items)).toEqual(items.map((_, i) => i >= 2));
  });

  test('a prepared key is a copy, and counts as its new bytes once it is changed', () => {
    const [first, second] = signedItems(2, 2);
    const key = ed25519.preparePublicKey(first.publicKey);
    const verdicts = () =>
      verifyEach(
        ed25519,
        [first, second].map((item) => ({ ...item, publicKey: key })),
      );
    expect([key, key === first.publicKey, verdicts()]).toEqual([first.publicKey, false, [true, false]]);
    key.set(second.publicKey);
    expect(verdicts()).toEqual([false, true]);
  });

  test('encodings are read as noble reads them', () => {
    const samples = Array.from({ length: 30 }, () => randomBytes(32));
    for (const bytes of [...EDGE_ENCODINGS, ...TORSION.flatMap(encodingsOf), ...samples]) {
      const [ours, theirs] = [ed25519, noble].map((scheme) => [
        outcome(() => scheme.utils.toMontgomery(bytes)),
        ...[undefined, false, true].flatMap((zip215) => [
          scheme.utils.isValidPublicKey(bytes, zip215),
          outcome(() => {
            const point = scheme.Point.fromBytes(bytes, zip215);
            return [point.toAffine(), point.toHex(), point.is0(), point.isSmallOrder()];
          }),
        ]),
      ]);
      expect(ours).toEqual(theirs);
    }
  });

  test('points of every order behave as those of noble', () => {
    const k = ORDER / 3n;
    const theirPoints = [...TORSION, ...TORSION.slice(0, 3).map((point) => point.add(noble.Point.BASE))];
    for (const theirs of theirPoints) {
      const [ours, expected] = [Point, noble.Point].map((Points) => {
        const point = Points.fromHex(theirs.toHex());
        const results = [point.add(Points.BASE), point.subtract(point), point.double(), point.negate()];
        results.push(point.multiply(k), point.multiplyUnsafe(k), point.clearCofactor(), Points.ZERO);
        results.push(new Points(point.X, point.Y, point.Z, point.T), Points.fromAffine(point.toAffine()));
        return [
          results.map((result) => [
            result.toBytes(),
            result.x,
            result.y,
            `${result}`,
            result instanceof Points,
          ]),
          [point.isTorsionFree(), point.equals(Points.ZERO), outcome(() => point.assertValidity())],
        ];
      });
      expect(ours).toEqual(expected);
    }
    expect(Point.CURVE()).toEqual(noble.Point.CURVE());
    for (const name of ['Fp', 'Fn']) {
      const [ours, theirs] = [Point[name], noble.Point[name]];
      expect([ours.ORDER, ours.isLE, ours.toBytes(k)]).toEqual([theirs.ORDER, true, theirs.toBytes(k)]);
      expect(ours.fromBytes(Buffer.from(littleEndian(k)))).toBe(k);
    }
  });

  test('extended keys and the conversions to X25519', () => {
    for (const secretKey of [randomBytes(32), new Uint8Array(32), new Uint8Array(32).fill(255)]) {
      const [ours, theirs] = [ed25519, noble].map((scheme) => {
        const { point, ...rest } = scheme.utils.getExtendedPublicKey(secretKey);
        return { ...rest, point: point.toHex(), converted: scheme.utils.toMontgomerySecret(secretKey) };
      });
      expect(ours).toEqual(theirs);
      const publicKey = x25519.getPublicKey(ours.converted);
      expect(publicKey).toEqual(utils.toMontgomery(ours.pointBytes));
      expect(x25519.getPublicKey(secretKey)).toEqual(nobleX25519.getPublicKey(secretKey));
      expect(x25519.getSharedSecret(secretKey, publicKey)).toEqual(
        nobleX25519.getSharedSecret(secretKey, publicKey),
      );
    }
    expect(ed25519.lengths).toEqual(noble.lengths);
  });

  test('bad arguments are refused with their cause', () => {
    const [{ signature, message, publicKey }] = signedItems(1, 1);
    const key = new Uint8Array(32);
    for (const [call, code, cause] of [
      [() => ed25519.sign(message, new Uint8Array(64)), 'INVALID_KEY', /libsodium's, pass its first half/],
      [() => ed25519.getPublicKey(key.slice(1)), 'INVALID_KEY', /32 bytes, not 31/],
      [() => ed25519.sign(message, key, { context: key }), 'UNSUPPORTED', /no context/],
      [() => ed25519.verify(signature.slice(1), message, publicKey), 'INVALID_SIGNATURE', /64 bytes/],
      [() => ed25519.verify(signature, message, publicKey, { zip215: 0 }), 'INVALID_ARGUMENT', /zip215/],
      [() => ed25519.preparePublicKey(littleEndian(2n)), 'INVALID_KEY', /not on the curve/],
      [() => Point.fromBytes(littleEndian(P + 1n)), 'INVALID_POINT', /not canonical/],
      [() => utils.toMontgomery(littleEndian(1n)), 'INVALID_KEY', /neutral element/],
      [() => new Point(0n, 1n, 1n, 1n), 'INVALID_POINT', /XY = ZT/],
    ]) {
      expect(call).toThrow(expect.objectContaining({ code, message: expect.stringMatching(cause) }));
    }
    expect(ed25519.verify(signature, message, publicKey, { context: new Uint8Array(0) })).toBe(true);
    const items = [signature.slice(1), signature].map((bytes) => ({ signature: bytes, message, publicKey }));
    expect(ed25519.verifyBatch(items)).toEqual([false, true]);
  });
});

test('a signature takes half the doublings alone, a few under a prepared key, and fewer additions in a batch', () => {
  const { ed25519 } = prime;
  const items = Array.from({ length: 200 }, (_, i) => {
    const [secretKey, message] = [randomBytes(32), Uint8Array.of(i)];
    return {
      signature: ed25519.sign(message, secretKey),
      message,
      publicKey: ed25519.getPublicKey(secretKey),
    };
  });
  const singly = count(() => verifyEach(ed25519, items));
  expect(singly.result).not.toContain(false);
  expect(singly.point.double / items.length).toBeLessThan(135);
  expect(count(() => ed25519.verifyBatch(items)).point.add).toBeLessThan(singly.point.add);
  const publicKey = ed25519.preparePublicKey(items[0].publicKey);
  expect(count(() => verifyEach(ed25519, [{ ...items[0], publicKey }])).point.double).toBeLessThan(9);
});
