import type { Field, FieldElement } from '../field/field.js';
import { Group, type GroupFacts } from '../group/group.js';
import type { CurveParams } from '../group/params.js';

/** How a curve is known. */
export interface CurveIdentity {
  readonly name: string;
  readonly aliases?: readonly string[];
  readonly oid?: string;
}

/**
 * A curve's names and numbers, without any protocol. Each protocol is a set of functions over its group, and a subclass
 * binds those that it offers. So a bundle holds only the protocols of the classes that it uses.
 */
export class BaseCurve<E extends FieldElement = FieldElement> {
  readonly name: string;
  readonly aliases: readonly string[];
  readonly oid: string | undefined;
  readonly params: CurveParams<E>;
  readonly field: Field<E>;
  /** Of the generator. */
  readonly order: bigint | undefined;
  readonly cofactor: bigint | undefined;
  /** @internal */ readonly group: Group<E>;

  /** @internal The parameters are trusted. */
  constructor(params: CurveParams<E>, identity: CurveIdentity, facts: GroupFacts) {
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
    this.group = new Group(this.params, identity.name, facts);
  }
}
