import { beforeAll, describe, expect, test } from 'vitest';
import { claimsPage } from '../../scripts/claims/page.js';
import { formatFigure } from '../../ts/lab/formats/figures.js';
import {
  type Cell,
  type Claim,
  listPapers,
  type ReproduceProgress,
  type Reproduction,
  reproduce,
  type Table,
  tallyClaims,
  toCsv,
  toText,
} from '../../ts/lab/index.js';
import { about, percentLess, percentMore } from '../../ts/lab/papers/bounds.js';
import { type Ratio, workKey, workOf } from '../../ts/lab/papers/plan.js';
import { reproductionMarkdown } from '../../ts/lab/papers/render.js';
import { PAPERS, reproduceOn } from '../../ts/lab/papers/reproduce.js';
import { judge, judgeAll, least, mean, quotient } from '../../ts/lab/papers/spread.js';
import { describeMachine } from '../../ts/lab/timing/machine.js';
import type { Timed } from '../../ts/lab/timing/measure.js';
import { csvRecords } from './support.js';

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

  test('a disturbed time decides nothing, even as the slower of two rivals', () => {
    const spoilt = { median: 4.18, low: 4.1, high: 4.2, disturbed: true } as const;
    for (const figure of [quotient(spoilt, spread), quotient(spread, spoilt), least([spread, spoilt])]) {
      expect([judge(figure, undefined, 0.01), judge(figure, 0.01)]).toEqual(
        Array(2).fill('too close to call'),
      );
    }
  });

  test('a rough figure has a margin on both sides', () => {
    expect([about(2, 3), percentLess(28), percentMore(10)]).toEqual([
      { atLeast: 1.6, atMost: 3.75 },
      { atLeast: 0.65, atMost: 0.79 },
      { atLeast: 1.05, atMost: 1.15 },
    ]);
  });

  test('an average has two standard errors either way', () => {
    expect(mean([1, 3])).toEqual({ median: 2, low: 0, high: 4 });
  });
});

describe('the claims', () => {
  const tables = PAPERS.flatMap((paper) => paper.tables);
  const claims = [
    ...new Map(tables.flatMap(({ plan }) => plan().claims ?? []).map((claim) => [claim.id, claim])).values(),
  ];
  const claim = (id: string) => claims.find((each) => each.id === id) as (typeof claims)[number];
  const workIn = (figures: (typeof claims)[number]['today']): string =>
    (figures ?? []).flatMap(({ quantity }) => workOf(quantity as Ratio).map(workKey)).join('\n');
  const verdictAt = (id: string, median: number) =>
    judge({ median, low: median, high: median }, claim(id).needs.atLeast, claim(id).needs.atMost);

  test.each([
    ['cheap-pseudo-inversion', ['"pseudoInv":"norm-chain"']],
    ['saves-28-percent', ['"pseudoInv":"norm-chain"']],
    ['gm-beats-montgomery', ['three-additions']],
    ['frobenius-ll-sa', ['frobenius-ll-sparse', 'frobenius-ll-sa-sparse']],
    [
      'normal-multiplication',
      ['shift-add-scalar', 'bitwise', 'almost-inverse-divide', 'massey-omura-scalar', 'affine-2s'],
    ],
    ['normal-elgamal', ['textbook-encrypt', 'textbook-decrypt', 'GF(2^162) normal', 'GF(2^155) normal']],
    ['fifty-times', ['textbook-encrypt', 'modular-decrypt']],
  ])("%s is judged with its paper's own algorithms", (id, names) => {
    for (const name of names) expect(workIn(claim(id).figures)).toContain(name);
    expect(workIn(claim(id).today)).not.toMatch(/-scalar|bitwise|affine-2s|three-additions|pseudoInv|^$/);
  });

  test('an addition is set against a product that is as much vectorised', () => {
    expect(workIn(claim('addition-matters').figures)).not.toContain('lazy');
  });

  test('"about" is neither an exact bound nor an open one', () => {
    expect([
      verdictAt('frobenius-twice', 1.94),
      verdictAt('same-size', 2.2),
      verdictAt('same-size', 172),
    ]).toEqual(['holds', 'holds', 'does not hold']);
  });

  test('what a paper assumes or does not say gets no verdict, and what it claims gets one', () => {
    expect(claims.map(({ statement }) => statement).join()).not.toMatch(/160-bit power|subfield element/);
    for (const id of ['euclid-impractical', 'normal-inversion', 'polynomial-doubling'])
      expect(claim(id).quote).toBeTruthy();
  });

  // Its own figures are a fair test of how a paper's words were read. The abstract of Li et al. is at odds with its body.
  test("every paper's printed figures meet its own claims, but for two known errors", () => {
    const missed = claims.filter(({ figures, needs }) =>
      figures.some(({ quantity: { printed }, needs: { atLeast, atMost } = needs }) =>
        printed ? judge(mean([printed]), atLeast, atMost) !== 'holds' : false,
      ),
    );
    expect(missed.map(({ id }) => id)).toEqual(['normal-twice', 'fifty-times']);
  });

  test.each(['paper', 'today'] as const)('no two counted claims rest on the same ratio (%s)', (reading) => {
    const owners = new Map<string, string>();
    for (const { id, figures, today, restates } of claims) {
      const original = restates?.[reading];
      if (original) expect(claim(original).restates?.[reading]).toBeUndefined();
      for (const { quantity } of original ? [] : (reading === 'today' && today) || figures) {
        if (quantity.kind !== 'ratio') continue;
        const key = workOf(quantity).map(workKey).sort().join();
        expect(owners.get(key) ?? id).toBe(id);
        owners.set(key, id);
      }
    }
  });

  test('a tally counts a restated measurement once, unless the original was not run', () => {
    const failed = (id: string, restates?: string) => ({ id, restates, verdict: 'does not hold' }) as Claim;
    const three = [
      { ...failed('a'), today: { verdict: 'holds' } } as Claim,
      failed('b', 'a'),
      failed('c', 'a'),
    ];
    expect(tallyClaims(three)).toEqual({
      paper: { holds: 0, 'too close to call': 0, 'does not hold': 1 },
      today: { holds: 1, 'too close to call': 0, 'does not hold': 0 },
    });
    expect(tallyClaims(three.slice(1, 2)).paper['does not hold']).toBe(1);
    expect(tallyClaims(three.slice(1)).paper['does not hold']).toBe(1);
  });

  test('no two tables have the same title', () => {
    expect(new Set(tables.map(({ title }) => title)).size).toBe(tables.length);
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
      for (const { figures, verdict, cause } of claims.flatMap((claim) => [claim, claim.today ?? claim])) {
        expect(cause !== '').toBe(verdict === 'does not hold');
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
    expect(find('li', 5.3).rows[0].cells[0]?.nanoseconds?.median).toBe(1e6);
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
    ['lim-hwang-precomputation', 6, 0.11],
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
    expect(text).toMatch(/Section 4.2: "achieve about 2 to 3 times[\s\S]*With today's algorithms/);
    const csv = toCsv(result);
    expect(csv).toContain(
      '\nlim-hwang-fields,1,"random a: projective addition, Z1 = 1",S,count,5,3,,3,3,3,,,',
    );
    const page = claimsPage(result, result, 'npm run docs:claims');
    for (const { statement, where, quote = '' } of result.papers.flatMap(({ claims }) => claims)) {
      expect(page).toContain(`| ${statement}. ${where}${quote && `: "${quote}"`}`);
    }
    expect([text, csv, page].join()).not.toMatch(/undefined|NaN/);
  });

  test('gives each figure of the CSV its own verdict, and the bounds that it follows from', () => {
    const [paper] = result.papers;
    const [claim] = paper.claims;
    const figures = [0.5, 2].map((median) => ({
      ...{ label: `${median}`, measured: mean([median]), atLeast: 1 },
      verdict: judge(mean([median]), 1),
    }));
    const mixed = { ...paper, claims: [{ ...claim, verdict: 'does not hold' as const, figures }] };
    const lines = csvRecords(toCsv({ ...result, papers: [...result.papers, mixed] })).filter(
      ({ kind }) => kind === 'claim',
    );
    expect(lines.at(-1)).toMatchObject({ verdict: 'holds', claim_verdict: 'does not hold', at_least: '1' });
    expect(new Set(lines.map((line) => line.algorithms))).toEqual(new Set(['paper', 'today']));
    for (const { low, high, measured, at_least, at_most, verdict } of lines) {
      const spread = { low: Number(low), high: Number(high), median: Number(measured) };
      expect(verdict).toBe(judge(spread, Number(at_least || -Infinity), Number(at_most || Infinity)));
    }
  });

  test('has a second reading only where other code runs', () => {
    const hasTwo = (id: string): boolean =>
      result.papers.some(({ claims }) => claims.some((claim) => claim.id === id && claim.today));
    expect(
      ['normal-multiplication', 'bp-beats-im', 'prime-inversion', 'im-fewer-products'].map(hasTwo),
    ).toEqual([true, true, false, false]);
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
