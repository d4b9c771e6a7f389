import { barDrawing } from '../../charts/bars.js';
import { Figure } from '../../charts/figure.js';
import { type Child, card, el, fill, hint } from '../../ui/dom.js';
import { formatRatio, formatTime, plural } from '../../ui/format.js';
import type { Job } from '../../ui/run-panel.js';
import { type Column, numberColumn, Table } from '../../ui/table.js';
import { bench } from '../../worker/client.js';
import type { NativeFile, Pair } from '../../worker/race.js';
import { timeCell } from '../compare/results.js';

const MOST_BARS = 30;

const ratioOf = ({ wasm, native }: Pair): number => wasm.nanoseconds.median / native.nanoseconds.median;

const COLUMNS: readonly Column<Pair>[] = [
  { title: 'Curve', value: ({ wasm }) => wasm.curve },
  { title: 'Operation', value: ({ wasm }) => wasm.operation },
  { title: 'Method', value: ({ wasm }) => wasm.label },
  numberColumn(
    'WebAssembly',
    ({ wasm }) => wasm.nanoseconds.median,
    (time, { wasm }) => timeCell(time, wasm),
  ),
  numberColumn('Native', ({ native }) => native.nanoseconds.median, formatTime),
  numberColumn('Ratio', ratioOf, formatRatio, 'The time in WebAssembly over the native time'),
];

function takeaway(pairs: readonly Pair[]): Child {
  const ratios = pairs.map(ratioOf);
  const mean = Math.exp(ratios.reduce((sum, ratio) => sum + Math.log(ratio), 0) / ratios.length);
  return [
    el('b', {}, `WebAssembly takes ${formatRatio(mean)} the native time`),
    `, as the geometric mean of ${plural(pairs.length, 'row')} from ${formatRatio(Math.min(...ratios))} to ${formatRatio(Math.max(...ratios))}.`,
  ];
}

export function nativeJob({ comparison, code }: NativeFile, area: HTMLElement): Job {
  const { runtime, platform, cpu } = comparison.machine;
  const figure = new Figure();
  const draw = (): void => {
    const all = table.sorted();
    const bars = all.slice(0, MOST_BARS).map((pair) => ({
      name: pair.wasm.curve,
      detail: `${pair.wasm.operation}: ${pair.wasm.label}`,
      text: formatRatio(ratioOf(pair)),
      parts: [{ label: 'ratio', value: ratioOf(pair), series: 0 }],
      marker: 1,
    }));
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
    subject: `the file’s ${plural(comparison.rows.length, 'row')} in WebAssembly`,
    code,
    async run(report) {
      show([]);
      const { wasm, pairs, csv } = await bench.call('raceNative', comparison, (progress) => {
        report(progress.fraction);
        show(progress.pairs);
      });
      show(pairs);
      return {
        takeaway: takeaway(pairs),
        runtime: wasm.machine.runtime,
        timings: wasm.rows.map((row) => row.nanoseconds),
        result: { wasm, native: comparison },
        csv,
      };
    },
  };
}
