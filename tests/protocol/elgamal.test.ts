import { createHash, getDiffieHellman } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { type Curve, classicalElGamal, getCurve } from '../../ts/index.js';
import { MEDIUM_CURVES, TINY_CURVES } from './small-curves.js';
import { expectError, fromHex, hex, join, power, seeded, toBytes, toInteger } from './support.js';

const keysOf = (curve: Curve) => curve.keygen(seeded('elgamal', curve.lengths.seed));

/** The x that docs/protocols.md gives a message for one value of the counter. */
function candidate(curve: Curve, message: Uint8Array, counter: number): bigint {
  const length = Math.floor((curve.field.ORDER.toString(2).length - 1) / 8) - 1;
  const pad = join(
    ...[0, 1].map((block) => createHash('sha512').update(Uint8Array.of(counter, block)).digest()),
  );
  return (
    ((toInteger(join(Uint8Array.of(1), message)) ^ toInteger(pad.subarray(0, length))) << 8n) +
    BigInt(counter)
  );
}

function firstCandidate(curve: Curve, message: Uint8Array, fits: (x: bigint) => boolean): bigint {
  for (let counter = 0; ; counter++) {
    if (fits(candidate(curve, message, counter))) return candidate(curve, message, counter);
  }
}

/** Encrypts and decrypts, and gives the compressed point that carried the message. */
function roundTrip(curve: Curve, message: Uint8Array): Uint8Array {
  const { secretKey, publicKey } = keysOf(curve);
  const ciphertext = curve.elgamal.encrypt(message, publicKey);
  expect(curve.elgamal.decrypt(ciphertext, secretKey)).toEqual(message);
  const c1 = curve.Point.fromBytes(ciphertext.subarray(0, publicKey.length));
  const c2 = curve.Point.fromBytes(ciphertext.subarray(publicKey.length));
  return c2.subtract(c1.multiply(toInteger(secretKey))).toBytes();
}

test.each(Object.entries(MEDIUM_CURVES))(
  'the first point of the subgroup carries the message: %s',
  (_, model) => {
    const isInSubgroup = (x: bigint) => {
      const point = model.lift(x);
      return point !== undefined && model.multiply(model.order, point) === undefined;
    };
    expect(model.curve.elgamal.maxMessageLength).toBe(3);
    for (let i = 0; i < 8; i++) {
      const message = seeded(`${i}`, i % 4);
      const x = firstCandidate(model.curve, message, isInSubgroup);
      expect(roundTrip(model.curve, message)).toEqual(join(Uint8Array.of(2), toBytes(x, 6)));
    }
  },
);

// In the fields of limhwang-b162 and li-b174 the low bits of x have no effect on its trace.
test.each([
  'P-256',
  'P-521',
  'secp112r2',
  'limhwang-p5',
  'smart-e2',
  'sect163k1',
  'sect233k1',
  'limhwang-b162',
  'li-b174',
  'c2onb191v4',
])('messages on %s', (name) => {
  const curve = getCurve(name);
  const { maxMessageLength, encrypt } = curve.elgamal;
  const encode = (x: bigint) => join(Uint8Array.of(2), toBytes(x, curve.field.BYTES));
  for (const message of [
    new Uint8Array(0),
    new Uint8Array(2),
    seeded(name, 9),
    new Uint8Array(maxMessageLength).fill(255),
  ]) {
    const x = firstCandidate(curve, message, (each) => curve.utils.isValidPublicKey(encode(each)));
    expect(roundTrip(curve, message)).toEqual(encode(x));
  }
  expectError(
    () => encrypt(new Uint8Array(maxMessageLength + 1), keysOf(curve).publicKey),
    'LIMIT_EXCEEDED',
    /maxMessageLength/,
  );
});

test.each([
  [
    'P-256',
    29,
    '02fc9a306d3cdc912a94b5e3a278b38f6e06e1664201a67048322a741beddbd2f103ef0e3a9de3f16a1ee5bb82e481374608b4a7f7033617eaa69ff4eb697020f1e1',
  ],
  ['limhwang-p5', 17, '029cbaee024e1104b02248b24a5099336dd240687e03eea13c6ae6855bfa4f487be035d018f61029f9b2'],
  [
    'sect233k1',
    27,
    '02008d5e0b01dcd5fd228b798f16c83c4e805a738b923af146f32a74694b6c0200db1b742c27e405b1adf68895e545bc51256fe2ca1b3f0f518cba3f0a8d',
  ],
])('a stored ciphertext of %s stays readable', (name, maxMessageLength, ciphertext) => {
  const curve = getCurve(name);
  expect(curve.elgamal.maxMessageLength).toBe(maxMessageLength);
  expect(Buffer.from(curve.elgamal.decrypt(fromHex(ciphertext), keysOf(curve).secretKey)).toString()).toBe(
    'fieldcurves',
  );
});

test('ciphertexts are fresh, and bad ones are refused', () => {
  const curve = getCurve('P-256');
  const { encrypt, decrypt } = curve.elgamal;
  const { secretKey, publicKey } = keysOf(curve);
  const ciphertext = encrypt(seeded('fresh', 4), publicKey);
  expect(encrypt(seeded('fresh', 4), publicKey)).not.toEqual(ciphertext);
  const generator = curve.Point.BASE.toBytes();
  expectError(() => decrypt(ciphertext.subarray(1), secretKey), 'INVALID_CIPHERTEXT', /66 bytes, not 65/);
  expectError(() => decrypt(ciphertext.fill(255, 34), secretKey), 'INVALID_CIPHERTEXT', /outside the field/);
  expectError(() => decrypt(join(generator, generator), secretKey), 'INVALID_CIPHERTEXT', /no message/);
  expectError(() => decrypt(join(generator, publicKey), secretKey), 'INVALID_CIPHERTEXT', /no message/);
});

test('messages need a small cofactor and a field with room', () => {
  for (const [curve, reason] of [
    [getCurve('hoshino-p5'), /cofactor of at most 4/],
    [TINY_CURVES['order 19 over GF(17)'].curve, /too small/],
  ] as const) {
    expect(curve.elgamal.maxMessageLength).toBe(0);
    expectError(
      () => curve.elgamal.encrypt(new Uint8Array(0), keysOf(curve).publicKey),
      'UNSUPPORTED',
      reason,
    );
  }
});

test.each([
  ...['P-256', 'curve25519', 'hoshino-p5', 'sect233k1'].map((name) => [name, getCurve(name)] as const),
  ...Object.entries(TINY_CURVES).map(([name, { curve }]) => [name, curve] as const),
])('points on %s, whose ciphertexts add', (_, curve) => {
  const { encryptPoint, decryptPoint } = curve.elgamal;
  const { secretKey, publicKey } = keysOf(curve);
  const { BASE, ZERO } = curve.Point;
  let tally = { c1: ZERO, c2: ZERO };
  expect(decryptPoint(tally, secretKey).is0()).toBe(true);
  for (let i = 0n; i < 20n; i++) {
    const { c1, c2 } = encryptPoint(BASE.multiplyUnsafe(i), publicKey);
    expect(c2.subtract(c1.multiply(toInteger(secretKey))).equals(BASE.multiplyUnsafe(i))).toBe(true);
    tally = { c1: tally.c1.add(c1), c2: tally.c2.add(c2) };
    expect(decryptPoint(tally, secretKey).equals(BASE.multiplyUnsafe((i * (i + 1n)) / 2n))).toBe(true);
  }
  expectError(() => encryptPoint(getCurve('P-384').Point.BASE, publicKey), 'INVALID_POINT', /curve/);
});

describe('classical ElGamal', () => {
  test.each([
    ['modp768', 'modp1'],
    ['modp1024', 'modp2'],
    ['modp2048', 'modp14'],
    ['modp3072', 'modp15'],
  ] as const)("%s is OpenSSL's %s", (name, theirName) => {
    const group = classicalElGamal(name);
    expect(group.p).toBe(toInteger(getDiffieHellman(theirName).getPrime()));
    const { secretKey, publicKey } = group.keygen();
    expect(toInteger(publicKey)).toBe(power(2n, toInteger(secretKey), group.p));
    const message = new Uint8Array(group.maxMessageLength).fill(255);
    expect(group.decrypt(group.encrypt(message, publicKey), secretKey)).toEqual(message);
  });

  const { p, order, lengths, keygen, encrypt, decrypt, getPublicKey } = classicalElGamal('modp768');
  const { secretKey, publicKey } = keygen(seeded('classical', lengths.seed));

  test('the message travels as the square among m and -m', () => {
    const signs = new Set<boolean>();
    for (let i = 0; i < 24; i++) {
      const message = seeded(`${i}`, 4 * i);
      const ciphertext = encrypt(message, publicKey);
      const [a, b] = [toInteger(ciphertext.subarray(0, 96)), toInteger(ciphertext.subarray(96))];
      const m = toInteger(join(Uint8Array.of(1), message));
      const isSquare = power(m, order, p) === 1n;
      expect(b).toBe((power(a, toInteger(secretKey), p) * (isSquare ? m : p - m)) % p);
      expect(decrypt(ciphertext, secretKey)).toEqual(message);
      signs.add(isSquare);
    }
    expect(signs.size).toBe(2);
  });

  test('a stored ciphertext stays readable', () => {
    const ciphertext = fromHex(
      'b76f34889efc1c02232e11dba4ce8bc50b33d365bc9786866797c9debbce0d2575992135779785eef450a12f9286fd4f' +
        '258d5920a85fbf01b2a33b4a2e9e98492522683495c203ccda6cf042b98543f6ad54c9469a8ece526f3f5b196f973e9d' +
        '16eb39c38ff0dd69911010f9811dbd2915d1814bb62e612497e52e741a57754cdf5bad1a160467cb6f36d3e0dcdf5f8f' +
        '84e11b903ef50bd57bc2370764f4a1c75f0d51e72eae0ce4392400a81e1ea29d1f18cb611758e65a591ce3266967f181',
    );
    expect(Buffer.from(decrypt(ciphertext, secretKey)).toString()).toBe('fieldcurves');
  });

  test('values outside the subgroup are refused', () => {
    for (const value of [0n, 1n, p - 1n, p - 4n, p, p + 4n]) {
      const bytes = toBytes(value, 96);
      expectError(() => encrypt(new Uint8Array(1), bytes), 'INVALID_KEY', /power of the generator/);
      expectError(
        () => decrypt(join(bytes, publicKey), secretKey),
        'INVALID_CIPHERTEXT',
        /power of the generator/,
      );
    }
    expectError(
      () => decrypt(join(publicKey, toBytes(p - 1n, 96)), secretKey),
      'INVALID_CIPHERTEXT',
      /power of/,
    );
    expectError(() => decrypt(join(publicKey, publicKey), secretKey), 'INVALID_CIPHERTEXT', /no message/);
    for (const value of [0n, order])
      expectError(() => getPublicKey(toBytes(value, 96)), 'INVALID_KEY', /below the order/);
    expect(hex(getPublicKey(toBytes(order - 1n, 96)))).toBe(hex(toBytes((p + 1n) / 2n, 96)));
    expectError(() => encrypt(new Uint8Array(95), publicKey), 'LIMIT_EXCEEDED', /maxMessageLength is 94/);
    expectError(() => classicalElGamal('modp512' as never), 'UNKNOWN_NAME', /modp768, modp1024/);
  });
});
