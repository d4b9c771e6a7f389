// What explains a comparison: the costs behind its predictions, and a note on each method.
import type { Counts, Row } from 'fieldcurves/lab';
import { type Child, card, el, hint, math } from '../../ui/dom.js';
import { formatNumber, formatTime } from '../../ui/format.js';
import { type Column, numberColumn, Table } from '../../ui/table.js';
import type { Note } from '../../worker/compare.js';
import type { CurveSummary } from '../../worker/curves.js';

type Counter = keyof Counts['field'];

interface Costs extends Partial<Counts['field']> {
  readonly curve: string;
  readonly variant: string;
}

const TITLES: Record<Counter, string> = {
  mul: 'Product',
  sqr: 'Square',
  add: 'Addition',
  inv: 'Inversion',
  pseudoInv: 'Pseudo-inverse',
  mulConst: 'By a constant',
  mulSubfield: 'By the subfield',
  frobenius: 'Frobenius',
};

/** Rows that run on the same field code share their costs. */
function costsOf(rows: readonly Row[]): Costs[] {
  const merged = new Map<string, Costs>();
  for (const { curve, constantTime, method, fieldNanoseconds } of rows) {
    const variant = [method.reduction, constantTime && 'constant-time'].filter(Boolean).join(', ');
    const key = `${curve} ${variant}`;
    if (fieldNanoseconds) merged.set(key, { ...merged.get(key), ...fieldNanoseconds, curve, variant });
  }
  return [...merged.values()];
}

export function costsCard(
  rows: readonly Row[],
  curveColumn: Column<{ curve: string }>,
  curves: readonly CurveSummary[],
): Child {
  const costs = costsOf(rows);
  const columns: Column<Costs>[] = [
    curveColumn,
    {
      title: 'Field',
      value: ({ curve }) => curves.find(({ name }) => name === curve)?.field,
      cell: ({ variant }, field: string) => [
        math(field),
        variant && el('span', { class: 'hint' }, ` ${variant}`),
      ],
    },
    ...(Object.keys(TITLES) as Counter[]).map((counter) =>
      numberColumn<Costs>(TITLES[counter], (row) => row[counter], formatTime),
    ),
    numberColumn('I/M', ({ inv, mul }) => inv && mul && inv / mul, formatNumber, 'An inversion, in products'),
  ];
  return (
    costs.length > 0 &&
    card(
      'What one field operation costs',
      new Table<Costs>('Field costs').show(columns, costs).element,
      hint(
        'These costs multiplied by the counts give the predicted time. Real code can beat it, by overlapping or fusing operations, or miss it, by recoding, hashing and reading tables.',
      ),
    )
  );
}

export function notesCard(notes: readonly Note[]): Child {
  const entry = ({ name, text, source }: Note): Child =>
    el('div', {}, el('dt', {}, name), el('dd', {}, math(text), el('cite', {}, math(source))));
  return notes.length > 0 && card('The methods', el('dl', { class: 'notes' }, notes.map(entry)));
}
