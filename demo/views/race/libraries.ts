import type { Row } from 'fieldcurves/lab';
import { barDrawing } from '../../charts/bars.js';
import { Figure } from '../../charts/figure.js';
import { type Child, card, div, el, fill } from '../../ui/dom.js';
import { formatNumber, formatRatio, formatTime } from '../../ui/format.js';
import type { Job } from '../../ui/run-panel.js';
import { type Column, numberColumn, Table } from '../../ui/table.js';
import { bench } from '../../worker/client.js';
import raceScript from '../../worker/rivals.ts?script';
import { timeCell } from '../compare/results.js';

const OURS = 'fieldcurves';
const TITLES: Partial<Record<Row['operation'], string>> = {
  keygen: 'Key generation',
  sign: 'Signing',
  verify: 'Verification',
  ecdh: 'Key agreement',
};

const libraryOf = (row: Row): string => (row.rival ? row.label : OURS);

/** A row's time over that of fieldcurves. */
function ratioOf(row: Row, rows: readonly Row[]): number | undefined {
  const ours = rows.find((other) => !other.rival && other.operation === row.operation);
  return ours && row.nanoseconds.median / ours.nanoseconds.median;
}

function takeaway(curve: string, rows: readonly Row[]): Child {
  const against = (library: string, index: number): Child => {
    const ratios = rows.filter((row) => row.label === library).map((row) => ratioOf(row, rows) as number);
    const range = `${formatRatio(Math.min(...ratios))} to ${formatRatio(Math.max(...ratios))}`;
    return [index > 0 && ', and ', el('b', {}, `${range} the speed of ${library}`)];
  };
  const rivals = [...new Set(rows.filter((row) => row.rival).map(libraryOf))];
  return [`On ${curve}, fieldcurves runs at `, rivals.map(against), ', depending on the operation.'];
}

export function librariesJob(curve: string, area: HTMLElement): Job {
  const figures = Object.entries(TITLES).map(([operation, title]) => ({
    operation,
    title,
    figure: new Figure(),
  }));
  const table = new Table<Row>('Results');
  const tableCard = card('Results', table.element);
  fill(
    area,
    div(
      'columns pairs',
      figures.map(({ figure }) => figure.element),
    ),
    tableCard,
  );

  const show = (rows: readonly Row[]): void => {
    const libraries = [...new Set([OURS, ...rows.map(libraryOf)])];
    for (const { operation, title, figure } of figures) {
      const bars = rows
        .filter((row) => row.operation === operation)
        .map((row) => ({
          name: libraryOf(row),
          detail: '',
          text: formatTime(row.nanoseconds.median),
          parts: [
            { label: 'median', value: row.nanoseconds.median, series: libraries.indexOf(libraryOf(row)) },
          ],
          range: row.nanoseconds,
        }));
      if (bars.length > 0) figure.draw(barDrawing(`${title} on ${curve}`, bars, [], formatTime));
      else figure.clear();
    }
    const columns: Column<Row>[] = [
      { title: 'Operation', value: (row) => row.operation },
      { title: 'Library', value: libraryOf },
      numberColumn('Time', (row) => row.nanoseconds.median, timeCell),
      numberColumn('Per second', (row) => 1e9 / row.nanoseconds.median, formatNumber),
      numberColumn('Time over fieldcurves', (row) => ratioOf(row, rows), formatRatio),
    ];
    table.show(columns, rows);
    tableCard.hidden = rows.length === 0;
  };

  return {
    name: 'race',
    subject: `the protocols on ${curve}`,
    code: `// Needs: npm install fieldcurves @noble/curves
${raceScript}
const { rows } = await race(${JSON.stringify(curve)});
console.table(rows.map((row) => ({
  operation: row.operation,
  library: row.rival ? row.label : "${OURS}",
  nanoseconds: row.nanoseconds.median
})));
`,
    async run(report) {
      show([]);
      const { result, csv } = await bench.call('raceRivals', curve, ({ fraction, rows }) => {
        report(fraction);
        show(rows);
      });
      show(result.rows);
      return {
        takeaway: takeaway(curve, result.rows),
        runtime: result.machine.runtime,
        timings: result.rows.map((row) => row.nanoseconds),
        result,
        csv,
      };
    },
  };
}
