import type { Field, FieldElement } from '../field/field.js';
import { Group } from '../group/group.js';
import type { CurveParams } from '../group/params.js';
import type { Point } from '../point/point.js';
import { multiScalarSum, type PointClass, pointClassOf } from '../point/point-class.js';
import { Protocols } from '../protocol/protocols.js';
import { assessSecurity, type Security } from './security.js';
import { moveToField } from './with-field.js';

/** How a curve is known. */
export interface CurveIdentity {
  readonly name: string;
  readonly aliases?: readonly string[];
  readonly oid?: string;
  /** @internal Spares a named curve the test on first use. */
  readonly orderIsPrime?: boolean;
}

/** An elliptic curve, its points and its protocols. */
export class Curve<E extends FieldElement = FieldElement> extends Protocols<E> {
  readonly name: string;
  readonly aliases: readonly string[];
  readonly oid: string | undefined;
  readonly params: CurveParams<E>;
  readonly field: Field<E>;
  /** Of the generator. */
  readonly order: bigint | undefined;
  readonly cofactor: bigint | undefined;
  /** @internal */ readonly group: Group<E>;
  #security: Security | undefined;

  /** @internal The parameters are trusted. */
  constructor(params: CurveParams<E>, identity: CurveIdentity) {
    super();
    const { field, a, b, generator } = params;
    const [x, y] = [field.check(generator.x), field.check(generator.y)];
    const elements = { a: field.check(a), b: field.check(b), generator: Object.freeze({ x, y }) };
    this.params = Object.freeze({ form: 'weierstrass', ...params, ...elements });
    this.name = identity.name;
    this.aliases = Object.freeze([...(identity.aliases ?? [])]);
    this.oid = identity.oid;
    this.field = field;
    this.order = params.order;
    this.cofactor = params.cofactor;
    this.group = new Group(this.params, identity.name, identity.orderIsPrime);
    Object.freeze(this);
  }

  get Point(): PointClass<E> {
    return pointClassOf(this.group);
  }

  get security(): Security {
    this.#security ??= assessSecurity(this.params);
    return this.#security;
  }

  /**
   * The same curve under another reduction, basis or choice of field algorithms. Never sign with one secret key in two
   * bases: the signatures would share their nonce, which reveals the key.
   */
  withField(field: Field<E>): Curve<E> {
    const { params, keepsEncoding } = moveToField(this.params, field);
    const names = keepsEncoding ? { aliases: this.aliases, oid: this.oid } : {};
    return new Curve(params, { name: this.name, ...names, orderIsPrime: this.group.orderIsPrime });
  }

  /** The sum of scalars[i] * points[i], for public integers. */
  msmUnsafe(points: readonly Point<E>[], scalars: readonly bigint[]): Point<E> {
    return multiScalarSum(this.group, points, scalars);
  }
}
