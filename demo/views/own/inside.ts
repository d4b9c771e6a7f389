// What a lecturer would put on the board: a scalar's digits, and one run of a formula.
import type { CurveSource } from '../../own-curve.js';
import { field, select, textInput } from '../../ui/controls.js';
import { type Child, card, div, el, facts, fill, hint, math, messageOf, notice } from '../../ui/dom.js';
import { formatNumber, plural } from '../../ui/format.js';
import { bench, Stopped } from '../../worker/client.js';
import type { Inspection } from '../../worker/inspect.js';
import { FIELD_WORK } from '../compare/work.js';

export const INSIDE_KEYS = ['k', 'algorithm', 'window', 'formula', 'coordinates'];

const FORMULAS = [
  { value: 'double', label: 'Double: 2P' },
  { value: 'add', label: 'Add: P + Q' },
  { value: 'mixed', label: 'Add with Q affine' },
];

export interface Context {
  readonly source: CurveSource;
  readonly inspection: Inspection;
  read(key: string): string | undefined;
  write(changes: Record<string, string>): void;
}

/** A card whose controls are kept in the link. `compute` runs at first and after each change. */
function liveCard(
  title: string,
  context: Context,
  controls: (set: (key: string) => (value: string) => void) => Child,
  compute: () => Promise<Child>,
): HTMLElement {
  const output = div('stack tight');
  const update = async (): Promise<void> => {
    try {
      fill(output, await compute());
    } catch (error) {
      if (!(error instanceof Stopped)) fill(output, notice(messageOf(error), 'warn'));
    }
  };
  const set = (key: string) => (value: string) => {
    context.write({ [key]: value });
    update();
  };
  update();
  return card(title, div('inputs', controls(set)), output);
}

function digitRow(digits: readonly number[]): Child {
  const cell = (digit: number): Child =>
    el('span', { class: digit < 0 ? 'negative' : digit === 0 && 'zero' }, `${digit}`.replace('-', '−'));
  return div('digits', digits.map(cell).reverse());
}

export function recodingCard(context: Context): HTMLElement {
  const { source, inspection, read } = context;
  const selection = () => ({
    source,
    k: read('k') ?? inspection.sampleScalar,
    algorithm: read('algorithm') ?? 'naf',
    window: read('window'),
  });
  const { k, algorithm, window = '' } = selection();
  return liveCard(
    'The digits that an algorithm walks',
    context,
    (set) => [
      field('Scalar k', textInput(k, set('k'), inspection.sampleScalar)),
      field('Algorithm', select(inspection.algorithms, algorithm, set('algorithm'))),
      field('Window', textInput(window, set('window'), 'auto')),
    ],
    async () => {
      const { recoding, point, explanation } = await bench.call('recode', selection());
      const { digits, radix, scalar, excess } = recoding;
      const nonzero = digits.flat().filter(Boolean).length;
      const rows = digits.length > 1 ? ` in ${plural(digits.length, 'row')}` : '';
      return [
        digits.map(digitRow),
        el(
          'p',
          {},
          `${scalar}${excess ? ' + 1' : ''} in radix ${radix === 'tau' ? 'τ' : radix}, highest digit first: ${plural(nonzero, 'nonzero digit')}${rows}. `,
          `Computing kG took ${plural(point.double, 'doubling')} and ${plural(point.add, 'addition')}, beside any lasting table.`,
        ),
        hint(math(explanation.text), ' ', el('cite', {}, explanation.source)),
      ];
    },
  );
}

export function formulaCard(context: Context): HTMLElement {
  const { source, inspection, read } = context;
  const selection = () => ({
    source,
    formula: read('formula') ?? 'double',
    coordinates: read('coordinates') ?? inspection.sampleCoordinates,
  });
  const { formula, coordinates } = selection();
  return liveCard(
    'One run of a formula',
    context,
    (set) => [
      field('Formula', select(FORMULAS, formula, set('formula'))),
      field('Coordinates', select(inspection.coordinates, coordinates, set('coordinates'))),
    ],
    async () => {
      const { lines, counts, explanation } = await bench.call('step', selection());
      const cost = FIELD_WORK.filter((kind) => kind.of(counts) > 0).map(
        (kind) => `${formatNumber(kind.of(counts))}${kind.symbol}`,
      );
      const legend = FIELD_WORK.filter((kind) => kind.of(counts) > 0).map(
        ({ symbol, label }) => `${symbol}: ${label}`,
      );
      return [
        facts([
          ...lines.map(([name, text]) => [name, el('code', {}, math(text))] as const),
          [
            'Cost',
            [
              el('b', {}, cost.join(' + ') || 'nothing'),
              ' ',
              el('span', { class: 'hint' }, legend.join('; ')),
            ],
          ],
        ]),
        hint(math(explanation.text), ' ', el('cite', {}, explanation.source)),
      ];
    },
  );
}
