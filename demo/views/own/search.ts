// From a size to a field. A link with a field and a seed then searches that field for a curve.
import { Link } from '../../link.js';
import type { OwnCurve } from '../../own-curve.js';
import { field, textInput } from '../../ui/controls.js';
import { div, el, hint, math } from '../../ui/dom.js';
import { plainTable } from '../../ui/table.js';
import { type Context, liveCard } from './context.js';
import { analyst, withProgress } from './progress.js';

export const FIELD_SEARCH_KEYS = ['bits', 'extension', 'word'];

const SEEDS = 1_000_000;

/** The link that searches the field of `own`, from a new seed. */
export function searchLink(own: OwnCurve): Link {
  return new Link('own').with({ ...own, seed: `${Math.floor(SEEDS * Math.random())}` });
}

export function fieldSearchCard(context: Pick<Context, 'read' | 'write'>): HTMLElement {
  const { read } = context;
  const selection = () => ({
    bits: read('bits') ?? '160',
    extension: read('extension') ?? '1',
    word: read('word') ?? '32',
  });
  const { bits, extension, word } = selection();
  const progress = div('');
  const element = liveCard(
    'Find a field, and then a curve of prime order on it',
    context,
    (set) => [
      field('Bits in the field', textInput(bits, set('bits'), '160')),
      field('Degree', textInput(extension, set('extension'), '1'), 'Above 1, an optimal extension field'),
      field('Bits in a word', textInput(word, set('word'), '32')),
    ],
    async () => {
      const fields = await withProgress(progress, (report) =>
        analyst.call('listFields', selection(), report),
      );
      if (fields.length === 0)
        return hint('No field has this size, degree and word. Try another degree or word.');
      const rows = fields.map(({ own, text, bits }) => [
        math(text),
        own.modulus ? math(own.modulus) : 'none',
        `${bits}`,
        el('a', { class: 'chip', href: `${searchLink(own)}` }, 'Find a curve →'),
      ]);
      return [
        plainTable('Fields', ['Field', 'Modulus', 'Bits', 'Search'], rows),
        hint(
          'The cheapest field comes first. A search counts the points of curve after curve, which takes longer the larger the field, and varies much from seed to seed.',
        ),
      ];
    },
  );
  element.append(progress);
  return element;
}
