// The entry fieldcurves.

export { getCurve, listCurves } from './catalogue/catalogue.js';
export type { CurveOver } from './catalogue/named/instance.js';
export type { Curve } from './curve/curve.js';
export {
  type CurveDefinition,
  defineCurve,
  defineField,
  randomCurve,
} from './curve/define.js';
export type { Security } from './curve/security.js';
export type { SingleCurve } from './curve/single-curve.js';
export type { BinaryField, BinaryFieldDefinition } from './field/binary.js';
export type { FieldAlgorithmOptions, FieldKernel } from './field/descriptor.js';
export type {
  ExtensionElement,
  ExtensionField,
  ExtensionFieldDefinition,
  PseudoInverse,
} from './field/extension.js';
export type { Field, FieldAlgorithmChoices, FieldDefinition, FieldElement } from './field/field.js';
export type { PrimeField, PrimeFieldDefinition, Reduction } from './field/prime.js';
export type { AffinePoint, CurveForm, CurveParams } from './group/params.js';
export type { CombShape, MethodOptions } from './method/method.js';
export type { Point } from './point/point.js';
export type { PointClass } from './point/point-class.js';
export type { EcdhOptions } from './protocol/agreement.js';
export type { KeyPair } from './protocol/bytes.js';
export { type ClassicalElGamal, classicalElGamal, type ModpGroupName } from './protocol/classical-elgamal.js';
export type { Lengths } from './protocol/domain.js';
export type { RecoverOptions, SignatureFormat, SignOptions, VerifyOptions } from './protocol/ecdsa.js';
export type { ElGamal, PointCiphertext } from './protocol/elgamal.js';
export type { HashFunction, HashName } from './protocol/hash.js';
export type { MqvKeys } from './protocol/mqv.js';
export type { Schnorr } from './protocol/schnorr.js';
export type { Signature } from './protocol/signature.js';
export type { SignedMessage } from './protocol/verify.js';
export type { X25519 } from './protocol/x25519.js';
export { setCacheBudget } from './runtime/cache.js';
export { type ErrorCode, FieldCurvesError } from './runtime/errors.js';
