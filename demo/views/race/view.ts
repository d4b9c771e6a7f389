import { Link } from '../../link.js';
import { field, radios } from '../../ui/controls.js';
import { card, div, el, fill, hint, messageOf } from '../../ui/dom.js';
import { RunPanel } from '../../ui/run-panel.js';
import { desk } from '../../worker/client.js';
import type { NativeFile } from '../../worker/race.js';
import type { View } from '../view.js';
import { librariesJob } from './libraries.js';
import { nativeJob } from './native.js';

const MOST_FILE_MIB = 8;
const RIVALS = [
  { value: 'libraries', label: 'Other libraries', detail: '@noble/curves and this browser’s WebCrypto' },
  { value: 'native', label: 'The native build', detail: 'The same C, from the JSON of its benchmark' },
];
const NATIVE_COMMANDS = './build.sh native\nbuild/native-64/bench > native.json';

/** A file as it was when it was chosen. Reading it again later would fail if it had changed. */
interface Chosen {
  readonly name: string;
  readonly content: Promise<NativeFile>;
}

async function read(file: File): Promise<NativeFile> {
  if (file.size > MOST_FILE_MIB * 2 ** 20) throw new Error(`it is larger than ${MOST_FILE_MIB} MiB`);
  return desk.call('readNative', await file.text());
}

export const raceView: View = {
  name: 'race',
  label: 'Race',
  title: 'How does it compare with other code?',
  introduction:
    'The protocols run beside other libraries in the same interleaved rounds, or beside the native build.',
  keys: ['against', 'curve'],
  start: Link.parse('race?against=libraries&curve=P-256'),

  open({ settings, results, go }) {
    const panel = new RunPanel();
    const area = div('stack');

    let file: Chosen | undefined;
    const status = el('span', { role: 'status' });
    let latest: Link;
    const input = el('input', {
      type: 'file',
      accept: '.json,application/json',
      change() {
        const picked = input.files?.[0];
        if (!picked) return;
        file = { name: picked.name, content: read(picked) };
        // The failure is reported when the view awaits it.
        file.content.catch(() => {});
        // A browser announces no change for the file that the control already holds, even if it was written anew.
        input.value = '';
        fill(status, `Chosen: ${picked.name}. `);
        go(latest);
      },
    });

    const loader = card(
      'The native build',
      hint('Run its benchmark on this machine, in a clone of fieldcurves:'),
      el('pre', {}, NATIVE_COMMANDS),
      field('Native benchmark’s JSON', input, [status, 'It is read here, and not uploaded.']),
    );
    fill(results, loader, panel.element, area);

    return panel.preparing(async (link, signal) => {
      latest = link;
      fill(area);
      const { against = 'libraries', curve = 'P-256' } = link.pick(['against', 'curve']);
      loader.hidden = against !== 'native';
      const curves = await desk.call('raceCurves', undefined);
      if (signal.aborted) return;
      fill(
        settings,
        radios('Against', RIVALS, against, (value) => go(link.with({ against: value }))),
        against === 'libraries' && [
          radios('Curve', curves, curve, (value) => go(link.with({ curve: value }))),
          hint(
            'Each rival’s results are first checked against those of fieldcurves. All get uncompressed public keys. WebCrypto is the browser’s native code: its keys are imported beforehand, and its time includes the wait for each promise.',
          ),
        ],
      );
      if (against === 'libraries') {
        if (curves.some(({ value }) => value === curve)) return panel.start(librariesJob(curve, area));
        return panel.refuse(
          `The link’s curve is not in the race. The choices are ${curves.map(({ value }) => value).join(', ')}.`,
        );
      }
      if (against !== 'native') return panel.refuse('The link’s rival must be libraries or native.');
      if (!file)
        return panel.invite(
          'Load the JSON of the native benchmark, and its rows are measured again here in WebAssembly.',
        );
      try {
        const native = await file.content;
        if (!signal.aborted) await panel.start(nativeJob(native, area));
      } catch (error) {
        if (!signal.aborted) panel.refuse(`${file.name} cannot be used: ${messageOf(error)}`);
      }
    });
  },
};
