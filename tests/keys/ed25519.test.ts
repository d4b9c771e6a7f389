// Ed25519's key files go both ways between this library, node:crypto, WebCrypto and the openssl command.
import { createPrivateKey, createPublicKey, generateKeyPairSync, sign, subtle, verify } from 'node:crypto';
import { ED25519_TORSION_SUBGROUP, ed25519 as noble } from '@noble/curves/ed25519.js';
import { describe, expect, test } from 'vitest';
import { ed25519 as alone, x25519 } from '../../ts/ed25519.js';
import { defineCurve, getCurve } from '../../ts/index.js';
import { exportKey, exportKeyFor, importKey, importKeyFor } from '../../ts/keys/index.js';
import { ed25519, p256 } from '../../ts/prime.js';
import { expectError } from '../protocol/support.js';
import { armour, hex, openssl, SECRET, sec1, tlv } from './openssl.js';

const MESSAGE = Uint8Array.of(1, 2, 3);
const ALGORITHM = tlv(0x30, '06032b6570');
const spkiOf = (publicKey) => tlv(0x30, ALGORITHM, tlv(3, '00', publicKey));

describe.each([
  ['any curve', ed25519, importKey, (key, ...rest) => exportKey({ curve: ed25519, ...key }, ...rest)],
  [
    'one curve',
    alone,
    (input) => importKeyFor(alone, input),
    (key, ...rest) => exportKeyFor(alone, key, ...rest),
  ],
])('with the functions for %s', (_, scheme, read, write) => {
  const { privateKey, publicKey } = generateKeyPairSync('ed25519');
  const jwk = privateKey.export({ format: 'jwk' });
  const [d, x] = [jwk.d, jwk.x].map((text) => Buffer.from(text, 'base64url'));

  test('reads and writes what node:crypto writes', () => {
    for (const [theirs, type] of [
      [privateKey, 'pkcs8'],
      [publicKey, 'spki'],
    ]) {
      const files = [
        theirs.export({ type, format: 'pem' }),
        theirs.export({ type, format: 'der' }),
        theirs.export({ format: 'jwk' }),
      ];
      for (const key of files.map((file) => read(file))) {
        expect([hex(key.publicKey), hex(key.secretKey)]).toEqual([
          hex(x),
          type === 'pkcs8' ? hex(d) : undefined,
        ]);
        expect([
          write(key, type),
          Buffer.from(write(key, type, { encoding: 'der' })),
          write(key, 'jwk'),
        ]).toEqual(files);
      }
    }
    expect(hex(scheme.sign(MESSAGE, read(jwk).secretKey))).toBe(hex(sign(null, MESSAGE, privateKey)));
  });

  test('node:crypto signs and verifies with our keys', () => {
    const pair = scheme.keygen();
    const signature = sign(null, MESSAGE, createPrivateKey(write({ secretKey: pair.secretKey }, 'pkcs8')));
    expect(scheme.verify(signature, MESSAGE, pair.publicKey)).toBe(true);
    expect(verify(null, MESSAGE, createPublicKey(write(pair, 'spki')), signature)).toBe(true);
  });

  test.each(['pkcs8', 'jwk'])('WebCrypto, by %s', async (format) => {
    const theirs = await subtle.generateKey('Ed25519', true, ['sign', 'verify']);
    const key = read(await subtle.exportKey(format, theirs.privateKey));
    const options = format === 'jwk' ? undefined : { encoding: 'der' };
    const publicFormat = format === 'jwk' ? 'jwk' : 'spki';
    expect(read(await subtle.exportKey(publicFormat, theirs.publicKey)).publicKey).toEqual(key.publicKey);
    const signer = await subtle.importKey(format, write(key, format, options), 'Ed25519', false, ['sign']);
    const half = write({ ...key, secretKey: undefined }, publicFormat, options);
    const verifier = await subtle.importKey(publicFormat, half, 'Ed25519', false, ['verify']);
    const signature = await subtle.sign('Ed25519', signer, MESSAGE);
    expect(hex(new Uint8Array(signature))).toBe(hex(scheme.sign(MESSAGE, key.secretKey)));
    expect(await subtle.verify('Ed25519', verifier, signature, MESSAGE)).toBe(true);
  });

  test('the openssl command', () => {
    const file = openssl('genpkey -algorithm ed25519');
    const key = read(file);
    expect(write(key, 'pkcs8')).toBe(String(file));
    for (const command of [
      'pkey -text -in',
      'pkey -pubout -in',
      'req -new -subj /CN=a -key',
      'req -x509 -subj /CN=a -key',
    ]) {
      expect(read(openssl(`${command} INPUT`, file)).publicKey, command).toEqual(key.publicKey);
    }
    const pair = scheme.keygen();
    expect(String(openssl('pkey -pubout -in INPUT', write(pair, 'pkcs8')))).toBe(write(pair, 'spki'));
  });

  test('PKCS#8 of version 2, whose public key must belong to the secret', () => {
    const other = Buffer.from(scheme.keygen().publicKey);
    const attributes = tlv(0xa0, tlv(0x30, '0603551d0f', tlv(0x31, '03020780')));
    const endings = [
      (point) => [tlv(0x81, '00', point)],
      (point) => [attributes, tlv(0x81, '00', point)],
      (point) => [tlv(0xa1, tlv(3, '00', point))],
    ];
    for (const ending of endings) {
      const file = (point) =>
        armour('PRIVATE KEY', tlv(0x30, '020101', ALGORITHM, tlv(4, tlv(4, d)), ...ending(point)));
      expect(write(read(file(x)), 'jwk')).toEqual(jwk);
      expectError(() => read(file(other)), 'INVALID_KEY', /do not match/);
    }
    expectError(() => read({ ...jwk, x: other.toString('base64url') }), 'INVALID_KEY', /do not match/);
    const bothBlocks = (point) => armour('PUBLIC KEY', spkiOf(point)) + write({ secretKey: d }, 'pkcs8');
    expect(write(read(bothBlocks(x)), 'jwk')).toEqual(jwk);
    expectError(() => read(bothBlocks(other)), 'INVALID_KEY', /several different keys/);
    expectError(() => write({ secretKey: d, publicKey: other }, 'pkcs8'), 'INVALID_KEY', /do not match/);
  });

  test('a public key must be the canonical encoding of a point of prime order', () => {
    const mixed = noble.Point.fromBytes(x).add(noble.Point.fromHex(ED25519_TORSION_SUBGROUP[1])).toHex();
    const offCurve = '02'.padEnd(64, '0');
    // y = p + 1, and the neutral element with the sign of its x = 0 set.
    const nonCanonical = [`ee${'ff'.repeat(30)}7f`, `01${'00'.repeat(30)}80`];
    for (const point of [...ED25519_TORSION_SUBGROUP, mixed, offCurve, ...nonCanonical]) {
      expectError(() => read(spkiOf(point)), 'INVALID_KEY', /Ed25519 key is not valid/);
      expectError(() => write({ publicKey: Buffer.from(point, 'hex') }, 'spki'), 'INVALID_KEY', /not valid/);
    }
    expectError(() => read(spkiOf(x.subarray(1))), 'INVALID_KEY', /31 bytes, not 32/);
    expectError(() => write({ secretKey: d }, 'sec1'), 'UNSUPPORTED', /Ed25519 key has no sec1 form/);
  });
});

test('Ed25519 and X25519 keys are not taken for each other, nor for EC keys', () => {
  const [signing, agreeing] = [alone, x25519].map((scheme) => exportKeyFor(scheme, scheme.keygen(), 'pkcs8'));
  expect(importKey(signing).curve).toBe(getCurve('edwards25519'));
  for (const [curve, file] of [
    [alone, agreeing],
    [x25519, signing],
    [p256, signing],
    [alone, sec1(SECRET)],
  ]) {
    expectError(() => importKeyFor(curve, file), 'INVALID_KEY', /was expected/);
    expectError(() => importKey(file, { curve }), 'INVALID_KEY', /was expected/);
  }
  expectError(() => exportKeyFor(x25519, importKey(signing), 'pkcs8'), 'INVALID_KEY', /was expected/);
  const ecWithItsOid = tlv(
    0x30,
    tlv(0x30, '06072a8648ce3d0201', '06032b6570'),
    tlv(3, '00', alone.keygen().publicKey),
  );
  expectError(() => importKey(ecWithItsOid), 'UNSUPPORTED', /unknown curve/);
});

test('a raw key is read only when it is wrapped', () => {
  const { publicKey } = alone.keygen();
  expect(importKeyFor(alone, tlv(4, publicKey)).publicKey).toEqual(publicKey);
  expectError(() => importKeyFor(alone, publicKey), 'INVALID_KEY', /whether it is secret or public/);
});

test("the curve's own keys are not written as Ed25519's", () => {
  const curve = getCurve('edwards25519');
  const pair = curve.keygen();
  for (const key of [pair, { secretKey: pair.secretKey }, { ...pair, secretKey: pair.secretKey.slice() }]) {
    expectError(
      () => exportKey({ curve, ...key }, 'pkcs8'),
      'INVALID_KEY',
      /ed25519\.keygen\(\)|do not match/,
    );
  }
});

test.each([defineCurve(getCurve('edwards25519').params), getCurve('FourQ')])(
  '$name has no key format',
  (curve) => {
    const key = curve.keygen();
    for (const format of ['pkcs8', 'sec1', 'spki', 'jwk']) {
      expectError(() => exportKey({ curve, ...key }, format), 'UNSUPPORTED', /no key file can name it/);
    }
    for (const input of [
      exportKey({ curve: ed25519, ...ed25519.keygen() }, 'spki'),
      sec1(SECRET),
      key.publicKey,
    ]) {
      expectError(() => importKeyFor(curve, input), 'UNSUPPORTED', /no key file can name it/);
      expectError(() => importKey(input, { curve }), 'UNSUPPORTED', /no key file can name it/);
    }
  },
);
