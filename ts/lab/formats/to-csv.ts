import { reproductionCsv } from '../papers/csv.js';
import type { Reproduction } from '../papers/types.js';
import type { Comparison, Sweep } from '../types.js';
import { renderResult } from './checked-result.js';
import { comparisonCsv, sweepCsv } from './csv-lines.js';

/** A line for each row of a comparison, point of a sweep or figure of a paper. No text in it can run as a formula. */
export function toCsv(result: Comparison | Sweep | Reproduction): string {
  return renderResult(result, { compare: comparisonCsv, sweep: sweepCsv, reproduce: reproductionCsv });
}
