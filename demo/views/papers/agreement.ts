import type { Cell, Table } from 'fieldcurves/lab';
import type { Drawing } from '../../charts/figure.js';
import { type Line, lineDrawing } from '../../charts/lines.js';
import { formatNumber } from '../../ui/format.js';

/** Every measured figure against its printed one. Nothing until there is such a pair. */
export function agreementDrawing(tables: readonly Table[]): Drawing | undefined {
  const pointsOf = (kind: Cell['kind']): Line['points'] =>
    tables.flatMap(({ table, rows, columns }) =>
      rows.flatMap(({ label, cells }) =>
        cells.flatMap((cell, column) => {
          const [x, y] = [cell?.corrected ?? cell?.printed, cell?.measured?.median];
          return cell?.kind === kind && !cell.measured?.disturbed && x && y && x > 0 && y > 0
            ? [{ x, y, label: `Table ${table}: ${label}, ${columns[column]}` }]
            : [];
        }),
      ),
    );
  const lines: Line[] = [
    { label: 'ratios of times', style: 'points', points: pointsOf('ratio') },
    { label: 'counts', style: 'points', points: pointsOf('count') },
  ];
  const printed = lines.flatMap((line) => line.points.map((point) => point.x));
  if (printed.length === 0) return undefined;
  const diagonal = [0.9 * Math.min(...printed), 1.1 * Math.max(...printed)].map((x) => ({ x, y: x }));
  return lineDrawing(
    'Measured against printed figures',
    [
      ...lines.filter((line) => line.points.length > 0),
      { label: 'as printed', style: 'guide', points: diagonal },
    ],
    { title: 'In the paper', isLogarithmic: true, format: formatNumber },
    { title: 'Here', isLogarithmic: true, format: formatNumber },
  );
}
