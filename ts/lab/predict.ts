// The time that a workload's counts predict, from field costs that are measured in the same rounds.
import type { Counts } from '../runtime/counters.js';
import type { Timed } from './measure.js';
import { constantOf } from './operations.js';
import type { FieldOperationName, Timing } from './types.js';
import { fieldWorkload } from './workloads/field.js';
import { sharedCache, type Workload } from './workloads/workload.js';

const COUNTED_OPERATIONS: Readonly<Record<keyof Counts['field'], FieldOperationName>> = {
  mul: 'field-mul',
  sqr: 'field-sqr',
  inv: 'field-inv',
  add: 'field-add',
  mulConst: 'field-mul-const',
  mulSubfield: 'field-mul-subfield',
  frobenius: 'field-frobenius',
  pseudoInv: 'field-pseudo-inv',
};

const COST_SHARE = 0.1;

/** One kind of field operation, and how often it is done. */
export interface Term {
  readonly cost: Timed;
  readonly times: number;
}

/** Gives the terms of workloads. Those on one curve share their costs. Only work on a curve has any. */
export function termFinder(): (workload: Workload, counts: Counts) => Term[] {
  const costs = sharedCache<Timed>();
  return ({ subject, method: { constantTime } }, counts) => {
    const group = subject?.group;
    if (!group) return [];
    return Object.entries(counts.field)
      .filter(([, times]) => times > 0)
      .map(([counter, times]) => {
        const operation = COUNTED_OPERATIONS[counter as keyof Counts['field']];
        const make = (): Timed => ({
          ...fieldWorkload(group.field, operation, { constantTime }, constantOf(group)),
          share: COST_SHARE,
        });
        return { cost: costs(group, `${operation} ${constantTime}`, make), times };
      });
  };
}

/** Undefined without terms, or until all their costs have been timed. */
export function predict(
  terms: readonly Term[],
  timingOf: (cost: Timed) => Timing | undefined,
): number | undefined {
  const total = terms.reduce(
    (sum, { cost, times }) => sum + times * (timingOf(cost)?.median ?? Number.NaN),
    0,
  );
  return total > 0 ? Number(total.toPrecision(5)) : undefined;
}
