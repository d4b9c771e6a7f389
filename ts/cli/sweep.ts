import { toCsv } from '../lab/formats/to-csv.js';
import { toLatex } from '../lab/formats/to-latex.js';
import { toText } from '../lab/formats/to-text.js';
import { listSweeps, sweep } from '../lab/sweeps/sweep.js';
import type { SweepName } from '../lab/types.js';
import { type Command, QUICK_FLAG, RESULT_FLAGS, usageError } from './arguments.js';
import { formulasFor } from './formulas.js';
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
    formula: { value: 'FILE', help: 'coordinates of your own, for a sweep that runs on a curve' },
    ...QUICK_FLAG,
    ...RESULT_FLAGS,
  },
  examples: ['sweep window --curve secp256k1', 'sweep karatsuba --csv'],
  async run(given) {
    const format = given.format(['json', 'csv', 'latex']);
    const name = given.one('name') as SweepName | undefined;
    if (!name) throw usageError(`name a sweep: ${NAMES.join(', ')}`);
    const [coordinates, ...more] = formulasFor(given);
    if (more.length > 0) throw usageError('a sweep takes one system of formulas');
    const options = { name, curve: given.one('curve'), coordinates, quick: given.has('quick') };
    const result = await withProgress((show) =>
      sweep({ ...options, onProgress: ({ fraction }) => show(fraction, name) }),
    );
    return { text: toText, json: formatJson, csv: toCsv, latex: toLatex }[format](result);
  },
};
