import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { assertionsOf, confirmExports } from './boundary/confirm.js';
import type { Boundary } from './boundary/read.js';
import {
  analysisSources,
  COMMON_FLAGS,
  compile,
  coreSources,
  filesUnder,
  make,
  writeIfChanged,
} from './compile.js';
import { embedderWith } from './embed.js';
import { findEmscripten, findLinker } from './emscripten.js';
import { MODULES, type WasmModule } from './modules.js';
import { inParallel } from './process.js';

// -fno-builtin keeps short copy loops as vector moves: engines run memory.copy as a slow call.
const FLAGS = [...COMMON_FLAGS, '-msimd128', '-mbulk-memory', '-fno-builtin'];

// These sources choose their own vectors. LLVM's would be 64-bit products, which engines emulate slowly.
const HAND_VECTORISED = /\/(prime|extension|inversion|base|point|scalar|multiply|analysis)\//;

// Elsewhere the calls that -Oz leaves in place of inlined code pack no smaller.
const SHORTEST_UNDER_OZ = /\/(base|multiply|wasm)\/|\/(sha|power|euclid)\.c$/;

/** The kernels take nearly all the time, so they are always compiled for speed. */
function isForSize(source: string, module?: WasmModule): boolean {
  return module?.isForSize === true && !source.includes('/kernels/');
}

function flagsFor(source: string, module?: WasmModule): string[] {
  const vectors = HAND_VECTORISED.test(source) ? ['-fno-vectorize', '-fno-slp-vectorize'] : [];
  const forSize = SHORTEST_UNDER_OZ.test(source) ? '-Oz' : '-Os';
  return [...FLAGS, isForSize(source, module) ? forSize : '-O2', ...vectors];
}

const LINK_FLAGS = ['--no-entry', '--compress-relocations'];

// The stack comes first, so that overflowing it traps.
const STACK_FLAGS = ['--stack-first', '-z', 'stack-size=1048576'];

// The unpacker runs once and travels unpacked, so it is made short. It uses nothing that an old engine may lack, which
// leaves the error for such an engine to the module that it unpacks.
const UNPACKER_FOLDER = 'wasm-src/unpack';
const UNPACKER_FLAGS = [...COMMON_FLAGS, '-Oz', '-fno-builtin'];

const ASSERTIONS = 'build/generated/boundary_assertions.c';

/** Such a source is compiled once for each module, and decides what the linker keeps in it. */
function dependsOnModule(source: string): boolean {
  return source.endsWith('registry.c') || readFileSync(source, 'utf8').includes('#include "base/families.h"');
}

function sourcesOf({ parts }: WasmModule): string[] {
  const folders = ['', ...parts].map((part) => join('wasm-src/wasm', part));
  return [
    ...coreSources(),
    ...(parts.includes('analysis') ? analysisSources() : []),
    ...filesUnder('wasm-src/wasm', '.c').filter((path) => folders.includes(dirname(path))),
  ];
}

/** Builds each module, checks it against the boundary, and embeds it in the TypeScript sources. */
export async function buildWasm(boundary: Boundary): Promise<void> {
  const { emcc, env } = await findEmscripten();
  const linker = await findLinker({ emcc, env });
  // Function names serve profilers.
  const strip = process.env.FIELDCURVES_NAMES ? '--strip-debug' : '--strip-all';
  const compileShared = (source: string): Promise<string> =>
    compile([emcc, ...flagsFor(source)], source, 'build/wasm/shared', env);
  writeIfChanged(ASSERTIONS, assertionsOf(boundary));
  await compileShared(ASSERTIONS);
  const link = async (name: string, objects: readonly string[], flags: readonly string[]) => {
    const output = `build/wasm/${name}.wasm`;
    return readFileSync(await make(output, objects, [linker, ...flags, ...objects, '-o', output], env));
  };
  const unpacker = await inParallel(filesUnder(UNPACKER_FOLDER, '.c'), (source) =>
    compile([emcc, ...UNPACKER_FLAGS], source, 'build/wasm/shared', env),
  );
  const embed = embedderWith(await link('unpacker', unpacker, [...LINK_FLAGS, '--strip-all']));
  for (const module of MODULES) {
    const { name, flags, parts } = module;
    const objects = await inParallel(sourcesOf(module), (source) =>
      dependsOnModule(source) || isForSize(source, module)
        ? compile([emcc, ...flagsFor(source, module), ...flags], source, `build/wasm/${name}`, env)
        : compileShared(source),
    );
    const wasm = await link(name, objects, [...LINK_FLAGS, ...STACK_FLAGS, strip]);
    confirmExports(wasm, boundary, parts);
    embed(name, wasm);
  }
}
