import type { Conclusion } from 'fieldcurves/lab';
import { Link } from '../../link.js';
import { OWN_KEYS } from '../../own-curve.js';
import { afterPress } from '../../ui/controls.js';
import { type Child, el, fill } from '../../ui/dom.js';
import { plural } from '../../ui/format.js';
import { RunPanel } from '../../ui/run-panel.js';
import { bench, desk } from '../../worker/client.js';
import type { Selection } from '../../worker/plan.js';
import type { View } from '../view.js';
import { Results } from './results.js';
import { PARAMETER_KEYS, settingsFor } from './settings.js';

function query(lists: Readonly<Record<string, string>>): string {
  return Object.entries(lists)
    .flatMap(([key, list]) => list.split(' ').map((value) => `${key}=${value}`))
    .join('&');
}

const START = query({
  curve: 'P-256 edwards25519 hoshino-p5 FourQ sect233k1',
  algorithm: 'binary signed-window cyclic-window glv4-regular tau-naf',
});

function selectionOf(link: Link): Selection {
  return {
    curves: link.all('curve'),
    own: link.pick(OWN_KEYS),
    operation: link.get('operation'),
    algorithms: link.all('algorithm'),
    coordinates: link.all('coordinates'),
    parameters: Object.fromEntries(PARAMETER_KEYS.map((key) => [key, link.all(key).join()])),
  };
}

function takeaway({ findings }: Conclusion, rows: number): Child {
  const advice = rows === 1 && ' Add a curve or a method to compare it with.';
  return findings.map(({ lead, rest }) => el('p', {}, el('b', {}, lead), rest, advice));
}

export const compareView: View = {
  name: 'compare',
  label: 'Compare',
  title: 'Which field, coordinates and algorithm are fastest here, and why?',
  introduction:
    'Time is the number of field operations multiplied by what each one costs. Both are measured as you watch.',
  keys: ['curve', 'operation', 'algorithm', 'coordinates', ...PARAMETER_KEYS],
  start: Link.parse(`compare?${START}`),
  examples: {
    'Three kinds of field': START,
    'Which coordinates?': query({
      curve: 'P-256',
      algorithm: 'signed-window',
      coordinates: 'affine jacobian modified-jacobian chudnovsky projective-complete',
    }),
    'What does a table buy?': query({ curve: 'P-256', algorithm: 'signed-window ll', h: '4,8', v: '1,4' }),
    'The price of constant time': query({
      curve: 'P-256',
      algorithm: 'signed-window fixed-window',
    }),
    'Endomorphisms for secrets': query({
      curve: 'edwards25519 hoshino-p5 FourQ sect233k1',
      algorithm: 'fixed-window frobenius-regular glv4-regular tau-regular',
    }),
    'Which inversion?': query({ curve: 'P-256 hoshino-p5 sect233k1', operation: 'field-inv' }),
  },

  open({ settings, results: area, go }) {
    const panel = new RunPanel();
    const results = new Results();
    fill(area, panel.element, results.element);

    let latest: Link;

    return panel.preparing(async (link, signal) => {
      latest = link;
      const selection = selectionOf(link);
      const plan = await desk.call('planComparison', selection);
      await afterPress();
      if (signal.aborted) return;
      fill(
        settings,
        settingsFor(link, plan, (changes) => go(latest.with(changes))),
      );
      results.reset(plan);
      if (plan.refusal !== undefined) return panel.refuse(plan.refusal);
      await panel.start({
        name: plan.operation.name,
        subject: `${plan.operation.name} on ${plural(plan.curves.length, 'curve')}`,
        code: plan.code,
        async run(report) {
          results.reset(plan);
          const { result, csv, conclusion, explanations } = await bench.call(
            'compare',
            selection,
            ({ fraction, rows }) => {
              report(fraction);
              results.show(rows);
            },
          );
          results.show(result.rows);
          results.explain(result.rows, explanations);
          return {
            takeaway: takeaway(conclusion, result.rows.length),
            runtime: result.machine.runtime,
            cautions: conclusion.cautions,
            result,
            csv,
          };
        },
      });
    });
  },
};
