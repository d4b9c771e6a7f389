import { Link } from '../../link.js';
import { COEFFICIENT_KEYS, GROUP_KEYS, OWN, OWN_KEYS, without } from '../../own-curve.js';
import { button } from '../../ui/controls.js';
import { securityBadge } from '../../ui/curve-picker.js';
import { card, div, el, facts, math, notice } from '../../ui/dom.js';
import { copyLink, offerCopy } from '../../ui/run-panel.js';
import type { Inspection } from '../../worker/inspect.js';
import { searchLink } from './search.js';

export function curveCard(link: Link, inspection: Inspection): HTMLElement {
  const { summary, details, correction, hasPrimeOrder, protocol, peer, code } = inspection;
  const own = link.pick(OWN_KEYS);
  const isOwn = summary.id === OWN;
  const comparison = new Link('compare').with({ curve: summary.id, ...own });
  const timing = comparison.with({ curve: [summary.id, peer], operation: protocol });
  const search = searchLink({ ...own, ...without([...COEFFICIENT_KEYS, ...GROUP_KEYS]) });
  const chip = (target: Link, label: string): HTMLElement =>
    el('a', { class: 'chip', href: `${target}` }, label);
  return card(
    el('span', { class: `dot ${summary.family}` }, isOwn ? 'Your curve is valid' : summary.name),
    correction && notice(correction, 'warn'),
    facts([
      ['Field', math(summary.field)],
      ...details.map(([name, text]) => [name, el('code', {}, math(text))] as const),
      ['Security', [securityBadge(summary.security), ' ', math(summary.security.note)]],
    ]),
    div(
      'row',
      chip(comparison, 'Compare methods on it →'),
      hasPrimeOrder &&
        chip(timing, `Time a ${protocol === 'sign' ? 'signature' : 'key agreement'} beside ${peer} →`),
      isOwn && !hasPrimeOrder && chip(search, 'Find a better curve on this field →'),
      button(
        'Copy as code',
        () => offerCopy('Code for Node', code, 'Save it as an .mjs file where fieldcurves is installed.'),
        'quiet',
      ),
      button('Copy link', copyLink, 'quiet'),
    ),
  );
}
