// Writes what a release makes into tests/release: `tsx scripts/release/record.ts CHECKOUT`, where CHECKOUT is a built
// checkout of that release. Nothing in the records comes from this checkout's library.
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { openSite } from '../../tests/browser/site.js';
import {
  outcomeOfLink,
  outputOfCommand,
  outputOfProgram,
  RECORDS,
  rowsOfFlags,
} from '../../tests/release/observe.js';
import { FLAGS, LINKS, RESULTS } from './selections.js';
import { storedValues } from './values.js';

if (process.argv.length !== 3) {
  console.error('Usage: tsx scripts/release/record.ts CHECKOUT');
  process.exit(2);
}
const checkout = resolve(process.argv[2]);
const load = (entry: string) => import(pathToFileURL(join(checkout, `dist/${entry}.js`)).href);

function write(name: string, content: string | object): void {
  const text = typeof content === 'string' ? content : `${JSON.stringify(content, null, 1)}\n`;
  writeFileSync(join(RECORDS, name), text);
}

async function observeEach(keys: readonly string[], observe: (key: string) => Promise<object>) {
  const outcomes: Record<string, object> = {};
  for (const key of keys) outcomes[key] = await observe(key);
  return outcomes;
}

write('program.txt', await outputOfProgram(checkout, 'm'));
write('values.json', storedValues(await load('index'), await load('prime'), await load('keys')));
const entries = ['index', 'prime', 'extension', 'binary', 'lab', 'keys', 'pool'];
write('exports.json', await observeEach(entries, async (entry) => Object.keys(await load(entry))));
write('flags.json', await observeEach(FLAGS, (flags) => rowsOfFlags(checkout, flags)));

const { toCsv } = await load('lab');
for (const [name, line] of Object.entries(RESULTS)) {
  const saved = await outputOfCommand(checkout, `${line} --quick --json`);
  write(`${name}.json`, saved);
  write(`${name}.csv`, toCsv(JSON.parse(saved)));
}

const site = await openSite(join(checkout, 'dist/demo'));
write('links.json', await observeEach(LINKS, (link) => outcomeOfLink(site, link)));
await site.close();
