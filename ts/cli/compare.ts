import { getCurve } from '../catalogue/catalogue.js';
import { compare } from '../lab/comparison/compare.js';
import { toCsv } from '../lab/formats/to-csv.js';
import { formatMachine } from '../lab/papers/render.js';
import type { Comparison, MethodOption, OperationInfo, Row } from '../lab/types.js';
import { findOperation } from '../lab/workloads/operations.js';
import type { Counts } from '../runtime/counters.js';
import { type Arguments, type Command, FORMAT_FLAGS, QUICK_FLAG, usageError } from './arguments.js';
import { METHOD_FLAGS, methodsFor } from './methods.js';
import { withProgress } from './progress.js';
import { formatBytes, formatJson, formatTable, formatTime } from './table.js';

const DEFAULT_CURVES = ['P-256', 'hoshino-p5', 'sect233k1'];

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

function formatRows(rows: readonly Row[], { name, level, description }: OperationInfo): string {
  const best = Math.min(...rows.map((row) => row.nanoseconds.median));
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
  ];
  const body = rows.map(({ nanoseconds: { median, low, high }, ...row }) => [
    ...[row.curve, row.label, formatTime(median), `${((50 * (high - low)) / median).toFixed(0)}%`],
    ...[(median / best).toFixed(2), formatTime(row.predictedNanoseconds)],
    ...counts.map(([, , read]) => formatCount(read(row.counts))),
    ...[
      row.tableBytes > 0 ? formatBytes(row.tableBytes) : '',
      formatTime(row.precomputationNanoseconds?.median),
    ],
    ...[row.constantTime ? 'yes' : 'no', `${row.security.bits} ${row.security.status}`],
  ]);
  const legend = [...counts.map(([letter, meaning]) => `${letter} ${meaning}`), 'CT constant time'].join(
    ', ',
  );
  return `${name}: ${description}\n\n${formatTable(header, body)}\n${legend}.\n\n`;
}

function checkFlagsApply(given: Arguments, operations: readonly OperationInfo[]): void {
  const options = [...new Set(operations.flatMap((operation) => operation.options))];
  const stray = (Object.keys(METHOD_FLAGS) as MethodOption[]).find(
    (flag) => given.has(flag) && !options.includes(flag),
  );
  if (!stray) return;
  const names = operations.map((operation) => operation.name).join(' or ');
  throw usageError(`--${stray} does not apply to ${names}; the options there are --${options.join(', --')}`);
}

export const compareCommand: Command = {
  name: 'compare',
  summary: 'Times and counts an operation on several curves, by several methods',
  positional: 'curve',
  flags: {
    curve: { value: 'NAME', help: `by default ${DEFAULT_CURVES.join(', ')}` },
    operation: { value: 'NAME', help: "by default multiply; 'fieldcurves list operations' gives them all" },
    ...METHOD_FLAGS,
    ...QUICK_FLAG,
    ...FORMAT_FLAGS,
  },
  notes: `Every option with a value may be repeated. Each combination runs on the curves that allow it.
A time is the median of interleaved rounds, and ± is half the distance between the quartiles.
'predicted' is the counts times the measured field costs. 'set-up' builds a lasting table.`,
  examples: [
    'compare --curve P-256 --curve hoshino-p5',
    'compare --curve P-256 --algorithm naf --algorithm signed-window --coordinates affine,jacobian',
    'compare --curve limhwang-p5 --operation field-inv --json',
    'compare --curve secp256k1 --algorithm ll --h 4,6,8 --v 2 --csv',
    'compare P-256 P-384 --operation sign --operation verify',
  ],
  async run(given) {
    const format = given.format(['json', 'csv']);
    const curves = (given.has('curve') ? given.all('curve') : DEFAULT_CURVES).map(getCurve);
    const operations = (given.has('operation') ? given.all('operation') : ['multiply']).map(findOperation);
    checkFlagsApply(given, operations);
    const methods = operations.map((operation) => methodsFor(given, curves, operation));
    const results: Comparison[] = [];
    await withProgress(async (show) => {
      for (const [i, { name }] of operations.entries()) {
        const onProgress = ({ fraction }: { fraction: number }): void =>
          show((i + fraction) / operations.length, name);
        results.push(
          await compare({
            curves,
            operation: name,
            methods: methods[i],
            quick: given.has('quick'),
            onProgress,
          }),
        );
      }
    });
    const whole = { ...results[0], rows: results.flatMap((result) => result.rows) };
    if (format !== 'text') return format === 'json' ? formatJson(whole) : toCsv(whole);
    return `${results.map(({ rows }, i) => formatRows(rows, operations[i])).join('')}${formatMachine(whole.machine)}\n`;
  },
};
