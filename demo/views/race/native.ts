import { barDrawing } from '../../charts/bars.js';
import { Figure } from '../../charts/figure.js';
import { card, el, fill, hint } from '../../ui/dom.js';
import { DISTURBED, formatRatio, plural } from '../../ui/format.js';
import type { Job } from '../../ui/run-panel.js';
import { type Column, labelColumn, numberColumn, Table } from '../../ui/table.js';
import { bench } from '../../worker/client.js';
import type { NativeFile } from '../../worker/race.js';
import { timeColumn } from '../timing.js';
import { nameOfPair, nativeSummary, type Pair, ratioToNative } from './findings.js';

const MOST_BARS = 30;

const workOf = (pair: Pair): string => `${pair.wasm.operation}: ${nameOfPair(pair)}`;

const COLUMNS: readonly Column<Pair>[] = [
  labelColumn('Curve', ({ wasm }) => wasm.curve),
  labelColumn('Method', workOf),
  numberColumn('Ratio', ratioToNative, formatRatio, 'The time in WebAssembly over the native time'),
  timeColumn('WebAssembly', ({ wasm }) => wasm.nanoseconds),
  timeColumn('Native', ({ native }) => native.nanoseconds),
];

export function nativeJob({ comparison, code }: NativeFile, area: HTMLElement): Job {
  const { runtime, platform, cpu } = comparison.machine;
  const figure = new Figure();
  const draw = (): void => {
    const all = table.sorted();
    const bars = all.slice(0, MOST_BARS).map((pair) => {
      const ratio = ratioToNative(pair);
      const parts = [{ label: 'ratio', value: ratio ?? 0, series: 0 }];
      return {
        name: pair.wasm.curve,
        detail: workOf(pair),
        text: ratio ? formatRatio(ratio) : DISTURBED,
        parts,
        marker: 1,
      };
    });
    const scope = all.length > bars.length ? ` (the table’s first ${bars.length} of ${all.length} rows)` : '';
    if (bars.length > 0)
      figure.draw(
        barDrawing(
          `Time in WebAssembly over native time${scope}`,
          bars,
          [{ label: 'as fast as native', symbol: '◇' }],
          formatRatio,
        ),
      );
    else figure.clear();
  };
  const table = new Table<Pair>('Results', undefined, draw);
  const origin = hint(
    `The file is from ${[runtime, platform, cpu].filter(Boolean).join(', ')}. The ratios mean something only if that is this machine.`,
  );
  fill(area, figure.element, card('Results', table.element, origin));
  const show = (pairs: readonly Pair[]): void => {
    table.show(COLUMNS, pairs);
    draw();
  };

  return {
    name: 'native',
    subject: `the file’s ${plural(comparison.rows.filter((row) => !row.rival).length, 'row')} in WebAssembly`,
    code,
    async run(report) {
      show([]);
      const { wasm, pairs, csv } = await bench.call('raceNative', comparison, (progress) => {
        report(progress.fraction);
        show(progress.pairs);
      });
      show(pairs);
      const { lead, rest, cautions } = nativeSummary(pairs);
      return {
        takeaway: [el('b', {}, lead), rest],
        cautions,
        runtime: wasm.machine.runtime,
        result: { wasm, native: comparison },
        csv,
      };
    },
  };
}
