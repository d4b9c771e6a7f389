// What an entry costs: its size in a bundle, its start, and a single curve's speed beside the same curve's in its family.
import { execFileSync } from 'node:child_process';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { type Measurement, raced } from './own.js';
import { library, protocolRaces } from './protocols.js';
import { summarise } from './race.js';

function firstSignature(entry: string): number {
  const program = `const [message, key, start] = [new Uint8Array(32), new Uint8Array(32).fill(1), performance.now()];
    (await import('${entry}')).p256.sign(message, key);
    console.log(performance.now() - start);`;
  return Number(execFileSync(process.execPath, ['--input-type=module', '-e', program], { encoding: 'utf8' }));
}

function start(entry: string, target: number): Measurement {
  const title = { work: `import /${entry}, and a first signature`, peer: '@noble/curves' };
  const round = () => [`fieldcurves/${entry}`, '@noble/curves/nist.js'].map(firstSignature);
  return {
    ...title,
    measure: async () => summarise({ ...title, target }, Array.from({ length: 21 }, round), 'ms'),
  };
}

function size(what: string, contents: string, kilobytes: number): Measurement {
  const title = { work: `${what}, gzipped`, peer: 'the budget' };
  const measure = async () => {
    const stdin = { contents, resolveDir: process.cwd() };
    const [bundle] = buildSync({
      stdin,
      bundle: true,
      minify: true,
      format: 'esm',
      write: false,
    }).outputFiles;
    return summarise({ ...title, target: 1 }, [[gzipSync(bundle.contents).length / 1000, kilobytes]], 'KB');
  };
  return { ...title, measure };
}

/** Both run the same code, so the target is parity, less what two runs of one program differ by. */
async function besideFamily(entry: string): Promise<Measurement[]> {
  const [single, named] = await Promise.all(
    [entry, 'prime'].map(async (from) => (await import(`fieldcurves/${from}`))[entry]),
  );
  const theirs = { name: 'fieldcurves/prime', ways: [library(named)] };
  return protocolRaces(`/${entry}`, single, library(single), theirs, Array(4).fill(0.95)).map(raced);
}

const SINGLE = "export * from 'fieldcurves/p256';";

export const ENTRY_MEASUREMENTS: Measurement[] = [
  start('p256', 3.33),
  start('prime', 2),
  size('/p256', SINGLE, 45),
  size(
    '/p256 with key files',
    `${SINGLE} export { importKeyFor, exportKeyFor } from 'fieldcurves/keys';`,
    75,
  ),
  size('/ed25519', "export * from 'fieldcurves/ed25519';", 55),
  size('p256 of /prime', "export { p256 } from 'fieldcurves/prime';", 130),
  ...(await Promise.all(['p256', 'p384', 'p521', 'secp256k1'].map(besideFamily))).flat(),
];
