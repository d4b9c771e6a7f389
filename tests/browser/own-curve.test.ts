// The view "Your curve", from an empty form.
import { execFileSync } from 'node:child_process';
import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { getCurve } from '../../ts/index.js';
import { column, copied, expectAccessible, follow, hashOf, press, textOf } from './actions.js';
import { BROWSERS } from './launch.js';
import { settled } from './site.js';
import { visitorIn } from './visitor.js';

const EMPTY = '#own?field=prime';

const input = (page: Page, label: string) => page.getByLabel(label, { exact: true });
const linked = async (page: Page) =>
  Object.fromEntries(new URLSearchParams(`${await hashOf(page)}`.split('?')[1]));
const words = (page: Page, selector: string) =>
  expect.poll(async () => (await textOf(page, selector)).replace(/\s+/g, ' '));

async function check(page: Page, inputs: Record<string, string>, answer: string | RegExp): Promise<void> {
  for (const [label, text] of Object.entries(inputs)) await input(page, label).fill(text);
  await press(page, 'Check the curve');
  await page.getByText(answer).first().waitFor();
}

/** By keys, since Firefox reports no change of a value that a script has set. */
async function enter(page: Page, label: string, text: string): Promise<void> {
  await input(page, label).selectText();
  await input(page, label).pressSequentially(text);
  await input(page, label).press('Enter');
}

async function clickPoint(page: Page, id: string): Promise<void> {
  const dot = page.locator(`[data-point="${id}"]`);
  await dot.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await dot.boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
}

describe.each(BROWSERS)('in %s', (browser) => {
  const { visit } = visitorIn(browser);

  it('counts the textbook curve, adds its points, steps through kG and finds a logarithm', async () => {
    const page = await visit(EMPTY);
    await check(page, { 'Prime p': '17', 'Coefficient a': '2', 'Coefficient b': 'b = 2.' }, 'Bob accepts');
    expect(await linked(page)).toMatchObject({ n: '19', cofactor: '1', x: expect.any(String) });
    await check(page, { 'Generator’s x': 'G = (5, 1)', 'Generator’s y': '' }, 'Read as x = 5; y = 1');

    await clickPoint(page, '5,1');
    await clickPoint(page, '6,3');
    await words(page, '.sum-worked').toMatch(/= 2\/1 = 2 .* R \(10, 11\) P \+ Q \(10, 6\) = 3G/);
    expect(await page.locator('[data-point]').count()).toBe(18);
    // The keyboard goes from (6, 3) back through (5, 16), the negative of P.
    await input(page, 'Q = (x₂, y₂)').press('ArrowUp');
    await words(page, '.sum-worked').toMatch(/P \+ Q infinity.*vertical/);
    expect(await linked(page)).toMatchObject({ P: '5,1', Q: '5,16' });

    await enter(page, 'Scalar k', '7');
    await words(page, '[aria-label="Steps"]').toMatch(/Digit −1: add −G 7G \(0, 6\) ?$/);
    await press(page, 'First');
    await press(page, 'Next');
    await words(page, '[aria-label="Steps"]').toMatch(/start from G G \(5, 1\) 2 Double 2G \(6, 3\) ?$/);

    await enter(page, 'Secret k, or the point Q', '(0, 6)');
    await expect
      .poll(() => page.locator('[aria-label="Logarithms"] td:nth-child(2)').allTextContents())
      .toEqual(['7', '7', '7']);
    await press(page, 'Examine the curve');
    await words(page, '.findings').toMatch(/19 points/);
    await expectAccessible(page);
  });

  it('takes what OpenSSL prints of a curve, without loading the analysis', async () => {
    const scripts: string[] = [];
    const page = await visit(EMPTY, {}, async (opened) =>
      opened.context().on('request', (request) => scripts.push(request.url())),
    );
    for (const name of ['prime256v1', 'sect163k1']) {
      const flags = ['ecparam', '-name', name, '-param_enc', 'explicit', '-conv_form', 'compressed', '-text'];
      const { generator } = getCurve(name).params;
      await check(
        page,
        { 'A whole curve': execFileSync('openssl', flags, { encoding: 'utf8' }) },
        generator.y.toString(16),
      );
      await page.getByText('Bob accepts').waitFor();
    }
    expect(await copied(page, 'Check with OpenSSL')).toContain('openssl dgst -sha256 -verify');
    expect(scripts.filter((url) => /analysis/.test(url))).toEqual([]);
  });

  it('goes from a size through a field and a search to a timed signature', async () => {
    const page = await visit(EMPTY);
    await page.getByRole('link', { name: 'Find a field of a given size' }).click();
    await enter(page, 'Bits in the field', '40');
    await page.getByRole('row', { name: / 40 / }).getByRole('link').first().click();
    await page.getByText('The search found this curve').waitFor();
    await page.getByText('Bob accepts').waitFor();
    expect(await linked(page)).toMatchObject({ a: '-3', cofactor: '1' });
    await page.getByRole('link', { name: 'Time a signature beside secp112r1' }).click();
    await settled(page);
    expect((await column(page, 'Curve')).map((name) => name.split(' ')[0]).sort()).toEqual([
      'secp112r1',
      'your',
    ]);
  });

  // Nothing in the rest depends on the browser, so one is enough.
  if (browser !== 'Chromium') return;

  it('asks about ambiguous digits, corrects an order, and forgets the previous curve’s', async () => {
    const page = await visit('#own?field=prime&p=23&a=1&b=1&x=17&y=3&n=28&algorithm=ll');
    await page.getByText('The order was corrected to 7.').waitFor();
    await check(page, { 'Prime p': '101', 'Coefficient b': '0011' }, 'which is meant by “0011”?');
    expect(await input(page, 'Coefficient b').getAttribute('aria-invalid')).toBe('true');
    await press(page, 'hexadecimal: 17');
    await page.getByText('a generator of the greatest order was written').waitFor();
    await page.getByText('belonged to the previous curve').waitFor();
    expect(await linked(page)).toMatchObject({ b: '0x0011', n: '91' });
    expect(await linked(page)).not.toHaveProperty('algorithm');

    await follow(page, '#own?field=binary&modulus=x^4%2Bx%2B1&a=0&b=0011');
    await page.getByText('it is read as in earlier links: decimal').waitFor();
    await words(page, '.results').toMatch(/Your curve is valid.* b 0b1011/);
  });

  it('answers while it searches, and stops', async () => {
    const page = await visit('#own?field=prime&p=2^255-19&seed=1');
    await page.getByText(/Curves tried/).waitFor();
    await press(page, 'Dark theme');
    await press(page, 'Stop');
    await page.getByText('The search was stopped').waitFor();
  });
});
