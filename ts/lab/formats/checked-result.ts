import { checkBatch, wrongType } from '../../runtime/checks.js';
import { FieldCurvesError } from '../../runtime/errors.js';

/** Renders the list in a result of `source`. A result that lacks a member is the caller's fault, and is reported so. */
export function rendered<T>(source: string, list: readonly T[], render: (items: T[]) => string): string {
  if (!Array.isArray(list)) throw wrongType(`the list in a result of ${source}`, 'an array', list);
  try {
    return render(checkBatch('items in the result', list));
  } catch (cause) {
    if (!(cause instanceof TypeError)) throw cause;
    throw new FieldCurvesError('INVALID_ARGUMENT', `this is not a whole result of ${source}`, { cause });
  }
}
