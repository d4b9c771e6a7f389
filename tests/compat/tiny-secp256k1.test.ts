import * as original from 'tiny-secp256k1';
import { expect, test } from 'vitest';
import * as ours from '../../ts/compat/tiny-secp256k1.js';
import { secp256k1 } from '../../ts/secp256k1.js';
import { join, seeded, toBytes, toInteger } from '../protocol/support.js';
import { argumentLists, type Choices, differences, outcome, WRONG_TYPES } from './differences.js';

const [n, p] = [secp256k1.order, secp256k1.field.ORDER];
const bytes = (value: bigint) => toBytes(value, 32);
const WRONG = [
  ...WRONG_TYPES,
  new Uint8Array(0),
  new Uint8Array(31),
  new Uint8Array(34),
  new Uint16Array(32),
];

/** The choices of every function, around one seeded key and hash. */
function choicesFor(seed: number): Record<string, Choices> {
  const [key, hash, tweak] = ['key', 'hash', 'tweak'].map((what) => seeded(`${what} ${seed}`, 32));
  const d = toInteger(key);
  const edges = [0n, 1n, 2n, n >> 1n, n - 1n, n, n + 1n, p, 2n ** 256n - 1n].map(bytes);
  const keys = [key, Buffer.from(tweak), ...edges, ...WRONG];
  // With the key or its point, the second or third tweak gives zero or infinity.
  const tweaks = [tweak, bytes(n - d), key, ...edges, ...WRONG];
  const hashes = [hash, tweak, ...edges, ...WRONG];
  const extras = [undefined, tweak, bytes(0n), ...WRONG];
  const flags = [undefined, true, false, 0, 1, null, 'yes'];

  const [point, long] = [true, false].map((form) => original.pointFromScalar(key, form));
  const x = point.slice(1);
  const prefixed = (rest: Uint8Array) =>
    [0, 2, 3, 4, 5, 6, 7].map((first) => join(Uint8Array.of(first), rest));
  const offCurve = [bytes(0n), bytes(5n), bytes(p), bytes(p + 1n)];
  const points = [
    ...[point, Buffer.from(long), original.pointFromScalar(tweak), x],
    ...prefixed(x),
    ...prefixed(long.slice(1)),
    ...offCurve.map((bad) => join(Uint8Array.of(2), bad)),
    join(Uint8Array.of(4), x, hash),
    ...WRONG,
  ];
  const xs = [x, original.xOnlyPointFromScalar(tweak), bytes(1n), ...offCurve, point, ...WRONG];

  const variantsOf = (signature: Uint8Array) => {
    const [r, s] = [signature.slice(0, 32), signature.slice(32)];
    const smallR = [3n, 4n, 5n, 6n, p - n - 1n, p - n].map(bytes);
    return [
      signature,
      join(r, bytes(n - toInteger(s))),
      ...[...edges, ...smallR].map((other) => join(other, s)),
      ...edges.map((other) => join(r, other)),
      // With R = G and s equal to the hash, the recovered key is the point at infinity.
      join(original.xOnlyPointFromScalar(bytes(1n)), hash),
      ...WRONG,
    ];
  };
  const signatures = variantsOf(original.sign(hash, key));
  const sum = original.xOnlyPointAddTweak(x, tweak).xOnlyPubkey;
  return {
    __initializeContext: [],
    isPoint: [points],
    isPointCompressed: [points],
    isXOnlyPoint: [xs],
    isPrivate: [keys],
    pointAdd: [points, points, flags],
    pointAddScalar: [points, tweaks, flags],
    pointCompress: [points, flags],
    pointFromScalar: [keys, flags],
    pointMultiply: [points, tweaks, flags],
    xOnlyPointFromScalar: [keys],
    xOnlyPointFromPoint: [points],
    xOnlyPointAddTweak: [xs, tweaks],
    xOnlyPointAddTweakCheck: [
      xs,
      tweaks,
      [sum, ...xs],
      [seed % 3 === 2 ? undefined : seed % 3, 0, 1, 2, ...flags],
    ],
    privateAdd: [keys, tweaks],
    privateSub: [keys, tweaks],
    privateNegate: [keys],
    sign: [hashes, keys, extras],
    signRecoverable: [hashes, keys, extras],
    signSchnorr: [hashes, keys, extras],
    verify: [hashes, points, signatures, [seed % 2 === 0, ...flags]],
    verifySchnorr: [hashes, xs, variantsOf(original.signSchnorr(hash, key))],
    recover: [hashes, signatures, [seed % 4, 0, 1, 2, 3, 4, -1, 0.5, '1', ...WRONG_TYPES], flags],
  };
}

const CHOICES = [0, 1, 2, 3].map(choicesFor);

test('it exports what the original does', () => {
  expect(Object.keys(ours).sort()).toEqual(Object.keys(original).sort());
  expect(Object.keys(CHOICES[0]).sort()).toEqual(Object.keys(original).sort());
});

test.each(Object.keys(original))('%s gives the same results and errors', (name) => {
  const lists = CHOICES.flatMap((all, seed) => argumentLists(`${name} ${seed}`, all[name], 150));
  const callOn = (library) => (args) => outcome(() => library[name](...args), String);
  expect(differences(lists, callOn(ours), callOn(original)).slice(0, 5)).toEqual([]);
});
