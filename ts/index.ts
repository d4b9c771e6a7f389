// The entry fieldcurves.

export { getCurve, listCurves } from './catalogue/catalogue.js';
export type { CurveOver } from './catalogue/named/instance.js';
export * from './curve/common-exports.js';
export type { OrderCorrection } from './curve/curve.js';
export {
  type CurveDefinition,
  defineCurve,
  defineField,
  type EdwardsCurveDefinition,
  randomCurve,
} from './curve/define.js';
export type { Security } from './curve/security.js';
export type { BinaryField, BinaryFieldDefinition } from './field/binary.js';
export type { FieldAlgorithmOptions, FieldKernel } from './field/descriptor.js';
export type {
  ExtensionElement,
  ExtensionField,
  ExtensionFieldDefinition,
  PseudoInverse,
} from './field/extension.js';
export type { FieldAlgorithmChoices, FieldDefinition } from './field/field.js';
export type { PrimeFieldDefinition, Reduction } from './field/prime.js';
export type { CurveForm } from './group/params.js';
export type { Ed25519Point, Ed25519PointClass } from './point/ed25519-point.js';
export { type ClassicalElGamal, classicalElGamal, type ModpGroupName } from './protocol/classical-elgamal.js';
export type { Ed25519, Ed25519SignOptions, Ed25519VerifyOptions, ExtendedKey } from './protocol/ed25519.js';
export type { ElGamal, PointCiphertext } from './protocol/elgamal.js';
export type { MqvKeys } from './protocol/mqv.js';
export type { Schnorr } from './protocol/schnorr.js';
export type { X25519 } from './protocol/x25519.js';
