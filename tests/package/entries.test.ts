// What each entry of the built package loads.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

/** The text of a file in dist and of all that it imports, by name. Other packages have no text. */
function load(name: string, files = new Map<string, string>()): Map<string, string> {
  if (files.has(name)) return files;
  const text = name.startsWith('./') ? readFileSync(`dist/${name}`, 'utf8') : '';
  files.set(name, text);
  for (const [, imported] of text.matchAll(/^(?:import|export) (?:.* from )?"(.+)";$/gm))
    load(imported, files);
  return files;
}

test.each([
  ['prime', 1, []],
  ['extension', 1, []],
  ['binary', 1, []],
  ['p256', 1, []],
  ['p384', 1, []],
  ['p521', 1, []],
  ['secp256k1', 1, []],
  ['ed25519', 1, []],
  ['compat-tiny-secp256k1', 1, []],
  ['compat-noble-v1', 2, []],
  ['pool', 0, []],
  ['index', 3, []],
  ['lab', 3, []],
  ['keys', 3, []],
  ['analysis', 4, []],
])('%s loads %i Wasm modules and the packages %j', (entry, modules, packages) => {
  const files = load(`./${entry}.js`);
  expect([...files.values()].join().match(/^(var|const) encodedModule\b/gm) ?? []).toHaveLength(modules);
  expect([...files.keys()].filter((name) => !name.startsWith('./'))).toEqual(packages);
});
