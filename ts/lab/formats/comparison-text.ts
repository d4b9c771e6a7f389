// A comparison as aligned tables, one for each operation, with its conclusion.
import type { Counts } from '../../runtime/counters.js';
import { conclude, groupedBy } from '../comparison/conclude.js';
import type { Comparison, Row } from '../types.js';
import { findOperation } from '../workloads/operations.js';
import { formatTable, type Grid, wrap } from './columns.js';
import { formatBytes, formatMachine, formatTime } from './figures.js';

type CountColumn = readonly [letter: string, meaning: string, read: (counts: Counts) => number];

const CURVE_COUNTS: readonly CountColumn[] = [
  ['M', 'products', ({ field }) => field.mul],
  ['S', 'squarings', ({ field }) => field.sqr],
  ['I', 'inversions', ({ field }) => field.inv],
  ['P', 'pseudo-inversions', ({ field }) => field.pseudoInv],
];

const SUBFIELD_COUNTS: readonly CountColumn[] = [
  ['m', 'subfield products', ({ subfield }) => subfield.mul],
  ['r', 'reductions', ({ subfield }) => subfield.reduce],
  ['i', 'subfield inversions', ({ subfield }) => subfield.inv],
];

function formatCount(count: number): string {
  return count === 0 ? '' : `${Number(count.toFixed(count < 10 ? 2 : count < 100 ? 1 : 0))}`;
}

/** The rows of one operation as a table, with its title and the meaning of its letters. */
export function comparisonGrid(rows: readonly Row[]): Grid & { title: string; legend: string } {
  const { name, level, description } = findOperation(rows[0].operation);
  const best = Math.min(
    ...rows.map(({ nanoseconds, unchecked }) =>
      nanoseconds.disturbed || unchecked ? Infinity : nanoseconds.median,
    ),
  );
  const counts = [...CURVE_COUNTS, ...(level === 'field' ? SUBFIELD_COUNTS : [])].filter(([, , read]) =>
    rows.some((row) => read(row.counts) > 0),
  );
  const header = [
    'curve',
    'method',
    'time',
    '±',
    'ratio',
    'predicted',
    ...counts.map(([letter]) => letter),
    'table',
    'set-up',
    'CT',
    'security',
    'kernel',
    'note',
  ];
  const body = rows.map(({ nanoseconds: { median, low, high, disturbed }, ...row }) => [
    ...[row.curve, row.label, formatTime(median), `${((50 * (high - low)) / median).toFixed(0)}%`],
    ...[
      disturbed || best === Infinity ? '' : (median / best).toFixed(2),
      formatTime(row.predictedNanoseconds),
    ],
    ...counts.map(([, , read]) => formatCount(read(row.counts))),
    ...[
      row.tableBytes > 0 ? formatBytes(row.tableBytes) : '',
      formatTime(row.precomputationNanoseconds?.median),
    ],
    ...[row.constantTime ? 'yes' : row.rival ? '' : 'no', `${row.security.bits} ${row.security.status}`],
    row.kernel ? `${row.kernel.name}${row.kernel.tuned ? '' : ' (looped)'}` : '',
    [disturbed ? 'disturbed' : [], row.unchecked ? 'unchecked' : []].flat().join(', '),
  ]);
  const legend = [...counts.map(([letter, meaning]) => `${letter} ${meaning}`), 'CT constant time'].join(
    ', ',
  );
  return { title: `${name}: ${description}`, header, body, legend: `${legend}.` };
}

function formatRows(rows: readonly Row[]): string {
  const { title, header, body, legend } = comparisonGrid(rows);
  return `${title}\n\n${formatTable(header, body)}\n${legend}\n\n`;
}

const paragraphs = (texts: readonly string[]): string =>
  texts.map((text) => `${wrap(text).join('\n')}\n\n`).join('');

export function comparisonText(result: Comparison): string {
  const sections = groupedBy('operation', result.rows).map((rows) => {
    const { findings } = conclude({ rows });
    return formatRows(rows) + paragraphs(findings.map(({ lead, rest }) => lead + rest));
  });
  return `${sections.join('')}${paragraphs(conclude(result).cautions)}${formatMachine(result.machine)}\n`;
}
