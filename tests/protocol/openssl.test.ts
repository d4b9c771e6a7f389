// Fresh keys, signatures and secrets, both ways, on every curve that node:crypto has.

import * as node from 'node:crypto';
import { expect, test } from 'vitest';
import { exportKey, importKey } from '../../ts/keys/index.js';
import { x25519 } from '../../ts/prime.js';
import { inEveryEntry } from './entries.js';
import { hex, toBytes, toInteger } from './support.js';

const SHARED = node.getCurves().filter((name) => !name.startsWith('Oakley'));
const HASHES = ['sha1', 'sha224', 'sha256', 'sha384', 'sha512'] as const;

const CASES = SHARED.flatMap((name) => inEveryEntry(name).map((curve) => [name, curve] as const));

test.each(CASES)('ECDH on %s', (name, curve) => {
  const ours = curve.keygen();
  const theirs = node.createECDH(name);
  const theirKey = theirs.generateKeys();
  const theirSecret = toBytes(toInteger(theirs.getPrivateKey()), curve.lengths.secretKey);
  expect(hex(curve.getPublicKey(theirSecret, false))).toBe(hex(theirKey));
  expect(hex(curve.getPublicKey(theirSecret))).toBe(theirs.getPublicKey('hex', 'compressed'));
  const secret = hex(theirs.computeSecret(ours.publicKey));
  expect(hex(curve.ecdh(ours.secretKey, theirKey))).toBe(secret);
  expect(hex(curve.ecdh(theirSecret, ours.publicKey))).toBe(secret);
});

// OpenSSL signs with another scheme on SM2's curve.
test.each(CASES.filter(([name]) => name !== 'SM2'))('ECDSA on %s', (name, curve) => {
  const hash = HASHES[SHARED.indexOf(name) % HASHES.length];
  const message = node.randomBytes(50);

  const ours = { curve, ...curve.keygen() };
  const ourSecret = node.createPrivateKey(exportKey(ours, 'pkcs8'));
  const key = node.createPublicKey(exportKey(ours, 'spki'));
  expect(node.verify(hash, message, key, curve.sign(message, ours.secretKey, { hash, format: 'der' }))).toBe(
    true,
  );
  const compact = node.sign(hash, message, { key: ourSecret, dsaEncoding: 'ieee-p1363' });
  expect(curve.verify(compact, message, ours.publicKey, { hash, lowS: false })).toBe(true);

  const pair = node.generateKeyPairSync('ec', { namedCurve: name });
  const { secretKey, publicKey } = importKey(pair.privateKey.export({ type: 'pkcs8', format: 'pem' }));
  const signature = curve.sign(message, secretKey as Uint8Array, { hash, lowS: false });
  expect(node.verify(hash, message, { key: pair.publicKey, dsaEncoding: 'ieee-p1363' }, signature)).toBe(
    true,
  );
  const der = node.sign(hash, message, pair.privateKey);
  const options = { hash, format: 'der', lowS: false } as const;
  expect(curve.verify(der, message, publicKey, options)).toBe(true);
  expect(curve.verify(der, message.subarray(1), publicKey, options)).toBe(false);
});

test('X25519', () => {
  const ours = x25519.keygen();
  const theirs = node.generateKeyPairSync('x25519');
  const x = Buffer.from(ours.publicKey).toString('base64url');
  const publicKey = node.createPublicKey({ key: { kty: 'OKP', crv: 'X25519', x }, format: 'jwk' });
  const theirKey = Buffer.from(theirs.publicKey.export({ format: 'jwk' }).x as string, 'base64url');
  expect(hex(x25519.getSharedSecret(ours.secretKey, theirKey))).toBe(
    hex(node.diffieHellman({ privateKey: theirs.privateKey, publicKey })),
  );
});
