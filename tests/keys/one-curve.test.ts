// importKeyFor and exportKeyFor against node:crypto, and the choice of a JWK by its kid.
import { createPrivateKey, generateKeyPairSync } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { sect233k1 } from '../../ts/binary.js';
import { exportKey, exportKeyFor, importKey, importKeyFor } from '../../ts/keys/index.js';
import { p256, p384, secp256k1, x25519 } from '../../ts/prime.js';
import { expectError } from '../protocol/support.js';

const generate = (namedCurve: string, paramEncoding = 'named') =>
  namedCurve === 'x25519'
    ? generateKeyPairSync('x25519')
    : generateKeyPairSync('ec', { namedCurve, paramEncoding });

const pemOf = (key): string => key.export({ type: key.type === 'private' ? 'pkcs8' : 'spki', format: 'pem' });

describe.each([
  ['P-256', p256],
  ['secp256k1', secp256k1],
  ['sect233k1', sect233k1],
  ['x25519', x25519],
])('%s', (name, curve) => {
  const { privateKey, publicKey } = generate(name);

  test('reads and writes what node:crypto writes', () => {
    const key = importKeyFor(curve, pemOf(privateKey));
    expect(key.curve).toBe(curve);
    expect(key.publicKey).toEqual(curve.getPublicKey(key.secretKey));
    expect(exportKeyFor(curve, key, 'pkcs8')).toBe(pemOf(privateKey));
    expect(exportKeyFor(curve, importKeyFor(curve, pemOf(publicKey)), 'spki')).toBe(pemOf(publicKey));
    expect(exportKey(key, 'spki')).toBe(pemOf(publicKey));
    expect(createPrivateKey(exportKeyFor(curve, curve.keygen(), 'pkcs8')).type).toBe('private');
  });

  test('refuses a key on another curve, in every form', () => {
    const other = generate('P-384').privateKey;
    for (const file of [
      pemOf(other),
      other.export({ format: 'jwk' }),
      other.export({ type: 'sec1', format: 'der' }),
    ]) {
      expectError(
        () => importKeyFor(curve, file),
        'INVALID_KEY',
        /on the curve (1.3.132.0.34|P-384), but .* was expected/,
      );
    }
    expectError(
      () => exportKeyFor(curve, importKeyFor(p384, pemOf(other)), 'spki'),
      'INVALID_KEY',
      /curve P-384/,
    );
  });
});

test('explicit parameters must be those of the curve', () => {
  const file = pemOf(generate('P-256', 'explicit').publicKey);
  expect(importKeyFor(p256, file).publicKey).toEqual(importKey(file).publicKey);
  expectError(() => importKeyFor(secp256k1, file), 'INVALID_KEY', /other explicit parameters/);
});

test('a name is no curve here', () => {
  expectError(() => importKeyFor('P-256', '{}'), 'INVALID_ARGUMENT', /curve must be a curve, not a string/);
});

describe.each([
  ['importKey', importKey],
  ['importKeyFor', (input, options) => importKeyFor(p256, input, options)],
])('%s with a kid', (_, read) => {
  const [first, second] = ['a', 'b'].map((kid) => ({
    ...generate('P-256').publicKey.export({ format: 'jwk' }),
    kid,
  }));
  const set = { keys: [{ kty: 'RSA', kid: 'r' }, null, first, second] };

  test('picks from a set, as an object or as text', () => {
    for (const input of [set, JSON.stringify(set), second]) {
      expect(read(input, { kid: 'b' }).publicKey).toEqual(importKey(second).publicKey);
    }
  });

  test.each([
    [set, 'c', /no key has the kid 'c'/],
    [first, 'b', /no key has the kid 'b'/],
    [{ keys: [first, first] }, 'a', /several keys have/],
    [set, undefined, /JWK Set of 4 items/],
    [pemOf(generate('P-256').publicKey), 'a', /only a JWK has a kid/],
  ])('refuses what it cannot pick from: case %#', (input, kid, cause) => {
    expectError(() => read(input, { kid }), 'INVALID_KEY', cause);
  });
});
