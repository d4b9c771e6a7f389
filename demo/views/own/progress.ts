// Long analyses run in a worker of their own, so that the other cards go on answering.
import type { AnalysisProgress } from 'fieldcurves/analysis';
import { button } from '../../ui/controls.js';
import { div, el, fill } from '../../ui/dom.js';
import { Client } from '../../worker/client.js';

export const analyst = new Client();

/** Shows a progress bar and Stop in `place` while the work lasts. After Stop it rejects with `Stopped`. */
export async function withProgress<T>(
  place: HTMLElement,
  work: (report: (progress: AnalysisProgress) => void) => Promise<T>,
): Promise<T> {
  const bar = el('progress', { max: 1, value: 0, 'aria-label': 'Progress' });
  const status = el('span', { class: 'hint' }, 'Starting…');
  const stop = button('Stop', () => analyst.stop());
  const panel = div('stack tight working', bar, div('row', stop, status));
  const began = performance.now();
  // The keyboard's focus passes from the button that started the work to Stop, and then to the outcome.
  const hadFocus = place.contains(document.activeElement);
  fill(place, panel);
  if (hadFocus) stop.focus();
  try {
    return await work(({ stage, fraction }) => {
      bar.value = fraction;
      fill(status, `${Math.round((performance.now() - began) / 1000)} s · ${stage}`);
    });
  } finally {
    if (document.activeElement === stop) {
      place.tabIndex = -1;
      place.focus({ preventScroll: true });
    }
    panel.remove();
  }
}
