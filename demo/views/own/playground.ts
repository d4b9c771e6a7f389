// Alice and Bob sign, verify, agree and encrypt. What is typed here never enters the link.
import type { CurveSource } from '../../own-curve.js';
import { blameLabelled, button, field, select } from '../../ui/controls.js';
import { badge, type Child, card, div, el, facts, fill, hint, messageOf, notice } from '../../ui/dom.js';
import { offerCopy } from '../../ui/run-panel.js';
import { bench, Stopped } from '../../worker/client.js';
import type { Hash, Scene } from '../../worker/playground.js';

const HASHES = [
  { value: 'sha256', label: 'SHA-256' },
  { value: 'sha384', label: 'SHA-384' },
  { value: 'sha512', label: 'SHA-512' },
];

const COMMANDS_ADVICE = 'Run them in a shell. They write two files, and check the message that Bob receives.';

function sceneEntry({ title, lines, verdict, note, refusal, commands }: Scene): Child {
  return div(
    'stack tight',
    el('h3', {}, `${title} `, verdict && badge(verdict.text, verdict.isGood ? 'good' : 'bad')),
    note && hint(messageOf(note)),
    refusal
      ? hint(`Not here: ${messageOf(refusal)}`)
      : facts(lines.map(([name, text]) => [name, el('code', {}, text)])),
    commands &&
      div(
        'row',
        button('Check with OpenSSL', () => offerCopy('Commands for OpenSSL', commands, COMMANDS_ADVICE)),
      ),
  );
}

export function playground(source: CurveSource): HTMLElement {
  const output = div('stack');
  const input = (value = ''): HTMLInputElement =>
    el('input', { type: 'text', value, autocomplete: 'off', spellcheck: 'false', input: () => play() });
  const [alice, bob, message, received] = [input(), input(), input('Hello, Bob'), input()];
  received.placeholder = 'type to tamper';
  const hash = select(HASHES, 'sha256', () => play());
  const inputs = div(
    'inputs',
    field('Alice’s secret', alice),
    field('Bob’s secret', bob),
    field('Alice’s message', message),
    field('What Bob receives', received),
    field('Hash', hash),
  );

  const play = async (withNewKeys = false): Promise<void> => {
    try {
      if (withNewKeys) [alice.value, bob.value] = await bench.call('newSecrets', source);
      const scenes = await bench.call('play', {
        source,
        alice: alice.value,
        bob: bob.value,
        message: message.value,
        received: received.value || message.value,
        hash: hash.value as Hash,
      });
      blameLabelled(inputs, '');
      fill(output, div('columns scenes', scenes.map(sceneEntry)));
    } catch (error) {
      if (error instanceof Stopped) return;
      blameLabelled(inputs, messageOf(error));
      fill(output, notice(messageOf(error), 'warn'));
    }
  };
  play(true);

  return card(
    'Playground',
    inputs,
    div(
      'row',
      button('New keys', () => play(true)),
      hint('Keys and messages stay out of the link.'),
    ),
    output,
  );
}
