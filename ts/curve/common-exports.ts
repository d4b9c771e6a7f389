// What every entry that has curves exports beside them.

export type { NamedCurve } from '../catalogue/named/instance.js';
export type { Field, FieldElement } from '../field/field.js';
export type { PrimeField } from '../field/prime.js';
export type { AffinePoint, CurveParams } from '../group/params.js';
export type { CombShape, MethodOptions } from '../method/method.js';
export type { Point } from '../point/point.js';
export type { NamedPointClass, PointClass } from '../point/point-class.js';
export type { EcdhOptions } from '../protocol/agreement.js';
export type { KeyPair } from '../protocol/bytes.js';
export type { Lengths } from '../protocol/domain.js';
export type { RecoverOptions, SignatureFormat, SignOptions, VerifyOptions } from '../protocol/ecdsa.js';
export type { HashFunction, HashName } from '../protocol/hash.js';
export type { Signature } from '../protocol/signature.js';
export type { SignedMessage } from '../protocol/verify.js';
export { setCacheBudget } from '../runtime/cache.js';
export { type ErrorCode, FieldCurvesError } from '../runtime/errors.js';
export type { Curve } from './curve.js';
export type { SingleCurve } from './single-curve.js';
