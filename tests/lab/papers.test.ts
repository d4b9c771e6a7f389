import { beforeAll, describe, expect, test } from 'vitest';
import { claimsPage } from '../../scripts/claims/page.js';
import { toCsv } from '../../ts/lab/formats/to-csv.js';
import { listPapers, reproduce } from '../../ts/lab/index.js';
import {
  type Cell,
  formatFigure,
  type ReproduceProgress,
  type Reproduction,
  reproductionMarkdown,
  type Table,
  toText,
} from '../../ts/lab/papers/index.js';
import { reproduceOn } from '../../ts/lab/papers/reproduce.js';
import { judge, judgeAll, mean, quotient } from '../../ts/lab/papers/spread.js';
import { describeMachine } from '../../ts/lab/timing/machine.js';
import type { Timed } from '../../ts/lab/timing/measure.js';

async function tableOf(paper: string, table: number | string): Promise<Table> {
  return (await reproduce({ paper, table, quick: true })).papers[0].tables[0];
}

/** Each cell, with its place. */
function cellsOf({
  rows,
  columns,
}: Table): { place: string; cell: Cell; expected: number; measured: number }[] {
  return rows.flatMap(({ label, cells }) =>
    cells.flatMap((cell, i) =>
      cell
        ? [
            {
              place: `${label} | ${columns[i]}`,
              cell,
              expected: cell.corrected ?? cell.printed ?? Number.NaN,
              measured: cell.measured?.median ?? Number.NaN,
            },
          ]
        : [],
    ),
  );
}

/** The places where the count is not within `tolerance` of the printed or corrected figure. */
function departures(table: Table, tolerance: number): string[] {
  return cellsOf(table)
    .filter(({ expected, measured }) => !(Math.abs(measured - expected) <= tolerance * expected))
    .map(({ place, expected, measured }) => `${place}: ${measured} for ${expected}`);
}

describe('the rule for a verdict', () => {
  const spread = { median: 1, low: 0.9, high: 1.1 };

  test.each([
    [0.9, undefined, 'holds'],
    [undefined, 1.1, 'holds'],
    [0.5, 2, 'holds'],
    [0.95, undefined, 'too close to call'],
    [undefined, 0.95, 'too close to call'],
    [0.95, 1.05, 'too close to call'],
    [1.11, undefined, 'does not hold'],
    [undefined, 0.89, 'does not hold'],
  ])('at least %s and at most %s: %s', (atLeast, atMost, verdict) => {
    expect(judge(spread, atLeast, atMost)).toBe(verdict);
  });

  test('a claim is as good as its worst figure', () => {
    expect(judgeAll(['holds', 'holds'])).toBe('holds');
    expect(judgeAll(['holds', 'too close to call'])).toBe('too close to call');
    expect(judgeAll(['too close to call', 'does not hold', 'holds'])).toBe('does not hold');
  });

  test('a ratio is less sure than either time, and never wholly sure', () => {
    const { median, low, high } = quotient({ median: 2, low: 1.8, high: 2.2 }, spread);
    expect([median, low < 1.8, high > 2.2]).toEqual([2, true, true]);
    expect(judge(quotient(mean([100]), mean([101])), undefined, 1)).toBe('too close to call');
  });

  test('an average has two standard errors either way', () => {
    expect(mean([1, 3])).toEqual({ median: 2, low: 0, high: 4 });
  });
});

describe('the options', () => {
  test.each([
    [
      { paper: 'smrt' },
      'UNKNOWN_NAME',
      /lim-hwang-fields, lim-hwang-precomputation, smart, li, hoshino.*Did you mean smart/,
    ],
    [
      { paper: 'hoshino', table: 3 },
      'UNKNOWN_NAME',
      /unknown table '3'; the choices are 1, 2, estimates, 5, 6, 7, 8/,
    ],
    [{ table: 99 }, 'UNKNOWN_NAME', /unknown table '99'/],
    [{ paper: 5 }, 'INVALID_ARGUMENT', /paper must be a string/],
    [{ table: null }, 'INVALID_ARGUMENT', /table must be a number or a string/],
    [{ quick: 'yes' }, 'INVALID_ARGUMENT', /quick/],
    [{ papers: 'li' }, 'UNKNOWN_OPTION', /papers/],
    ['li', 'INVALID_ARGUMENT', /options of reproduce/],
  ])('%j is refused', async (options, code, message) => {
    await expect(reproduce(options as never)).rejects.toMatchObject({
      code,
      message: expect.stringMatching(message),
    });
  });

  test('a table is a number or a string, and counts repeat exactly', async () => {
    expect(await tableOf('lim-hwang-fields', '6')).toEqual(await tableOf('lim-hwang-fields', 6));
  });

  test('aborting stops the run, at once or in its course', async () => {
    await expect(reproduce({ signal: AbortSignal.abort() })).rejects.toMatchObject({ code: 'ABORTED' });
    const stop = new AbortController();
    const done: number[] = [];
    const onProgress = (progress: ReproduceProgress): void => {
      done.push(progress.done);
      if (done.length === 2) stop.abort();
    };
    await expect(reproduce({ paper: 'smart', signal: stop.signal, onProgress })).rejects.toMatchObject({
      code: 'ABORTED',
    });
    expect(done).toEqual([0, 0]);
  });
});

describe('a quick run of all five papers', () => {
  // The work is set up, checked and counted, but every iteration is said to take a millisecond.
  const relocate = ({ items }: Timed): Timed => ({ items, time: (iterations) => iterations });
  const events: ReproduceProgress[] = [];
  let result: Reproduction;
  const find = (paper: string, table: number | string): Table =>
    result.papers
      .flatMap(({ tables }) => tables)
      .find((t) => t.paper === paper && t.table === String(table)) as Table;

  beforeAll(async () => {
    const onProgress = (progress: ReproduceProgress): number => events.push(progress);
    result = await reproduceOn({ machine: describeMachine(), relocate }, { quick: true, onProgress });
  }, 180_000);

  test('has every listed table, as plain data', () => {
    expect(result.papers).toMatchObject(listPapers());
    expect(JSON.parse(JSON.stringify(result))).toStrictEqual(result);
    for (const table of result.papers.flatMap(({ tables }) => tables)) {
      expect(table.rows.map(({ cells }) => cells.length)).toEqual(table.rows.map(() => table.columns.length));
      expect(new Set(table.rows.map(({ label }) => label)).size).toBe(table.rows.length);
    }
  });

  test('measures every cell, or says why not', () => {
    for (const table of result.papers.flatMap(({ tables }) => tables)) {
      const missing = cellsOf(table).filter(({ measured }) => !Number.isFinite(measured));
      if (missing.length > 0) expect(table.notes.join()).toMatch(/A quick run|no Hessian form/);
      expect(missing.length).toBeLessThan(cellsOf(table).length);
    }
  });

  test('judges each claim by its figures', () => {
    for (const { claims } of result.papers) {
      expect(claims.length).toBeGreaterThan(0);
      for (const { figures, verdict } of claims) {
        expect(figures.length).toBeGreaterThan(0);
        expect(verdict).toBe(
          judgeAll(figures.map((figure) => judge(figure.measured, figure.atLeast, figure.atMost))),
        );
      }
    }
    const verdicts = Object.fromEntries(
      result.papers.flatMap(({ claims }) => claims.map(({ id, verdict }) => [id, verdict])),
    );
    expect(verdicts).toMatchObject({
      'prime-comparable': 'holds',
      'ladder-beats-window': 'too close to call',
      'saves-28-percent': 'does not hold',
    });
  });

  test('reports each table before, while and after it fills', () => {
    const filled = events
      .filter(({ table }) => table.paper === 'smart' && table.table === '2')
      .map(({ table }) => cellsOf(table).filter(({ cell }) => cell.measured).length);
    expect([filled[0], filled.at(-1)]).toEqual([0, 35]);
    expect(new Set(filled).size).toBeGreaterThan(2);
    expect(events.at(-1)).toMatchObject({ done: events[0].total, result });
  });

  test('gives times as ratios, and keeps the times', () => {
    expect(find('smart', 1).rows[1].cells[2]).toMatchObject({
      kind: 'ratio',
      printed: expect.closeTo(5.04 / 5.48, 5),
      printedNanoseconds: 5040,
      measured: { median: 1 },
      nanoseconds: { median: 1e6 },
    });
    expect(find('li', 5.3).rows[0].cells[0]?.nanoseconds?.median).toBe(3e6);
  });

  test('labels fitted figures, and guesses none that cannot be read', () => {
    const fitted = result.papers
      .flatMap(({ tables }) => tables)
      .filter((table) => cellsOf(table).some(({ cell }) => cell.fitted));
    expect(fitted).toEqual([find('li', 5.4)]);
    const { cells } = find('lim-hwang-precomputation', 11).rows[1];
    expect(cells.map((cell) => cell?.printedNanoseconds).slice(7)).toEqual([
      1.24e6,
      undefined,
      undefined,
      undefined,
    ]);
  });

  test.each([
    ['lim-hwang-fields', 1, 0],
    ['lim-hwang-precomputation', 2, 0],
    ['lim-hwang-precomputation', 3, 0.03],
    ['lim-hwang-precomputation', 4, 0.03],
    ['lim-hwang-precomputation', 5, 0.03],
    ['lim-hwang-precomputation', 6, 0.15],
    ['hoshino', 1, 0],
    ['hoshino', 2, 0],
  ])('counts what %s prints in table %s, as corrected', (paper, table, tolerance) => {
    expect(departures(find(paper, table), tolerance)).toEqual([]);
  });

  test('counts the printed work of an inversion, less the half of each Frobenius map that BP does not need', () => {
    const chains: Record<number, number> = { 3: 1, 5: 2, 6: 3, 7: 3, 10: 4, 11: 4, 12: 5, 13: 4 };
    for (const { place, expected, measured } of cellsOf(find('lim-hwang-fields', 6))) {
      const n = Number(/^n = (\d+): BP.*(Products|Reductions)/.exec(place)?.[1]);
      expect(measured, place).toBe(n ? expected - chains[n] * (n - 1) : expected);
    }
  });

  test('renders as text, Markdown, CSV and the page of claims', () => {
    const text = toText(result);
    expect(text).toMatch(
      /^random a: projective doubling +paper +0 +4 +4 \[6\] +7 \[8\]\n +here +0 +4 +6 +8$/m,
    );
    expect(text).toMatch(/^768 +paper +~2.44 /m);
    expect(text).toContain('DOES NOT HOLD: Compressed Jacobian coordinates cut');
    expect(reproductionMarkdown(result)).toContain(
      '| random a: projective doubling | paper | 0 | 4 | 4 [6] | 7 [8] |',
    );
    const csv = toCsv(result).trimEnd().split(/\r?\n/);
    expect(csv).toContain('lim-hwang-fields,1,"random a: projective addition, Z1 = 1",S,count,5,3,,3,3,3,,,');
    expect(new Set(csv.map((line) => line.replace(/"[^"]*"/g, '').split(',').length))).toEqual(new Set([14]));
    const page = claimsPage(result, result, 'npm run docs:claims');
    for (const { statement, verdict, cause } of result.papers.flatMap(({ claims }) => claims)) {
      expect(page).toContain(`| ${statement} |`);
      if (verdict === 'does not hold') expect(page).toContain(cause);
    }
    expect([text, ...csv, page].join()).not.toMatch(/undefined|NaN/);
  });
});

test('a real run of one table gives times, and its claims', async () => {
  const { papers, quick } = await reproduce({ paper: 'hoshino', table: 7, quick: true });
  expect([quick, papers.length, papers[0].tables.length, papers[0].claims.length]).toEqual([true, 1, 1, 2]);
  for (const { cell } of cellsOf(papers[0].tables[0])) expect(cell.nanoseconds?.low).toBeGreaterThan(0);
});

test('figures are rounded for reading', () => {
  expect([0, 0.012345, 2.5, 98.04, 210.74, 1031.4].map(formatFigure)).toEqual([
    '0',
    '0.0123',
    '2.5',
    '98',
    '210.7',
    '1031',
  ]);
});
