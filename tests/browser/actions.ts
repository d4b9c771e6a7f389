// What the page's tests do again and again.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { FIREFOX_DOWNLOADS } from './launch.js';

export const PHONE = { width: 390, height: 844 };

export const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
export const hashOf = (page: Page) => page.evaluate('location.hash');
export const textOf = (page: Page, selector: string) => page.locator(selector).first().innerText();

/** As if the link were pasted into the open page. */
export async function follow(page: Page, hash: string): Promise<void> {
  await page.evaluate(`new Promise((done) => {
    addEventListener('hashchange', () => done(), { once: true });
    location.hash = ${JSON.stringify(hash)};
  })`);
}

export async function column(page: Page, title: string): Promise<string[]> {
  const table = page.getByRole('group', { name: 'Results' });
  const place = (await table.locator('th').allTextContents()).indexOf(title);
  expect(place, title).toBeGreaterThanOrEqual(0);
  return table.locator(`td:nth-child(${place + 1})`).allTextContents();
}

async function savedByChromium(page: Page, button: string): Promise<[name: string, content: Buffer]> {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return [download.suggestedFilename(), readFileSync(await download.path())];
}

/** Firefox reserves the name with an empty file, and moves the content there when it is whole. */
async function savedByFirefox(page: Page, button: string): Promise<[name: string, content: Buffer]> {
  await press(page, button);
  const paths = (): string[] => readdirSync(FIREFOX_DOWNLOADS).map((name) => join(FIREFOX_DOWNLOADS, name));
  const isWhole = (path: string): boolean => !path.endsWith('.part') && statSync(path).size > 0;
  await expect.poll(() => paths().map(isWhole), { timeout: 60_000 }).toEqual([true]);
  const [path] = paths();
  const content = readFileSync(path);
  rmSync(path);
  return [basename(path), content];
}

export async function exported(
  page: Page,
  format: string,
  extension = format.toLowerCase(),
): Promise<Buffer> {
  const isFirefox = page.context().browser()?.browserType().name() === 'firefox';
  const [name, content] = await (isFirefox ? savedByFirefox : savedByChromium)(page, format);
  expect(name).toMatch(new RegExp(`^fieldcurves-.+\\.${extension}$`));
  return content;
}

export const exportedJson = async <T>(page: Page): Promise<T> =>
  JSON.parse(`${await exported(page, 'JSON')}`);

export async function copied(page: Page, button: string): Promise<string> {
  await press(page, button);
  await page.getByText('Copied.').waitFor();
  await page.keyboard.press('Escape');
  return page.evaluate('navigator.clipboard.readText()');
}

/** Runs the copied code against the built package, with the page at rest. */
export async function outputOfCode(page: Page): Promise<string> {
  const input = await copied(page, 'Copy as code');
  return execFileSync(process.execPath, ['--input-type=module'], { input, encoding: 'utf8' });
}

export async function expectNoViolation(page: Page): Promise<void> {
  await page.evaluate(`globalThis.axe || void (() => { ${axe.source} })()`);
  const { violations } = await page.evaluate<axe.AxeResults>(`axe.run({ resultTypes: ['violations'] })`);
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([]);
}

/** Wide and light, then narrow and dark. */
export async function expectAccessible(page: Page): Promise<void> {
  const wide = page.viewportSize() as typeof PHONE;
  await expectNoViolation(page);
  await page.setViewportSize(PHONE);
  await press(page, 'Dark theme');
  await expect
    .poll(() => page.evaluate('document.documentElement.scrollWidth'))
    .toBeLessThanOrEqual(PHONE.width);
  await expectNoViolation(page);
  await press(page, 'Light theme');
  await page.setViewportSize(wide);
}

export const tick = (page: Page, name: string) => page.getByRole('checkbox', { name, exact: true }).click();

/** Whether all of the element lies within the width of the window. */
export async function isOnScreen(page: Page, selector: string): Promise<boolean> {
  const box = await page.locator(selector).first().boundingBox();
  return box !== null && box.x >= 0 && box.x + box.width <= (page.viewportSize()?.width ?? 0);
}

/**
 * Runs `change` on each reply of the page's workers before the page sees it. With made-up times in place of the measured
 * ones, a test does not depend on how busy the machine is.
 */
export function rewritingReplies(change: (value: never) => void): (page: Page) => Promise<unknown> {
  return (page) =>
    page.addInitScript(`globalThis.Worker = class extends Worker {
      constructor(...given) {
        super(...given);
        this.addEventListener('message', ({ data }) => data.kind !== 'error' && (${change})(data.value));
      }
    };`);
}
