import type { Claim, Figure, PaperResult } from 'fieldcurves/lab';
import { badge, type Child, card, div, el, hint, math, type Tone } from '../../ui/dom.js';
import { formatNumber } from '../../ui/format.js';
import { type Column, numberColumn, Table } from '../../ui/table.js';

const VERDICTS: Record<Claim['verdict'], readonly [string, Tone]> = {
  holds: ['✓', 'good'],
  'does not hold': ['✕', 'bad'],
  'too close to call': ['≈', 'warn'],
};

function verdictBadge(verdict: Claim['verdict']): HTMLElement {
  const [sign, tone] = VERDICTS[verdict];
  return badge(`${sign} ${verdict}`, tone);
}

function needs({ atLeast, atMost }: Figure): string {
  const [least, most] = [atLeast, atMost].map((bound) => bound !== undefined && formatNumber(bound));
  return least && most ? `${least} to ${most}` : least ? `≥ ${least}` : `≤ ${most}`;
}

const COLUMNS: readonly Column<Figure>[] = [
  {
    title: 'Figure',
    value: ({ label }) => label,
    cell: ({ label }) => el('span', { class: 'wraps' }, math(label)),
  },
  numberColumn('Paper', ({ printed }) => printed, formatNumber),
  numberColumn(
    'Here',
    ({ measured }) => measured.median,
    (median, { measured: { low, high } }) => [
      el('b', {}, formatNumber(median)),
      low < high && el('span', { class: 'hint' }, ` ${formatNumber(low)}–${formatNumber(high)}`),
    ],
  ),
  { title: 'The claim needs', numeric: true, value: needs },
  { title: 'Verdict', value: ({ verdict }) => verdict, cell: ({ verdict }) => verdictBadge(verdict) },
];

function claimEntry({ statement, verdict, figures, cause }: Claim): Child {
  return el(
    'details',
    { class: 'claim' },
    el('summary', {}, el('span', {}, verdictBadge(verdict)), el('span', {}, math(statement))),
    div('stack tight', hint(math(cause)), new Table<Figure>(statement).show(COLUMNS, figures).element),
  );
}

export function claimsCard({ authors, title, hardware, claims }: PaperResult): HTMLElement {
  return card(
    `Claims of ${authors}`,
    hint(
      el('cite', {}, math(title)),
      `. Timed there on: ${hardware.replace(/\.$/, '')}. Open a claim for its figures.`,
    ),
    el('div', {}, claims.map(claimEntry)),
  );
}
