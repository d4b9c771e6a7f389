// Files as people have them, files that must be refused, and damaged files.
import { createECDH, createPublicKey, generateKeyPairSync } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { defineCurve, FieldCurvesError, getCurve } from '../../ts/index.js';
import { exportKey, importKey, type Key } from '../../ts/keys/index.js';
import { p256 } from '../../ts/prime.js';
import {
  armour,
  hex,
  openssl,
  P256_PARAMETERS,
  refusal,
  SAMPLE,
  SECRET,
  sec1,
  summary,
  tlv,
} from './openssl.js';

function publicKeyOf(secretKey: string, form: 'compressed' | 'uncompressed' = 'compressed'): string {
  const ecdh = createECDH('prime256v1');
  ecdh.setPrivateKey(secretKey, 'hex');
  return ecdh.getPublicKey('hex', form);
}

const KEY = { curve: 'P-256', publicKey: publicKeyOf(SECRET), secretKey: SECRET };
const pem = SAMPLE.export({ type: 'pkcs8', format: 'pem' }) as string;
const jwk = SAMPLE.export({ format: 'jwk' });
const der = sec1(SECRET, P256_PARAMETERS, tlv(0xa1, tlv(3, '00', publicKeyOf(SECRET, 'uncompressed'))));
const certificate = String(openssl('req -new -x509 -subj /CN=example -key INPUT', pem));
const other = generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey;
const otherPem = other.export({ type: 'pkcs8', format: 'pem' }) as string;
const explicit = openssl('ec -param_enc explicit -outform DER -in INPUT', pem);
const utf16 = Buffer.from(`\ufeff${pem.replaceAll('\n', '\r\n')}`, 'utf16le');
const base64url = (digits: string): string => Buffer.from(digits, 'hex').toString('base64url');

test.each(
  Object.entries({
    CRLF: pem.replaceAll('\n', '\r\n'),
    'CR alone': pem.replaceAll('\n', '\r'),
    'a byte-order mark': `\ufeff${pem}`,
    'a byte-order mark in bytes': Buffer.from(`\ufeff${JSON.stringify(jwk)}`),
    'UTF-16': utf16,
    'big-endian UTF-16': Buffer.from(utf16).swap16(),
    'UTF-16 without a mark': utf16.subarray(2),
    'UTF-16 read as UTF-8': String(utf16),
    indentation: pem.replace(/^/gm, ' \t '),
    'one line': pem.replaceAll('\n', ''),
    'one line with spaces': pem.replaceAll('\n', ' '),
    'a literal \\n': `KEY="${pem.replaceAll('\n', '\\n')}"`,
    'doubled escapes': JSON.stringify(JSON.stringify(pem.replaceAll('\n', '\r\n'))),
    'inside JSON': JSON.stringify({ private_key: pem }),
    'text around it': Buffer.from(`0. Bag Attributes\n  friendlyName: é\n${pem}That is all.`),
    'base64 alone': der.toString('base64'),
    'base64 of the whole PEM': Buffer.from(pem).toString('base64'),
    'a wrong label': armour('PRIVATE KEY', der),
    'a certificate first': certificate + pem,
    'the curve in EC PARAMETERS only':
      armour('EC PARAMETERS', P256_PARAMETERS.subarray(2)) + armour('EC PRIVATE KEY', sec1(SECRET)),
    'DER with a newline': Buffer.concat([der, Buffer.from('\r\n')]),
    'explicit parameters': explicit,
    'a scalar that lost a zero': sec1(SECRET.slice(2), P256_PARAMETERS),
    'a scalar that gained a zero': sec1(`00${SECRET}`, P256_PARAMETERS),
    'a JWK that lost a zero': { ...jwk, d: base64url(SECRET.slice(2)) },
    'a JWK that gained a zero': { ...jwk, x: base64url(`00${KEY.publicKey.slice(2)}`) },
    'a JWK with padding': { ...jwk, y: Buffer.from(jwk.y as string, 'base64url').toString('base64') },
    'a JWK without a public part': { kty: 'EC', crv: 'P-256', d: jwk.d },
    'a JWK in a code fence': ['```json', JSON.stringify(jwk), '```'].join('\n'),
    'a JWK Set of one': JSON.stringify({ keys: [jwk] }, null, 2),
  }),
)('%s gives the same key', (_, file) => {
  expect(summary(importKey(file))).toEqual(KEY);
});

test('a coordinate that lost its leading zero', () => {
  const point = publicKeyOf('017b', 'uncompressed');
  expect(point.slice(2, 4)).toBe('00');
  const key = importKey({
    kty: 'EC',
    crv: 'P-256',
    x: base64url(point.slice(4, 66)),
    y: base64url(point.slice(66)),
  });
  expect(hex(key.publicKey)).toBe(publicKeyOf('017b'));
});

test('a chain gives its first certificate', () => {
  const issuer = String(openssl('req -new -x509 -subj /CN=issuer -key INPUT', otherPem));
  expect(hex(importKey(certificate + issuer).publicKey)).toBe(KEY.publicKey);
});

describe('refusals', () => {
  const rsa = generateKeyPairSync('rsa', { modulusLength: 1024 });
  const locked = { cipher: 'aes-128-cbc', passphrase: 'passphrase' };
  const spki = createPublicKey(SAMPLE).export({ type: 'spki', format: 'der' });
  const orderTwo = tlv(
    0x30,
    tlv(0x30, '06072a8648ce3d0201', '06052b81040001'),
    tlv(3, `0004${'00'.repeat(41)}01`),
  );
  const generators = [publicKeyOf('01', 'uncompressed'), publicKeyOf('02', 'uncompressed')] as const;
  const generatorsOwn = Buffer.from(explicit.toString('hex').replace(...generators), 'hex');
  const nested = (depth: number): Buffer => Buffer.from(`${'3080'.repeat(depth)}020100`, 'hex');

  test.each<[RegExp, string | object]>([
    [/encrypted/, SAMPLE.export({ type: 'pkcs8', format: 'pem', ...locked })],
    [/encrypted/, SAMPLE.export({ type: 'pkcs8', format: 'der', ...locked })],
    [/encrypted/, SAMPLE.export({ type: 'sec1', format: 'pem', ...locked })],
    [/PKCS#12/, openssl('pkcs12 -export -passout pass:a -in INPUT', pem + certificate)],
    [/RSA/, rsa.privateKey.export({ type: 'pkcs8', format: 'pem' })],
    [/RSA/, rsa.privateKey.export({ type: 'pkcs1', format: 'pem' })],
    [/RSA/, rsa.privateKey.export({ type: 'pkcs1', format: 'der' })],
    [/RSA/, rsa.publicKey.export({ type: 'spki', format: 'der' })],
    [/RSA/, rsa.publicKey.export({ format: 'jwk' })],
    [/Ed448/, generateKeyPairSync('ed448').publicKey.export({ type: 'spki', format: 'pem' })],
    [/Ed448/, generateKeyPairSync('ed448').publicKey.export({ format: 'jwk' })],
    [/OpenSSH/, armour('OPENSSH PRIVATE KEY', der)],
    [/truncated/, pem.replace(/\n.*\n-----END/, '\n-----END')],
    [/truncated/, JSON.stringify(jwk).slice(0, -9)],
    [/do not match/, { ...jwk, d: other.export({ format: 'jwk' }).d }],
    [/do not match/, sec1(SECRET, P256_PARAMETERS, tlv(0xa1, tlv(3, '00', publicKeyOf('02'))))],
    [/several different keys/, pem + otherPem],
    [/no key/, openssl('ecparam -name prime256v1')],
    [/does not name its curve/, sec1(SECRET)],
    [/unknown curve 1\.3\.132\.0\.99/, sec1(SECRET, tlv(0xa0, '06052b81040063'))],
    [/no known curve/, generatorsOwn],
    [/secret key is not valid/, sec1('00', P256_PARAMETERS)],
    [/secret key is not valid/, sec1(p256.order?.toString(16) as string, P256_PARAMETERS)],
    [/33 bytes/, sec1(`01${SECRET}`, P256_PARAMETERS)],
    [/not a valid point/, Buffer.from(spki).fill(1, 90)],
    [/subgroup/, orderTwo],
    [/infinity|not a valid point/, tlv(0x30, spki.subarray(2, 23), '03020000')],
    [/lacks its member y/, { ...jwk, y: undefined }],
    [/followed by/, Buffer.concat([der, der])],
    [/as bytes/, String(der)],
    [/empty/, ' \n'],
    [/limit is 65536/, pem.padEnd(65537)],
    [/not valid DER/, nested(30000)],
    [/truncated/, '-----BEGIN A-----'.repeat(3800)],
    [/a string, a Uint8Array or a JWK/, SAMPLE],
  ])('%s (%#)', (message, file) => {
    expect(refusal(() => importKey(file)).message).toMatch(message);
    expect(summary(importKey(pem))).toEqual(KEY);
  });

  test('every proper start of a file is called truncated', () => {
    for (const file of [der, pem.trim().slice(0, -1)]) {
      for (let length = 3; length < file.length; length++) {
        expect(refusal(() => importKey(file.slice(0, length))).message, `${length}`).toMatch(/truncated/);
      }
    }
  });

  test('the option curve', () => {
    expect(summary(importKey(sec1(SECRET), { curve: 'secp256r1' }))).toEqual(KEY);
    const own = defineCurve(p256.params);
    for (const file of [pem, jwk, explicit]) {
      expect(importKey(file, { curve: own }).curve === own).toBe(true);
      expect(refusal(() => importKey(file, { curve: 'secp256k1' })).message).toMatch(/P-256, but secp256k1/);
    }
    const p224 = exportKey({ curve: 'P-224', ...getCurve('P-224').keygen() }, 'spki');
    expect(refusal(() => importKey(p224, { curve: 'wtls12' })).code).toBe('INVALID_KEY');
    expect(refusal(() => importKey(pem, { passphrase: 'a' } as object)).code).toBe('UNKNOWN_OPTION');
  });

  test('exportKey', () => {
    const key = importKey(pem);
    expect(refusal(() => exportKey({ ...key, secretKey: undefined }, 'pkcs8')).message).toMatch(
      /needs a secret key/,
    );
    expect(refusal(() => exportKey({ ...key, publicKey: p256.keygen().publicKey }, 'spki')).message).toMatch(
      /do not match/,
    );
    expect(refusal(() => exportKey(key, 'pem' as 'spki')).message).toMatch(/pkcs8, sec1, spki, jwk/);
    expect(refusal(() => exportKey(key, 'spki', { encoding: 'hex' as 'pem' })).message).toMatch(/pem, der/);
  });
});

describe('properties', () => {
  const settings = { seed: 5915, numRuns: 1500 };
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(2), fc.uint8Array({ maxLength: 2 })), {
    minLength: 1,
    maxLength: 3,
  });

  function attempt(file: string | object): Key | undefined {
    try {
      return importKey(file);
    } catch (error) {
      if (error instanceof FieldCurvesError && error.code !== 'INTERNAL') return undefined;
      throw error;
    }
  }

  test.each(
    Object.entries({
      der,
      explicit,
      pem,
      jwk: JSON.stringify(jwk),
      certificate: openssl('x509 -outform DER -in INPUT', certificate),
    }),
  )('a damaged %s gives the same key or an error', (_, file) => {
    const property = fc.property(edits, (changes) => {
      const bytes = Array.from(Buffer.from(file));
      for (const [at, removed, added] of changes) bytes.splice(at % bytes.length, removed, ...added);
      const key = attempt(Uint8Array.from(bytes));
      // Damage can leave a valid file of another key only where the file has just a secret half.
      if (key)
        expect(hex(key.publicKey)).toBe(
          key.secretKey ? publicKeyOf(hex(key.secretKey) as string) : KEY.publicKey,
        );
      if (key?.secretKey && file === der) expect(hex(key.secretKey)).toBe(SECRET);
    });
    fc.assert(property, settings);
  });

  test('arbitrary ASN.1, text and objects give an error', () => {
    const { tree } = fc.letrec<{ tree: Buffer }>((self) => ({
      tree: fc.oneof(
        { maxDepth: 4 },
        fc.tuple(fc.nat(31), fc.uint8Array({ maxLength: 9 })).map(([tag, bytes]) => tlv(tag, bytes)),
        fc
          .tuple(
            fc.constantFrom(0x30, 0x30, 0x23, 0x24, 0xa0, 0xa1),
            fc.array(self('tree'), { maxLength: 5 }),
          )
          .map(([tag, members]) => tlv(tag, ...members)),
      ),
    }));
    const members = fc.record({
      kty: fc.constantFrom('EC', 'OKP'),
      crv: fc.constant('P-256'),
      x: fc.anything(),
      y: fc.anything(),
      keys: fc.anything(),
    });
    const input = fc.oneof(tree, fc.string({ unit: 'binary' }), fc.json(), fc.anything(), members);
    fc.assert(
      fc.property(input, (file) => attempt(file as object) === undefined),
      { ...settings, numRuns: 4000 },
    );
  });
});
