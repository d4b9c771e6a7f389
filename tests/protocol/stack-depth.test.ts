// The depth to which wasm-src/wasm/runtime.c wipes the stack, against the depth that calls reach.

import { expect, test } from 'vitest';
import * as tiny from '../../ts/compat/tiny-secp256k1.js';
import * as alone from '../../ts/ed25519.js';
import {
  type Curve,
  classicalElGamal,
  defineField,
  type Field,
  getCurve,
  listCurves,
  randomCurve,
} from '../../ts/index.js';
import { listMethods } from '../../ts/lab/index.js';
import { ed25519, schnorr, x25519 } from '../../ts/prime.js';
import { primeCore } from '../../ts/runtime/prime-core.js';
import * as small from '../../ts/secp256k1.js';
import { curveFor, SINGLE_ENTRIES } from './entries.js';
import { deepestShare, MOST_SHARE } from './stack-depth.js';

function useDefaults(F: Field): void {
  const b = F.random();
  F.sqrt(F.pow(b, 6n));
  F.invertBatch([F.ONE, b]);
}

function useField(F: Field): void {
  const [a, b] = [F.ONE, F.random()];
  for (const algorithm of F.algorithms.mul) F.mul(a, b, { algorithm });
  for (const algorithm of F.algorithms.sqr) F.sqr(b, { algorithm });
  for (const algorithm of F.algorithms.inv) F.inv(a, { algorithm });
  useDefaults(F);
}

function useEveryConstantTimeMethod(curve: Curve): void {
  for (const method of listMethods(curve).filter(({ constantTime }) => constantTime)) {
    curve.Point.BASE.multiplyUnsafe(45n, { ...method, window: 2, bits: 8 });
  }
}

function useProtocols(curve: Curve): void {
  const { secretKey, publicKey } = curve.keygen();
  curve.ecdh(secretKey, publicKey, { cofactor: true });
  if (curve.params.form === 'edwards') return;
  curve.signBatch(Array(30).fill(publicKey), secretKey, { hash: 'sha512' });
  curve.sign(publicKey, secretKey, { format: 'der' });
  if (!curve.mqv) return;
  curve.mqv({ secretKey, ephemeralSecretKey: secretKey, peerPublicKey: publicKey });
  const { encrypt, decrypt, encryptPoint, decryptPoint, maxMessageLength } = curve.elgamal;
  decryptPoint(encryptPoint(curve.Point.BASE, publicKey), secretKey).add(curve.Point.BASE).toBytes();
  if (maxMessageLength > 0 && curve.field.BITS < 300)
    decrypt(encrypt(Uint8Array.of(1), publicKey), secretKey);
}

test.each(listCurves())('%s', (name) => {
  const curve = getCurve(name);
  const work = () => {
    useField(curve.field);
    useEveryConstantTimeMethod(curve);
    useProtocols(curve);
  };
  expect(deepestShare(work)).toBeLessThan(MOST_SHARE);
});

test.each(SINGLE_ENTRIES)('%s', (entry) => {
  const curve = curveFor(entry);
  const work = () => {
    useDefaults(curve.field);
    useDefaults(curve.Point.Fn);
    useProtocols(curve);
  };
  expect(deepestShare(work)).toBeLessThan(MOST_SHARE);
});

test.each([
  { kind: 'prime', p: 5n },
  { kind: 'prime', p: classicalElGamal('modp3072').p },
  { kind: 'extension', p: 3n, degree: 2, omega: 2n },
  { kind: 'extension', p: 5n, degree: 32, omega: 2n },
  { kind: 'extension', p: 2n ** 255n - 19n, degree: 8, omega: 2n },
  { kind: 'binary', degree: 3 },
  { kind: 'binary', degree: 2048 },
  { kind: 'binary', degree: 571, basis: 'normal' },
])('the smallest and largest shapes of field: case %#', (definition) => {
  const field = defineField(definition);
  const work = () => {
    useField(field);
    useEveryConstantTimeMethod(randomCurve(field));
  };
  expect(deepestShare(work)).toBeLessThan(MOST_SHARE);
});

test('X25519 and classical ElGamal', () => {
  const work = () => {
    x25519.getSharedSecret(x25519.keygen().secretKey, x25519.GuBytes);
    const { keygen, encrypt, decrypt } = classicalElGamal('modp2048');
    const { secretKey, publicKey } = keygen();
    decrypt(encrypt(Uint8Array.of(1), publicKey), secretKey);
  };
  expect(deepestShare(work)).toBeLessThan(MOST_SHARE);
});

test('Ed25519, and X25519 in its entry', () => {
  const work = () => {
    for (const { keygen, sign, utils } of [ed25519, alone.ed25519]) {
      const { secretKey, publicKey } = keygen();
      sign(publicKey, secretKey);
      utils.getExtendedPublicKey(secretKey).point.multiply(5n).double().toBytes();
    }
    alone.x25519.getSharedSecret(alone.x25519.keygen().secretKey, x25519.GuBytes);
  };
  expect(deepestShare(work)).toBeLessThan(MOST_SHARE);
});

test('BIP 340 and tweaks', () => {
  const work = () => {
    const { secretKey, publicKey } = schnorr.keygen();
    for (const scheme of [schnorr, small.schnorr])
      scheme.sign(scheme.utils.taggedHash('tag', secretKey), secretKey);
    tiny.privateSub(tiny.privateNegate(secretKey), secretKey);
    tiny.xOnlyPointAddTweak(publicKey, secretKey);
  };
  expect(deepestShare(work)).toBeLessThan(MOST_SHARE);
});

test('a call that goes deeper than the wipe is noticed', () => {
  const work = () => primeCore.call([], (wasm) => wasm.writeBytes(2 ** 19, Uint8Array.of(1)), { wipe: 4 });
  expect(deepestShare(work)).toBe(1);
});
