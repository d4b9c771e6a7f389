// Keys go both ways between this library, node:crypto, WebCrypto and the openssl command.
import {
  createECDH,
  createPrivateKey,
  createPublicKey,
  generateKeyPairSync,
  getCurves,
  type KeyObject,
  subtle,
} from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { defineCurve, defineField, getCurve, listCurves } from '../../ts/index.js';
import { exportKey, importKey } from '../../ts/keys/index.js';
import { p256, x25519 } from '../../ts/prime.js';
import { hex, openssl, refusal, summary } from './openssl.js';

function fileOf(key: KeyObject, type: 'pkcs8' | 'sec1' | 'spki', format: 'pem' | 'der'): string | Buffer {
  return key.export({ type, format: format as 'pem' });
}

test.each(getCurves().filter((name) => !/^Oakley|SM2/.test(name)))('%s with node:crypto', (namedCurve) => {
  const theirs = generateKeyPairSync('ec', { namedCurve });
  const key = importKey(fileOf(theirs.privateKey, 'pkcs8', 'pem'));
  expect(key.curve.name).toBe(getCurve(namedCurve).name);
  const ecdh = createECDH(namedCurve);
  ecdh.setPrivateKey(key.secretKey as Uint8Array);
  expect(hex(key.publicKey)).toBe(ecdh.getPublicKey('hex', 'compressed'));
  expect(exportKey(key, 'pkcs8')).toBe(fileOf(theirs.privateKey, 'pkcs8', 'pem'));
  expect(exportKey(key, 'spki')).toBe(fileOf(theirs.publicKey, 'spki', 'pem'));
  expect(Buffer.from(exportKey(key, 'sec1', { encoding: 'der' }))).toEqual(
    fileOf(theirs.privateKey, 'sec1', 'der'),
  );
  expect(summary(importKey(fileOf(theirs.privateKey, 'sec1', 'der')))).toEqual(summary(key));
  expect(summary(importKey(fileOf(theirs.publicKey, 'spki', 'der')))).toEqual({
    ...summary(key),
    secretKey: undefined,
  });

  // Explicit parameters check every number of the catalogue against OpenSSL's.
  const explicit = generateKeyPairSync('ec', { namedCurve, paramEncoding: 'explicit' }).publicKey;
  const file = fileOf(explicit, 'spki', 'der');
  expect(importKey(file, { curve: namedCurve }).curve.name).toBe(key.curve.name);
  const found = importKey(file).curve;
  expect(found.order).toBe(key.curve.order);
  if (!namedCurve.startsWith('wap')) expect(found.name).toBe(key.curve.name);
});

test.each(['P-256', 'P-384', 'P-521', 'secp256k1'])('a JWK on %s', (name) => {
  const curve = getCurve(name);
  const key = { curve, ...curve.keygen() };
  const jwk = createPrivateKey(exportKey(key, 'pkcs8')).export({ format: 'jwk' });
  expect(exportKey(key, 'jwk')).toEqual(jwk);
  expect(summary(importKey(jwk))).toEqual(summary(key));
  const publicJwk = exportKey({ curve: name, publicKey: key.publicKey }, 'jwk');
  expect(publicJwk).toEqual(createPublicKey(exportKey(key, 'spki')).export({ format: 'jwk' }));
});

test('X25519', () => {
  const { privateKey, publicKey } = generateKeyPairSync('x25519');
  const key = importKey(fileOf(privateKey, 'pkcs8', 'pem'), { curve: 'x25519' });
  const jwk = privateKey.export({ format: 'jwk' });
  expect(hex(key.secretKey)).toBe(Buffer.from(jwk.d as string, 'base64url').toString('hex'));
  expect(exportKey(key, 'jwk')).toEqual(jwk);
  expect(exportKey(key, 'pkcs8')).toBe(fileOf(privateKey, 'pkcs8', 'pem'));
  expect(exportKey(key, 'spki')).toBe(fileOf(publicKey, 'spki', 'pem'));
  expect(summary(importKey(jwk))).toEqual(summary(key));
  expect(importKey(fileOf(publicKey, 'spki', 'der')).publicKey).toEqual(key.publicKey);
  const ours = x25519.keygen();
  expect(importKey(exportKey({ curve: x25519, ...ours }, 'pkcs8')).publicKey).toEqual(ours.publicKey);
  expect(refusal(() => exportKey(key, 'sec1')).message).toMatch(/use pkcs8/);
  expect(refusal(() => importKey(jwk, { curve: p256 })).message).toMatch(/curve25519, but P-256/);
});

test('WebCrypto', async () => {
  const algorithm = { name: 'ECDSA', namedCurve: 'P-256' };
  const { privateKey } = await subtle.generateKey(algorithm, true, ['sign']);
  const key = importKey(await subtle.exportKey('pkcs8', privateKey));
  expect(summary(importKey(await subtle.exportKey('jwk', privateKey)))).toEqual(summary(key));
  const back = await subtle.importKey(
    'pkcs8',
    exportKey(key, 'pkcs8', { encoding: 'der' }),
    algorithm,
    true,
    ['sign'],
  );
  expect(await subtle.exportKey('jwk', back)).toMatchObject(exportKey(key, 'jwk'));
});

describe.each(['prime256v1', 'SM2', 'sect233k1', 'c2pnb163v1'])('%s with the openssl command', (name) => {
  test('its files give one key', () => {
    const file = openssl(`ecparam -genkey -name ${name}`);
    const key = summary(importKey(file));
    expect(key.curve).toBe(getCurve(name).name);
    for (const command of [
      'ec -text',
      'ec -no_public',
      'ec -conv_form hybrid',
      'ec -param_enc explicit -conv_form compressed',
      'pkey -text',
    ]) {
      expect(summary(importKey(openssl(`${command} -in INPUT`, file))), command).toEqual(key);
    }
    const request = 'req -new -subj /CN=example -key INPUT';
    for (const command of [
      'ec -pubout -conv_form compressed -in INPUT',
      request,
      `${request} -x509 -text`,
      `${request} -x509 -outform DER`,
    ]) {
      expect(summary(importKey(openssl(command, file))), command).toEqual({ ...key, secretKey: undefined });
    }
    expect(importKey(openssl(`ecparam -genkey -name ${name} -outform DER`)).curve.name).toBe(key.curve);
  });

  test('it accepts our files', () => {
    const key = { curve: name, ...getCurve(name).keygen() };
    for (const format of ['pkcs8', 'sec1'] as const) {
      expect(String(openssl('pkey -check -pubout -in INPUT', exportKey(key, format)))).toContain(
        exportKey(key, 'spki'),
      );
    }
  });
});

test('the normal-basis curves of X9.62, which OpenSSL lacks, survive a round trip', () => {
  for (const curve of listCurves()
    .filter((name) => name.startsWith('c2onb'))
    .map(getCurve)) {
    const key = { curve, ...curve.keygen() };
    expect(summary(importKey(exportKey(key, 'pkcs8')))).toEqual(summary(key));
  }
});

test('a curve without an OID or a JWK name cannot be exported', () => {
  const inNormalBasis = getCurve('sect233k1').withField(
    defineField({ kind: 'binary', degree: 233, basis: 'normal' }),
  );
  for (const curve of [
    getCurve('hoshino-p5'),
    getCurve('K-233-normal'),
    defineCurve(p256.params),
    inNormalBasis,
  ]) {
    expect(refusal(() => exportKey({ curve, ...curve.keygen() }, 'spki')).message).toMatch(/no OID/);
  }
  const curve = getCurve('brainpoolP256t1');
  expect(refusal(() => exportKey({ curve, ...curve.keygen() }, 'jwk')).message).toMatch(/no JWK name/);
});
