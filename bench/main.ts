// `npm run bench -- [--chromium] [--against CHECKOUT] [word ...]`: the library beside its peers, or beside another build
// of itself. Each word selects the rows that hold it.
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { APPLICATION_RACES } from './applications.js';
import { openChromium } from './chromium.js';
import { COUNTING_MEASUREMENTS } from './counting.js';
import { ENTRY_MEASUREMENTS } from './entries.js';
import { FORMULA_MEASUREMENTS } from './formulas.js';
import { KERNEL_MEASUREMENTS } from './kernels.js';
import { KNOWN_KEY_RACES } from './known-keys.js';
import { NATIVE_RACES } from './native-peers.js';
import { besideOtherBuild } from './other-build.js';
import { OWN_MEASUREMENTS, raced } from './own.js';
import { PORTABLE_RACES } from './portable.js';
import type { Result } from './race.js';
import { SMALL_RACES } from './small-operations.js';

const { values, positionals } = parseArgs({
  options: { chromium: { type: 'boolean' }, against: { type: 'string' } },
  allowPositionals: true,
});
const { runtime, measurements, close } = values.chromium
  ? await openChromium()
  : {
      runtime: `Node ${process.versions.node}, OpenSSL ${process.versions.openssl}`,
      measurements: values.against
        ? await besideOtherBuild(values.against)
        : [
            ...[
              ...PORTABLE_RACES,
              ...NATIVE_RACES,
              ...APPLICATION_RACES,
              ...KNOWN_KEY_RACES,
              ...SMALL_RACES,
            ].map(raced),
            ...OWN_MEASUREMENTS,
            ...KERNEL_MEASUREMENTS,
            ...FORMULA_MEASUREMENTS,
            ...ENTRY_MEASUREMENTS,
            ...COUNTING_MEASUREMENTS,
          ],
      close: () => {},
    };

const WIDTHS = [39, 25, 9, 9, 6, 13, 10];
const printRow = (cells) => console.log(`| ${cells.map((cell, i) => cell.padEnd(WIDTHS[i])).join(' | ')} |`);
const figure = (value) => String(Number(value.toPrecision(3)));

function cells({ work, peer, target, ours, theirs, unit, ratio }: Result) {
  const verdict = target === undefined ? '' : `${target} ${ratio.median >= target ? 'met' : 'MISSED'}`;
  const times = [ours, theirs].map((time) => `${figure(time)} ${unit}`);
  return [work, peer, ...times, figure(ratio.median), `${figure(ratio.low)}-${figure(ratio.high)}`, verdict];
}

console.log(
  `${runtime}; ${cpus()[0].model}, ${cpus().length} cores. A ratio is the peer's figure over ours.\n`,
);
printRow(['Work', 'Peer', 'Ours', 'Peer', 'Ratio', 'Quartiles', 'Target']);
printRow(WIDTHS.map((width) => '-'.repeat(width)));
try {
  for (const measurement of measurements) {
    const title = `${measurement.work} ${measurement.peer}`;
    if (positionals.length > 0 && !positionals.some((word) => title.includes(word))) continue;
    printRow(cells(await measurement.measure()));
  }
} finally {
  await close();
}
