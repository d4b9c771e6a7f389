import { SingleCurve } from '../../curve/single-curve.js';
import { PrimeField } from '../../field/prime.js';
import type { GroupFacts } from '../../group/group.js';
import type { Core } from '../../runtime/core.js';
import { type PrimeRecord, paramsOf } from '../data/record.js';

/** The curve of a single-curve entry, on the core that was built for it. Making it does no work in Wasm. */
export function singleCurve(record: PrimeRecord, core: Core, facts: GroupFacts): SingleCurve {
  return new SingleCurve(paramsOf(record, new PrimeField(core, record.field)), record, facts);
}
