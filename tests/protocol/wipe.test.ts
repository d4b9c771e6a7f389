// After a call that saw secrets, Wasm memory is the same whatever they were.
import { sha3_256 } from '@noble/hashes/sha3.js';
import { describe, expect, test } from 'vitest';
import * as tiny from '../../ts/compat/tiny-secp256k1.js';
import * as alone from '../../ts/ed25519.js';
import { type Curve, classicalElGamal, defineCurve, defineField, getCurve } from '../../ts/index.js';
import { ed25519, schnorr, x25519 } from '../../ts/prime.js';
import type { Core } from '../../ts/runtime/core.js';
import { ed25519Core } from '../../ts/runtime/ed25519-core.js';
import { primeCore } from '../../ts/runtime/prime-core.js';
import * as small from '../../ts/secp256k1.js';
import { callsOffered, curveFor, SINGLE_ENTRIES } from './entries.js';
import { expectError, seeded, toInteger } from './support.js';

function memoryOf(core: Core): Buffer {
  return core.call([], (wasm) => Buffer.from(wasm.memory.buffer.slice(0)));
}

/** `prepare` makes inputs from a label, and returns the call to check. */
function expectNoTrace(core: Core, prepare: (label: string) => () => unknown): void {
  const calls = ['warm-up', 'first', 'second'].map(prepare);
  const [, first, second] = calls.map((call) => {
    call();
    return memoryOf(core);
  });
  const address = first.equals(second) ? -1 : first.findIndex((byte, i) => byte !== second[i]);
  expect(address, 'the first address that differs').toBe(-1);
}

const NAMES = [
  'P-256',
  'P-224',
  'P-521',
  'secp256k1',
  'brainpoolP512r1',
  'secp112r2',
  'hoshino-p5',
  'limhwang-p13',
  'limhwang-p2',
  'sect163k1',
  'sect571r1',
  'c2onb191v4',
];

describe.each([...NAMES, ...SINGLE_ENTRIES])('%s', (name) => {
  const curve = curveFor(name);
  const { elgamal } = curve;
  const message = seeded(name, 4);
  const keysOf = (label: string) => curve.keygen(seeded(label, curve.lengths.seed));
  type Keys = ReturnType<typeof keysOf>;
  const calls: Record<string, (own: Keys, peer: Keys) => unknown> = {
    keygen: () => curve.keygen(),
    randomSecretKey: () => curve.utils.randomSecretKey(),
    isValidSecretKey: (own) => curve.utils.isValidSecretKey(own.secretKey),
    getPublicKeyBatch: (own, peer) => curve.getPublicKeyBatch([own.secretKey, peer.secretKey]),
    sign: (own) => curve.sign(message, own.secretKey, { extraEntropy: true }),
    'sign with two hashes': (own) =>
      (['sha512', 'sha224'] as const).map((hash) => curve.sign(message, own.secretKey, { hash })),
    'sign with SHA-1': (own) => curve.sign(message, own.secretKey, { hash: 'sha1' }),
    'sign with a hash that runs in JavaScript': (own) =>
      curve.sign(message, own.secretKey, { hash: sha3_256 }),
    signBatch: (own) => curve.signBatch(Array(40).fill(message), own.secretKey),
    ecdh: (own, peer) => curve.ecdh(own.secretKey, peer.publicKey, { cofactor: true }),
    'ecdh that throws': (own, peer) =>
      expect(() => curve.ecdh(own.secretKey, peer.publicKey.fill(255))).toThrow(),
    mqv: (own, peer) =>
      curve.mqv({
        secretKey: own.secretKey,
        peerPublicKey: peer.publicKey,
        peerEphemeralPublicKey: own.publicKey,
      }),
    multiply: (own) => curve.Point.BASE.double().multiply(toInteger(own.secretKey)),
    encryptPoint: (own) => elgamal.encryptPoint(curve.Point.BASE, own.publicKey),
    decryptPoint: (own) =>
      elgamal.decryptPoint({ c1: curve.Point.BASE, c2: curve.Point.ZERO }, own.secretKey),
  };

  test.each(callsOffered(name, calls))('%s', (_, call) => {
    expectNoTrace(curve.group.core, (label) => {
      const [own, peer] = [keysOf(label), keysOf(`${label} peer`)];
      return () => call(own, peer);
    });
  });

  if (!elgamal || elgamal.maxMessageLength === 0 || curve.field.BITS > 300) return;
  test('encrypt and decrypt', () => {
    expectNoTraceOfElGamal(curve.group.core, { ...elgamal, keygen: curve.keygen });
  });
});

function expectNoTraceOfElGamal(
  core: Core,
  scheme: Pick<Curve, 'keygen'> & Pick<Curve['elgamal'], 'encrypt' | 'decrypt'>,
): void {
  expectNoTrace(core, (label) => {
    const { publicKey } = scheme.keygen();
    return () => scheme.encrypt(seeded(label, 5), publicKey);
  });
  expectNoTrace(core, (label) => {
    const { secretKey, publicKey } = scheme.keygen();
    const ciphertext = scheme.encrypt(seeded(label, 5), publicKey);
    return () => scheme.decrypt(ciphertext, secretKey);
  });
}

test('BIP 340 and tweaks', () => {
  const { core } = small.secp256k1.group;
  for (const [scheme, itsCore] of [
    [schnorr, primeCore],
    [small.schnorr, core],
  ] as const) {
    expectNoTrace(itsCore, (label) => () => scheme.sign(seeded(`${label} message`, 100), seeded(label, 32)));
    expectNoTrace(itsCore, (label) => () => scheme.utils.taggedHash('tag', seeded(label, 100)));
  }
  const point = small.secp256k1.keygen().publicKey;
  expectNoTrace(core, (label) => () => tiny.privateAdd(seeded(label, 32), seeded(`${label} tweak`, 32)));
  expectNoTrace(core, (label) => () => tiny.privateNegate(seeded(label, 32)));
  expectNoTrace(core, (label) => () => tiny.pointAddScalar(point, seeded(label, 32)));
});

describe.each([
  ['fieldcurves/prime', primeCore, { ed25519, x25519 }],
  ['fieldcurves/ed25519', ed25519Core, alone],
])('%s', (_, core, entry) => {
  test('X25519', () => {
    const { keygen, getSharedSecret, GuBytes } = entry.x25519;
    expectNoTrace(core, () => () => keygen());
    expectNoTrace(core, (label) => () => getSharedSecret(seeded(label, 32), GuBytes));
  });

  test('Ed25519', () => {
    const { keygen, sign, utils, Point } = entry.ed25519;
    expectNoTrace(core, () => () => keygen());
    expectNoTrace(core, (label) => () => sign(seeded(`${label} message`, 200), seeded(label, 32)));
    expectNoTrace(core, (label) => () => utils.toMontgomerySecret(seeded(label, 32)));
    expectNoTrace(
      core,
      (label) => () =>
        Point.BASE.double()
          .multiply(toInteger(seeded(label, 31)))
          .toBytes(),
    );
  });
});

test.each(['edwards25519', 'FourQ'])('ECDH on %s', (name) => {
  const { keygen, ecdh, group } = getCurve(name);
  expectNoTrace(group.core, () => () => ecdh(keygen().secretKey, keygen().publicKey));
});

test('classical ElGamal', () => {
  expectNoTrace(primeCore, () => () => classicalElGamal('modp2048').keygen());
  expectNoTraceOfElGamal(primeCore, classicalElGamal('modp768'));
});

test('a trap leaves nothing behind', () => {
  const secret = seeded('trap', 32);
  const { memory } = primeCore.call([], (wasm) => wasm);
  const trap = () =>
    primeCore.call(
      [],
      (wasm) => {
        // The top of the stack, where the frames of the outermost functions would be.
        wasm.writeBytes(2 ** 20 - secret.length, secret);
        wasm.exports.wipe(wasm.exports.mark(), 2 ** 21);
      },
      { wipe: 4 },
    );
  expectError(trap, 'INTERNAL', /the core stopped/);
  expect(Buffer.from(memory.buffer).includes(Buffer.from(secret))).toBe(false);
  expect(x25519.keygen().publicKey).toHaveLength(32);
});

test("an overflow of the engine's stack leaves no key behind", () => {
  const curve = getCurve('P-256');
  const { secretKey, publicKey } = curve.keygen();
  const expected = curve.ecdh(secretKey, publicKey);
  const { memory } = primeCore.call([], (wasm) => wasm);
  // Tries at every depth on the way back up, so that some call is cut off inside the core.
  const dive = (): Uint8Array => {
    try {
      return dive();
    } catch {
      return curve.ecdh(secretKey, publicKey);
    }
  };
  expect(dive()).toEqual(expected);
  for (const bytes of [Buffer.from(memory.buffer), memoryOf(primeCore)]) {
    expect(bytes.includes(Buffer.from(secretKey))).toBe(false);
    expect(bytes.includes(Buffer.from(secretKey).reverse())).toBe(false);
  }
});

test('a call that does not wipe is noticed', () => {
  const curve = defineCurve({ field: defineField({ kind: 'prime', p: 2n ** 127n - 1n }), a: 1n, b: 4n });
  const point = curve.Point.fromAffine({ x: 0n, y: 2n });
  expect(() =>
    expectNoTrace(primeCore, (label) => () => point.multiplyUnsafe(toInteger(seeded(label, 15)))),
  ).toThrow(/first address/);
});

test('long messages and large batches do not grow the memory', () => {
  const curve = getCurve('P-256');
  const { secretKey, publicKey } = curve.keygen();
  const run = (length: number, count: number) => {
    const message = new Uint8Array(length);
    for (const prehash of [true, false]) {
      expect(curve.verify(curve.sign(message, secretKey, { prehash }), message, publicKey, { prehash })).toBe(
        true,
      );
    }
    expect(curve.verify(message, secretKey, message)).toBe(false);
    curve.signBatch(Array(count).fill(secretKey), secretKey);
    return memoryOf(primeCore).length;
  };
  const before = run(100_000, 200);
  expect(run(before + 1, 5000)).toBe(before);
});
