// Checks what was read from the sources against the compiler and the linker.
import { BuildError } from '../process.js';
import type { Boundary } from './read.js';

/** A C file that compiles for Wasm only if every value and offset is the one that TypeScript was given. */
export function assertionsOf({ enumerations, structures }: Boundary): string {
  const conditions = [
    ...enumerations.flatMap(({ constants }) => constants.map(([name, value]) => `${name} == ${value}`)),
    ...structures.flatMap(({ name, members }) => [
      `sizeof(${name}) == ${4 * members.length}`,
      ...members.map((member, i) => `offsetof(${name}, ${member.name}) == ${4 * i}`),
    ]),
  ];
  const lines = conditions.map((condition) => `_Static_assert(${condition}, "TypeScript assumes this");\n`);
  return `// Written by build.sh.\n#include "wasm/shared.h"\n\n${lines.join('')}`;
}

/** Throws unless a linked module has just the functions of these parts, each with its number of parameters. */
export function confirmExports(
  wasm: Uint8Array<ArrayBuffer>,
  boundary: Boundary,
  parts: readonly string[],
): void {
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(wasm));
  const linked = Object.entries(exports).flatMap(([name, value]) =>
    typeof value === 'function' ? `${name}/${value.length}` : [],
  );
  const declared = boundary.exports
    .filter(({ part }) => part === '' || parts.includes(part))
    .map(({ name, parameters }) => `${name}/${parameters.length}`);
  const odd = [...linked, ...declared].filter((each) => linked.includes(each) !== declared.includes(each));
  if (odd.length > 0) throw new BuildError(`a module and its declared exports differ in ${odd.join(', ')}`);
}
