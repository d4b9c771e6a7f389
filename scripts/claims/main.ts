// Writes docs/claims.md. It should run on a quiet machine; --quick gives a rough draft.
import { writeFileSync } from 'node:fs';
import { reproduceOn } from '../../ts/lab/papers/reproduce.js';
import { describeMachine } from '../../ts/lab/timing/machine.js';
import { buildNative } from '../build/native.js';
import { withNativeRunner } from './native.js';
import { claimsPage } from './page.js';

const PAGE = 'docs/claims.md';

const options = { quick: process.argv.includes('--quick') };
await buildNative('64');
const wasm = await reproduceOn({ machine: describeMachine(), claimsOnly: true }, options);
const native = await withNativeRunner('build/native-64/bench', (runner) =>
  reproduceOn({ ...runner, claimsOnly: true }, options),
);
writeFileSync(PAGE, claimsPage(wasm, native, `npm run docs:claims${options.quick ? ' -- --quick' : ''}`));
console.log(`Wrote ${PAGE}.`);
