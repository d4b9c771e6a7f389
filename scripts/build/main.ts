import { buildFuzzers } from './fuzz.js';
import { buildNative, NATIVE_TARGETS } from './native.js';
import { buildPackage } from './package.js';
import { BuildError } from './process.js';
import { buildWasm } from './wasm.js';

const USAGE = `Usage: ./build.sh [target]

  package           the WebAssembly modules and dist (the default)
  wasm              the three WebAssembly modules alone
  fuzz              the libFuzzer programs, with clang
  native [variant]  the static library, its header, the benchmark and the tests; variants: ${Object.keys(NATIVE_TARGETS).join(', ')}`;

async function build([target = 'package', variant = '64']: string[]): Promise<void> {
  if (target === 'package') await buildWasm().then(buildPackage);
  else if (target === 'wasm') await buildWasm();
  else if (target === 'native') await buildNative(variant);
  else if (target === 'fuzz') await buildFuzzers();
  else if (target === '--help') console.log(USAGE);
  else throw new BuildError(`unknown target ${target}\n\n${USAGE}`);
}

try {
  await build(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof BuildError)) throw error;
  console.error(error.message);
  process.exit(1);
}
