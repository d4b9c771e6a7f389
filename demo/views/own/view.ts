import { type Drawing, Figure } from '../../charts/figure.js';
import { lineDrawing } from '../../charts/lines.js';
import { Link } from '../../link.js';
import { OWN, OWN_KEYS, sourceOf } from '../../own-curve.js';
import { button } from '../../ui/controls.js';
import { curvePicker, securityBadge } from '../../ui/curve-picker.js';
import { type Child, card, div, el, facts, fill, hint, math, messageOf, notice } from '../../ui/dom.js';
import { copyLink, offerCopy } from '../../ui/run-panel.js';
import { bench, Stopped } from '../../worker/client.js';
import type { Inspection } from '../../worker/inspect.js';
import type { View } from '../view.js';
import { EXAMPLES } from './examples.js';
import { ownForm } from './form.js';
import { formulaCard, INSIDE_KEYS, recodingCard } from './inside.js';
import { playground } from './playground.js';

function curveCard(link: Link, { summary, details, code }: Inspection): Child {
  const comparison = new Link('compare').with({ curve: summary.id, ...link.pick(OWN_KEYS) });
  return card(
    [
      el(
        'span',
        { class: `dot ${summary.family}` },
        summary.id === OWN ? 'Your curve is valid' : summary.name,
      ),
    ],
    facts([
      ['Field', math(summary.field)],
      ...details.map(([name, text]) => [name, el('code', {}, math(text))] as const),
      ['Security', [securityBadge(summary.security), ' ', math(summary.security.note)]],
    ]),
    div(
      'row',
      el('a', { class: 'chip', href: `${comparison}` }, 'Compare methods on it →'),
      button(
        'Copy as code',
        () => offerCopy('Code for Node', code, 'Save it as an .mjs file where fieldcurves is installed.'),
        'quiet',
      ),
      button('Copy link', copyLink, 'quiet'),
    ),
  );
}

function multiplesDrawing(points: NonNullable<Inspection['multiples']>): Drawing {
  const line = { label: 'multiples of the generator G', style: 'points', points } as const;
  return {
    ...lineDrawing('The points', [line], { title: 'x', format: String }, { title: 'y', format: String }),
    height: 240,
  };
}

export const ownView: View = {
  name: 'own',
  label: 'Your curve',
  title: 'Define your own field or curve, and play with it',
  introduction: 'Write numbers as you would on paper: 2^61 - 1, 0xFFF1, x^233 + x^74 + 1.',
  keys: ['curve', 'field', ...INSIDE_KEYS],
  start: Link.parse(`own?${Object.values(EXAMPLES)[0]}`),
  examples: EXAMPLES,

  open({ settings, results, go, redirect, record }) {
    return async (given, signal) => {
      let link = given;
      const name = link.get('curve') ?? OWN;
      const own = link.pick(OWN_KEYS);
      const source = sourceOf(name, own);
      const form = ownForm(own, (typed) => go(link.with({ ...typed, curve: OWN })));
      const picker = div('stack');
      fill(settings, form.element, picker);
      fill(
        results,
        card(
          'Checking the curve…',
          div(
            'row',
            button('Stop', () => bench.stop()),
          ),
        ),
      );

      const answer = await bench.call('inspect', source).catch((error) => {
        if (error instanceof Stopped)
          return { problem: { message: 'The check was stopped.', key: undefined } };
        if (!signal.aborted) fill(results);
        throw error;
      });
      if (signal.aborted) return;
      if ('changes' in answer) return redirect(link.with(answer.changes));
      const chosen = 'summary' in answer && name !== OWN ? [answer.summary] : [];
      fill(
        picker,
        curvePicker({
          legend: 'Or play with a named curve',
          chosen,
          choose: (names) => go(link.with({ curve: names })),
        }),
      );
      if ('problem' in answer) {
        const { key, message } = answer.problem;
        form.blame(key);
        return fill(
          results,
          card(
            'This is not a curve yet',
            notice(messageOf(message)),
            hint('Mend the form, or start from one of the examples.'),
          ),
        );
      }
      const context = {
        source,
        inspection: answer,
        read: (key: string) => link.get(key),
        write(changes: Record<string, string | undefined>) {
          link = link.with(changes);
          record(link);
        },
      };
      const plot = new Figure();
      fill(
        results,
        div('columns', curveCard(link, answer), answer.multiples && div('', plot.element)),
        answer.hasOrder
          ? playground(source)
          : card(
              'Playground',
              hint(
                'Signing, agreement and encryption need a generator of known prime order. Give its order in the form, or choose a named curve.',
              ),
            ),
        recodingCard(context),
        formulaCard(context),
      );
      if (answer.multiples) plot.draw(multiplesDrawing(answer.multiples));
    };
  },
};
