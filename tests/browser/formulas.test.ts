// The view for a visitor's own formulas, and the exports for a paper.
import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { JACOBIAN } from '../../demo/views/formulas/examples.js';
import { type Comparison, readComparison, toLatex } from '../../ts/lab/index.js';
import { column, expectAccessible, exported, exportedJson, hashOf, outputOfCode, textOf } from './actions.js';
import { BROWSERS } from './launch.js';
import { settled } from './site.js';
import { visitorIn } from './visitor.js';

const MARKUP = '<img src=x onerror=alert(1)> & co';
const linkWith = (changes = {}): string =>
  `#formulas?${new URLSearchParams({ name: MARKUP, variables: 'X Y Z', toAffine: JACOBIAN.toAffine, double: JACOBIAN.double, curve: 'secp128r1', ...changes })}`;

describe.each(BROWSERS)('in %s', (browser) => {
  const { visit } = visitorIn(browser);

  const verdict = (page: Page, part = 'double') =>
    expect.poll(() => textOf(page, `[data-verdict="${part}"]`));

  /** The texts of an exported SVG, which must be well formed, and how many shapes it has. */
  async function svgParts(page: Page): Promise<{ texts: string[]; paths: number }> {
    const source = `${await exported(page, 'SVG')}`;
    expect(source).not.toMatch(/NaN|undefined|<image/);
    return page.evaluate((text) => {
      const svg = new DOMParser().parseFromString(text, 'image/svg+xml');
      return {
        texts: [...svg.querySelectorAll('text')].map((it) => it.textContent),
        paths: svg.querySelectorAll('path').length,
      };
    }, source);
  }

  it('times the formula of a link, and exports it for a paper', async () => {
    const page = await visit(linkWith());
    await settled(page);
    await verdict(page).toBe('right 3M + 6S + 17A on secp128r1');
    expect(await column(page, 'Method')).toEqual(expect.arrayContaining([MARKUP, 'jacobian', 'xyzz']));
    expect(await textOf(page, '.takeaway')).toMatch(/^On secp128r1, (yours|other load)/);
    const result = await exportedJson<Comparison>(page);
    expect(readComparison(result).rows[0].method.formulas.double).toBe(JACOBIAN.double);
    expect(`${await exported(page, 'LaTeX', 'tex')}`).toBe(toLatex(result));
    const { texts, paths } = await svgParts(page);
    expect(texts).toEqual(expect.arrayContaining(['Time per point-double', 'your formulas', MARKUP]));
    expect(paths).toBeGreaterThan(2 * result.rows.length);
    if (browser === 'Firefox') return;
    expect(await outputOfCode(page)).toContain(MARKUP);
    await expectAccessible(page);
  });

  it('judges what is typed, keeps it in the link, and lets Back undo it', async () => {
    const page = await visit(linkWith({ double: JACOBIAN.double.replace('- 8 YY', '+ 8 YY') }));
    await settled(page, 'waiting');
    await verdict(page).toMatch(
      /^Line 6, column 1: .* is wrong on secp128r1: Y3 is the first output that differs/,
    );
    await page.getByText('Counter-example').click();
    await verdict(page).toMatch(/X1\s+0x.*y wanted\s+0x/s);
    const wrong = await hashOf(page);

    const doubling = page.getByLabel('Doubling', { exact: true });
    await page.getByRole('button', { name: 'Line 6, column 1' }).click();
    await page.keyboard.type('Y3 = (');
    await verdict(page).toMatch(/^Line 6, column 7: expected a name/);
    expect(await doubling.getAttribute('aria-invalid')).toBe('true');
    await page.keyboard.type('4 S - X3) M - 8 YY^2');
    await verdict(page).toMatch(/^right/);
    expect(new URLSearchParams(`${await hashOf(page)}`).get('double')).toBe(await doubling.inputValue());

    await page.evaluate('history.back()');
    await verdict(page).toMatch(/is wrong/);
    expect([await hashOf(page), await doubling.inputValue()]).toEqual([
      wrong,
      expect.stringContaining('+ 8 YY'),
    ]);
  });

  if (browser === 'Firefox') return;

  it('says what a curve lacks, and what is wrong with the head of a system', async () => {
    let page = await visit(linkWith({ curve: 'secp160k1', double: `assume a = -3\n${JACOBIAN.double}` }));
    await settled(page, 'failed');
    await verdict(page).toMatch(/assumes a = -3, which does not hold on secp160k1/);
    await page.getByLabel('Variables').fill('X');
    await verdict(page, 'system').toBe('A point needs at least two variables.');

    page = await visit(linkWith({ toAffine: 'x = X/W' }));
    await verdict(page, 'toAffine').toMatch(/^Line 1, column 7: W has no value here/);
  });

  it('has examples that are right on each of their curves, but for the one that is meant to be wrong', async () => {
    const page = await visit('#formulas');
    await verdict(page).toMatch(/^right/);
    for (const example of await page.locator('.examples a').all()) {
      await example.click();
      await page.locator('.run:not([data-state="preparing"])').waitFor();
      const isWrong = (await example.innerText()).includes('wrong');
      await expect.poll(() => page.locator('[data-verdict] .notice.bad').count()).toBe(isWrong ? 1 : 0);
      if (!isWrong) await verdict(page).toMatch(/^right/);
    }
  });

  it('draws the lines of a sweep as SVG', async () => {
    const page = await visit('#sweeps?sweep=break-even&curve=secp112r1');
    await settled(page);
    const { texts, paths } = await svgParts(page);
    expect(texts).toEqual(expect.arrayContaining(['I/M', 'affine', 'Cost of a multiplication, in products']));
    expect(paths).toBeGreaterThan(100);
  });
});
