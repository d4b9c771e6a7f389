import { Link } from '../../link.js';
import { OWN_KEYS } from '../../own-curve.js';
import { afterPress, radios } from '../../ui/controls.js';
import { curvePicker } from '../../ui/curve-picker.js';
import { el, fill, hint } from '../../ui/dom.js';
import { RunPanel } from '../../ui/run-panel.js';
import { bench, desk } from '../../worker/client.js';
import { Results } from '../compare/results.js';
import type { View } from '../view.js';
import { Editor } from './editor.js';
import { AFFINE, EXTENDED, JACOBIAN, JACOBIAN_3, LOPEZ_DAHAB, XYZZ } from './examples.js';
import { standings } from './standing.js';
import { TEXT_KEYS, textsOf } from './texts.js';

const OPERATIONS: Readonly<Record<string, string>> = {
  multiply: 'A whole multiplication',
  'point-double': 'The doubling',
  'point-add': 'The addition',
  'point-add-mixed': 'The mixed addition',
};

const EXAMPLES = {
  XYZZ,
  Jacobian: JACOBIAN,
  'Jacobian for a = −3': JACOBIAN_3,
  Affine: AFFINE,
  'Extended Edwards': EXTENDED,
  'López–Dahab': LOPEZ_DAHAB,
  'Find the wrong sign': {
    ...JACOBIAN,
    add: undefined,
    double: JACOBIAN.double?.replace('- 8 YY', '+ 8 YY'),
  },
};

const linkTo = (definition: (typeof EXAMPLES)['XYZZ']): Link =>
  new Link('formulas').with(textsOf(definition));

export const formulasView: View = {
  name: 'formulas',
  label: 'Formulas',
  title: 'Is your formula right, what does it cost, and how fast is it?',
  introduction:
    'It is checked against the affine law as you type, and then runs inside WebAssembly beside the built-in systems.',
  keys: [...TEXT_KEYS, 'curve', 'operation'],
  start: linkTo(XYZZ),
  examples: Object.fromEntries(
    Object.entries(EXAMPLES).map(([label, definition]) => [label, `${linkTo(definition)}`.split('?')[1]]),
  ),

  open({ settings, results: area, go, redirect }) {
    const panel = new RunPanel();
    const results = new Results();
    let latest: Link;
    const editor = new Editor((texts, continues) => {
      // The curves of one form are of no use to another.
      const keepsForm = texts.equation === (latest.get('equation') ?? 'weierstrass');
      (continues ? redirect : go)(latest.with({ ...texts, ...(!keepsForm && { curve: undefined }) }));
    });
    fill(area, editor.element, panel.element, results.element);

    return panel.preparing(async (link, signal) => {
      if (!TEXT_KEYS.some((key) => link.get(key))) return redirect(link.with(textsOf(XYZZ)));
      latest = link;
      const texts = link.pick(TEXT_KEYS);
      editor.show(texts);
      const selection = {
        texts,
        curves: link.all('curve'),
        own: link.pick(OWN_KEYS),
        operation: link.get('operation'),
      };
      const plan = await desk.call('planFormulas', selection);
      await afterPress();
      if (signal.aborted) return;
      const { curves, own, operation, code, refusal } = plan;
      const options = plan.operations.map((value) => ({ value, label: OPERATIONS[value] }));
      editor.judge(plan.verdicts);
      results.reset(plan);
      fill(
        settings,
        curvePicker({ chosen: curves, own, isMultiple: true, choose: (curve) => go(latest.with({ curve })) }),
        operation && radios('Time', options, operation, (value) => go(latest.with({ operation: value }))),
        hint(
          'A multiplication uses signed windows. The example “Jacobian for a = −3” is the built-in jacobian as text, so it shows what interpreting a formula costs.',
        ),
      );
      if (refusal !== undefined) return panel.refuse(refusal);
      if (!operation) return panel.invite('Type a doubling or an addition.');
      if (!code) return panel.invite('It will be timed once it is right.');
      await panel.start({
        name: 'formulas',
        subject: OPERATIONS[operation].toLowerCase(),
        code,
        async run(report) {
          results.reset(plan);
          const { result, csv, cautions } = await bench.call(
            'timeFormulas',
            selection,
            ({ fraction, rows }) => {
              report(fraction);
              results.show(rows);
            },
          );
          results.show(result.rows);
          const takeaway = standings(result.rows).map(({ lead, rest }) =>
            el('p', {}, el('b', {}, lead), rest),
          );
          return { takeaway, runtime: result.machine.runtime, cautions, result, csv };
        },
      });
    });
  },
};
