import type { Axis, Sweep } from '../types.js';
import { formatTable, wrap } from './columns.js';
import { formatBytes, formatMachine, formatTime } from './figures.js';

function formatAlong({ unit }: Axis, value: number | undefined): string {
  if (value === undefined) return '';
  return unit === 'nanoseconds' ? formatTime(value) : unit === 'bytes' ? formatBytes(value) : `${value}`;
}

/** A line for each x, and a column for each series. */
export function sweepText({ title, curve, x, y, series, finding, machine }: Sweep): string {
  const points = series.flatMap((line) => line.points);
  const places = [...new Map(points.map((point) => [point.x, point.label ?? '']))].sort(([a], [b]) => a - b);
  const body = places.map(([place, label]) => [
    formatAlong(x, place),
    label,
    ...series.map((line) => formatAlong(y, line.points.find((point) => point.x === place)?.y)),
  ]);
  const table = formatTable([x.label, '', ...series.map((line) => line.label)], body);
  return `${title}${curve ? ` on ${curve}` : ''}. ${y.label}:\n\n${table}\n${wrap(finding).join('\n')}\n${formatMachine(machine)}\n`;
}
