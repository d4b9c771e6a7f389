import type { Row } from 'fieldcurves/lab';
import { barDrawing } from '../../charts/bars.js';
import { Figure } from '../../charts/figure.js';
import { card, div, el, fill, hint } from '../../ui/dom.js';
import { formatNumber, formatRatio, formatTime } from '../../ui/format.js';
import type { Job } from '../../ui/run-panel.js';
import { type Column, labelColumn, numberColumn, Table } from '../../ui/table.js';
import { bench } from '../../worker/client.js';
import raceScript from '../../worker/rivals.ts?script';
import { timeBar, timeColumn } from '../timing.js';
import { librariesSummary, OURS, ratioToOurs } from './findings.js';

const TITLES: Partial<Record<Row['operation'], string>> = {
  keygen: 'Key generation',
  sign: 'Signing',
  verify: 'Verification',
  ecdh: 'Key agreement',
};

const libraryOf = (row: Row): string => (row.rival ? row.label : OURS);

export function librariesJob(curve: string, area: HTMLElement): Job {
  const figures = Object.entries(TITLES).map(([operation, title]) => ({
    operation,
    title,
    figure: new Figure(),
  }));
  const table = new Table<Row>('Results');
  const tableCard = card('Results', table.element, hint('A ratio is the time over that of fieldcurves.'));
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
          ...timeBar(row.nanoseconds, libraries.indexOf(libraryOf(row))),
        }));
      if (bars.length > 0) figure.draw(barDrawing(`${title} on ${curve}`, bars, [], formatTime));
      else figure.clear();
    }
    const columns: Column<Row>[] = [
      labelColumn('Operation', (row) => row.operation),
      labelColumn('Library', libraryOf),
      timeColumn('Time', (row) => row.nanoseconds),
      numberColumn('Ratio', (row) => ratioToOurs(row, rows), formatRatio, 'Time over that of fieldcurves'),
      numberColumn(
        'Per second',
        ({ nanoseconds }) => (nanoseconds.disturbed ? undefined : 1e9 / nanoseconds.median),
        formatNumber,
      ),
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
      const { lead, rest, cautions } = librariesSummary(curve, result.rows);
      return {
        takeaway: [el('b', {}, lead), rest],
        cautions,
        runtime: result.machine.runtime,
        result,
        csv,
      };
    },
  };
}
