import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import type { Comparison, Reproduction, Sweep } from '../../ts/lab/index.js';
import { openSite, type Site, settled } from './site.js';

const PHONE = { width: 390, height: 844 };
const MARKUP = '<img src=x onerror=alert(1)>';
const SMALL = '#compare?curve=secp160r1&algorithm=naf';

let site: Site;
let faults: string[] = [];

beforeAll(async () => {
  site = await openSite();
});
afterAll(() => site.close());
afterEach(() => expect(faults).toEqual([]));

async function visit(hash: string, options?: Parameters<Site['visit']>[1]): Promise<Page> {
  const opened = await site.visit(hash, options);
  faults = opened.faults;
  return opened.page;
}

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const hashOf = (page: Page) => page.evaluate('location.hash');
const textOf = (page: Page, selector: string) => page.locator(selector).first().innerText();

/** As if the link were pasted into the open page. */
async function follow(page: Page, hash: string): Promise<void> {
  await page.evaluate(`new Promise((done) => {
    addEventListener('hashchange', () => done(), { once: true });
    location.hash = ${JSON.stringify(hash)};
  })`);
}

async function column(page: Page, title: string): Promise<string[]> {
  const table = page.getByRole('group', { name: 'Results' });
  const place = (await table.locator('th').allTextContents()).indexOf(title);
  expect(place, title).toBeGreaterThanOrEqual(0);
  return table.locator(`td:nth-child(${place + 1})`).allTextContents();
}

async function exported(page: Page, format: string): Promise<Buffer> {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, format)]);
  expect(download.suggestedFilename()).toMatch(new RegExp(`^fieldcurves-.+\\.${format.toLowerCase()}$`));
  return readFileSync(await download.path());
}

const exportedJson = async <T>(page: Page): Promise<T> => JSON.parse(`${await exported(page, 'JSON')}`);

async function copied(page: Page, button: string): Promise<string> {
  await press(page, button);
  await page.getByText('Copied.').waitFor();
  await page.keyboard.press('Escape');
  return page.evaluate('navigator.clipboard.readText()');
}

/** Runs the copied code against the built package, with the page at rest. */
async function outputOfCode(page: Page): Promise<string> {
  const input = await copied(page, 'Copy as code');
  return execFileSync(process.execPath, ['--input-type=module'], { input, encoding: 'utf8' });
}

async function expectNoViolation(page: Page): Promise<void> {
  await page.evaluate(`globalThis.axe || void (() => { ${axe.source} })()`);
  const { violations } = await page.evaluate<axe.AxeResults>(`axe.run({ resultTypes: ['violations'] })`);
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([]);
}

/** Wide and light, then narrow and dark. */
async function expectAccessible(page: Page): Promise<void> {
  const wide = page.viewportSize() as typeof PHONE;
  await expectNoViolation(page);
  await page.setViewportSize(PHONE);
  await press(page, 'Dark theme');
  await expect.poll(() => page.evaluate('document.documentElement.scrollWidth')).toBe(PHONE.width);
  await expectNoViolation(page);
  await press(page, 'Light theme');
  await page.setViewportSize(wide);
}

describe('Compare', () => {
  it('opens running, and shows and exports what it measured', async () => {
    const page = await visit('');
    await page.locator('.run[data-state="running"] ~ * canvas:visible').first().waitFor();
    await settled(page);
    const { rows, machine } = await exportedJson<Comparison>(page);
    const byTime = [...rows].sort((a, b) => a.nanoseconds.median - b.nanoseconds.median);
    expect(machine.target).toBe('wasm');
    expect(rows).toHaveLength(8);
    expect(new Set(rows.map((row) => row.curve))).toEqual(new Set(['P-256', 'hoshino-p5', 'sect233k1']));
    expect(await textOf(page, '.takeaway')).toContain(`${byTime[0].method.algorithm} on ${byTime[0].curve}`);
    expect(await column(page, 'Method')).toEqual(byTime.map((row) => row.label));
    expect(await column(page, 'Predicted')).not.toContain('–');
    expect(await page.locator('.notes cite').count()).toBeGreaterThan(4);

    await press(page, 'M');
    const products = (await column(page, 'M')).map((text) => Number(text.replace(',', '')));
    const counted = rows.map((row) => row.counts.field.mul).sort((a, b) => a - b);
    for (const [i, count] of counted.entries())
      expect(Math.abs(products[i] - count)).toBeLessThanOrEqual(0.5);

    const lines = `${await exported(page, 'CSV')}`.trim().split('\n').slice(1);
    expect(lines).toHaveLength(rows.length);
    for (const [i, row] of rows.entries()) expect(lines[i].split(',')).toContain(`${row.nanoseconds.median}`);
    const picture = await exported(page, 'PNG');
    expect(picture.toString('latin1', 1, 4)).toBe('PNG');
    expect(picture.readUInt32BE(20)).toBeGreaterThan(2 * 30 * rows.length);
    expect(picture.length).toBeGreaterThan(20_000);
    await expectAccessible(page);
  });

  it('keeps a selection made with the keyboard in a link that restores it, and as code that runs', async () => {
    let page = await visit(SMALL);
    expect(await page.getByRole('checkbox', { name: 'tau-naf' }).isDisabled()).toBe(true);
    expect(await page.locator('.reasons li', { hasText: 'tau-naf' }).textContent()).toMatch(/needs/);
    await page.getByRole('button', { name: 'Add curves…' }).press('Enter');
    await page.keyboard.type('k163');
    await page.getByRole('checkbox', { name: /^sect163k1 / }).press('Space');
    await expectNoViolation(page);
    await page.keyboard.press('Escape');
    await page.locator('[data-key="Algorithms tau-naf"]:enabled').waitFor();
    await page.getByRole('checkbox', { name: 'signed-window' }).press('Space');
    await page.getByLabel('Window', { exact: true }).fill('2,5');
    await page.keyboard.press('Enter');
    await settled(page);
    expect(await page.evaluate('document.activeElement.dataset.key')).toBe('Window');
    const hash = '#compare?curve=secp160r1&curve=sect163k1&algorithm=naf&algorithm=signed-window&window=2,5';
    expect(await copied(page, 'Copy link')).toBe(site.url + hash);

    page = await visit(hash);
    await settled(page);
    expect(await page.getByLabel('Window', { exact: true }).inputValue()).toBe('2,5');
    const methods = await column(page, 'Method');
    expect(methods).toHaveLength(6);
    const output = await outputOfCode(page);
    for (const method of methods) expect(output).toContain(method);
  });

  it('loses neither a typed value nor the click that follows it', async () => {
    const page = await visit(`${SMALL}&algorithm=ll`);
    await page.getByLabel('Teeth h').fill('3');
    await page.getByRole('checkbox', { name: 'binary' }).click({ delay: 300 });
    await expect.poll(() => hashOf(page)).toBe(`${SMALL}&algorithm=ll&algorithm=binary&h=3`);
  });

  it('responds during a long run, stops at once, and runs again', async () => {
    const page = await visit(
      '#compare?curve=P-521&curve=sect571r1&algorithm=ll&h=1,2,3,4,5,6&v=1,2,3,4,5,6,7,8',
    );
    await page.locator('tbody tr').first().waitFor();
    await press(page, 'Dark theme');
    await press(page, 'Curve');
    expect(page.workers()).toHaveLength(2);
    const state = await page.evaluate(`(async () => {
      const panel = document.querySelector('.run');
      const before = panel.dataset.state;
      panel.querySelector('[data-key="Stop"]').click();
      await new Promise(requestAnimationFrame);
      return [before, panel.dataset.state];
    })()`);
    expect(state).toEqual(['running', 'stopped']);
    await expect.poll(() => page.workers().length, { timeout: 10_000 }).toBe(1);
    expect(await page.getByRole('button', { name: 'CSV' }).isDisabled()).toBe(true);
    await follow(page, SMALL);
    await settled(page);
    expect(await column(page, 'Curve')).toEqual(['secp160r1']);
  });

  it('says what is wrong with a link, as text', async () => {
    const page = await visit(SMALL);
    const markup = encodeURIComponent(MARKUP);
    const cases = [
      ['#nowhere', 'names no view of this page: “nowhere”'],
      [`${SMALL}&curve=${markup}`, `unknown curve '${MARKUP}'`],
      [`${SMALL}&algorithm=${markup}`, `“${MARKUP}” is left out`],
      [`${SMALL}&operation=%ZZ`, 'There is no operation “%ZZ”'],
      [`${SMALL}&__proto__=1`, 'does not know: “__proto__”'],
      [
        '#compare?curve=sect163k1&algorithm=naf&coordinates=x-only',
        'None of these algorithms runs in these coordinates',
      ],
      ['#compare?curve=P-256&algorithm=ll&h=-1', 'h must be a positive whole number'],
      ['#compare?curve=P-256&algorithm=ll&h=40', 'limit of 64 MiB'],
      ['#compare?curve=own', 'Choose a curve'],
      [`#sweeps?sweep=${markup}`, `There is no sweep “${MARKUP}”`],
      [`#papers?paper=${markup}`, `unknown paper '${MARKUP}'`],
      ['#race?curve=constructor', 'not in the race'],
      [`#own?field=prime&p=${markup}`, 'Prime p:'],
    ];
    for (const [hash, message] of cases) {
      await follow(page, hash);
      await page.getByRole('alert').filter({ hasText: message }).waitFor();
      expect(await page.locator('main img').count()).toBe(0);
    }
  });
});

describe('Sweeps', () => {
  it('draws a sweep, and offers the others', async () => {
    const page = await visit('#sweeps?sweep=window&curve=secp160r1');
    await settled(page);
    const { finding, series, curve } = await exportedJson<Sweep>(page);
    expect(curve).toBe('secp160r1');
    expect(await textOf(page, '.takeaway')).toContain(finding.replaceAll('^', ''));
    expect(await page.locator('.legend span').count()).toBe(series.length);
    expect(await outputOfCode(page)).toContain(series[0].label);
    await expectAccessible(page);
    for (const other of (await page.getByRole('radio').all()).slice(1)) {
      await other.click();
      await page.locator('tbody tr').first().waitFor();
    }
  });
});

describe('Papers', () => {
  it('shows printed beside measured figures, and a verdict for each claim', async () => {
    const page = await visit('#papers?paper=smart&table=3');
    await settled(page);
    const [{ claims, tables }] = (await exportedJson<Reproduction>(page)).papers;
    const cells = tables[0].rows.flatMap((row) => row.cells);
    const shown = await page.locator('td.measured').allTextContents();
    expect(shown).toHaveLength(cells.length);
    for (const [i, cell] of cells.entries()) {
      if (cell?.measured) expect(Number(shown[i].replace(',', '')) / cell.measured.median).toBeCloseTo(1, 1);
    }
    expect(claims.length).toBeGreaterThan(0);
    const verdicts = await page.locator('.claim summary .badge').allTextContents();
    expect(verdicts.map((text) => text.slice(2))).toEqual(claims.map((claim) => claim.verdict));
    await page.locator('.claim summary').first().click();
    expect(`${await exported(page, 'CSV')}`).toContain(tables[0].rows[0].label);
    expect(await outputOfCode(page)).toContain(tables[0].rows[0].label);
    await expectAccessible(page);
  });
});

describe('Race', () => {
  it('times the protocols beside noble and WebCrypto', async () => {
    const page = await visit('#race');
    await settled(page);
    expect(await column(page, 'Library')).toEqual(
      Array(4).fill(['fieldcurves', '@noble/curves', 'WebCrypto']).flat(),
    );
    expect(await textOf(page, '.takeaway')).toMatch(
      /the speed of @noble\/curves, and .* the speed of WebCrypto/,
    );
    expect(await outputOfCode(page)).toMatch(/ecdh.*WebCrypto/);
    await expectAccessible(page);
  });

  it('times the rows of a native file, and says why another file will not do', async () => {
    const page = await visit(SMALL);
    await settled(page);
    const wasm = await exportedJson<Comparison>(page);
    await follow(page, '#race?against=native');
    await settled(page, 'waiting');
    const load = (name: string, text: string) =>
      page
        .getByLabel('Native benchmark’s JSON')
        .setInputFiles({ name, mimeType: 'application/json', buffer: Buffer.from(text) });
    const wrong = {
      'text.json': ['hello', /JSON/],
      'other.json': ['{"name":1}', /version/],
      'wasm.json': [JSON.stringify(wasm), /in WebAssembly/],
    } as const;
    for (const [name, [text, cause]] of Object.entries(wrong)) {
      await load(name, text);
      const alert = await page
        .getByRole('alert')
        .filter({ hasText: `${name} cannot be used` })
        .innerText();
      expect(alert.slice(name.length)).toMatch(cause);
    }
    const rows = wasm.rows.map((row) => ({ ...row, nanoseconds: { median: 1000, low: 1000, high: 1000 } }));
    await load(
      'native.json',
      JSON.stringify({ ...wasm, rows, machine: { ...wasm.machine, target: 'native', runtime: MARKUP } }),
    );
    await page.locator('.run[data-state="done"]').waitFor();
    const again = await exportedJson<{ wasm: Comparison }>(page);
    expect(Number.parseFloat((await column(page, 'Ratio'))[0])).toBeCloseTo(
      again.wasm.rows[0].nanoseconds.median / 1000,
      -0.1,
    );
    expect(await textOf(page, 'main')).toContain(MARKUP);
    expect(await outputOfCode(page)).toContain('secp160r1');
    await expectNoViolation(page);
  });
});

describe('Your curve', () => {
  it('takes numbers as people write them, says what is wrong, and carries the curve to Compare', async () => {
    let page = await visit('#own');
    const submit = async (inputs: Record<string, string>, answer: string | RegExp): Promise<void> => {
      for (const [label, text] of Object.entries(inputs))
        await page.getByLabel(label, { exact: true }).fill(text);
      await press(page, 'Check the curve');
      await page.getByText(answer).waitFor();
    };
    await page.getByText('Bob accepts').waitFor();
    await page.getByLabel('Kind of field').selectOption('binary');
    await submit({ Modulus: 'x^233 + x^74 + y' }, /^Modulus: /);
    expect(await page.getByLabel('Modulus').getAttribute('aria-invalid')).toBe('true');
    await submit({ Modulus: 'x^233 + x^73 + 1' }, /reducible/);
    await page.getByLabel('Kind of field').selectOption('prime');
    await submit({ 'Prime p': '2^67 - 1' }, /not prime|composite/);
    await submit({ 'Prime p': '2**127 \u2212\n 1', 'Coefficient a': '0', 'Coefficient b': '0' }, /singular/);
    await submit({ 'Coefficient a': '', 'Coefficient b': '' }, 'Your curve is valid');
    const coefficient = await page.getByLabel('Coefficient b').inputValue();
    expect(coefficient).toMatch(/^0x/);

    await page.getByRole('link', { name: /Compare methods on it/ }).click();
    await page.locator('.run').waitFor();
    page = await visit(`${await hashOf(page)}&algorithm=naf`);
    await settled(page);
    expect(await column(page, 'Curve')).toEqual(['your curve']);
    expect(await outputOfCode(page)).toContain('naf');
    await page.getByRole('link', { name: 'Your curve' }).click();
    expect(await page.getByLabel('Coefficient b').inputValue()).toBe(coefficient);
  });

  it('signs, verifies, agrees and encrypts, and shows digits and formulas', async () => {
    const page = await visit('#own?field=prime&p=17&a=2&b=2&x=5&y=1&n=19&k=7');
    await page.getByText('Same secret').waitFor();
    // By hand, with G = (5, 1) of order 19: 2G = (6, 3), 3G = (10, 6), 10G = (7, 11) and 30G = (13, 10).
    await page.getByLabel('Alice’s secret').fill('3');
    await page.getByLabel('Bob’s secret').fill('10');
    await expect
      .poll(async () => (await textOf(page, 'main')).replace(/\s+/g, ' '), { timeout: 10_000 })
      .toMatch(/Alice \(10, 6\) Bob \(7, 11\).*Alice 13 Bob 13.*As \(x, y\) \(6, 3\)/);
    expect(await page.locator('.digits span').allTextContents()).toEqual(['1', '0', '0', '−1']);
    await expectAccessible(page);

    for (const example of ['secp256k1, typed in', 'A subfield curve', 'A Koblitz curve']) {
      await page.getByRole('link', { name: example }).click();
      await page.locator('.examples [aria-current]', { hasText: example }).waitFor();
      for (const verdict of ['Bob accepts', 'Same secret', 'Decrypted'])
        await page.getByText(verdict).waitFor();
    }
    await follow(page, '#own?curve=P-256');
    await page.getByLabel('Alice’s message').fill(MARKUP);
    await page.getByText(MARKUP).waitFor();
    await page.getByLabel('What Bob receives').fill('something else');
    await page.getByText('Bob rejects').waitFor();
    expect(await hashOf(page)).toBe('#own?curve=P-256');
  });
});
