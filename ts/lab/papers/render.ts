// A reproduction as plain text, Markdown or CSV.

import { rendered } from '../formats/checked-result.js';
import { csvLines } from '../formats/csv-lines.js';
import type { Machine } from '../types.js';
import type { Cell, Claim, Figure, PaperResult, Reproduction, Spread, Table } from './types.js';

const LEGEND =
  'Counts compare directly, and times as ratios. [x] is the corrected figure, and ~ marks one that the paper fitted. Other load on the machine distorts the times.';
const LINE_WIDTH = 110;

/** A small figure has three significant digits, and a large one at least its whole part. */
export function formatFigure(figure: number): string {
  const size = Math.abs(figure);
  return String(Number(size >= 100 ? figure.toFixed(size >= 1000 ? 0 : 1) : figure.toPrecision(3)));
}

export function formatMachine({ target, runtime, platform, cpu }: Machine): string {
  return [target === 'wasm' ? 'WebAssembly' : 'native', runtime, platform, ...(cpu ? [cpu] : [])].join(', ');
}

function printedText(cell: Cell | null): string {
  if (cell?.printed === undefined) return '';
  const corrected = cell.corrected === undefined ? '' : ` [${formatFigure(cell.corrected)}]`;
  return `${cell.fitted ? '~' : ''}${formatFigure(cell.printed)}${corrected}`;
}

const measuredText = (cell: Cell | null): string =>
  cell?.measured ? formatFigure(cell.measured.median) : '';

/** The header, and for each row a line of the paper's figures and a line of those measured, if it has any. */
function linesOf({ heading, columns, rows }: Table): string[][] {
  const body = rows.flatMap(({ label, cells }) =>
    [
      ['paper', ...cells.map(printedText)],
      ['here', ...cells.map(measuredText)],
    ]
      .filter(([, ...figures]) => figures.some(Boolean))
      .map((line, i) => [i === 0 ? label : '', ...line]),
  );
  return [[heading, '', ...columns], ...body];
}

function caption({ table, title }: Table): string {
  return /^\d/.test(table) ? `Table ${table}. ${title}` : `${title} (${table})`;
}

export function formatNeed({ atLeast, atMost }: Figure): string {
  return [atLeast !== undefined && `at least ${atLeast}`, atMost !== undefined && `at most ${atMost}`]
    .filter(Boolean)
    .join(' and ');
}

function figureText(figure: Figure): string {
  const { median, low, high } = figure.measured;
  const spread = low === high ? '' : ` (${formatFigure(low)} to ${formatFigure(high)})`;
  const printed = figure.printed === undefined ? '' : `; paper ${formatFigure(figure.printed)}`;
  const verdict = figure.verdict === 'holds' ? '' : `: ${figure.verdict}`;
  return `${figure.label} = ${formatFigure(median)}${spread}${printed}; needs ${formatNeed(figure)}${verdict}`;
}

/** The figures, and the cause unless the claim holds. */
function evidence({ figures, verdict, cause }: Claim): string[] {
  return [...figures.map(figureText), ...(verdict === 'holds' ? [] : [cause])];
}

function wrap(text: string, width: number): string[] {
  const [first, ...words] = text.split(' ');
  const lines = [first];
  for (const word of words) {
    if (lines[lines.length - 1].length + word.length < width) lines[lines.length - 1] += ` ${word}`;
    else lines.push(word);
  }
  return lines;
}

const paragraph = (text: string, indent = ''): string[] =>
  wrap(text, LINE_WIDTH - indent.length).map((line) => indent + line);

/** A column is as wide as its figures, or as its share of the line if that is more; its name is wrapped to fit. */
function align([header, ...body]: string[][]): string[] {
  const share = Math.floor(LINE_WIDTH / header.length);
  const names = header.map((name, i) => wrap(name, Math.max(share, ...body.map((line) => line[i].length))));
  const height = Math.max(...names.map((name) => name.length));
  const top = Array.from({ length: height }, (_, row) =>
    names.map((name) => name[row - height + name.length] ?? ''),
  );
  const widths = header.map((_, i) => Math.max(...[...top, ...body].map((line) => line[i].length)));
  return [...top, widths.map((width) => '-'.repeat(width)), ...body].map((line) =>
    line
      .map((text, i) => (i < 2 ? text.padEnd(widths[i]) : text.padStart(widths[i])))
      .join('  ')
      .trimEnd(),
  );
}

function paperText({ authors, title, year, hardware, tables, claims }: PaperResult): string[][] {
  const heading = `${authors}, ${title} (${year})`;
  return [
    [heading, '='.repeat(Math.min(LINE_WIDTH, heading.length)), `Printed times: ${hardware}`],
    ...tables.flatMap((table) => [
      [caption(table)],
      align(linesOf(table)),
      table.notes.flatMap((note) => paragraph(note)),
      ...claims
        .filter((claim) => claim.table === table.table)
        .map((claim) => [
          ...paragraph(`${claim.verdict.toUpperCase()}: ${claim.statement}`),
          ...evidence(claim).flatMap((line) => paragraph(line, '  ')),
        ]),
    ]),
  ];
}

function opening({ machine, quick }: Reproduction): string[] {
  return [`Measured here${quick ? ', in a quick run' : ''}: ${formatMachine(machine)}.`, LEGEND];
}

export function joinBlocks(blocks: readonly (readonly string[])[]): string {
  return `${blocks
    .filter((block) => block.length > 0)
    .map((block) => block.join('\n'))
    .join('\n\n')}\n`;
}

export function toText(result: Reproduction): string {
  return rendered('reproduce', result?.papers, (papers) =>
    joinBlocks([opening(result).flatMap((line) => paragraph(line)), ...papers.flatMap(paperText)]),
  );
}

/** The first `textColumns` are set to the left, and the others to the right. */
export function markdownTable(
  [header, ...body]: readonly (readonly string[])[],
  textColumns = header.length,
): string[] {
  const rule = header.map((_, i) => (i < textColumns ? '---' : '--:'));
  return [header, rule, ...body].map((line) => `| ${line.join(' | ')} |`);
}

export function reproductionMarkdown(result: Reproduction): string {
  const papers = result.papers.flatMap(({ authors, title, year, hardware, tables, claims }) => [
    [`## ${authors}, *${title}* (${year})`],
    [`Printed times: ${hardware}.`],
    ...tables.flatMap((table) => [[`### ${caption(table)}`], markdownTable(linesOf(table), 2), table.notes]),
    claims.length > 0 ? ['### Claims'] : [],
    claims.flatMap((claim) => [
      `- **${claim.verdict}:** ${claim.statement}`,
      ...evidence(claim).map((line) => `  - ${line}`),
    ]),
  ]);
  return joinBlocks([opening(result), ...papers]);
}

const CSV_HEADER = [
  ...['paper', 'table', 'row', 'column', 'kind', 'printed', 'corrected', 'fitted', 'measured', 'low', 'high'],
  ...['printed_nanoseconds', 'nanoseconds', 'verdict'],
];

const spreadFields = (spread: Spread | undefined) => [spread?.median, spread?.low, spread?.high];

export function papersCsv(papers: Reproduction['papers']): string {
  const lines = papers.flatMap(({ paper, tables, claims }) => [
    ...tables.flatMap(({ table, columns, rows }) =>
      rows.flatMap(({ label, cells }) =>
        cells.flatMap((cell, i) => {
          if (!cell) return [];
          const { kind, printed, corrected, fitted, measured, printedNanoseconds, nanoseconds } = cell;
          return [
            [
              paper,
              table,
              label,
              columns[i],
              kind,
              printed,
              corrected,
              fitted,
              ...spreadFields(measured),
              printedNanoseconds,
              nanoseconds?.median,
              '',
            ],
          ];
        }),
      ),
    ),
    ...claims.flatMap(({ table, statement, figures, verdict }) =>
      figures.map(({ label, printed, measured }) => [
        paper,
        table,
        statement,
        label,
        'claim',
        printed,
        '',
        '',
        ...spreadFields(measured),
        '',
        '',
        verdict,
      ]),
    ),
  ]);
  return csvLines([CSV_HEADER, ...lines]);
}
