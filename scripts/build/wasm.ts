import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { EMBEDDING } from '../../ts/runtime/embedded.js';
import { assertionsOf, confirmExports } from './boundary/confirm.js';
import type { Boundary } from './boundary/read.js';
import { COMMON_FLAGS, compile, coreSources, filesUnder, make, writeIfChanged } from './compile.js';
import { findEmscripten, findLinker } from './emscripten.js';
import { MODULES, type WasmModule } from './modules.js';
import { inParallel } from './process.js';

// -fno-builtin keeps short copy loops as vector moves: engines run memory.copy as a slow call.
const FLAGS = [...COMMON_FLAGS, '-O2', '-msimd128', '-mbulk-memory', '-fno-builtin'];

// These sources choose their own vectors. LLVM's would be 64-bit products, which engines emulate slowly.
const HAND_VECTORISED = /\/(prime|extension|inversion|base|point|scalar|multiply)\//;

function flagsFor(source: string): string[] {
  return HAND_VECTORISED.test(source) ? [...FLAGS, '-fno-vectorize', '-fno-slp-vectorize'] : FLAGS;
}

// The stack comes first, so that overflowing it traps.
const LINK_FLAGS = ['--no-entry', '--stack-first', '-z', 'stack-size=1048576', '--compress-relocations'];

const ASSERTIONS = 'build/generated/boundary_assertions.c';

/** A registry is compiled once for each module, and decides what the linker keeps in it. */
function isRegistry(source: string): boolean {
  return source.endsWith('registry.c');
}

function sourcesOf({ parts }: WasmModule): string[] {
  const folders = ['', ...parts].map((part) => join('wasm-src/wasm', part));
  return [
    ...coreSources(),
    ...filesUnder('wasm-src/wasm', '.c').filter((path) => folders.includes(dirname(path))),
  ];
}

function encode(wasm: Buffer): string {
  const { first, single, characters } = EMBEDDING;
  const spell = (number: number): string => {
    const beyond = number - single;
    const digits = beyond < 0 ? [number] : [single + Math.floor(beyond / characters), beyond % characters];
    return String.fromCharCode(...digits.map((digit) => first + digit));
  };
  const uses = new Uint32Array(256);
  for (const byte of wasm) uses[byte]++;
  const commonestFirst = [...uses.keys()].sort((a, b) => uses[b] - uses[a]);
  const spellings = Array.from(uses, (_, byte) => spell(commonestFirst.indexOf(byte)));
  return [...commonestFirst.map(spell), ...Array.from(wasm, (byte) => spellings[byte])].join('');
}

function embed(name: string, wasm: Buffer): void {
  const text = `// Written by build.sh.\nexport const encodedModule: string = ${JSON.stringify(encode(wasm))};\n`;
  writeIfChanged(`ts/runtime/generated/${name}.ts`, text);
  const kilobytes = (bytes: number): string => `${(bytes / 1000).toFixed(0)} KB`;
  console.error(
    `${name}.wasm: ${kilobytes(wasm.length)}, embedded and gzipped ${kilobytes(gzipSync(text).length)}`,
  );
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
  for (const module of MODULES) {
    const { name, flags, parts } = module;
    const objects = await inParallel(sourcesOf(module), (source) =>
      isRegistry(source)
        ? compile([emcc, ...FLAGS, ...flags], source, `build/wasm/${name}`, env)
        : compileShared(source),
    );
    const output = `build/wasm/${name}.wasm`;
    await make(output, objects, [linker, ...LINK_FLAGS, strip, ...objects, '-o', output], env);
    const wasm = readFileSync(output);
    confirmExports(wasm, boundary, parts);
    embed(name, wasm);
  }
}
