import type { SingleCurve } from '../../curve/single-curve.js';
import type { Schnorr } from '../../protocol/schnorr.js';
import { mod } from '../../runtime/integers.js';
import { bytesOf, type Hex, integerOf, integerToBytes, type PrivKey, withSecretKey } from './arguments.js';
import { type ProjConstructor, type ProjPointType, projectivePointOf } from './point.js';

/** BIP 340 as @noble/curves 1 has it, on the path secp256k1. */
export interface SchnorrFn extends Pick<Schnorr, 'keygen' | 'lengths'> {
  getPublicKey(secretKey: PrivKey): Uint8Array;
  sign(message: Hex, secretKey: PrivKey, auxRand?: Hex): Uint8Array;
  verify(signature: Hex, message: Hex, publicKey: Hex): boolean;
  readonly Point: ProjConstructor;
  readonly utils: Pick<Schnorr['utils'], 'randomSecretKey' | 'taggedHash'> & {
    randomPrivateKey(seed?: Uint8Array): Uint8Array;
    lift_x(x: bigint): ProjPointType;
    pointToBytes(point: ProjPointType): Uint8Array;
    numberToBytesBE(value: bigint | number, length: number): Uint8Array;
    bytesToNumberBE(bytes: Uint8Array): bigint;
    mod(value: bigint, modulus: bigint): bigint;
  };
}

export function schnorrV1(schnorr: Schnorr, curve: SingleCurve): SchnorrFn {
  const { randomSecretKey, taggedHash, lift_x, pointToBytes } = schnorr.utils;
  const Point = projectivePointOf(curve);
  return {
    keygen: schnorr.keygen,
    getPublicKey: (secretKey) => withSecretKey(secretKey, schnorr.getPublicKey),
    sign(message, secretKey, auxRand) {
      const auxiliary = auxRand === undefined ? auxRand : bytesOf('auxRand', auxRand);
      return withSecretKey(secretKey, (key) => schnorr.sign(bytesOf('the message', message), key, auxiliary));
    },
    verify: (signature, message, publicKey) =>
      schnorr.verify(
        bytesOf('the signature', signature),
        bytesOf('the message', message),
        bytesOf('the public key', publicKey),
      ),
    Point,
    utils: {
      randomSecretKey,
      randomPrivateKey: randomSecretKey,
      taggedHash,
      lift_x: (x) => new Point(lift_x(x)),
      pointToBytes: (point) => pointToBytes(point?.point),
      numberToBytesBE: (value, length) => integerToBytes('the number', BigInt(value), length),
      bytesToNumberBE: integerOf,
      mod,
    },
    lengths: schnorr.lengths,
  };
}
