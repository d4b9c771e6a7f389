import { Curve } from '../../curve/curve.js';
import type { Field, FieldElement } from '../../field/field.js';
import type { GroupFacts } from '../../group/group.js';
import type { NamedPointClass } from '../../point/point-class.js';
import { paramsOf, type RecordOver } from '../data/record.js';

/** A curve whose field has the members of its family. */
export type CurveOver<F extends Field> = { readonly field: F } & Curve<F['ONE']>;

/** A curve of the catalogue, whose order and cofactor are known. */
export type NamedCurve<F extends Field = Field> = {
  readonly order: bigint;
  readonly cofactor: bigint;
  readonly Point: NamedPointClass<F>;
} & CurveOver<F>;

const instances = /* @__PURE__ */ new Map<string, Curve>();

/** The one Curve of a record, whichever entry asks for it. Making it does no work in Wasm. */
export function namedCurve<Definition, F extends Field>(
  record: RecordOver<Definition, FieldElement>,
  makeField: (definition: Definition) => F,
  facts: GroupFacts,
): NamedCurve<F> {
  const { name } = record;
  if (!instances.has(name))
    instances.set(name, new Curve(paramsOf(record, makeField(record.field)), record, facts));
  return instances.get(name) as NamedCurve<F>;
}
