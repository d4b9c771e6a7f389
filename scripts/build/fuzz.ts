import { basename } from 'node:path';
import { COMMON_FLAGS, compile, coreSources, FAMILIES, familyFlag, filesUnder, make } from './compile.js';
import { writeNamedCurves } from './named-curves.js';
import { NATIVE_TARGETS } from './native.js';
import { inParallel } from './process.js';

const FOLDER = 'build/fuzz';

/** Builds libFuzzer programs against the kernels that Wasm runs, and resolves to their paths. */
export async function buildFuzzers(programs = filesUnder('tests/fuzz', '_fuzz.c')): Promise<string[]> {
  const sanitized = ['clang', ...COMMON_FLAGS, ...FAMILIES.map(familyFlag), ...NATIVE_TARGETS.sanitize];
  // The comparisons are those of loop counters, so tracing them would cost time and guide nothing.
  const coverage = ['-fsanitize=fuzzer-no-link', '-fno-sanitize-coverage=trace-cmp'];
  const compiler = [...sanitized, ...coverage, '-gline-tables-only', '-DFC_GUARD_ARENA=1'];
  writeNamedCurves();
  const sources = [
    ...coreSources(),
    ...filesUnder('wasm-src/native', '.c').filter((path) => !path.includes('/bench/')),
  ];
  const objects = await inParallel(sources, (source) => compile(compiler, source, FOLDER));
  return inParallel(programs, async (source) => {
    const inputs = [await compile(compiler, source, FOLDER), ...objects];
    const program = `${FOLDER}/${basename(source, '_fuzz.c')}`;
    return make(program, inputs, [...sanitized, '-fsanitize=fuzzer', ...inputs, '-o', program]);
  });
}
