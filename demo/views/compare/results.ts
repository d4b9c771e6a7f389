// The charts and tables of a comparison.
import type { Row } from 'fieldcurves/lab';
import { type Bar, barDrawing } from '../../charts/bars.js';
import { Figure } from '../../charts/figure.js';
import { FAMILIES, securityBadge } from '../../ui/curve-picker.js';
import { badge, card, div, el, fill, hint, messageOf, notice } from '../../ui/dom.js';
import { formatBytes, formatNumber, formatRatio, formatTime } from '../../ui/format.js';
import { type Column, labelColumn, numberColumn, Table } from '../../ui/table.js';
import type { Note } from '../../worker/compare.js';
import type { CurveSummary } from '../../worker/curves.js';
import type { Plan } from '../../worker/plan.js';
import { ratioOfTimes, timeBar, timeColumn } from '../timing.js';
import { costsCard, notesCard } from './background.js';
import { kindsFor, total } from './work.js';

const MOST_BARS = 24;
/** The colour of a visitor's own formulas, beside those of the three kinds of field. */
const OWN_SERIES = 3;

export class Results {
  private curves: readonly CurveSummary[] = [];
  private readonly warnings = div('stack tight');
  private readonly times = new Figure();
  private readonly counts = new Figure();
  private readonly table = new Table<Row>('Results', 'Time', () => this.drawCharts());
  private readonly tableCard = card(
    'Results',
    this.table.element,
    hint(
      'Under each curve stands the kernel that runs its field. Times are medians ± half the distance between the quartiles. Counts are averages over the same inputs for every method. Building a lasting table is left out of both, and shown under Set-up. The columns with one letter add up to the chart of operations. M, S, I and A are products, squares, inversions and additions in the field, and X its other operations: products by a constant or by the subfield, Frobenius maps and pseudo-inversions. m, r and i are products, reductions and inversions in an extension’s subfield.',
    ),
  );
  private readonly background = div('stack');
  readonly element = div(
    'stack',
    this.warnings,
    div('columns', this.times.element, this.counts.element),
    this.tableCard,
    this.background,
  );

  constructor() {
    this.tableCard.hidden = true;
  }

  reset({ curves, warnings }: Pick<Plan, 'curves' | 'warnings'>): void {
    this.curves = curves;
    fill(
      this.warnings,
      warnings.map((warning) => notice(messageOf(warning), 'warn')),
    );
    fill(this.background);
    this.show([]);
  }

  show(rows: readonly Row[]): void {
    this.tableCard.hidden = rows.length === 0;
    this.table.show(this.columns(rows), rows);
    this.drawCharts();
  }

  explain(rows: readonly Row[], notes: readonly Note[]): void {
    fill(this.background, costsCard(rows, this.curveColumn(), this.curves), notesCard(notes));
  }

  private summary(name: string): CurveSummary | undefined {
    return this.curves.find((curve) => curve.name === name);
  }

  private curveColumn(): Column<Pick<Row, 'curve' | 'kernel'>> {
    return labelColumn(
      'Curve',
      (row) => row.curve,
      ({ curve, kernel }) => [
        el('span', { class: `dot ${this.summary(curve)?.family}` }, curve),
        kernel && [' ', el('small', {}, kernel.name, !kernel.tuned && [' ', badge('looped', 'warn')])],
      ],
    );
  }

  private columns(rows: readonly Row[]): Column<Row>[] {
    const sound = rows.map((row) => row.nanoseconds).filter((timing) => !timing.disturbed);
    const [best] = sound.sort((a, b) => a.median - b.median);
    const count = (title: string, of: (row: Row) => number, detail?: string): Column<Row> =>
      numberColumn(title, (row) => of(row) || undefined, formatNumber, detail);
    return [
      this.curveColumn(),
      labelColumn('Method', (row) => row.label),
      timeColumn('Time', (row) => row.nanoseconds),
      numberColumn(
        'Ratio',
        (row) => ratioOfTimes(row.nanoseconds, best),
        formatRatio,
        'Time over the least time',
      ),
      numberColumn(
        'Predicted',
        (row) => row.predictedNanoseconds,
        formatTime,
        'The counts multiplied by the measured cost of each field operation',
      ),
      count('Point doublings', (row) => row.counts.point.double),
      count('Point additions', (row) => row.counts.point.add),
      ...kindsFor(rows).map((kind) => count(kind.symbol, (row) => kind.of(row.counts), kind.label)),
      numberColumn(
        'Table',
        (row) => row.tableBytes || undefined,
        formatBytes,
        'The size of the table of points',
      ),
      numberColumn(
        'Set-up',
        ({ precomputationNanoseconds: timing }) => (timing?.disturbed ? undefined : timing?.median),
        formatTime,
        'The time to build a lasting table',
      ),
      {
        title: 'Timing',
        detail: 'Only constant-time methods are fit for secrets',
        value: (row) => (row.constantTime ? 'constant' : 'variable'),
        cell: (row, text: string) => badge(text, row.constantTime ? 'good' : 'plain'),
      },
      { title: 'Security', value: (row) => row.security.bits, cell: (row) => securityBadge(row.security) },
    ];
  }

  private drawCharts(): void {
    const all = this.table.sorted();
    const rows = all.slice(0, MOST_BARS);
    const scope = all.length > rows.length ? ` (the table’s first ${rows.length} of ${all.length} rows)` : '';
    const bar = (row: Row, rest: Omit<Bar, 'name' | 'detail'>): Bar => ({
      name: row.curve,
      detail: row.label,
      ...rest,
    });
    const seriesOf = (row: Row): number =>
      row.method.formulas ? OWN_SERIES : FAMILIES.indexOf(this.summary(row.curve)?.family ?? 'prime');

    const timeBars = rows.map((row) =>
      bar(row, { ...timeBar(row.nanoseconds, seriesOf(row)), marker: row.predictedNanoseconds }),
    );
    const timeKeys = [
      ...[...FAMILIES.map((family) => `${family} field`), 'your formulas']
        .map((label, series) => ({ label, series }))
        .filter(({ series }) => rows.some((row) => seriesOf(row) === series)),
      ...(rows.some((row) => row.predictedNanoseconds)
        ? [{ label: 'predicted from the counts', symbol: '◇' }]
        : []),
    ];
    if (rows.length > 0)
      this.times.draw(barDrawing(`Time per ${rows[0].operation}${scope}`, timeBars, timeKeys, formatTime));
    else this.times.clear();

    const kinds = kindsFor(all).filter((kind) => rows.some((row) => kind.of(row.counts) > 0));
    const countBars = rows.map((row) =>
      bar(row, {
        text: total(kinds, row.counts) > 0 ? formatNumber(total(kinds, row.counts)) : '–',
        parts: kinds.map(({ label, series, of }) => ({ label, series, value: of(row.counts) })),
      }),
    );
    const countKeys = kinds.map(({ symbol, label, series }) => ({ label: `${symbol} ${label}`, series }));
    if (kinds.length > 0)
      this.counts.draw(barDrawing(`Field operations counted${scope}`, countBars, countKeys, formatNumber));
    else this.counts.clear();
  }
}
