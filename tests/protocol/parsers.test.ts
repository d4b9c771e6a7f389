// Whatever the bytes, a parser gives the right value or a FieldCurvesError.

import { runInNewContext } from 'node:vm';
import { p256, p384, p521 } from '@noble/curves/nist.js';
import { secp256k1 } from '@noble/curves/secp256k1.js';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FieldCurvesError, getCurve } from '../../ts/index.js';
import { decodeDer, encodeDer } from '../../ts/protocol/der.js';
import { curveFor, SINGLE_ENTRIES } from './entries.js';
import { expectError, fromHex, hex, join, seeded } from './support.js';

const RUNS = { seed: 5, numRuns: 300 };

/** Valid encodings with bytes changed, added and removed, and bytes of no shape at all. */
function around(valid: readonly Uint8Array[]): fc.Arbitrary<Uint8Array> {
  const byte = fc.oneof(fc.constantFrom(0, 1, 2, 3, 4, 0x30, 0x7f, 0x80, 0x81, 0x82, 0xff), fc.nat(255));
  const edit = fc.tuple(fc.oneof(fc.nat(5), fc.nat(200)), fc.nat(1), fc.array(byte, { maxLength: 1 }));
  const edited = fc
    .tuple(fc.constantFrom(...valid), fc.array(edit, { maxLength: 2 }))
    .map(([start, edits]) => {
      const bytes = [...start];
      for (const [at, removed, added] of edits) bytes.splice(at % start.length, removed, ...added);
      return Uint8Array.from(bytes);
    });
  return fc.oneof(
    { arbitrary: edited, weight: 9 },
    { arbitrary: fc.uint8Array({ maxLength: 150 }), weight: 1 },
  );
}

function attempt<T>(
  body: () => T,
  allowed: new (...args: never[]) => Error = FieldCurvesError,
): T | undefined {
  try {
    return body();
  } catch (error) {
    if (!(error instanceof allowed) || (error as FieldCurvesError).code === 'INTERNAL') throw error;
    return undefined;
  }
}

const NOBLE = { 'P-256': p256, 'P-384': p384, 'P-521': p521, secp256k1 };

describe.each(['P-256', 'P-521', ...SINGLE_ENTRIES])('%s agrees with noble', (name) => {
  const curve = curveFor(name);
  const noble = NOBLE[curve.name];
  const { secretKey, publicKey } = curve.keygen(seeded(name, curve.lengths.seed));
  const message = seeded(name, 9);

  test.each(['compact', 'der', 'recovered'] as const)('on %s signatures', (format) => {
    const genuine = [true, false].map((lowS) => curve.sign(message, secretKey, { format, lowS }));
    const short = [1n, 127n, 128n, 2n ** 200n].map((value) =>
      new curve.Signature(value, 255n, 0).toBytes(format),
    );
    const property = fc.property(around([...genuine, ...short]), (bytes) => {
      const ours = attempt(() => curve.Signature.fromBytes(bytes, format));
      expect({ ...ours }).toEqual({ ...attempt(() => noble.Signature.fromBytes(bytes, format), Error) });
      if (ours) expect(ours.toBytes(format)).toEqual(bytes);
      expect(curve.verify(bytes, message, publicKey, { format, lowS: false })).toBe(
        genuine.map(hex).includes(hex(bytes)),
      );
      const key = attempt(() => curve.recoverPublicKey(bytes, message));
      if (key) expect(curve.verify(bytes, message, key, { format: 'recovered', lowS: false })).toBe(true);
    });
    fc.assert(property, RUNS);
  });

  test('on public keys', () => {
    const property = fc.property(around([publicKey, curve.getPublicKey(secretKey, false)]), (bytes) => {
      expect(curve.utils.isValidPublicKey(bytes)).toBe(noble.utils.isValidPublicKey(bytes));
    });
    fc.assert(property, RUNS);
  });
});

test.each(['P-224', 'secp128r2', 'curve25519', 'smart-e2', 'limhwang-p11', 'sect163k1', 'c2onb191v4'])(
  'points of %s',
  (name) => {
    const curve = getCurve(name);
    const { secretKey, publicKey } = curve.keygen(seeded(name, curve.lengths.seed));
    const genuine = [publicKey, curve.getPublicKey(secretKey, false)];
    const signature = curve.sign(publicKey, secretKey);
    const property = fc.property(around(genuine), (bytes) => {
      const point = attempt(() => curve.Point.fromBytes(bytes));
      const isAffine = point !== undefined && !point.is0();
      if (isAffine) expect(point.toBytes(bytes[0] !== 4)).toEqual(bytes);
      const isKey = isAffine && point.multiplyUnsafe(curve.order as bigint, { algorithm: 'binary' }).is0();
      expect(curve.utils.isValidPublicKey(bytes)).toBe(isKey);
      expect(attempt(() => curve.ecdh(secretKey, bytes)) !== undefined).toBe(isKey);
      expect(curve.verify(signature, publicKey, bytes)).toBe(genuine.map(hex).includes(hex(bytes)));
    });
    fc.assert(property, { ...RUNS, numRuns: 150 });
  },
);

test('DER is strict, at every width', () => {
  expect(decodeDer(fromHex('3006020101020102'), 1)).toEqual(fromHex('0102'));
  const loose = [
    '308106020101020102',
    '3080020101020102',
    '300702020001020102',
    '3006020181020102',
    '30050200020102',
    '300602010102010200',
    '300702010102010200',
    '300702020101020102',
  ];
  for (const text of loose) expect(decodeDer(fromHex(text), 1), text).toBeUndefined();
  const compact = new Uint8Array(1024).fill(255);
  expect(hex(encodeDer(compact).subarray(0, 10))).toBe('3082040a0282020100ff');
  expect(decodeDer(encodeDer(compact), 512)).toEqual(compact);
});

describe('arguments', () => {
  const curve = getCurve('P-256');
  const { sign, verify, ecdh, mqv } = curve;
  const { secretKey, publicKey } = curve.keygen(seeded('arguments', 48));
  const message = seeded('arguments', 5);
  const signature = sign(message, secretKey);

  test('bytes may be a Buffer, a view or from another realm', () => {
    const foreign = (bytes: Uint8Array): Uint8Array => runInNewContext('Uint8Array').from(bytes);
    const view = (bytes: Uint8Array) => join(message, bytes).subarray(message.length);
    for (const wrap of [foreign, view, (bytes: Uint8Array) => Buffer.from(bytes)]) {
      expect(sign(wrap(message), wrap(secretKey))).toEqual(signature);
      expect(verify(wrap(signature), wrap(message), wrap(publicKey))).toBe(true);
    }
  });

  test('DER without a format gets a hint', () => {
    const der = sign(message, secretKey, { format: 'der' });
    expectError(() => verify(der, message, publicKey), 'INVALID_SIGNATURE', /format: 'der'/);
    expect(verify(der, message, publicKey, { format: 'compact' })).toBe(false);
    expect(verify(der.subarray(0, -1), message, publicKey)).toBe(false);
  });

  test.each<[() => unknown, string, RegExp]>([
    [
      () => sign('text' as never, secretKey),
      'INVALID_ARGUMENT',
      /message must be a Uint8Array, not a string/,
    ],
    [() => sign(message, secretKey.subarray(1)), 'INVALID_KEY', /32 bytes, not 31/],
    [() => sign(message, secretKey, { nonce: secretKey } as never), 'UNKNOWN_OPTION', /nonce/],
    [() => sign(message, secretKey, { hash: 'md5' as never }), 'UNKNOWN_NAME', /sha1, sha224/],
    [() => sign(message, secretKey, { hash: (() => message) as never }), 'INVALID_ARGUMENT', /outputLen/],
    [() => sign(message, secretKey, { format: 'DER' as never }), 'UNKNOWN_NAME', /compact, der, recovered/],
    [() => sign(message, secretKey, { lowS: 1 as never }), 'INVALID_ARGUMENT', /lowS/],
    [() => sign(message, secretKey, { extraEntropy: 'salt' as never }), 'INVALID_ARGUMENT', /extraEntropy/],
    [() => verify(signature, message, publicKey, { entropy: true } as never), 'UNKNOWN_OPTION', /entropy/],
    [
      () => verify(curve.Signature.fromBytes(signature) as never, message, publicKey),
      'INVALID_ARGUMENT',
      /toBytes/,
    ],
    [() => curve.Signature.fromBytes(signature).toBytes('recovered'), 'INVALID_SIGNATURE', /no recovery id/],
    [() => ecdh(publicKey, secretKey), 'INVALID_KEY', /secret key must be 32 bytes, not 33/],
    [() => ecdh(secretKey, Uint8Array.of(0)), 'INVALID_KEY', /33 or 65 bytes, not 1/],
    [() => ecdh(secretKey, new Uint8Array(65).fill(4)), 'INVALID_KEY', /not on the curve/],
    [() => ecdh(secretKey, publicKey.slice().fill(255, 1)), 'INVALID_KEY', /outside the field/],
    [() => mqv({ secretKey, peerPublicKey: publicKey }), 'INVALID_ARGUMENT', /ephemeralSecretKey/],
    [() => curve.keygen(secretKey), 'INVALID_ARGUMENT', /seed must be 48 bytes/],
  ])('%s', (body, code, pattern) => {
    expectError(body, code, pattern);
    expect(sign(message, secretKey)).toEqual(signature);
  });
});
