// A paper's table, with each printed figure beside the measured one.

import type { Cell, PaperResult, Table, TableListing } from 'fieldcurves/lab';
import { type Child, card, el, hint, math } from '../../ui/dom.js';
import { formatNumber, formatTime } from '../../ui/format.js';

export function tableName({ table, title }: TableListing): string {
  return /^\d/.test(table) ? `Table ${table}: ${title}` : title;
}

function printed({ printed, corrected, fitted }: Cell): Child {
  if (printed === undefined) return '–';
  if (corrected !== undefined) return [el('s', {}, formatNumber(printed)), ` ${formatNumber(corrected)}`];
  return [formatNumber(printed), fitted && ' (fitted)'];
}

function pair(cell: Cell | null): Child {
  const time = (nanoseconds?: number): string | undefined =>
    nanoseconds ? formatTime(nanoseconds) : undefined;
  return [
    el(
      'td',
      { class: 'number printed', title: time(cell?.printedNanoseconds) },
      (cell && printed(cell)) || '',
    ),
    el(
      'td',
      { class: 'measured', title: time(cell?.nanoseconds?.median) },
      cell ? (cell.measured ? formatNumber(cell.measured.median) : '–') : '',
    ),
  ];
}

export function tableCard({ authors }: PaperResult, table: Table): HTMLElement {
  const { heading, columns, rows, notes } = table;
  const isCorrected = rows.some((row) => row.cells.some((cell) => cell?.corrected !== undefined));
  const head = [
    el(
      'tr',
      {},
      el('th', { scope: 'col', rowspan: 2 }, math(heading)),
      columns.map((name) => el('th', { scope: 'colgroup', colspan: 2 }, math(name))),
    ),
    el(
      'tr',
      {},
      columns.map(() => [
        el('th', { scope: 'col', class: 'number printed' }, 'paper'),
        el('th', { scope: 'col', class: 'measured' }, 'here'),
      ]),
    ),
  ];
  const body = rows.map(({ label, cells }) =>
    el('tr', {}, el('th', { scope: 'row' }, math(label)), cells.map(pair)),
  );
  return card(
    [math(tableName(table)), el('span', { class: 'hint' }, ` · ${authors}`)],
    el(
      'div',
      { class: 'scroll', role: 'group', 'aria-label': tableName(table), tabindex: 0 },
      el('table', { class: 'paired' }, el('thead', {}, head), el('tbody', {}, body)),
    ),
    notes.map((note) => hint(math(note))),
    isCorrected && hint('A figure that is struck out is misprinted; its correction follows it.'),
  );
}
