import type { Changes, Link } from '../../link.js';
import { chips, field, reasons, select, textInput } from '../../ui/controls.js';
import { curvePicker } from '../../ui/curve-picker.js';
import { type Child, div, hint, math } from '../../ui/dom.js';

import type { Parameter, Plan } from '../../worker/plan.js';

const NUMBERS = {
  window: 'Window',
  h: 'Teeth h',
  v: 'Blocks v',
  depth: 'Depth',
  batch: 'Batch',
  bits: 'Bits',
} as const;
const WORDS = { order: 'Order of additions', reduction: 'Reduction' } as const;

export const PARAMETER_KEYS = Object.keys({ ...NUMBERS, ...WORDS }) as Parameter[];

/** `change` applies to the latest link, since a control may be used again before the panel is redrawn. */
export function settingsFor(link: Link, plan: Plan, change: (changes: Changes) => void): Child {
  const set = (key: string) => (value: string | string[]) => change({ [key]: value });
  const changeOperation = (operation: string): void => {
    const isAlike = plan.operations.find(({ value }) => value === operation)?.group === plan.operation.group;
    const dropped =
      isAlike && plan.operation.level !== 'field'
        ? ['batch']
        : ['algorithm', 'coordinates', ...PARAMETER_KEYS];
    change({ ...Object.fromEntries(dropped.map((key) => [key, undefined])), operation });
  };
  const choice = (legend: string, key: 'algorithm' | 'coordinates' | 'order' | 'reduction'): Child =>
    plan.options[key].length > 0 && chips(legend, plan.options[key], link.all(key), set(key));
  const numbers = (Object.keys(NUMBERS) as (keyof typeof NUMBERS)[])
    .filter((key) => plan.parameters.includes(key) || link.get(key))
    .map((key) => field(NUMBERS[key], textInput(link.all(key).join(), set(key), 'auto')));

  return [
    curvePicker({ chosen: plan.curves, own: plan.own, isMultiple: true, choose: set('curve') }),
    div(
      '',
      field(
        'Operation',
        select(plan.operations, plan.operation.name, changeOperation),
        math(plan.operation.description),
      ),
      reasons(plan.operations),
    ),
    choice('Algorithms', 'algorithm'),
    choice('Coordinates', 'coordinates'),
    plan.options.algorithm.length + plan.options.coordinates.length > 0 &&
      hint('Where you choose none, the library chooses.'),
    numbers.length > 0 &&
      div('stack tight', div('fields', numbers), hint('A list such as 2, 4, 6 runs each value.')),
    choice(WORDS.order, 'order'),
    choice(WORDS.reduction, 'reduction'),
  ];
}
