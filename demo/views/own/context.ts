// What the cards of this view share: the curve, and their settings in the link.
import type { Link } from '../../link.js';
import type { CurveSource } from '../../own-curve.js';
import { blameLabelled } from '../../ui/controls.js';
import { type Child, card, div, fill, hint, messageOf, notice } from '../../ui/dom.js';
import { Stopped } from '../../worker/client.js';
import type { Inspection } from '../../worker/inspect.js';

export interface Context {
  readonly source: CurveSource;
  readonly inspection: Inspection;
  read(key: string): string | undefined;
  /** Changes the link, and leaves the page as it is. */
  write(changes: Record<string, string | undefined>): void;
  /** Changes the link, and shows it. */
  go(changes: Parameters<Link['with']>[0]): void;
}

/** A card whose controls are kept in the link. `compute` runs at first and after each change. */
export function liveCard(
  title: string,
  context: Pick<Context, 'write'>,
  controls: (set: (key: string) => (value: string) => void) => Child,
  compute: () => Promise<Child>,
): HTMLElement {
  const output = div('stack tight');
  let latest = 0;
  const update = async (): Promise<void> => {
    const turn = ++latest;
    const show = (content: Child, message = ''): void => {
      if (turn !== latest) return;
      fill(output, content);
      blameLabelled(inputs, message);
    };
    try {
      show(await compute());
    } catch (error) {
      if (error instanceof Stopped) show(hint('Stopped.'));
      else show(notice(messageOf(error), 'warn'), messageOf(error));
    }
  };
  const set = (key: string) => (value: string) => {
    context.write({ [key]: value });
    update();
  };
  const inputs = div('inputs', controls(set));
  update();
  return card(title, inputs, output);
}
