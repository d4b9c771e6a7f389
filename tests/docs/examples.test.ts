// Runs every JavaScript example of the README and the docs against the built package, and follows every link.
import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, test } from 'vitest';

const PAGES = ['README.md', 'SECURITY.md', ...readdirSync('docs').map((name) => `docs/${name}`)].filter(
  (path) => path.endsWith('.md'),
);

const withoutCode = (path) => readFileSync(path, 'utf8').replace(/^```[\s\S]*?^```/gm, '');
const squeezed = (text) => text.replace(/\s+/g, '');

function anchors(path) {
  const headings = withoutCode(path).match(/^#+ .*/gm) ?? [];
  return headings.map((line) =>
    line
      .replace(/^#+ /, '')
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}

describe.each(PAGES)('%s', (page) => {
  const examples = [...readFileSync(page, 'utf8').matchAll(/^```js\n([\s\S]*?)^```/gm)].map(
    ([, code]) => code,
  );

  test.each(examples)('example %# runs, and prints the plain values that its comments show', async (code) => {
    const { stdout } = await promisify(execFile)(process.execPath, ['--input-type=module', '--eval', code]);
    const shown = [...code.matchAll(/console\.log\(.*\); \/\/ ((?:true|false|[-\d[{]).*)/g)].map(
      ([, text]) => text,
    );
    const exact = shown.filter((text) => !text.includes('...'));
    expect(exact.filter((text) => !squeezed(stdout).includes(squeezed(text)))).toEqual([]);
    expect(stdout).not.toMatch(/^false$/m);
  });

  test('links lead somewhere', () => {
    const links = [...withoutCode(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)];
    const broken = links.filter(([, file, anchor]) => {
      const target = file ? join(dirname(page), file) : page;
      return !existsSync(target) || (anchor !== undefined && !anchors(target).includes(anchor));
    });
    expect(broken.map(([link]) => link)).toEqual([]);
  });
});

test("every function that the lab's manual names exists", async () => {
  const exported = Object.keys({
    ...(await import('../../ts/index.js')),
    ...(await import('../../ts/lab/index.js')),
  });
  const named = [...withoutCode('docs/lab.md').matchAll(/`(\w+)\(/g)].map(([, name]) => name);
  expect(named).toContain('toText');
  expect(named.filter((name) => !exported.includes(name))).toEqual([]);
});
