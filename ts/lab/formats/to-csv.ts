import { papersCsv } from '../papers/render.js';
import type { Reproduction } from '../papers/types.js';
import type { Comparison, Sweep } from '../types.js';
import { rendered } from './checked-result.js';
import { rowsCsv, sweepCsv } from './csv-lines.js';

/** A line for each row of a comparison, point of a sweep or figure of a paper. No text in it can run as a formula. */
export function toCsv(result: Comparison | Sweep | Reproduction): string {
  const { rows, series, papers }: Partial<Comparison & Sweep & Reproduction> = result ?? {};
  if (series) return rendered('sweep', series, (checked) => sweepCsv(result as Sweep, checked));
  if (papers) return rendered('reproduce', papers, papersCsv);
  return rendered('compare, sweep or reproduce', rows as Comparison['rows'], rowsCsv);
}
