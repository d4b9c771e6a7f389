import { toCsv } from '../lab/formats/to-csv.js';
import { toLatex } from '../lab/formats/to-latex.js';
import { toText } from '../lab/formats/to-text.js';
import { reproductionMarkdown } from '../lab/papers/render.js';
import { listPapers, reproduce } from '../lab/papers/reproduce.js';
import { type Command, QUICK_FLAG, RESULT_FLAGS } from './arguments.js';
import { formatJson } from './json.js';
import { withProgress } from './progress.js';

const WRITERS = {
  text: toText,
  json: formatJson,
  csv: toCsv,
  latex: toLatex,
  markdown: reproductionMarkdown,
};

export const reproduceCommand: Command = {
  name: 'reproduce',
  summary: "Measures the papers' tables again, and judges their claims",
  positional: 'paper',
  flags: {
    paper: {
      value: 'NAME',
      help: `${listPapers()
        .map(({ paper }) => paper)
        .join(', ')}; by default all`,
    },
    table: { value: 'NAME', help: "one of a paper's tables; 'fieldcurves list papers' gives them all" },
    ...QUICK_FLAG,
    ...RESULT_FLAGS,
    markdown: { help: 'print Markdown' },
  },
  examples: [
    'reproduce --quick',
    'reproduce --paper lim-hwang-fields --table 7',
    'reproduce hoshino --markdown',
  ],
  async run(given) {
    const write = WRITERS[given.format(['json', 'csv', 'latex', 'markdown'])];
    const options = { paper: given.one('paper'), table: given.one('table'), quick: given.has('quick') };
    const result = await withProgress((show) =>
      reproduce({
        ...options,
        onProgress: ({ done, total, table }) => show(done / total, `${table.paper}: ${table.title}`),
      }),
    );
    return write(result);
  },
};
