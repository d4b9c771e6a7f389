// Says in a sentence which method won, and why.
import type { Counts, Row } from 'fieldcurves/lab';
import { type Child, el } from '../../ui/dom.js';
import { formatNumber, formatRatio, formatTime, plural } from '../../ui/format.js';
import { FIELD_WORK, total } from './work.js';

/** Ratios nearer to 1 than this are not worth a word. */
const NOTABLE = 1.1;

/** No more of a row's label than tells it from the others. */
function nameAmong(row: Row, rows: readonly Row[]): string {
  const [head, ...details] = row.label.split(', ');
  const namesakes = rows.filter(({ curve, label }) => curve === row.curve && label.split(', ')[0] === head);
  const telling = details.filter((detail) =>
    namesakes.some(({ label }) => !label.split(', ').includes(detail)),
  );
  const method = telling.length > 0 ? `${head} (${telling.join(', ')})` : head;
  if (head === 'default' || head === 'fieldcurves') return row.curve;
  return rows.length > 1 && rows.every(({ curve }) => curve === row.curve)
    ? method
    : `${method} on ${row.curve}`;
}

const STEPS: Readonly<Record<string, (counts: Counts) => number>> = {
  doubling: ({ point }) => point.double,
  addition: ({ point }) => point.add,
  inversion: ({ field }) => field.inv,
};

/** A few steps more or less explain nothing. */
const LEAST_TELLING_STEPS = 8;

/** The costly steps in which the rows differ. */
function steps(fastest: Row, slowest: Row): string {
  const phrases = Object.entries(STEPS).flatMap(([noun, of]) => {
    const [ours, theirs] = [fastest, slowest].map(({ counts }) => Math.round(of(counts)));
    const [least, most] = [Math.min(ours, theirs), Math.max(ours, theirs)];
    return most > NOTABLE * least && most - least >= LEAST_TELLING_STEPS
      ? `${plural(ours, noun)} against ${formatNumber(theirs)}`
      : [];
  });
  return phrases.length > 0 ? `with ${phrases.join(' and ')}, ` : '';
}

/** Splits a ratio of times into a ratio of counts and a ratio of costs. */
function cause(fastest: Row, slowest: Row): string {
  const [few, many] = [fastest, slowest].map((row) => total(FIELD_WORK, row.counts));
  if (fastest.predictedNanoseconds === undefined || few === 0 || many === 0) return '';
  const fewer = many / few;
  const cheaper = slowest.nanoseconds.median / fastest.nanoseconds.median / fewer;
  const phrase = (ratio: number, better: string, worse: string, same: string): string =>
    ratio > NOTABLE
      ? `${formatRatio(ratio)} ${better}`
      : ratio < 1 / NOTABLE
        ? `${formatRatio(1 / ratio)} ${worse}`
        : same;
  const link = Math.min(fewer, cheaper) < 1 / NOTABLE ? 'but' : 'and';
  return `: ${steps(fastest, slowest)}it needs  ${phrase(fewer, 'fewer', 'more', 'about as many')} field operations, ${link} the average one is ${phrase(cheaper, 'cheaper', 'dearer', 'about as dear')}`;
}

export function takeaway(rows: readonly Row[]): Child {
  const sorted = [...rows].sort((a, b) => a.nanoseconds.median - b.nanoseconds.median);
  const [fastest, second] = sorted;
  const slowest = sorted[sorted.length - 1];
  const name = (row: Row): string => nameAmong(row, rows);
  const time = formatTime(fastest.nanoseconds.median);
  if (!second)
    return [el('b', {}, name(fastest)), ` takes ${time}. Add a curve or a method to compare it with.`];
  const ratio = slowest.nanoseconds.median / fastest.nanoseconds.median;
  if (slowest.nanoseconds.low <= fastest.nanoseconds.high) {
    return [
      el('b', {}, 'Too close to call'),
      `: ${name(fastest)} takes ${time}, and the spread of even the slowest overlaps it.`,
    ];
  }
  const isTied = second.nanoseconds.low <= fastest.nanoseconds.high;
  return [
    el('b', {}, `${name(fastest)} is fastest`),
    ` at ${time}${fastest.method.fixedBase ? ' once its table is built' : ''}${isTied ? ` (too close to call against ${name(second)})` : ''}, `,
    `${formatRatio(ratio)} as fast as ${name(slowest)}${cause(fastest, slowest)}.`,
  ];
}
