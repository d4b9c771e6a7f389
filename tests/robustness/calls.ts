// One valid call of every public function and method.
import { sha512_256 } from '@noble/hashes/sha2.js';
import * as analysis from '../../ts/analysis/index.js';
import * as main from '../../ts/index.js';
import * as keys from '../../ts/keys/index.js';
import * as lab from '../../ts/lab/index.js';
import { describeMachine, FORMAT_VERSION } from '../../ts/lab/timing/machine.js';
import * as pool from '../../ts/pool/index.js';
import { ed25519, schnorr, x25519 } from '../../ts/prime.js';
import { seeded } from '../protocol/support.js';

export interface Call {
  /** The function is `owner[name]`. */
  readonly owner: object;
  readonly name: string;
  readonly args: readonly unknown[];
  /** For a result that is random or unwieldy: what of it is the same on every call. */
  readonly view: (result: never) => unknown;
  /** The argument is not checked but judged, so any value gives a result. */
  readonly isPredicate: boolean;
}

/** `on(owner)('name', arguments, view)` describes a call. */
const on =
  (owner: object) =>
  (name: string, args: readonly unknown[] = [], view: Call['view'] = (result) => result): Call => ({
    ...{ owner, name, args, view },
    isPredicate: name.startsWith('isValid'),
  });

const MESSAGE = seeded('message', 4);

function fieldCalls(F: main.Field, square: main.FieldElement, b: main.FieldElement): Call[] {
  const call = on(F);
  const a = F.sqr(square);
  const choice = (operation: keyof typeof F.algorithms) => ({ algorithm: F.algorithms[operation][0] });
  const algorithms = { mul: choice('mul'), inv: F.algorithms.inv[0] };
  const byFamily = {
    prime: () => [
      ...['addN', 'subN', 'mulN'].map((name) => call(name, [a, b])),
      ...['create', 'sqrN'].map((name) => call(name, [-5n])),
      call('isOdd', [a]),
    ],
    extension: () => [
      call('mulSubfield', [a, 5n]),
      call('frobenius', [a, 2]),
      call('pseudoInv', [a, choice('pseudoInv')]),
    ],
    binary: () => [call('trace', [a]), call('solveQuadratic', [F.add(F.sqr(a), a)]), call('convert', [a, F])],
  };
  return [
    ...['add', 'sub', 'div', 'mulConst', 'eql'].map((name) => call(name, [a, b])),
    ...['neg', 'sqrt', 'is0', 'isValid', 'isValidNot0', 'toBytes'].map((name) => call(name, [a])),
    call('mul', [a, b, choice('mul')]),
    call('sqr', [a, choice('sqr')]),
    call('inv', [a, choice('inv')]),
    call('pow', [a, 5n]),
    call('invertBatch', [[a, b]]),
    call('cmov', [a, b, true]),
    call('fromBytes', [F.toBytes(a), false]),
    call('random', [], (element) => F.isValid(element)),
    call('toString'),
    on(main)('defineField', [{ ...F.definition, algorithms }]),
    on(main)('randomCurve', [F], (curve: main.Curve) => curve.field),
    ...byFamily[F.kind](),
  ];
}

function pointCalls(curve: main.Curve): Call[] {
  const [P, Q] = [5n, 7n].map((k) => curve.Point.BASE.multiply(k));
  const [call, make] = [on(P), on(curve.Point)];
  const method = { algorithm: 'll', coordinates: 'affine', h: 2, v: 2, bits: 16 };
  return [
    ...['add', 'subtract', 'equals'].map((name) => call(name, [Q])),
    ...['double', 'negate', 'is0', 'isTorsionFree', 'isSmallOrder', 'clearCofactor'].map((name) =>
      call(name),
    ),
    ...['assertValidity', 'hasEvenY', 'toAffine', 'toString'].map((name) => call(name)),
    ...['toBytes', 'toHex'].map((name) => call(name, [false])),
    call('multiply', [9n]),
    call('multiplyUnsafe', [9n, method]),
    call('multiplyBatch', [[9n, 10n]]),
    call('multiplyBatchUnsafe', [[9n, -10n], { window: 3 }]),
    call('mulAddUnsafe', [3n, Q, 4n]),
    call('precompute', [{ h: 2, v: 1, bits: 16 }, false], (G: main.Point) => G.multiplyUnsafe(77n)),
    make('fromAffine', [P.toAffine()]),
    make('fromBytes', [P.toBytes()]),
    make('CURVE'),
    make('fromHex', [P.toHex()]),
    make('random', [], (point: main.Point) => point.isTorsionFree()),
    on(curve)('msmUnsafe', [
      [P, Q],
      [2n, 3n],
    ]),
    on(curve)('withField', [curve.field]),
    on(main)('defineCurve', [{ ...curve.params, name: 'mine' }]),
    on(lab)('step', ['add', [P, Q], { coordinates: 'affine', mixed: false }]),
    on(lab)('recode', [curve, 77n, { window: 3 }]),
    on(lab)('trace', [curve.Point.BASE, 77n, { window: 3 }]),
    on(lab)('listMethods', [curve]),
  ];
}

function protocolCalls(curve: main.Curve): Call[] {
  const [call, { elgamal, Point, utils }] = [on(curve), curve];
  const seed = seeded('own', curve.lengths.seed);
  const { secretKey, publicKey } = curve.keygen(seed);
  const peer = curve.keygen(seeded('peer', curve.lengths.seed));
  const options = { hash: 'sha256', prehash: true, format: 'der', lowS: true } as const;
  const signature = curve.sign(MESSAGE, secretKey, options);
  const pair = elgamal.encryptPoint(Point.BASE, publicKey);
  const peerKeys = { peerPublicKey: peer.publicKey, peerEphemeralPublicKey: publicKey };
  return [
    call('keygen', [seed]),
    call('getPublicKey', [secretKey, false]),
    call('getPublicKeyBatch', [[secretKey, peer.secretKey], false]),
    call('sign', [MESSAGE, secretKey, { ...options, extraEntropy: seed }]),
    call('signBatch', [[MESSAGE, seed], secretKey, options]),
    call('verify', [signature, MESSAGE, publicKey, options]),
    call('verifyBatch', [[{ signature, message: MESSAGE, publicKey }], options]),
    call('preparePublicKey', [publicKey]),
    call('hash', [MESSAGE]),
    call('getSharedSecret', [secretKey, peer.publicKey, false]),
    call('ecdh', [secretKey, peer.publicKey, { cofactor: true }]),
    call('mqv', [{ secretKey, ephemeralSecretKey: peer.secretKey, ...peerKeys }]),
    on(utils)('randomSecretKey', [seed]),
    on(utils)('isValidSecretKey', [secretKey]),
    on(utils)('isValidPublicKey', [publicKey, true]),
    on(elgamal)('encryptPoint', [Point.BASE, publicKey], (made) => elgamal.decryptPoint(made, secretKey)),
    on(elgamal)('decryptPoint', [pair, secretKey]),
  ];
}

export function curveCalls(curve: main.Curve): Call[] {
  const { x, y } = curve.params.generator;
  return [...fieldCalls(curve.field, x, y), ...pointCalls(curve), ...protocolCalls(curve)];
}

/** What not every curve offers, or is the same code on all of them. */
function signatureCalls(curve: main.Curve): Call[] {
  const { secretKey } = curve.keygen(seeded('own', curve.lengths.seed));
  const recovered = curve.sign(MESSAGE, secretKey, { format: 'recovered' });
  const signature = curve.Signature.fromBytes(recovered, 'recovered');
  const call = on(signature);
  const construct = (...args: [bigint, bigint, number]) => new curve.Signature(...args);
  return [
    on(curve)('recoverPublicKey', [recovered, MESSAGE, { hash: 'sha256', prehash: true }]),
    on(curve)('sign', [MESSAGE, secretKey, { hash: sha512_256 }]),
    on({ 'new Signature': construct })('new Signature', [signature.r, signature.s, 1]),
    on(curve.Signature)('fromBytes', [recovered, 'recovered']),
    on(curve.Signature)('fromHex', [signature.toHex('der'), 'der']),
    ...['toBytes', 'toHex'].map((name) => call(name, ['der'])),
    call('assertRecovery'),
    call('addRecoveryBit', [0]),
    call('hasHighS'),
    call('recoverPublicKey', [seeded('digest', 32)]),
  ];
}

function messageCalls(scheme: main.ElGamal | main.ClassicalElGamal, keyPair: main.KeyPair): Call[] {
  const { secretKey, publicKey } = keyPair;
  return [
    on(scheme)('encrypt', [MESSAGE, publicKey], (ciphertext) => scheme.decrypt(ciphertext, secretKey)),
    on(scheme)('decrypt', [scheme.encrypt(MESSAGE, publicKey), secretKey]),
  ];
}

function schnorrCalls(): Call[] {
  const [call, utility] = [on(schnorr), on(schnorr.utils)];
  const seed = seeded('own', schnorr.lengths.seed);
  const { secretKey, publicKey } = schnorr.keygen(seed);
  const signature = schnorr.sign(MESSAGE, secretKey, publicKey);
  return [
    call('keygen', [seed]),
    call('getPublicKey', [secretKey]),
    call('sign', [MESSAGE, secretKey, publicKey]),
    call('verify', [signature, MESSAGE, publicKey]),
    call('verifyBatch', [[{ signature, message: MESSAGE, publicKey }]]),
    call('preparePublicKey', [publicKey]),
    utility('randomSecretKey', [seed]),
    utility('taggedHash', ['TapTweak', publicKey, MESSAGE]),
    utility('lift_x', [1n]),
    utility('pointToBytes', [schnorr.Point.BASE]),
  ];
}

function ed25519Calls(): Call[] {
  const [call, utility, points] = [on(ed25519), on(ed25519.utils), on(ed25519.Point)];
  const { secretKey, publicKey } = ed25519.keygen(seeded('own', 32));
  const signature = ed25519.sign(MESSAGE, secretKey);
  const { BASE, Fn } = ed25519.Point;
  return [
    ...['keygen', 'getPublicKey'].map((name) => call(name, [secretKey])),
    call('sign', [MESSAGE, secretKey, { context: new Uint8Array(0) }]),
    call('verify', [signature, MESSAGE, publicKey, { zip215: false }]),
    call('verifyBatch', [[{ signature, message: MESSAGE, publicKey }], { zip215: true }]),
    call('preparePublicKey', [publicKey]),
    ...['randomSecretKey', 'toMontgomerySecret', 'getExtendedPublicKey'].map((name) =>
      utility(name, [secretKey]),
    ),
    utility('toMontgomery', [publicKey]),
    { ...utility('isValidSecretKey', [secretKey]), isPredicate: true },
    { ...utility('isValidPublicKey', [publicKey, false]), isPredicate: true },
    points('fromBytes', [publicKey, true]),
    points('fromHex', [BASE.toHex(), true]),
    points('fromAffine', [BASE.toAffine()]),
    points('CURVE'),
    ...['toBytes', 'assertValidity'].map((name) => on(BASE)(name)),
    on(Fn)('toBytes', [5n]),
    on(Fn)('fromBytes', [Fn.toBytes(5n), false]),
  ];
}

function labCalls(curve: main.Curve): Call[] {
  const call = on(lab);
  const saved = { version: FORMAT_VERSION, machine: describeMachine(), rows: [] };
  const reproduced = { version: FORMAT_VERSION, machine: saved.machine, quick: true, papers: [] };
  const affine = {
    ...{
      name: 'mine',
      form: 'weierstrass' as const,
      variables: ['X', 'Y'],
      toAffine: 'x = X; y = Y',
      fromAffine: 'X = x',
    },
    add: 's = (Y2 - Y1)/(X2 - X1); X3 = s^2 - X1 - X2; Y3 = s (X1 - X3) - Y1',
  };
  const request = { curves: [curve], operation: 'multiply', methods: [{ algorithm: 'naf' }], quick: true };
  return [
    call('count', [() => curve.Point.BASE.double()]),
    ...['listOperations', 'listPapers', 'listSweeps'].map((name) => call(name)),
    call('listChoices', [curve, 'field-sqr']),
    call('selectMethods', [
      { curves: [curve], operation: 'multiply', lists: { h: [2, 3] }, reading: 'plainest' },
    ]),
    call('explain', ['algorithm', 'naf']),
    call('parseInteger', ['2^61 - 1']),
    call('parsePolynomial', ['x^5 - 3']),
    call('readComparison', [saved]),
    ...['toCsv', 'toText'].map((name) => call(name, [saved])),
    call('toLatex', [saved, { standalone: true }]),
    call('defineCoordinates', [affine], (own: lab.OwnCoordinates) => own.definition),
    call('checkCoordinates', [lab.defineCoordinates(affine), curve]),
    call('defineRecoding', [{ name: 'one', digits: (k: bigint) => [k] }], (own: lab.OwnRecoding) => own.name),
    call('readFormulas', [`variables X Y\ntoAffine ${affine.toAffine}\n${affine.add}`, 'mine']),
    call('conclude', [{ rows: [] }]),
    call('tallyClaims', [[{ verdict: 'holds' }]]),
    ...['toCsv', 'toText'].map((name) => call(name, [reproduced])),
    call('toCode', [request]),
  ];
}

export function otherCalls(): Call[] {
  const curve = main.getCurve('P-192');
  const pair = curve.keygen(seeded('own', curve.lengths.seed));
  const classical = main.classicalElGamal('modp768');
  const classicalSeed = seeded('own', classical.lengths.seed);
  const [scalar, u] = [seeded('scalar', 32), seeded('u', 32)];
  const key = { curve, ...pair };
  const files = [keys.exportKey(key, 'sec1'), keys.exportKey(key, 'spki', { encoding: 'der' })];
  const jwk = keys.exportKey({ curve: 'P-256', secretKey: scalar }, 'jwk');
  return [
    on(main)('getCurve', ['P-256']),
    on(main)('listCurves'),
    on(main)('setCacheBudget', [16 * 2 ** 20], (before) => typeof before),
    on(main)('classicalElGamal', ['modp768']),
    on(main)('defineField', [{ kind: 'extension', p: 7n, degree: 2, modulus: [1n, 0n, 1n] }]),
    on(main)('defineField', [{ kind: 'binary', degree: 5, basis: 'normal', type: 2 }]),
    on(main)('defineField', [{ kind: 'prime', p: 8191n, reduction: 'barrett' }]),
    ...signatureCalls(curve),
    ...schnorrCalls(),
    ...ed25519Calls(),
    ...messageCalls(curve.elgamal, pair),
    ...messageCalls(classical, classical.keygen(classicalSeed)),
    on(classical)('keygen', [classicalSeed]),
    on(classical)('getPublicKey', [classical.keygen(classicalSeed).secretKey]),
    ...['keygen', 'getPublicKey', 'scalarMultBase'].map((name) => on(x25519)(name, [scalar])),
    ...['getSharedSecret', 'scalarMult'].map((name) => on(x25519)(name, [scalar, u])),
    on(x25519.utils)('randomSecretKey', [scalar]),
    ...files.map((file) => on(keys)('importKey', [file, { curve }])),
    on(keys)('importKey', [jwk]),
    on(keys)('importKeyFor', [curve, files[0]]),
    on(keys)('exportKeyFor', [curve, pair, 'pkcs8', { encoding: 'der' }]),
    on(keys)('exportKey', [key, 'pkcs8', { encoding: 'der' }]),
    on(analysis)('listPoints', [
      main.defineCurve({ field: main.defineField({ kind: 'prime', p: 5n }), a: 1n, b: 1n }),
    ]),
    on(analysis)('factorsToText', [{ primes: [{ prime: 2n, exponent: 2 }], resisted: 1n }]),
    on(pool)('createPool', [{ workers: 1 }], (made: pool.Pool) => made.workers),
    ...labCalls(curve),
  ];
}

/** Calls that give promises. Their batches are empty and their signal is aborted, so valid ones do no work. */
export function asyncCalls(): Call[] {
  const curve = main.getCurve('P-192');
  const { secretKey } = curve.keygen();
  const stoppable = { signal: AbortSignal.abort(), onProgress: () => undefined };
  const run = { quick: true, ...stoppable };
  const workers = on(pool.createPool({ workers: 1 }));
  return [
    on(lab)('compare', [{ curves: [curve], operation: 'multiply', methods: [{ window: 3 }], ...run }]),
    on(lab)('fastest', [curve, 'field-mul', run]),
    on(lab)('sweep', [{ name: lab.listSweeps()[0].name, curve, ...run }]),
    on(lab)('reproduce', [{ paper: 'smart', ...run }]),
    on(analysis)('countPoints', [curve, stoppable]),
    on(analysis)('examine', [curve, { factorBits: 32, ...stoppable }]),
    on(analysis)('orderOf', [curve.Point.BASE, { factorBits: 32, assumeRandom: false, ...stoppable }]),
    on(analysis)('findGenerator', [curve, { order: 'prime', ...stoppable }]),
    on(analysis)('solveLog', [curve.Point.BASE, curve.Point.ZERO, { method: 'rho', seed: 1, ...stoppable }]),
    on(analysis)('discreteLog', [curve.Point.BASE, curve.Point.ZERO, { below: 5n, ...stoppable }]),
    on(analysis)('findField', [{ bits: 64, degree: 2, wordBits: 32, count: 1, ...stoppable }]),
    on(analysis)('findCurve', [{ field: curve.field, a: 1n, maxCofactor: 4, seed: 1, ...stoppable }]),
    workers('getPublicKeyBatch', [curve, [], { isCompressed: true, onProgress: run.onProgress }]),
    workers('signBatch', [curve, [], secretKey, { hash: 'sha256' }]),
    workers('verifyBatch', [curve, [], { format: 'der' }]),
  ];
}
