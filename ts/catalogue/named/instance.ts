import { Curve } from '../../curve/curve.js';
import type { Field, FieldElement } from '../../field/field.js';
import type { RecordOver } from '../data/record.js';

/** A curve whose field has the members of its family. */
export type CurveOver<F extends Field> = { readonly field: F } & Curve<F['ONE']>;

const instances = /* @__PURE__ */ new Map<string, Curve>();

/** The one Curve of a record, whichever entry asks for it. Making it does no work in Wasm. */
export function namedCurve<Definition, F extends Field>(
  record: RecordOver<Definition, FieldElement>,
  makeField: (definition: Definition) => F,
): CurveOver<F> {
  const { name, aliases, oid, field, ...numbers } = record;
  if (!instances.has(name)) {
    const identity = { name, aliases, oid, orderIsPrime: true };
    instances.set(name, new Curve({ field: makeField(field), ...numbers }, identity));
  }
  return instances.get(name) as CurveOver<F>;
}
