import { toCsv } from '../lab/formats/to-csv.js';
import { toText } from '../lab/formats/to-text.js';
import { listSweeps, sweep } from '../lab/sweeps/sweep.js';
import type { SweepName } from '../lab/types.js';
import { type Command, FORMAT_FLAGS, QUICK_FLAG, usageError } from './arguments.js';
import { formatJson } from './json.js';
import { withProgress } from './progress.js';

const NAMES = listSweeps().map((info) => info.name);

export const sweepCommand: Command = {
  name: 'sweep',
  summary: 'Shows how time depends on one parameter',
  positional: 'name',
  flags: {
    name: { value: 'NAME', help: NAMES.join(', ') },
    curve: { value: 'NAME', help: 'for a sweep that runs on a curve' },
    ...QUICK_FLAG,
    ...FORMAT_FLAGS,
  },
  examples: ['sweep window --curve secp256k1', 'sweep karatsuba --csv'],
  async run(given) {
    const format = given.format(['json', 'csv']);
    const name = given.one('name') as SweepName | undefined;
    if (!name) throw usageError(`name a sweep: ${NAMES.join(', ')}`);
    const options = { name, curve: given.one('curve'), quick: given.has('quick') };
    const result = await withProgress((show) =>
      sweep({ ...options, onProgress: ({ fraction }) => show(fraction, name) }),
    );
    return { text: toText, json: formatJson, csv: toCsv }[format](result);
  },
};
