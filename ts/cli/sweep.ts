import { toCsv } from '../lab/formats/to-csv.js';
import { formatMachine } from '../lab/papers/render.js';
import { listSweeps, sweep } from '../lab/sweeps/sweep.js';
import type { Axis, Sweep, SweepName } from '../lab/types.js';
import { type Command, FORMAT_FLAGS, QUICK_FLAG, usageError } from './arguments.js';
import { withProgress } from './progress.js';
import { formatBytes, formatJson, formatTable, formatTime } from './table.js';

const NAMES = listSweeps().map((info) => info.name);

function formatAlong({ unit }: Axis, value: number | undefined): string {
  if (value === undefined) return '';
  return unit === 'nanoseconds' ? formatTime(value) : unit === 'bytes' ? formatBytes(value) : `${value}`;
}

/** A line for each x, and a column for each series. */
function formatSweep({ title, curve, x, y, series, finding, machine }: Sweep): string {
  const points = series.flatMap((line) => line.points);
  const places = [...new Map(points.map((point) => [point.x, point.label ?? '']))].sort(([a], [b]) => a - b);
  const body = places.map(([place, label]) => [
    formatAlong(x, place),
    label,
    ...series.map((line) => formatAlong(y, line.points.find((point) => point.x === place)?.y)),
  ]);
  const table = formatTable([x.label, '', ...series.map((line) => line.label)], body);
  return `${title}${curve ? ` on ${curve}` : ''}. ${y.label}:\n\n${table}\n${finding}\n${formatMachine(machine)}\n`;
}

export const sweepCommand: Command = {
  name: 'sweep',
  summary: 'Shows how time depends on one parameter',
  positional: 'name',
  flags: {
    name: { value: 'NAME', help: NAMES.join(', ') },
    curve: { value: 'NAME', help: 'for a sweep that runs on a curve' },
    ...QUICK_FLAG,
    ...FORMAT_FLAGS,
  },
  examples: ['sweep window --curve secp256k1', 'sweep karatsuba --csv'],
  async run(given) {
    const format = given.format(['json', 'csv']);
    const name = given.one('name') as SweepName | undefined;
    if (!name) throw usageError(`name a sweep: ${NAMES.join(', ')}`);
    const options = { name, curve: given.one('curve'), quick: given.has('quick') };
    const result = await withProgress((show) =>
      sweep({ ...options, onProgress: ({ fraction }) => show(fraction, name) }),
    );
    return { text: formatSweep, json: formatJson, csv: toCsv }[format](result);
  },
};
