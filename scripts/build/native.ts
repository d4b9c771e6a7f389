import { basename } from 'node:path';
import { COMMON_FLAGS, compile, coreSources, FAMILIES, familyFlag, filesUnder, make } from './compile.js';
import { writeNamedCurves } from './named-curves.js';
import { BuildError, inParallel } from './process.js';

const SANITIZERS = ['-fsanitize=address,undefined', '-fno-sanitize-recover=all'];
const VECTOR_UNIT = process.arch === 'x64' ? ['-msse4.1'] : [];

/** Compiler flags of each native target. Without FC_WIDE, the kernels are those that Wasm runs. */
export const NATIVE_TARGETS: Readonly<Record<string, readonly string[]>> = {
  '64': ['-O2', '-march=native', '-DFC_WIDE=1'],
  '32': ['-O2', '-DFC_PORTABLE=1'],
  sanitize: ['-O1', ...VECTOR_UNIT, ...SANITIZERS, '-DFC_CHECK=1'],
  valgrind: ['-O2', '-gdwarf-4', ...VECTOR_UNIT, '-DFC_VALGRIND=1'],
};

/** Builds the static library and the test programs into build/native-<target>. */
export async function buildNative(target: string): Promise<void> {
  if (!Object.hasOwn(NATIVE_TARGETS, target)) {
    throw new BuildError(`unknown native target ${target}: use ${Object.keys(NATIVE_TARGETS).join(', ')}`);
  }
  const folder = `build/native-${target}`;
  const compiler = [
    process.env.CC ?? 'cc',
    ...COMMON_FLAGS,
    ...FAMILIES.map(familyFlag),
    ...NATIVE_TARGETS[target],
  ];
  writeNamedCurves();
  const sources = [...coreSources(), 'wasm-src/native/named.c'];
  const objects = await inParallel(sources, (source) => compile(compiler, source, folder));
  const library = `${folder}/libfieldcurves.a`;
  await make(library, objects, ['sh', '-c', 'rm -f "$0" && ar rcs "$0" "$@"', library, ...objects]);
  const programs = target === 'valgrind' ? ['tests/c/constant_time.c'] : filesUnder('tests/c', '_test.c');
  await inParallel(programs, async (source) => {
    const inputs = [await compile(compiler, source, folder), library];
    const program = `${folder}/${basename(source, '.c')}`;
    await make(program, inputs, [...compiler, ...inputs, '-o', program]);
  });
}
