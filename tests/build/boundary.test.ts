// The generator of the boundary between C and TypeScript: what it writes, and that it stops at what it cannot vouch for.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { assertionsOf, confirmExports } from '../../scripts/build/boundary/confirm.js';
import { readBoundary, readExports, readShared } from '../../scripts/build/boundary/read.js';
import { typeScriptOf } from '../../scripts/build/boundary/typescript.js';
import { findEmscripten } from '../../scripts/build/emscripten.js';

const HEADER = `
typedef enum { RED, GREEN = 4, // a comment, with { braces }
  BLUE } colour;
typedef struct tag { const struct other *next; uint32_t width, *cells; colour tint; word rest[]; } tile;
enum { FIRST = 1, LIMIT = 9 };
SHARE(colour);
SHARE(tile);
SHARE(LIMIT);`;

const generate = (header: string, source = ''): string =>
  typeScriptOf({ exports: readExports(source, ''), ...readShared(header) });

test('writes constants, layouts and signatures', () => {
  const text = generate(HEADER, 'EXPORT(const tile *, paint)\n(tile *t, colour c,\n bool wet) { return t; }');
  for (const line of [
    'export const BLUE = 5;',
    'export const LIMIT = 9;',
    "export const TILE_LAYOUT: Layout<TileStruct> = ['next', 'width', 'cells', 'tint'];",
    "  paint(t: Pointer<'tile'>, c: Colour, wet: boolean): Pointer<'tile'>;",
  ]) {
    expect(text.split('\n')).toContain(line);
  }
});

test.each([
  ['typedef struct { bool flag; } s;\nSHARE(s);', '', /flag of s has the type bool/],
  ['typedef struct { word pair[2]; } s;\nSHARE(s);', '', /pair\[2\]. cannot cross/],
  ['typedef enum { A = 1 << 3 } e;\nSHARE(e);', '', /plain number/],
  ['SHARE(missing);', '', /no header defines it/],
  ['', 'EXPORT(uint64_t, wide)(void) {}', /result of wide has the type uint64_t/],
  ['', 'EXPORT(void, f)(byte_string s) {}', /s of f has the type byte_string/],
])('refuses what does not cross as one word: case %#', (header, source, cause) => {
  expect(() => generate(header, source)).toThrow(cause);
});

test('the compiler refuses a layout that differs from C', async () => {
  const { emcc, env } = await findEmscripten();
  const compiles = (boundary): boolean => {
    const flags = ['-std=c11', '-Iwasm-src', '-msimd128', '-fsyntax-only', '-xc', '-'];
    return spawnSync(emcc, flags, { env, input: assertionsOf(boundary) }).status === 0;
  };
  const boundary = readBoundary();
  const structures = boundary.structures.map((each) => ({ ...each, members: each.members.toReversed() }));
  expect([boundary, { ...boundary, structures }].map(compiles)).toEqual([true, false]);
});

test('a module is refused if its exports differ from those that were read', () => {
  const wasm = readFileSync('build/wasm/binary.wasm');
  const boundary = readBoundary();
  const exports = boundary.exports.map((each) => (each.name === 'take' ? { ...each, parameters: [] } : each));
  expect(() => confirmExports(wasm, { ...boundary, exports }, ['family', 'binary'])).toThrow(
    /in take\/1, take\/0$/,
  );
  expect(() => confirmExports(wasm, boundary, ['family'])).toThrow(/binary_convert/);
});
