// A reproduction as CSV: a line for each cell of a table, and for each figure of a claim.
import { csvLines } from '../formats/csv-lines.js';
import type { Claim, ClaimReading, Reproduction, Spread, Table } from './types.js';

const COLUMNS = [
  ...['paper', 'table', 'row', 'column', 'kind', 'printed', 'corrected', 'fitted', 'measured', 'low', 'high'],
  ...[
    'printed_nanoseconds',
    'nanoseconds',
    'verdict',
    'at_least',
    'at_most',
    'algorithms',
    'claim_verdict',
    'disturbed',
  ],
];

type Line = Readonly<Record<string, unknown>>;

function measuredFields(spread: Spread | undefined): Line {
  return { measured: spread?.median, low: spread?.low, high: spread?.high, disturbed: spread?.disturbed };
}

function tableLines({ table, columns, rows }: Table): Line[] {
  return rows.flatMap(({ label, cells }) =>
    cells.flatMap((cell, i) => {
      if (!cell) return [];
      const { kind, printed, corrected, fitted, measured, printedNanoseconds, nanoseconds } = cell;
      const times = { printed_nanoseconds: printedNanoseconds, nanoseconds: nanoseconds?.median };
      return {
        table,
        row: label,
        column: columns[i],
        kind,
        printed,
        corrected,
        fitted,
        ...measuredFields(measured),
        ...times,
      };
    }),
  );
}

/** `verdict` is the figure's own, against its bounds. That of the whole reading is `claim_verdict`. */
function claimLines(claim: Claim): Line[] {
  const linesOf = (algorithms: string, reading?: ClaimReading): Line[] =>
    (reading?.figures ?? []).map(({ label, printed, measured, verdict, atLeast, atMost }) => ({
      ...{ table: claim.table, row: claim.statement, column: label, kind: 'claim', printed },
      ...measuredFields(measured),
      ...{ verdict, at_least: atLeast, at_most: atMost, algorithms, claim_verdict: reading?.verdict },
    }));
  return [...linesOf('paper', claim), ...linesOf('today', claim.today)];
}

export function reproductionCsv({ papers }: Reproduction): string {
  const lines = papers.flatMap(({ paper, tables, claims }) =>
    [...tables.flatMap(tableLines), ...claims.flatMap(claimLines)].map((line): Line => ({ paper, ...line })),
  );
  return csvLines([COLUMNS, ...lines.map((line) => COLUMNS.map((name) => line[name]))]);
}
