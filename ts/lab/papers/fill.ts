// Turns a plan and its readings into the plain data of a result.
import type { Reading } from './bench.js';
import type { ClaimPlan, Quantity, RowPlan, TablePlan } from './plan.js';
import { judge, judgeAll } from './spread.js';
import type { Cell, Claim, Figure, Spread, Table } from './types.js';

export type Reader = (quantity: Quantity) => Reading | undefined;

const QUICK_NOTE = 'A quick run measures only some of the rows.';

const isMeasured = (row: RowPlan, quick: boolean): boolean => !(quick && row.skippedIfQuick);

const round = (figure: number | undefined): number | undefined => figure && Number(figure.toPrecision(6));

function roundSpread(spread: Spread | undefined): Spread | undefined {
  return (
    spread && ({ median: round(spread.median), low: round(spread.low), high: round(spread.high) } as Spread)
  );
}

/** So that a result equals its own JSON. */
function withoutGaps<T extends object>(record: T): T {
  return Object.fromEntries(Object.entries(record).filter(([, value]) => value !== undefined)) as T;
}

export function quantitiesOf({ rows, claims = [] }: TablePlan, quick: boolean): Quantity[] {
  const cells = rows.filter((row) => isMeasured(row, quick)).flatMap((row) => row.cells);
  const figures = claims.flatMap((claim) => claim.figures.map(([, quantity]) => quantity));
  return [...cells.filter((cell) => cell !== null && typeof cell === 'object'), ...figures];
}

function fillCell(cell: Quantity | number, read: Reader | undefined): Cell {
  if (typeof cell === 'number') return { kind: 'ratio', printed: round(cell) };
  const reading = read?.(cell);
  const ratio = cell.kind === 'ratio' ? cell : undefined;
  return withoutGaps({
    kind: cell.kind,
    printed: round(cell.printed),
    corrected: round(cell.corrected),
    fitted: ratio?.of.fitted ?? ratio?.over.fitted,
    measured: roundSpread(reading?.measured),
    printedNanoseconds: round(ratio?.of.printed),
    nanoseconds: roundSpread(reading?.nanoseconds),
  });
}

/** Without a reader, it has the printed figures alone. */
export function fillTable(
  plan: TablePlan,
  quick: boolean,
  read?: Reader,
): Omit<Table, 'paper' | 'table' | 'title'> {
  const rows = plan.rows.map((row) => ({
    label: row.label,
    cells: row.cells.map((cell) =>
      cell === null ? null : fillCell(cell, isMeasured(row, quick) ? read : undefined),
    ),
  }));
  const isWhole = plan.rows.every((row) => isMeasured(row, quick));
  return {
    heading: plan.heading,
    columns: plan.columns,
    rows,
    notes: isWhole ? plan.notes : [...plan.notes, QUICK_NOTE],
  };
}

/** Every figure must have been measured. */
export function fillClaim(plan: ClaimPlan, table: string, read: Reader): Claim {
  const { id, statement, atLeast, atMost, cause } = plan;
  const figures = plan.figures.map(([label, quantity]): Figure => {
    const measured = roundSpread(read(quantity)?.measured) as Spread;
    const verdict = judge(measured, atLeast, atMost);
    return withoutGaps({ label, printed: round(quantity.printed), measured, atLeast, atMost, verdict });
  });
  return { id, table, statement, verdict: judgeAll(figures.map((figure) => figure.verdict)), figures, cause };
}
