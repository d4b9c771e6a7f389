// A reproduction as plain text or Markdown.
import { LINE_WIDTH, wrap } from '../formats/columns.js';
import { formatFigure, formatMachine } from '../formats/figures.js';
import type { Bounds } from './bounds.js';
import type { Cell, Claim, ClaimReading, Figure, PaperResult, Reproduction, Spread, Table } from './types.js';

const LEGEND =
  'Counts compare directly, and times as ratios. [x] is the corrected figure, and ~ marks one that the paper fitted. A figure that other load on the machine spoilt is given as "disturbed".';

function printedText(cell: Cell | null): string {
  if (cell?.printed === undefined) return '';
  const corrected = cell.corrected === undefined ? '' : ` [${formatFigure(cell.corrected)}]`;
  return `${cell.fitted ? '~' : ''}${formatFigure(cell.printed)}${corrected}`;
}

const medianText = ({ median, disturbed }: Spread): string =>
  disturbed ? 'disturbed' : formatFigure(median);
const measuredText = (cell: Cell | null): string => (cell?.measured ? medianText(cell.measured) : '');

/** The header, and for each row a line of the paper's figures and a line of those measured, if it has any. */
export function linesOf({ heading, columns, rows }: Table): string[][] {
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

export function caption({ table, title }: Table): string {
  return /^\d/.test(table) ? `Table ${table}. ${title}` : `${title} (${table})`;
}

export function formatNeed({ atLeast, atMost }: Bounds): string {
  if (atLeast === undefined) return `at most ${atMost}`;
  return atMost === undefined ? `at least ${atLeast}` : `${atLeast} to ${atMost}`;
}

function figureText(figure: Figure): string {
  const { low, high, disturbed } = figure.measured;
  const spread = low === high || disturbed ? '' : ` (${formatFigure(low)} to ${formatFigure(high)})`;
  const printed = figure.printed === undefined ? '' : `; paper ${formatFigure(figure.printed)}`;
  const verdict = figure.verdict === 'holds' ? '' : `: ${figure.verdict}`;
  return `${figure.label} = ${medianText(figure.measured)}${spread}${printed}; needs ${formatNeed(figure)}${verdict}`;
}

/** The paper's words, and then each reading's figures, with the cause if it fails. */
export function evidence(claim: Claim): string[] {
  const { where, quote, today } = claim;
  const linesOf = ({ figures, verdict, cause }: ClaimReading): string[] => [
    ...figures.map(figureText),
    ...(verdict === 'does not hold' ? [cause] : []),
  ];
  return [
    ...(quote ? [`${where}: "${quote}"`] : []),
    ...linesOf(claim),
    ...(today ? [`With today's algorithms: ${today.verdict.toUpperCase()}`, ...linesOf(today)] : []),
  ];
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

export function opening({ machine, quick }: Reproduction): string[] {
  return [`Measured here${quick ? ', in a quick run' : ''}: ${formatMachine(machine)}.`, LEGEND];
}

export function joinBlocks(blocks: readonly (readonly string[])[]): string {
  return `${blocks
    .filter((block) => block.length > 0)
    .map((block) => block.join('\n'))
    .join('\n\n')}\n`;
}

export function reproductionText(result: Reproduction): string {
  return joinBlocks([
    opening(result).flatMap((line) => paragraph(line)),
    ...result.papers.flatMap(paperText),
  ]);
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
