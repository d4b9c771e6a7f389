// Alice and Bob sign, verify, agree and encrypt. What is typed here never enters the link.
import type { CurveSource } from '../../own-curve.js';
import { button, field } from '../../ui/controls.js';
import { badge, type Child, card, div, el, facts, fill, hint, messageOf, notice } from '../../ui/dom.js';
import { bench, Stopped } from '../../worker/client.js';
import type { Scene } from '../../worker/playground.js';

function sceneEntry({ title, lines, verdict, note, refusal }: Scene): Child {
  return div(
    'stack tight',
    el('h3', {}, `${title} `, verdict && badge(verdict.text, verdict.isGood ? 'good' : 'bad')),
    note && hint(messageOf(note)),
    refusal
      ? hint(`Not here: ${messageOf(refusal)}`)
      : facts(lines.map(([name, text]) => [name, el('code', {}, text)])),
  );
}

export function playground(source: CurveSource): HTMLElement {
  const output = div('stack');
  const input = (value = ''): HTMLInputElement =>
    el('input', { type: 'text', value, autocomplete: 'off', spellcheck: 'false', input: () => play() });
  const [alice, bob, message, received] = [input(), input(), input('Hello, Bob'), input()];
  received.placeholder = 'type to tamper';

  const play = async (withNewKeys = false): Promise<void> => {
    try {
      if (withNewKeys) [alice.value, bob.value] = await bench.call('newSecrets', source);
      const scenes = await bench.call('play', {
        source,
        alice: alice.value,
        bob: bob.value,
        message: message.value,
        received: received.value || message.value,
      });
      fill(output, div('columns scenes', scenes.map(sceneEntry)));
    } catch (error) {
      if (!(error instanceof Stopped)) fill(output, notice(messageOf(error), 'warn'));
    }
  };
  play(true);

  return card(
    'Playground',
    div(
      'inputs',
      field('Alice’s secret', alice),
      field('Bob’s secret', bob),
      field('Alice’s message', message),
      field('What Bob receives', received),
    ),
    div(
      'row',
      button('New keys', () => play(true)),
      hint('Keys and messages stay out of the link.'),
    ),
    output,
  );
}
