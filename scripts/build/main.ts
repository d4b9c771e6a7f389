import { readBoundary } from './boundary/read.js';
import { typeScriptOf } from './boundary/typescript.js';
import { writeIfChanged } from './compile.js';
import { explanationsModule } from './explanations.js';
import { buildPackage } from './package.js';
import { BuildError } from './process.js';
import { buildWasm } from './wasm.js';

const usage = (variants: readonly string[]): string => `Usage: ./build.sh [target]

  package           the WebAssembly modules and dist (the default)
  wasm              the WebAssembly modules alone
  fuzz              the libFuzzer programs, with clang
  native [variant]  the static library, its header, the benchmark and the tests; variants: ${variants.join(', ')}`;

async function build([target = 'package', variant = '64']: string[]): Promise<void> {
  const boundary = readBoundary();
  writeIfChanged('ts/runtime/generated/boundary.ts', typeScriptOf(boundary));
  writeIfChanged('ts/runtime/generated/explanations.ts', explanationsModule());
  if (target === 'package') return buildWasm(boundary).then(buildPackage);
  if (target === 'wasm') return buildWasm(boundary);
  // The native builds use parts of the library, which import the files that were just written.
  const { buildNative, NATIVE_TARGETS } = await import('./native.js');
  const { buildFuzzers } = await import('./fuzz.js');
  const help = usage(Object.keys(NATIVE_TARGETS));
  if (target === 'native') await buildNative(variant);
  else if (target === 'fuzz') await buildFuzzers();
  else if (target === '--help') console.log(help);
  else throw new BuildError(`unknown target ${target}\n\n${help}`);
}

try {
  await build(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof BuildError)) throw error;
  console.error(error.message);
  process.exit(1);
}
