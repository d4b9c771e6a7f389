// One run of a point formula.
import { field, select } from '../../ui/controls.js';
import { el, facts, hint, math } from '../../ui/dom.js';
import { bench } from '../../worker/client.js';
import { type Context, liveCard } from './context.js';

export const FORMULA_KEYS = ['formula', 'coordinates', 'z'];

const FORMULAS = [
  { value: 'double', label: 'Double: 2P' },
  { value: 'add', label: 'Add: P + Q' },
  { value: 'mixed', label: 'Add with Q affine' },
];

const STARTS = [
  { value: '1', label: 'Z = 1' },
  { value: 'any', label: 'The Z of an earlier formula' },
];

export function formulaCard(context: Context): HTMLElement {
  const { source, inspection, read } = context;
  const selection = () => ({
    source,
    formula: read('formula') ?? 'double',
    coordinates: read('coordinates') ?? inspection.sampleCoordinates,
    z: read('z') ?? '1',
  });
  const { formula, coordinates, z } = selection();
  return liveCard(
    'One run of a formula',
    context,
    (set) => [
      field('Formula', select(FORMULAS, formula, set('formula'))),
      field('Coordinates', select(inspection.coordinates, coordinates, set('coordinates'))),
      field('Start from', select(STARTS, z, set('z'))),
    ],
    async () => {
      const { note, lines, cost, legend, explanation } = await bench.call('runFormula', selection());
      return [
        note && el('p', {}, math(note)),
        facts([
          ...lines.map(([name, text]) => [name, el('code', {}, math(text))] as const),
          ['Cost', [el('b', {}, cost), hint(legend)]],
        ]),
        hint(math(explanation.text), ' ', el('cite', {}, explanation.source)),
      ];
    },
  );
}
