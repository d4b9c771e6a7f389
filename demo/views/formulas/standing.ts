// How a visitor's system stands beside the built-in ones on each curve, in words.
import type { Row } from 'fieldcurves/lab';
import { formatRatio, formatTime } from '../../ui/format.js';

const timeOf = (row: Row): string => formatTime(row.nanoseconds.median);

function standingOn(rows: readonly Row[]): string {
  const own = rows.find((row) => row.method.formulas);
  const [best] = rows
    .filter((row) => row !== own)
    .sort((a, b) => a.nanoseconds.median - b.nanoseconds.median);
  // A disturbed row might be the fastest.
  if (!own || !best || rows.some((row) => row.nanoseconds.disturbed))
    return 'other load disturbed a time, so there is no verdict.';
  const [yours, theirs] = [own.nanoseconds, best.nanoseconds];
  const rival = `${best.method.coordinates} (${timeOf(best)}), the fastest built-in system here`;
  if (yours.high < theirs.low)
    return `yours wins at ${timeOf(own)}. It is ${formatRatio(theirs.median / yours.median)} as fast as ${rival}.`;
  if (theirs.high < yours.low)
    return `yours takes ${timeOf(own)}. That is ${formatRatio(yours.median / theirs.median)} the time of ${rival}.`;
  return `yours takes ${timeOf(own)}, which is too close to call against ${rival}.`;
}

export function standings(rows: readonly Row[]): { readonly lead: string; readonly rest: string }[] {
  return [...new Set(rows.map((row) => row.curve))].map((curve) => ({
    lead: `On ${curve}`,
    rest: `, ${standingOn(rows.filter((row) => row.curve === curve))}`,
  }));
}
