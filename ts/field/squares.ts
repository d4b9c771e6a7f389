import { FieldCurvesError } from '../runtime/errors.js';
import type { Field, FieldElement } from './field.js';

/** Zero is one. Over an extension, looking for the root takes far shorter powers than Euler's criterion does. */
export function isSquare<E extends FieldElement>(field: Field<E>, element: E): boolean {
  try {
    field.sqrt(element);
    return true;
  } catch (error) {
    if (error instanceof FieldCurvesError && error.code === 'NO_SOLUTION') return false;
    throw error;
  }
}
