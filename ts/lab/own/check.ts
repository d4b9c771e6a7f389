import type { OwnCoordinates } from '../../method/own.js';
import { wrongType } from '../../runtime/checks.js';
import { type OperationCounts, uncounted } from '../../runtime/counters.js';
import type { FormulaOperation } from '../formulas/error.js';
import { step } from '../inspect/step.js';
import { asCurve } from '../methods/list.js';
import type { LabCurve } from '../types.js';
import { isOwnCoordinates, systemOf } from './methods.js';

/** The field operations of each formula that a system has, or can make from another. */
export type FormulaCosts = { readonly [Operation in FormulaOperation]?: OperationCounts['field'] };

/**
 * Checks a user's formulas on a curve now, as their first use there would, and counts each. It throws a `FormulaError`
 * for one that is wrong, or that assumes what the curve lacks.
 */
export function checkCoordinates(coordinates: OwnCoordinates, curve: LabCurve): FormulaCosts {
  if (!isOwnCoordinates(coordinates))
    throw wrongType('the coordinates', 'what defineCoordinates returns', coordinates);
  const { double, add, addMixed } = systemOf(coordinates);
  const { BASE } = asCurve(curve).Point;
  return uncounted(() => {
    const twice = BASE.double();
    const points = [BASE, twice.is0() ? BASE : twice];
    return {
      ...(double && { double: step('double', [BASE], { coordinates }).counts.field }),
      ...(add && { add: step('add', points, { coordinates }).counts.field }),
      ...((addMixed ?? add) && { addMixed: step('add', points, { coordinates, mixed: true }).counts.field }),
    };
  });
}
