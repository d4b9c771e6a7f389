// Recovers a secret from its public point by three methods, and counts their steps.
import { field, textInput } from '../../ui/controls.js';
import { type Child, card, div, el, hint, math, messageOf } from '../../ui/dom.js';
import { formatNumber, plural } from '../../ui/format.js';
import { plainTable } from '../../ui/table.js';
import type { LogShown } from '../../worker/analysis.js';
import { type Context, liveCard } from './context.js';
import { TOY_LOGARITHM } from './examples.js';
import { analyst, withProgress } from './progress.js';

export const LOGARITHM_KEYS = ['log'];

const TITLE = 'Find the secret: a discrete logarithm';
const LABEL = 'Secret k, or the point Q';

/** Up to this order the methods take under a second, so they start unasked. */
const LARGEST_UNASKED = 2n ** 36n;

/** Past this order, only a smooth order lets a method finish. */
const LARGEST_TOY = 2n ** 64n;

function partsText({ solution }: LogShown): Child {
  if (!solution || solution.parts.length === 0) return false;
  const { parts } = solution;
  if (parts.length === 1 && parts[0].exponent === 1)
    return hint(
      'The order is prime, so Pohlig-Hellman has nothing to split. That is why standards choose prime orders.',
    );
  const congruences = parts.map(
    ({ prime, exponent, residue, steps }) =>
      `k ≡ ${residue} (mod ${prime}${exponent > 1 ? `^${exponent}` : ''}) in ${plural(steps, 'step')}`,
  );
  return hint(
    math(
      `Pohlig-Hellman splits the order, and finds ${congruences.join('; ')}. Only the largest prime makes it hard.`,
    ),
  );
}

function outcome(order: bigint, { point, rows }: { point: string; rows: readonly LogShown[] }): Child {
  const solved = rows.flatMap(({ method, solution }) =>
    solution
      ? [
          [
            method,
            `${solution.k}`,
            ...[solution.steps, solution.expectedSteps, solution.stored].map(formatNumber),
          ],
        ]
      : [],
  );
  return [
    el(
      'p',
      { class: 'outcome' },
      'Each method is given only G and Q = kG = ',
      el('code', {}, math(point)),
      '.',
    ),
    solved.length > 0 &&
      plainTable('Logarithms', ['Method', 'Found k', 'Steps', 'Steps on average', 'Points stored'], solved),
    rows.map(({ method, refusal }) => refusal && hint(math(`${method}: ${messageOf(refusal)}`))),
    rows.map(partsText),
    order <= LARGEST_TOY &&
      hint(
        `A step is one addition of points. Trying every k would take ${formatNumber(Number(order) / 2)} on average. The first two methods take about √n, here ${formatNumber(Math.sqrt(Number(order)))}, so two more bits in n double their work: that is why 256 bits give a security of 128.`,
      ),
  ];
}

export function logarithmCard(context: Context): Child {
  const { source, read, inspection } = context;
  const { order, hasPrimeOrder, summary } = inspection;
  if (order === undefined) return false;
  if (hasPrimeOrder && order > LARGEST_TOY) {
    const toy = el('a', { href: `#own?${TOY_LOGARITHM}` }, 'Try a toy curve.');
    const steps = `2^${Math.round((order.toString(2).length - 1) / 2)}`;
    return card(
      TITLE,
      hint(
        math(
          `On ${summary.name}, finding k from kG by baby steps or rho takes some ${steps} steps, which this page does not attempt. `,
        ),
        toy,
      ),
    );
  }
  const sample = order > LARGEST_UNASKED ? undefined : `${(618_034n * order) / 1_000_000n}`;
  const progress = div('');
  const element = liveCard(
    TITLE,
    context,
    (set) => field(LABEL, textInput(read('log') ?? sample ?? '', set('log'), 'such as 12345, or (x, y)')),
    async () => {
      const target = read('log') ?? sample;
      if (!target) return hint('Give a secret, and three methods set out to find it again.');
      return outcome(
        order,
        await withProgress(progress, (report) => analyst.call('solveLogs', { source, target }, report)),
      );
    },
  );
  element.append(progress);
  return element;
}
