// What a user sees of a built checkout. The recorder points these at a release, and the tests at this checkout.
import { execFile } from 'node:child_process';
import { copyFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { runInNewContext } from 'node:vm';
import type { Site } from '../browser/site.js';

/** What the release left behind. These files are never edited. */
export const RECORDS = join(import.meta.dirname, '0.1.0');

async function node(checkout: string, ...args: string[]): Promise<string> {
  try {
    return (await promisify(execFile)(process.execPath, args, { cwd: checkout })).stdout;
  } catch (error) {
    throw new Error(`${(error as Error).message}\n${(error as { stdout?: string }).stdout}`);
  }
}

/** Compiles the release's program strictly, as an ES module or as CommonJS, and gives what it prints. */
export async function outputOfProgram(checkout: string, kind: 'm' | 'c'): Promise<string> {
  // Inside the checkout, the name fieldcurves resolves through the package's own exports.
  mkdirSync(join(checkout, 'build/release'), { recursive: true });
  const source = `build/release/program.${kind}ts`;
  copyFileSync(join(RECORDS, 'program.ts'), join(checkout, source));
  const options = [
    '--strict',
    '--target',
    'es2022',
    '--module',
    'nodenext',
    '--skipLibCheck',
    '--types',
    'node',
  ];
  await node(checkout, 'node_modules/typescript/bin/tsc', ...options, source);
  return node(checkout, source.replace(/ts$/, 'js'));
}

export function outputOfCommand(checkout: string, line: string): Promise<string> {
  return node(checkout, 'dist/cli.js', ...line.split(' '));
}

/**
 * The rows that the flags of `compare` select: each one's curve, operation and algorithm, and the options that the
 * flags name. The rest is the library's choice of the fastest, which may change.
 */
export async function rowsOfFlags(checkout: string, flags: string): Promise<string[]> {
  const { rows } = JSON.parse(await outputOfCommand(checkout, `compare ${flags} --quick --json`));
  const named = Array.from(flags.matchAll(/--(\w+)/g), (match) => match[1]);
  const options = [...new Set([...(named.includes('reduction') ? [] : ['algorithm']), ...named])];
  return rows.map(({ curve, operation, method }: Record<string, Record<string, unknown>>) =>
    [curve, operation, ...options.flatMap((key) => (key in method ? `${key}=${method[key]}` : []))].join(' '),
  );
}

/** The arguments of the first call of the lab in a program from "Copy as code", as plain data. */
function argumentsIn(code: string): unknown {
  const [, options] = /await \w+\((\{.*?\})\);$/ms.exec(code) as RegExpExecArray;
  const asData = (definition: unknown): unknown => definition;
  const value = runInNewContext(`(${options})`, { defineCurve: asData, defineField: asData });
  return JSON.parse(JSON.stringify(value, (_, item) => (typeof item === 'bigint' ? `${item}` : item)));
}

/** The address at which a link of the page arrives, the page's complaints, and what it sets out to measure. */
export async function outcomeOfLink(site: Site, link: string): Promise<object> {
  const { page, faults } = await site.visit(link);
  let measures: unknown;
  if (link.startsWith('#own')) {
    await page.getByText('Bob accepts').waitFor();
  } else {
    await page.getByRole('button', { name: 'Copy as code' }).click();
    const code = await page.getByRole('group', { name: 'Code for Node' }).innerText();
    if (!link.startsWith('#race')) measures = argumentsIn(code);
  }
  const alerts = await page.getByRole('alert').allInnerTexts();
  const complaints = [...faults, ...alerts.filter((text) => /link|left out|unknown|There is no/.test(text))];
  return { address: await page.evaluate('location.hash'), complaints, ...(measures ? { measures } : {}) };
}
