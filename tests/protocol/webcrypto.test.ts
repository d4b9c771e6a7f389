// The library and WebCrypto, side by side in Chromium.
import { build } from 'esbuild';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import type * as Prime from '../../ts/prime.js';
import { launchChromium } from '../browser/launch.js';

declare const library: typeof Prime;

let browser: Browser;
let page: Page;

beforeAll(async () => {
  const bundle = await build({
    entryPoints: ['ts/prime.ts'],
    bundle: true,
    write: false,
    globalName: 'library',
  });
  browser = await launchChromium();
  page = await browser.newPage();
  // WebCrypto needs a secure context, which a file is and about:blank is not.
  await page.goto(new URL('blank.html', import.meta.url).href);
  await page.addScriptTag({ content: bundle.outputFiles[0].text });
});

afterAll(() => browser?.close());

test.each([
  ['p256', 'P-256', 'SHA-256'],
  ['p384', 'P-384', 'SHA-384'],
  ['p521', 'P-521', 'SHA-512'],
] as const)('%s: signatures and secrets go both ways with the default options', async (...names) => {
  const { verdicts, secrets } = await page.evaluate(async ([name, namedCurve, hash]) => {
    const curve = library[name];
    const { subtle } = crypto;
    const raw = async (key: CryptoKey) => new Uint8Array(await subtle.exportKey('raw', key));
    const { secretKey } = curve.keygen();
    const publicKey = curve.getPublicKey(secretKey, false);

    const signing = { name: 'ECDSA', namedCurve, hash };
    const signer = await subtle.generateKey(signing, true, ['sign', 'verify']);
    const verifier = await subtle.importKey('raw', publicKey, signing, true, ['verify']);
    const verdicts: boolean[] = [];
    for (let i = 0; i < 8; i++) {
      const message = crypto.getRandomValues(new Uint8Array(20 * i));
      const signature = new Uint8Array(await subtle.sign(signing, signer.privateKey, message));
      verdicts.push(curve.verify(signature, message, await raw(signer.publicKey)));
      verdicts.push(await subtle.verify(signing, verifier, curve.sign(message, secretKey), message));
    }

    const agreement = { name: 'ECDH', namedCurve };
    const peer = await subtle.generateKey(agreement, true, ['deriveBits']);
    const ours = await subtle.importKey('raw', publicKey, agreement, true, []);
    const theirs = await subtle.deriveBits(
      { name: 'ECDH', public: ours },
      peer.privateKey,
      8 * curve.field.BYTES,
    );
    return {
      verdicts,
      secrets: [[...curve.ecdh(secretKey, await raw(peer.publicKey))], [...new Uint8Array(theirs)]],
    };
  }, names);
  expect(verdicts).toEqual(Array(16).fill(true));
  expect(secrets[0]).toEqual(secrets[1]);
});

test('X25519', async () => {
  const [ours, theirs] = await page.evaluate(async () => {
    const { subtle } = crypto;
    const { secretKey, publicKey } = library.x25519.keygen();
    const peer = (await subtle.generateKey('X25519', true, ['deriveBits'])) as CryptoKeyPair;
    const imported = await subtle.importKey('raw', publicKey, 'X25519', true, []);
    const secret = await subtle.deriveBits({ name: 'X25519', public: imported }, peer.privateKey, 256);
    const peerKey = new Uint8Array(await subtle.exportKey('raw', peer.publicKey));
    return [[...library.x25519.getSharedSecret(secretKey, peerKey)], [...new Uint8Array(secret)]];
  });
  expect(ours).toEqual(theirs);
});
