// npm run endurance -- [stage ...]. Each stage runs in a process of its own, under a cap on its memory.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

/** In MiB: the JavaScript heap, and the memory of each Wasm module. */
const CAPS: Readonly<Record<string, { heap: number; wasm: number }>> = {
  limits: { heap: 128, wasm: 16 },
  operations: { heap: 128, wasm: 64 },
  definitions: { heap: 128, wasm: 64 },
  'largest-fields': { heap: 128, wasm: 64 },
  'largest-tables': { heap: 128, wasm: 256 },
  'largest-batches': { heap: 2048, wasm: 64 },
  counts: { heap: 128, wasm: 256 },
};

const stages = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(CAPS);
if (!stages.every((stage) => Object.hasOwn(CAPS, stage))) {
  console.error(`The stages are ${Object.keys(CAPS).join(', ')}`);
  process.exit(2);
}

const failed = stages.filter((stage) => {
  const { heap, wasm } = CAPS[stage];
  console.log(`\n== ${stage}, with at most ${heap} MiB of heap and ${wasm} MiB for each Wasm module`);
  const flags = ['--expose-gc', `--max-old-space-size=${heap}`, `--wasm-max-mem-pages=${16 * wasm}`];
  const script = fileURLToPath(new URL(`${stage}.ts`, import.meta.url));
  return spawnSync(process.execPath, [...flags, '--import=tsx', script], { stdio: 'inherit' }).status !== 0;
});
console.log(failed.length > 0 ? `\nFailed: ${failed.join(', ')}` : '\nEvery stage passed.');
process.exitCode = Math.sign(failed.length);
