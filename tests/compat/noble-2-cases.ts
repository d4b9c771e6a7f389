// Calls of every member of the curves and schemes that we share with @noble/curves 2, with valid and wrong arguments.
import { normalizeZ, pippenger } from '@noble/curves/abstract/curve.js';
import { FpIsSquare, validateField } from '@noble/curves/abstract/modular.js';
import { ecdsa } from '@noble/curves/abstract/weierstrass.js';
import { sha256, sha512 } from '@noble/hashes/sha2.js';
import { fromHex, hex, join, seeded, toBytes, toInteger } from '../protocol/support.js';
import { WRONG_TYPES } from './differences.js';
import { type Case, FLAGS, inputsFor, Made, method, methodsOf, WRONG } from './noble-cases.js';

type Cases = Record<string, Case>;

const prefixed = (prefix: string, cases: Cases): Cases =>
  Object.fromEntries(Object.entries(cases).map(([name, each]) => [`${prefix}.${name}`, each]));

const seedsFor = ({ lengths }) => [
  seeded('seed', lengths.seed),
  seeded('seed', lengths.seed + 1),
  ...WRONG.slice(1),
];

function fieldCases(name: 'Fp' | 'Fn', original): Cases {
  const { ORDER, BYTES } = original.Point[name];
  const field = (curve) => curve.Point[name];
  const drawn = toInteger(seeded(name, BYTES)) ** 2n % ORDER;
  const elements = [drawn, 0n, 1n, 4n, ORDER - 1n, ORDER, ORDER + 1n, -1n, ...WRONG_TYPES];
  const encodings = [
    toBytes(1n, BYTES).reverse().fill(0, 0, 1),
    new Uint8Array(BYTES).fill(255),
    toBytes(1n, BYTES - 1),
    ...WRONG,
  ];
  return prefixed(name, {
    constants: [(curve) => 'ORDER BITS BYTES isLE ZERO ONE'.split(' ').map((member) => field(curve)[member])],
    ...methodsOf('create isValid isValidNot0 is0 isOdd neg sqr sqrN inv sqrt toBytes', field, [0], elements),
    ...methodsOf('eql add sub mul div addN subN mulN pow', field, [0], elements, elements),
    ...methodsOf('cmov', field, [0], elements, elements, [true, ...FLAGS]),
    ...methodsOf('fromBytes', field, [0], encodings, FLAGS),
    ...methodsOf('invertBatch', field, [0], [[drawn, 0n, 1n], [], [ORDER + 1n], ...WRONG_TYPES]),
    "in noble's functions": [
      (curve) => [validateField(field(curve)) === field(curve), FpIsSquare(field(curve), drawn)],
    ],
  });
}

/** `encodings` are those of points. An Edwards point has a fourth projective coordinate. */
function pointCases(original, encodings: unknown[], isEdwards: boolean): Cases {
  const { n, p } = original.Point.CURVE();
  const { x, y } = original.Point.BASE;
  const scalars = [toInteger(seeded('k', 80)) % n, 0n, 1n, n - 1n, n, -1n, ...WRONG_TYPES];
  const multiples = [7n, n - 7n, 1n, 0n].map((k) => new Made(({ Point }) => Point.BASE.multiplyUnsafe(k)));
  const operands = [...multiples, { x, y }, ...WRONG_TYPES];
  const [statics, instance] = [(curve) => curve.Point, (_, point) => point];
  const twice = [x, y, 1n, ...(isEdwards ? [x * y] : [])].map((each) => (2n * each) % p);
  const projective = [
    twice,
    [0n, 1n, 0n, 0n],
    [0n, 1n, 1n, 0n],
    [1n, 1n, 1n, 1n],
    [x, 0n, 0n, 0n],
    [p, 1n, 0n, 0n],
    [x, y],
    [],
  ];
  const affine = [
    { x, y },
    { x: 0n, y: 0n },
    { x: 0n, y: 1n },
    { x: 1n, y: 1n },
    { x: -1n, y },
    { x },
    ...operands,
  ];
  const hexes = encodings.map((each) => (each instanceof Uint8Array ? hex(each) : each));
  const unary = 'double negate is0 assertValidity isTorsionFree isSmallOrder clearCofactor toAffine toString';
  return {
    ...prefixed('Point', {
      new: [({ Point }, coordinates) => new Point(...coordinates), projective],
      CURVE: [({ Point }) => ({ ...Point.CURVE() })],
      frozen: [
        (curve) =>
          [
            curve,
            curve.utils,
            curve.lengths,
            curve.Point,
            curve.Point.prototype,
            curve.Point.BASE,
            curve.Point.CURVE(),
            curve.Point.Fp,
          ].map(Object.isFrozen),
      ],
      ...methodsOf('fromBytes', statics, [0], encodings, isEdwards ? FLAGS : [undefined]),
      ...methodsOf('fromHex', statics, [0], [...hexes, encodings[0]], isEdwards ? FLAGS : [undefined]),
      ...methodsOf('fromAffine', statics, [0], affine),
      pippenger: [({ Point }, P, Q) => pippenger(Point, [P, Q], [5n, 7n]), multiples, multiples],
      normalizeZ: [({ Point }, P) => normalizeZ(Point, [P.double()]), multiples],
    }),
    ...prefixed('P', {
      'x and y': [(_, P) => [P.x, P.y], multiples],
      'X over Z': [({ Point: { Fp } }, P) => (P.is0() ? P.X : Fp.div(P.double().X, P.double().Z)), multiples],
      Z: [(_, P) => P.double().Z, multiples.slice(0, 1)],
      spread: [(_, P) => Object.keys(P), multiples.slice(0, 1)],
      ...methodsOf(isEdwards ? unary : `${unary} hasEvenY`, instance, multiples),
      ...methodsOf('toBytes toHex', instance, multiples, FLAGS),
      ...methodsOf('add subtract equals', instance, multiples, operands),
      ...methodsOf('multiply multiplyUnsafe', instance, multiples, scalars),
      ...(isEdwards ? {} : methodsOf('mulAddUnsafe', instance, multiples, scalars, operands, scalars)),
      ...methodsOf(
        'precompute',
        instance,
        multiples.slice(0, 1),
        [4, undefined, 1, 0, -1, 1.5, 'zz', null],
        FLAGS,
      ),
      'precompute gives P': [(_, P, size) => P.precompute(size) === P, multiples.slice(0, 1), [4, undefined]],
    }),
    ...fieldCases('Fp', original),
    ...fieldCases('Fn', original),
  };
}

export function ecdsaCases(original, label: string): Cases {
  const { n, bytes, key, digest, scalars, keys, messages, publicKeys } = inputsFor(original, label);
  const recovered = original.sign(digest, key, { format: 'recovered' });
  const { r, s, recovery } = original.Signature.fromBytes(recovered, 'recovered');
  const der = original.sign(digest, key, { format: 'der' });
  const encoded = [
    ...[
      recovered.slice(1),
      join(bytes(r), bytes(n - s)),
      der,
      recovered,
      recovered.with(0, recovery ^ 1),
      recovered.with(0, 4),
    ],
    ...[0n, n].flatMap((bad) => [join(bytes(bad), bytes(s)), join(bytes(r), bytes(bad))]),
    ...['3006020101020101', '3006020100020101', '3006020181020101', '300702020001020101'].map(fromHex),
    ...[der.slice(0, -1), join(der, Uint8Array.of(0)), new Made((curve) => new curve.Signature(r, s))],
    ...WRONG,
  ];
  const formats = [undefined, 'compact', 'der', 'recovered', 'other', null];
  const options = [
    ...[undefined, {}, null, [], 1, { unknown: 1 }, { hash: sha512 }],
    ...FLAGS.flatMap((flag) => [{ lowS: flag }, { prehash: flag }]),
    ...formats.map((format) => ({ format })),
    ...[false, null, digest, new Uint8Array(0), 'zz'].map((extraEntropy) => ({ extraEntropy })),
  ];
  const raw = [{ prehash: false }];
  const halves = [
    { r, s, recovery },
    { r, s: n - s, recovery: 1 },
    { r: 1n, s: 1n },
    { r: 2n, s, recovery: 2 },
  ];
  const ids = [0, 1, 2, 3, 4, -1, 0.5, '1', undefined, null];
  const [utils, statics] = [(curve) => curve.utils, (curve) => curve.Signature];
  const instance = (curve, made) => new curve.Signature(made.r, made.s, made.recovery);
  const short = [key.slice(1), join(Uint8Array.of(0), key)];
  return {
    lengths: [(curve) => ({ ...curve.lengths })],
    hash: [({ hash }, message) => [hash(message), hash.outputLen, hash.blockLen], messages],
    keygen: [method('keygen'), seedsFor(original)],
    getPublicKey: [method('getPublicKey'), [...keys, ...short], FLAGS],
    getSharedSecret: [method('getSharedSecret'), keys, publicKeys, FLAGS],
    sign: [method('sign'), messages, keys, options],
    'sign of a digest': [method('sign'), messages, [key], raw],
    verify: [method('verify'), encoded, messages, publicKeys, options],
    'verify in each format': [
      method('verify'),
      encoded,
      [digest],
      publicKeys.slice(0, 1),
      formats.slice(1, 4).map((format) => ({ format, lowS: true })),
    ],
    recoverPublicKey: [method('recoverPublicKey'), [recovered, ...encoded], messages, options],
    "noble's ecdsa on the points": [
      ({ Point }) =>
        ecdsa(Point, sha256).verify(ecdsa(Point, sha256).sign(digest, key), digest, publicKeys[0]),
    ],
    ...prefixed('utils', {
      ...methodsOf('isValidSecretKey', utils, [0], [...keys, ...short]),
      ...methodsOf('isValidPublicKey', utils, [0], publicKeys, FLAGS),
      ...methodsOf('randomSecretKey', utils, [0], seedsFor(original)),
    }),
    ...prefixed('Signature', {
      new: [(curve, ...args) => new curve.Signature(...args), scalars, scalars, ids],
      frozen: [({ Signature }) => [Signature, Signature.prototype, new Signature(r, s)].map(Object.isFrozen)],
      ...methodsOf('fromBytes', statics, [0], encoded, formats),
      ...methodsOf('fromHex', statics, [0], [hex(encoded[0]), hex(der), ...encoded], formats),
      ...methodsOf('hasHighS assertRecovery', instance, halves),
      ...methodsOf('toBytes toHex', instance, halves, formats),
      ...methodsOf('addRecoveryBit', instance, halves, ids),
      ...methodsOf('recoverPublicKey', instance, halves, messages),
    }),
    ...pointCases(original, publicKeys, false),
  };
}

export function schnorrCases(original, curve): Cases {
  const { p, bytes, key, digest, other, scalars, keys, messages } = inputsFor(curve, 'schnorr');
  const [signature, x] = [original.sign(digest, key, other), original.getPublicKey(key)];
  const utils = (schnorr) => schnorr.utils;
  const points = [1n, 0n].map((k) => new Made(({ Point }) => Point.BASE.multiplyUnsafe(k)));
  return {
    lengths: [(schnorr) => ({ ...schnorr.lengths })],
    keygen: [method('keygen'), seedsFor(original)],
    getPublicKey: [method('getPublicKey'), keys],
    sign: [method('sign'), messages, keys, [other, ...WRONG.slice(1)]],
    verify: [
      method('verify'),
      [signature, join(x, x), ...WRONG],
      messages,
      [x, bytes(5n), bytes(p), ...WRONG],
    ],
    ...prefixed('utils', {
      ...methodsOf('randomSecretKey', utils, [0], seedsFor(original)),
      ...methodsOf('lift_x', utils, [0], [toInteger(x), 5n, p + 1n, ...scalars]),
      ...methodsOf('pointToBytes', utils, [0], [...points, ...WRONG_TYPES]),
      ...methodsOf('taggedHash', utils, [0], ['TapTweak', 'é', ...WRONG], messages),
    }),
  };
}

const P25519 = 2n ** 255n - 19n;
const littleEndian = (value: bigint) => toBytes(value, 32).reverse();
const KEYS_25519 = [
  seeded('key', 32),
  new Uint8Array(32),
  new Uint8Array(32).fill(255),
  seeded('key', 64),
  ...WRONG,
];
const EDGES_25519 = [
  0n,
  1n,
  2n,
  3n,
  P25519 - 1n,
  P25519,
  P25519 + 1n,
  P25519 + 3n,
  2n ** 255n,
  2n ** 255n + 1n,
].map(littleEndian);

export function x25519Cases(original): Cases {
  const us = [original.getPublicKey(KEYS_25519[0]), ...EDGES_25519, ...WRONG];
  const scheme = (x25519) => x25519;
  return {
    constants: [(x25519) => [{ ...x25519.lengths }, x25519.GuBytes]],
    keygen: [method('keygen'), seedsFor(original)],
    ...methodsOf('getPublicKey scalarMultBase', scheme, [0], KEYS_25519),
    ...methodsOf('getSharedSecret scalarMult', scheme, [0], KEYS_25519, us),
    'utils.randomSecretKey': [(x25519, seed) => x25519.utils.randomSecretKey(seed), seedsFor(original)],
  };
}

export function ed25519Cases(original): Cases {
  const [key, message] = [KEYS_25519[0], seeded('message', 40)];
  const [signature, publicKey] = [original.sign(message, key), original.getPublicKey(key)];
  const publicKeys = [publicKey, ...EDGES_25519, ...WRONG];
  const messages = [message, ...WRONG];
  const signatures = [
    signature,
    ...EDGES_25519.flatMap((edge) => [join(edge, new Uint8Array(32)), join(signature.slice(0, 32), edge)]),
    ...WRONG,
  ];
  const options = [
    undefined,
    {},
    null,
    { unknown: 1 },
    { context: message },
    { context: new Uint8Array(0) },
    ...FLAGS.map((zip215) => ({ zip215 })),
  ];
  const utils = (ed25519) => ed25519.utils;
  return {
    lengths: [(ed25519) => ({ ...ed25519.lengths })],
    keygen: [method('keygen'), seedsFor(original)],
    getPublicKey: [method('getPublicKey'), KEYS_25519],
    sign: [method('sign'), messages, KEYS_25519, options],
    verify: [method('verify'), signatures, messages, publicKeys, options],
    ...prefixed('utils', {
      ...methodsOf('randomSecretKey', utils, [0], seedsFor(original)),
      ...methodsOf('isValidSecretKey toMontgomerySecret', utils, [0], KEYS_25519),
      getExtendedPublicKey: [
        (ed25519, secret) => Object.entries(utils(ed25519).getExtendedPublicKey(secret)).sort(),
        KEYS_25519,
      ],
      ...methodsOf('isValidPublicKey', utils, [0], publicKeys, FLAGS),
      ...methodsOf('toMontgomery', utils, [0], publicKeys),
    }),
    ...pointCases(original, publicKeys, true),
  };
}
