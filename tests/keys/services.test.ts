// Keys in the forms that cloud services, Java and hardware tokens give. node:crypto makes the keys.
import { createECDH, createPublicKey, generateKeyPairSync, subtle } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { getCurve } from '../../ts/index.js';
import { exportKey, exportKeyFor, importKey, importKeyFor } from '../../ts/keys/index.js';
import { p256 } from '../../ts/p256.js';
import { x25519 } from '../../ts/prime.js';
import { Random } from '../fuzz/random.js';
import { expectError } from '../protocol/support.js';
import { hex, refusal, SAMPLE, summary, tlv } from './openssl.js';

/** The key whose secret is this small number, and the members of its JWK. */
function keyOn(name: string, number = 0x1234) {
  const ecdh = createECDH(name);
  const secret = Buffer.alloc(getCurve(name).lengths.secretKey);
  secret.writeUInt16BE(number, secret.length - 2);
  ecdh.setPrivateKey(secret);
  const point = ecdh.getPublicKey();
  const middle = (point.length + 1) / 2;
  const [x, y, d] = [point.subarray(1, middle), point.subarray(middle), secret].map((bytes) =>
    bytes.toString('base64url'),
  );
  const compressed = ecdh.getPublicKey('hex', 'compressed');
  return { ecdh, point, compressed, secret, members: { x, y, d } };
}

describe('JWKs', () => {
  test.each([
    ['EC-HSM', 'P-256', 'prime256v1'],
    ['EC-HSM', 'P-521', 'secp521r1'],
    ['EC-HSM', 'P-256K', 'secp256k1'],
    ['EC', 'P-256K', 'secp256k1'],
    ['EC', 'SECP256K1', 'secp256k1'],
    ['EC', 'BP-256', 'brainpoolP256r1'],
    ['EC', 'BP-384', 'brainpoolP384r1'],
    ['EC', 'BP-512', 'brainpoolP512r1'],
    ['EC', 'brainpoolP320r1', 'brainpoolP320r1'],
    ['EC', 'prime256v1', 'prime256v1'],
    ['EC', 'P-224', 'secp224r1'],
  ])('kty %s with crv %s', (kty, crv, name) => {
    const { members, compressed, secret } = keyOn(name);
    const [curve, jwk] = [getCurve(name), { kty, crv, ...members }];
    const expected = { curve: curve.name, publicKey: compressed, secretKey: hex(secret) };
    expect(summary(importKey(JSON.stringify(jwk)))).toEqual(expected);
    expect(summary(importKeyFor(curve, jwk))).toEqual(expected);
    if (crv.startsWith('BP')) expect(exportKey(importKey(jwk), 'jwk')).toEqual(jwk);
    expect(refusal(() => importKey(jwk, { curve: 'P-384' })).code).toBe('INVALID_KEY');
  });

  const { members, compressed } = keyOn('prime256v1');
  const jwk = { kty: 'EC', crv: 'P-256', x: members.x, y: members.y };
  const kid = 'https://vault.example/keys/signing/0123456789abcdef0123456789abcdef';
  const [x, y] = [jwk.x, jwk.y].map((text) => Buffer.from(text, 'base64url'));
  const operations = ['sign', 'verify'];

  test.each(
    Object.entries({
      'the REST API': JSON.stringify({
        key: { ...jwk, kid, key_ops: operations },
        attributes: { enabled: true },
      }),
      'the command line': JSON.stringify({
        key: { ...jwk, kid, keyOps: operations, x: x.toString('base64'), d: null, n: null },
      }),
      'the JavaScript library': {
        key: { ...jwk, kid, keyOps: operations, x, y, d: undefined },
        keyType: 'EC',
      },
    }),
  )('Azure by %s', (_, input) => {
    const { curve, publicKey, ...labels } = importKeyFor(p256, input, { kid });
    expect([hex(publicKey), labels]).toEqual([compressed, { kid, key_ops: operations }]);
  });

  test.each([
    [{ ...jwk, kty: 'RSA-HSM' }, /an RSA key/],
    [{ kty: 'oct-HSM' }, /a symmetric key/],
    [{ ...jwk, crv: 'X25519' }, /with kty EC the choices are P-256/],
    [{ ...jwk, kty: 'OKP' }, /with kty OKP the choices are X25519/],
    [{ ...jwk, crv: 'hoshino-p5' }, /the choices/],
    [{ ...jwk, crv: 'constructor' }, /the choices/],
  ])('refuses case %#', (input, cause) => {
    expectError(() => importKey(input), 'UNSUPPORTED', cause);
  });

  test('labels stay on the key, and go back into a JWK', () => {
    const labels = { kid: 'a', alg: 'ES256', use: 'sig', key_ops: ['verify'] };
    const key = importKey(
      {
        keys: [
          { kty: 'RSA', kid: 'a' },
          { ...jwk, kid: 'b' },
          { ...jwk, ...labels },
        ],
      },
      { kid: 'a' },
    );
    expect(key).toMatchObject(labels);
    expect(key.key_ops).not.toBe(labels.key_ops);
    expect(exportKey(key, 'jwk')).toEqual({ ...jwk, ...labels });
    expect(exportKeyFor(p256, key, 'jwk')).toEqual({ ...jwk, ...labels });
    expect(Object.keys(importKey({ ...jwk, kid: 5, use: null, key_ops: [1] }))).toEqual([
      'curve',
      'publicKey',
    ]);
  });

  test('a refusal lists the kids', () => {
    const set = { keys: ['a', 'b'].map((each) => ({ ...jwk, kid: each })) };
    for (const options of [{}, { kid: 'c' }])
      expectError(() => importKey(set, options), 'INVALID_KEY', /kids are 'a', 'b'/);
  });

  test.each([
    ['ECDSA', ['sign'], ['verify']],
    ['ECDH', ['deriveBits'], []],
  ])('WebCrypto takes the public half of its own %s key', async (name, usages, publicUsages) => {
    const algorithm = { name, namedCurve: 'P-256' };
    const { privateKey } = await subtle.generateKey(algorithm, true, usages);
    const { secretKey, ...half } = importKey(await subtle.exportKey('jwk', privateKey));
    expect(half.key_ops).toEqual(usages);
    const written = exportKey(half, 'jwk');
    expect(written.key_ops).toEqual(publicUsages);
    expect((await subtle.importKey('jwk', written, algorithm, true, publicUsages)).type).toBe('public');
  });
});

test("Java 11's X25519 keys, which have a NULL and lack the inner OCTET STRING", () => {
  const { privateKey, publicKey } = generateKeyPairSync('x25519');
  const [d, x] = ['d', 'x'].map((name) =>
    Buffer.from(privateKey.export({ format: 'jwk' })[name], 'base64url'),
  );
  const algorithm = tlv(0x30, '06032b656e', '0500');
  const key = importKeyFor(x25519, tlv(0x30, '020100', algorithm, tlv(4, d)));
  expect(exportKey(key, 'pkcs8')).toBe(privateKey.export({ type: 'pkcs8', format: 'pem' }));
  expect(exportKey(importKey(tlv(0x30, algorithm, tlv(3, '00', x))), 'spki')).toBe(
    publicKey.export({ type: 'spki', format: 'pem' }),
  );
  // Such a secret may itself look like an OCTET STRING.
  const lookalike = tlv(4, d.subarray(2));
  expect(hex(importKey(tlv(0x30, '020100', algorithm, tlv(4, lookalike))).secretKey)).toBe(hex(lookalike));
});

describe('raw points', () => {
  test.each(['prime256v1', 'secp521r1', 'secp160r1', 'sect233k1', 'sect571r1'])('on %s', (name) => {
    const { ecdh, point, compressed } = keyOn(name);
    const curve = getCurve(name);
    const bare = [
      point,
      point.subarray(1),
      Buffer.from(compressed, 'hex'),
      ecdh.getPublicKey(null, 'hybrid'),
    ];
    for (const bytes of [...bare, ...bare.map((each) => tlv(4, each))]) {
      const texts = ['hex', 'base64', 'base64url'].map((encoding) => bytes.toString(encoding));
      const dump = `${texts[0].toUpperCase().replace(/..(?!$)/g, '$&:')}\n`;
      for (const input of [bytes, ...texts, `0x${texts[0]}`, `"0x${texts[0]}"`, Buffer.from(dump)]) {
        expect(hex(importKeyFor(curve, input).publicKey)).toBe(compressed);
      }
      expect(importKey(bytes, { curve: name }).secretKey).toBeUndefined();
      expectError(() => importKey(bytes), 'INVALID_KEY', /give the option curve/);
    }
  });

  test('whatever byte x starts with', () => {
    const firsts = new Set();
    for (let number = 1; firsts.size < 256; number++) {
      const { point, compressed } = keyOn('prime256v1', number);
      if (firsts.has(point[1])) continue;
      firsts.add(point[1]);
      expect(hex(importKeyFor(p256, point.subarray(1)).publicKey)).toBe(compressed);
    }
  });

  test('a file as long as a point is still a file', () => {
    const spki = createPublicKey(SAMPLE).export({ type: 'spki', format: 'der' });
    const short = tlv(0x30, spki.subarray(2, 23), tlv(3, '00', importKey(spki).publicKey));
    for (const padding of [5, 6]) {
      const file = Buffer.concat([short, Buffer.alloc(padding, 10)]);
      expect(file.length).toBe(59 + padding);
      expect(importKeyFor(p256, file).publicKey).toEqual(importKey(spki).publicKey);
    }
  });

  test('they are validated', () => {
    const { point } = keyOn('prime256v1');
    const off = Buffer.from(point).fill(1, 64);
    for (const bytes of [off, off.subarray(1), tlv(4, off), keyOn('secp256k1').point]) {
      expectError(() => importKeyFor(p256, bytes), 'INVALID_KEY', /not a valid point of P-256/);
    }
    const orderTwo = Buffer.alloc(42).fill(1, 41);
    expectError(() => importKey(orderTwo, { curve: 'sect163k1' }), 'INVALID_KEY', /subgroup/);
    expectError(
      () => importKeyFor(p256, keyOn('secp384r1').point),
      'INVALID_KEY',
      /97 raw bytes.*33, 64 or 65/,
    );
    expectError(() => importKeyFor(p256, tlv(4, point).fill(0x40, 1, 2)), 'INVALID_KEY', /67 raw bytes/);
    expectError(() => importKeyFor(p256, point, { kid: 'a' }), 'INVALID_KEY', /only a JWK has a kid/);
  });

  test('an X25519 key is read only when it is wrapped', () => {
    const { publicKey } = x25519.keygen(new Random(1).bytes(32));
    expect(importKeyFor(x25519, tlv(4, publicKey)).publicKey).toEqual(publicKey);
    expectError(() => importKeyFor(x25519, publicKey), 'INVALID_KEY', /whether it is secret or public/);
  });
});

test('a raw secret key is called one, whatever it starts with', () => {
  const random = new Random(7);
  for (let first = 0; first < 256; first++) {
    const secrets = [Buffer.from(random.bytes(32)).fill(first, 0, 1), Buffer.alloc(32).fill(first, 31)];
    for (const secret of secrets) {
      for (const input of [secret, secret.toString('hex'), secret.toString('base64url')]) {
        for (const options of [{}, { curve: 'P-256' }]) {
          expectError(
            () => importKey(input, options),
            'INVALID_KEY',
            /32 raw bytes.*raw secret key.*needs no import/,
          );
        }
      }
    }
  }
  expectError(
    () => importKey(keyOn('secp160r1').secret, { curve: 'secp160r1' }),
    'INVALID_KEY',
    /raw secret key/,
  );
});
