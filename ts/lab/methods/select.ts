import type { Curve } from '../../curve/curve.js';
import { type Draft, expandSelection, type Lists, type Reading } from '../../method/selection.js';
import { checkBatch, checkChoice, checkOptions, wrongType } from '../../runtime/checks.js';
import type { LabCurve, LabMethod, MethodOption, Operation, OperationInfo } from '../types.js';
import { asRefusal, checkLabMethod, findOperation, workloadFor } from '../workloads/operations.js';
import { labelOf, listChoices } from './choices.js';
import { asCurve } from './list.js';

/** The values to try for each option of a method, such as `{ algorithm: ['ll'], h: [4, 8] }`. */
export type MethodLists = { readonly [Option in MethodOption]?: readonly NonNullable<LabMethod[Option]>[] };

export interface SelectOptions {
  readonly curves: readonly LabCurve[];
  /** `multiply` if left out. */
  readonly operation?: Operation;
  readonly lists: MethodLists;
  /** `plainest` if left out. */
  readonly reading?: Reading;
}

/** A copy that keeps the caller's order of options, which decides the order of the methods. */
function checkLists(operation: OperationInfo, lists: MethodLists | undefined): Lists {
  if (lists === undefined) throw wrongType('lists', 'an object', lists);
  const given = checkOptions(`a method of ${operation.name}`, lists, operation.options);
  const copy: Record<string, (string | number)[]> = {};
  for (const option of Object.keys(lists) as MethodOption[]) {
    if (given[option] === undefined) continue;
    copy[option] = checkBatch<string | number>(`values of ${option}`, given[option]);
    for (const value of copy[option]) checkLabMethod(operation, { [option]: value ?? null });
  }
  return copy;
}

/** The label of what the curve would run, or nothing if it refuses. */
function labelOn(curve: Curve, operation: Operation, method: LabMethod): string {
  try {
    return labelOf(workloadFor(curve, operation, method).method);
  } catch (error) {
    asRefusal(error);
    return '';
  }
}

/**
 * The `methods` for `compare` that lists of values stand for: each combination that one of the curves allows. It is
 * undefined if the lists leave everything to the lab.
 */
export function selectMethods(options: SelectOptions): LabMethod[] | undefined {
  const given = checkOptions('selectMethods', options, ['curves', 'operation', 'lists', 'reading']);
  const curves = checkBatch('curves', given.curves as SelectOptions['curves']).map(asCurve);
  const operation = findOperation(given.operation);
  const { reading = 'plainest' } = given;
  return expandSelection(
    checkLists(operation, given.lists),
    checkChoice('reading', reading, ['plainest', 'usual']),
    {
      offers: () =>
        curves.flatMap((curve) => listChoices(curve, operation.name)).filter(({ reason }) => !reason),
      outcomeOf: (draft: Draft) => curves.map((curve) => labelOn(curve, operation.name, draft)).join(''),
    },
  );
}
