// The Wasm modules, as the compiler left them, take the same branches and touch the same addresses whatever the
// secrets are. Valgrind checks the same source more strictly, but through another back end.

import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import * as alone from '../../ts/ed25519.js';
import { classicalElGamal, getCurve } from '../../ts/index.js';
import { ed25519, schnorr, x25519 } from '../../ts/prime.js';
import { Domain } from '../../ts/protocol/domain.js';
import { readSettings } from '../../ts/protocol/ecdsa.js';
import { signWithNonce } from '../../ts/protocol/sign.js';
import { negateSecretKey, tweakPublicKey, tweakSecretKey } from '../../ts/protocol/tweak.js';
import { binaryCore } from '../../ts/runtime/binary-core.js';
import type { Core } from '../../ts/runtime/core.js';
import { ed25519Core } from '../../ts/runtime/ed25519-core.js';
import { extensionCore } from '../../ts/runtime/extension-core.js';
import { primeCore } from '../../ts/runtime/prime-core.js';
import * as small from '../../ts/secp256k1.js';
import { EVERY_KERNEL } from '../field/every-kernel.js';
import { callsOffered, curveFor, inEveryEntry, SINGLE_CURVES, SINGLE_ENTRIES } from './entries.js';
import { seeded, toBytes, toInteger } from './support.js';
import { tracedModule } from './traced-module.js';

for (const core of [
  primeCore,
  extensionCore,
  binaryCore,
  ed25519Core,
  ...Object.values(SINGLE_CURVES).map(({ group }) => group.core),
]) {
  const wasm = readFileSync(new URL(`../../build/wasm/${core.name}.wasm`, import.meta.url));
  vi.spyOn(core, 'compiled').mockReturnValue(tracedModule(wasm));
}

/** After a first call that builds the tables, all must leave the same traces. */
function expectOneTrace(core: Core, calls: readonly (() => unknown)[]): void {
  calls[0]();
  const exports = core.call([], (wasm) => wasm.exports as unknown as Record<string, WebAssembly.Global>);
  const names = Object.keys(exports).filter((name) => name.startsWith('trace'));
  const traces = calls.map((call) => {
    for (const name of names) exports[name].value = 0n;
    call();
    return names.map((name) => exports[name].value);
  });
  expect(traces[0].some((hash) => hash !== 0n)).toBe(true);
  const differing = names.filter((_, i) => traces.some((trace) => trace[i] !== traces[0][i]));
  expect(differing, 'functions that depend on a secret; FIELDCURVES_NAMES=1 keeps their names').toEqual([]);
}

function samples(length: number, count = 8): Uint8Array[] {
  return Array.from({ length: count }, (_, i) => seeded(`secret ${i}`, length));
}

const NAMES = [
  ...['P-192', 'P-224', 'P-256', 'P-384', 'P-521', 'secp256k1', 'brainpoolP256r1', 'secp112r2', 'curve25519'],
  'edwards25519',
  ...[13, 12, 11, 10, 7, 6, 5, 3, 2].map((degree) => `limhwang-p${degree}`),
  ...[
    'hoshino-p5',
    'smart-e2',
    'FourQ',
    'sect163k1',
    'sect233r1',
    'sect409k1',
    'limhwang-b162',
    'c2onb191v4',
  ],
];

describe.each([...NAMES, ...SINGLE_ENTRIES])('%s', (name) => {
  const curve = curveFor(name);
  const { Point, lengths, group } = curve;
  const order = curve.order as bigint;
  // The extreme keys reach the exceptional additions, and the comparisons that random keys never turn.
  const keys = [
    ...samples(lengths.seed, 4).map((seed) => curve.utils.randomSecretKey(seed)),
    ...[1n, 2n, order - 2n, order - 1n].map((key) => toBytes(key, lengths.secretKey)),
  ];
  const [peer, other] = curve.getPublicKeyBatch(keys.slice(0, 2));
  const prepared = curve.preparePublicKey(peer);
  const pair = { c1: Point.fromBytes(peer), c2: Point.fromBytes(other) };
  const domain = new Domain(group, 'signing');
  const nonce = new Uint8Array(lengths.secretKey).fill(1);

  // A signature's point and an ephemeral key are public, and so stay the same here.
  const calls: Record<string, (key: Uint8Array) => () => unknown> = {
    keygen: (key) => () => curve.keygen(seeded(`${key}`, lengths.seed)),
    getPublicKey: (key) => () => curve.getPublicKey(key),
    'a batch with affine additions': (key) => () => curve.getPublicKeyBatch(Array(24).fill(key)),
    signing: (key) => () =>
      signWithNonce(domain, readSettings(domain, { prehash: false }, true), seeded(`${key}`, 80), key, nonce),
    'inverting a nonce': (key) => () => Point.Fn.inv(toInteger(key)),
    getSharedSecret: (key) => () => curve.getSharedSecret(key, peer),
    'agreeing with a prepared key': (key) => () => curve.ecdh(key, prepared),
    mqv: (secretKey) => () => curve.mqv({ secretKey, ephemeralSecretKey: keys[1], peerPublicKey: peer }),
    decryptPoint: (key) => () => curve.elgamal.decryptPoint(pair, key),
    'a secret point that is not known to be in the subgroup': (key) => {
      const point = Point.fromAffine(Point.BASE.multiply(toInteger(key)).toAffine());
      return () => point.multiply(toInteger(key)).toBytes();
    },
    'a secret point of the subgroup': (key) => {
      const point = Point.BASE.multiply(toInteger(key));
      return () => point.multiply(toInteger(key)).toBytes();
    },
    'sums that are ordinary, doubles or infinite': (key) => {
      const point = Point.BASE.multiply(toInteger(key));
      return () => point.add(Point.BASE).subtract(Point.BASE).double().negate().equals(point);
    },
  };
  test.each(callsOffered(name, calls))('%s', (_, prepare) => expectOneTrace(group.core, keys.map(prepare)));
});

test.each(EVERY_KERNEL)('the kernel $name', ({ fields }) => {
  for (const F of fields()) {
    const integers = [
      1n,
      F.ORDER - 1n,
      ...samples(F.BYTES + 8, 3).map((bytes) => 1n + (toInteger(bytes) % (F.ORDER - 1n))),
    ];
    const calls = integers.map((integer) => () => {
      const a = F.fromInteger(integer);
      const b = F.sub(F.add(F.mul(a, a), F.neg(a)), F.inv(F.sqr(a)));
      return F.kind === 'extension' ? F.mulSubfield(F.frobenius(b), a[0]) : b;
    });
    expectOneTrace(F.descriptor.core, calls);
  }
});

test.each(['sha1', 'sha256', 'sha512'] as const)('deriving nonces with %s', (hash) => {
  // Here a candidate is almost never refused, and x is almost never reduced.
  for (const { sign, group } of inEveryEntry('secp256k1')) {
    expectOneTrace(
      group.core,
      samples(32).map((key) => () => sign(key, key, { hash, extraEntropy: true, format: 'recovered' })),
    );
  }
});

test('ElGamal on messages', () => {
  for (const scheme of [
    { ...getCurve('P-224').elgamal, keygen: getCurve('P-224').keygen },
    classicalElGamal('modp768'),
  ]) {
    const { publicKey } = scheme.keygen();
    const encryptions = samples(8, 4).map((message) => () => scheme.encrypt(message, publicKey));
    expectOneTrace(primeCore, encryptions);
    const decryptions = samples(8, 4).map((message) => {
      const keys = scheme.keygen();
      const ciphertext = scheme.encrypt(message, keys.publicKey);
      return () => scheme.decrypt(ciphertext, keys.secretKey);
    });
    expectOneTrace(primeCore, decryptions);
  }
});

describe('BIP 340 and tweaks', () => {
  const { order, group } = small.secp256k1;
  const keys = [...samples(32), ...[1n, 3n, order - 2n, order - 3n].map((key) => toBytes(key, 32))];
  const tweaks = [...keys.slice(1), toBytes(0n, 32)];

  test('signing, with secret messages and auxiliary bytes too', () => {
    for (const [scheme, core] of [
      [schnorr, primeCore],
      [small.schnorr, group.core],
    ] as const) {
      expectOneTrace(
        core,
        keys.map((key, i) => () => scheme.sign(key, key, tweaks[i])),
      );
      expectOneTrace(
        core,
        keys.map((key) => () => scheme.utils.taggedHash('tag', key)),
      );
    }
  });

  test('tweaking, also by zero', () => {
    const [domain, point] = [new Domain(group, 'tweaks'), small.secp256k1.getPublicKey(toBytes(1n, 32))];
    const calls = keys.map((key, i) => () => [
      tweakSecretKey(domain, key, '+', tweaks[i]),
      tweakSecretKey(domain, key, '-', tweaks[i]),
      negateSecretKey(domain, key),
      tweakPublicKey(domain, point, tweaks[i], true),
    ]);
    expectOneTrace(group.core, calls);
  });
});

describe.each([
  ['fieldcurves/prime', primeCore, { ed25519, x25519 }],
  ['fieldcurves/ed25519', ed25519Core, alone],
])('%s', (_, core, entry) => {
  const { getPublicKey, sign, utils, Point } = entry.ed25519;
  const keys = [...samples(32), new Uint8Array(32), new Uint8Array(32).fill(255)];
  const scalarOf = (key: Uint8Array): bigint => 1n + (toInteger(key) % (Point.Fn.ORDER - 1n));
  const calls: Record<string, (key: Uint8Array) => () => unknown> = {
    X25519: (key) => () => entry.x25519.getSharedSecret(key, entry.x25519.getPublicKey(key)),
    'Ed25519 keys': (key) => () => [getPublicKey(key), utils.toMontgomerySecret(key)],
    'Ed25519 signing, with a secret message too': (key) => () => sign(seeded(`${key}`, 200), key),
    'a secret point of Ed25519': (key) => {
      const point = Point.fromAffine(Point.BASE.multiply(scalarOf(key)).toAffine());
      return () => point.multiply(scalarOf(key)).add(point).toBytes();
    },
  };
  test.each(Object.entries(calls))('%s', (_, prepare) => expectOneTrace(core, keys.map(prepare)));
});

test.each(['P-256', 'hoshino-p5', 'sect163k1', ...SINGLE_ENTRIES])(
  'variable-time code on %s is noticed',
  (name) => {
    const { Point, group } = curveFor(name);
    const calls = samples(16, 2).map((k) => () => Point.BASE.multiplyUnsafe(toInteger(k)));
    expect(() => expectOneTrace(group.core, calls)).toThrow(/depend on a secret/);
  },
);
