import type { Field, FieldElement } from '../field/field.js';
import type { Group, GroupFacts } from '../group/group.js';
import type { CurveParams } from '../group/params.js';
import { findNames } from '../method/names.js';
import { Point } from '../point/point.js';
import { multiScalarSum, type pointClassOf } from '../point/point-class.js';
import type { Bytes } from '../protocol/bytes.js';
import { domainOf } from '../protocol/domain.js';
import { createElGamal, type ElGamal } from '../protocol/elgamal.js';
import { type MqvKeys, mqv } from '../protocol/mqv.js';
import { oncePer } from '../runtime/memo.js';
import type { CurveIdentity } from './base-curve.js';
import { EcdsaCurve } from './ecdsa-curve.js';
import { assessSecurity, type Security } from './security.js';
import { moveToField } from './with-field.js';

// Private members would not be found through a Proxy.
const securityOf = /* @__PURE__ */ oncePer((group: Group) => assessSecurity(group.params));
const elgamalOf = /* @__PURE__ */ oncePer<Group, ElGamal>(createElGamal);
/** What makes the class of points, for a curve that has not the usual one. */
const ownPoints = /* @__PURE__ */ new WeakMap<Group, typeof pointClassOf>();

/** What a definition gave, where its order was only a multiple of the generator's. */
export interface OrderCorrection {
  readonly order: bigint;
  readonly cofactor: bigint | undefined;
}

/** An elliptic curve, its points and its protocols. */
export class Curve<E extends FieldElement = FieldElement> extends EcdsaCurve<E> {
  /** The order and cofactor that `defineCurve` was given, if it replaced them by the true ones. */
  readonly correction: OrderCorrection | undefined;

  /** @internal The parameters are trusted. A bundle holds only the searches that its `facts` make. */
  constructor(
    params: CurveParams<E>,
    identity: CurveIdentity & { correction?: OrderCorrection },
    facts: GroupFacts,
    points?: typeof pointClassOf,
  ) {
    super(params, identity, { ...facts, methodNames: findNames }, points);
    if (points) ownPoints.set(this.group, points);
    this.correction = identity.correction && Object.freeze(identity.correction);
    Object.freeze(this);
  }

  get security(): Security {
    return securityOf(this.group);
  }

  get elgamal(): ElGamal<E> {
    return elgamalOf(this.group) as ElGamal<E>;
  }

  /** The sum of scalars[i] * points[i], for public integers. */
  msmUnsafe(points: readonly Point<E>[], scalars: readonly bigint[]): Point<E> {
    return new this.Point(Point.stateOf(multiScalarSum(this.group, points, scalars), this.group));
  }

  /** Full or one-pass MQV. It gives x alone. */
  readonly mqv = (keys: MqvKeys): Bytes => mqv(domainOf(this.group, 'mqv'), keys);

  /**
   * The same curve under another reduction, basis or choice of field algorithms. Never sign with one secret key in two
   * bases: the signatures would share their nonce, which reveals the key.
   */
  withField(field: Field<E>): Curve<E> {
    const { params, keepsEncoding } = moveToField(this.params, field);
    const names = keepsEncoding ? { aliases: this.aliases, oid: this.oid } : {};
    const { orderIsPrime, endomorphism } = this.group;
    const facts = { orderIsPrime: () => orderIsPrime, endomorphism: () => endomorphism };
    return new Curve(params, { name: this.name, ...names }, facts, ownPoints.get(this.group));
  }
}
