// Lim and Hwang's paper on precomputation, and its timed tables.
import type { Operation } from '../../types.js';
import { about, percentLess } from '../bounds.js';
import {
  type Duration,
  type FigurePlan,
  figure,
  grid,
  MILLISECONDS,
  type PaperPlan,
  printedAs,
  quickest,
  type Ratio,
  ratio,
  readBothWays,
  restating,
  type TablePlan,
  time,
} from '../plan.js';
import {
  ADDITION_NOTE,
  ALPHA,
  AUTHORS,
  additionCost,
  algorithmsNote,
  BINARY,
  defaultCurve,
  FROBENIUS_COLUMNS,
  fieldName,
  frobeniusTimes,
  HARDWARE,
  PENTIUM,
  type Processor,
  RECODING_NOTE,
  SYSTEMS,
  type System,
  timer,
  WINDOW,
} from './common.js';
import {
  BATCH,
  batchCostTable,
  combCostTable,
  formulaTable,
  frobeniusCostTable,
  SCALAR_BITS,
} from './precomputation-counts.js';
import { COMB_TIMES, FROBENIUS_TIMES, SPEED_RATIOS } from './precomputation-printed.js';
import { fieldPrices, subfieldPrice } from './prices.js';

const timeIn = timer('bp');
const PROCESSORS = [PENTIUM, ALPHA] as const;
const COMB_DEGREES = [1, 2, 3, 5, 6, 7, 10, 11, 12, 13, BINARY];
const LARGER_DEGREES = COMB_DEGREES.filter((n) => n >= 5 && n !== BINARY);

function speedRatioTable(): TablePlan {
  const rows = PROCESSORS.flatMap((processor, i) =>
    grid(SPEED_RATIOS).map(([n, ...both]) => {
      const printed = both.slice(4 * i);
      const inProducts = (operation: Operation, cost: number): Ratio =>
        ratio(timeIn(n, operation), timeIn(n, 'field-mul'), cost);
      const cells = [
        additionCost(n, printed[0]),
        inProducts('field-sqr', printed[1]),
        inProducts('field-inv', printed[2]),
        ratio(
          timeIn(n, 'point-double', 'projective'),
          timeIn(n, 'point-add-mixed', 'projective'),
          printed[3],
        ),
      ];
      return { n, processor, label: `${processor}, ${fieldName(n)}`, cells };
    }),
  );
  const inversion = (n: number, algorithm: string): Duration =>
    timeIn(n, 'field-inv', undefined, { algorithm });
  return {
    heading: 'Machine and field',
    columns: ['A / M', 'S / M', 'I / M', 'Doubling / addition'],
    rows,
    notes: [algorithmsNote('bp'), ADDITION_NOTE],
    claims: [
      {
        id: 'cheap-inversion',
        statement: "Bailey and Paar's inversion costs 5 to 7 products, for n from 5 up",
        where: 'Section 6',
        quote: 'I/M ranges from 5 to 7 for most fields',
        needs: about(5, 7),
        ...readBothWays(
          rows
            .filter(({ n, processor }) => processor === PENTIUM && LARGER_DEGREES.includes(n))
            .map(({ n, cells }) => figure(`I / M, ${fieldName(n)}`, cells[2], subfieldPrice(n, 'bp'))),
        ),
        restates: { today: 'extension-inversion' },
      },
      {
        id: 'bp-beats-im',
        statement: "Bailey and Paar's inversion takes about 20% to 30% less time than Algorithm IM",
        where: 'Footnote 3',
        quote: 'Algorithm BP runs about 20 to 30% faster than Algorithm IM',
        needs: percentLess(20, 30),
        ...readBothWays(
          LARGER_DEGREES.map((n) =>
            figure(
              `BP / IM, ${fieldName(n)}`,
              ratio(inversion(n, 'bp'), inversion(n, 'im')),
              subfieldPrice(n, 'bp'),
            ),
          ),
        ),
      },
    ],
  };
}

function frobeniusTimeTable(): TablePlan {
  const rows = PROCESSORS.flatMap((processor) =>
    grid(FROBENIUS_TIMES[processor]).map(([n, ...printed]) => {
      const windows = SYSTEMS.map((system, i) =>
        printedAs(timeIn(n, 'multiply', system, WINDOW), printed[i], MILLISECONDS),
      );
      return { n, processor, windows, methods: frobeniusTimes(n, 'bp', printed.slice(2)) };
    }),
  );
  const gains = (name: string, column: number) =>
    rows
      .filter(({ processor }) => processor === PENTIUM)
      .map(({ n, methods }) =>
        figure(
          `${name}, projective, ${fieldName(n)}`,
          ratio(methods[column], methods[column - 2]),
          fieldPrices(n, 'bp'),
        ),
      );
  return {
    heading: 'Machine and field',
    columns: [...SYSTEMS.map((system) => `Window, ${system}`), ...FROBENIUS_COLUMNS, 'Default'],
    rows: rows.map(({ n, processor, windows, methods }) => ({
      label: `${processor}, ${fieldName(n)}`,
      cells: [...windows, ...methods, time(defaultCurve(n), 'multiply')].map((duration) =>
        ratio(duration, windows[1]),
      ),
    })),
    notes: [
      "Each time is over the same field's projective signed window. The last column is the library's own choice.",
      RECODING_NOTE,
      algorithmsNote('bp'),
    ],
    claims: [
      {
        id: 'frobenius-ll',
        statement: 'With the Frobenius expansion, LL takes about 15% to 20% less time than signed binary',
        where: 'Section 6',
        quote: 'Algorithm LL achieves about 15 to 20% improvement over the signed binary algorithm',
        needs: percentLess(15, 20),
        ...readBothWays(gains('LL / signed binary', 3)),
      },
      {
        id: 'frobenius-ll-sa',
        statement: 'With the Frobenius expansion, LL-SA takes 5% to 15% less time than LL',
        where: 'Section 6',
        quote: 'Algorithm LL-SA again improves over Algorithm LL by 5 to 15%',
        needs: percentLess(5, 15),
        ...readBothWays(gains('LL-SA / LL', 5)),
      },
    ],
  };
}

const TEETH = [2, 3, 4, 5, 6, 7, 8];
const QUICK_TEETH = [4, 8];

/** The rows of Tables 10 and 11. The window has no teeth. */
const COMB_ROWS = SYSTEMS.flatMap((system) => [
  { system, algorithm: WINDOW.algorithm, h: 0 },
  ...(system === 'affine' ? ['ll', 'll-sa', 'll-sm'] : ['ll', 'll-sa']).flatMap((algorithm) =>
    TEETH.map((h) => ({ system, algorithm, h })),
  ),
]);

function combTimer(processor: Processor) {
  const printed = grid(COMB_TIMES[processor]);
  return (n: number, system: System, algorithm: string, h = 0): Duration => {
    const row = COMB_ROWS.findIndex(
      (entry) => entry.system === system && entry.algorithm === algorithm && entry.h === h,
    );
    const method = { ...(h ? { algorithm, h, v: 4 } : WINDOW), bits: SCALAR_BITS };
    const duration =
      algorithm === 'll-sm'
        ? timeIn(n, 'multiply-batch', system, { ...method, batch: BATCH })
        : timeIn(n, 'multiply', system, method);
    return printedAs(duration, printed[row][COMB_DEGREES.indexOf(n)], MILLISECONDS);
  };
}

const UNREAD_NOTE =
  'The copy that was transcribed has lost one of the last three columns in the rows of the combs, and not the same one in every row. ' +
  'So the printed figures for n = 12, n = 13 and GF(2^162) are left out there.';

function combTimeTable(processor: Processor): TablePlan {
  const kG = combTimer(processor);
  const window = (n: number): Duration => kG(n, 'projective', WINDOW.algorithm);
  const better = (n: number, algorithm: string, h: number): Duration =>
    quickest(...SYSTEMS.map((system) => kG(n, system, algorithm, h)));
  const inField = (label: string, n: number, of: Duration, over: Duration): FigurePlan =>
    figure(`${label}, ${fieldName(n)}`, ratio(of, over), fieldPrices(n, 'bp'));
  const batchGain = (n: number, h: number): FigurePlan =>
    inField(`LL-SM / LL-SA, ${h} x 4`, n, kG(n, 'affine', 'll-sm', h), better(n, 'll-sa', h));
  return {
    heading: 'Method',
    columns: COMB_DEGREES.map(fieldName),
    rows: COMB_ROWS.map(({ system, algorithm, h }) => ({
      label: h ? `${algorithm.toUpperCase()} ${h} x 4, ${system}` : `Window, ${system}`,
      cells: COMB_DEGREES.map((n) => ratio(kG(n, system, algorithm, h), window(n))),
      skippedIfQuick: h !== 0 && !QUICK_TEETH.includes(h),
    })),
    notes: [
      `Each time is over the same field's projective signed window, for ${SCALAR_BITS}-bit scalars. LL-SM is for one scalar of a batch of ${BATCH}.`,
      algorithmsNote('bp'),
      ...(processor === ALPHA ? [UNREAD_NOTE] : []),
    ],
    claims: [
      {
        id: 'comb-beats-window',
        statement: 'A comb is 2 to 10 times as fast as the signed window',
        where: 'Section 6',
        quote: 'can achieve 2 to 10 times speedup over the ordinary signed window algorithm',
        needs: about(2, 10),
        ...readBothWays(
          COMB_DEGREES.map((n) => inField('window / LL 4 x 4', n, window(n), better(n, 'll', 4))),
        ),
      },
      {
        id: 'll-sa-beats-ll',
        statement: 'LL-SA takes about 10% to 25% less time than LL in either coordinates, for n from 3 up',
        where: 'Section 6',
        quote: 'Algorithm LL-SA improves over Algorithm LL by about 10 to 25% in either coordinates',
        needs: percentLess(10, 25),
        ...readBothWays(
          [3, ...LARGER_DEGREES].flatMap((n) =>
            SYSTEMS.map((system) =>
              inField(`LL-SA / LL, 4 x 4, ${system}`, n, kG(n, system, 'll-sa', 4), kG(n, system, 'll', 4)),
            ),
          ),
        ),
      },
      {
        id: 'projective-combs',
        statement:
          'LL and LL-SA are faster in projective coordinates in GF(2^162), and in GF(p^n) for n up to 3',
        where: 'Section 6',
        quote:
          'Algorithms LL and LL-SA yield better performances in projective coordinates than in affine coordinates',
        needs: { atMost: 1 },
        ...readBothWays(
          [1, 2, 3, BINARY].flatMap((n) =>
            ['ll', 'll-sa'].map((name) =>
              inField(
                `projective / affine, ${name.toUpperCase()} 4 x 4`,
                n,
                kG(n, 'projective', name, 4),
                kG(n, 'affine', name, 4),
              ),
            ),
          ),
        ),
      },
      {
        id: 'll-sm-beats-ll-sa',
        statement:
          'LL-SM takes less time for each scalar than LL-SA in its better coordinates, in every field',
        where: 'Section 6',
        quote: 'can significantly reduce the time per scalar multiplication',
        needs: { atMost: 1 },
        ...readBothWays(COMB_DEGREES.map((n) => batchGain(n, 4))),
      },
      {
        id: 'll-sm-prime',
        statement: 'In GF(p), with the largest table, LL-SM saves 40% over LL-SA',
        where: 'Section 6',
        quote: 'up to 40% for GF(p)',
        needs: percentLess(40),
        ...readBothWays([batchGain(1, 8)]),
        ...restating('ll-sm-beats-ll-sa'),
      },
    ],
  };
}

export const limHwangPrecomputation: PaperPlan = {
  paper: 'lim-hwang-precomputation',
  authors: AUTHORS,
  title: 'Speeding up Elliptic Scalar Multiplication with Precomputation',
  year: 1999,
  hardware: HARDWARE,
  tables: [
    {
      table: '2',
      title: 'Field operations in a doubling and an addition, by the kind of field',
      plan: formulaTable,
    },
    { table: '3', title: 'Average cost of Algorithm LL', plan: () => combCostTable('ll') },
    { table: '4', title: 'Average cost of Algorithm LL-SA', plan: () => combCostTable('ll-sa') },
    { table: '5', title: 'Average cost of Algorithm LL-SM', plan: batchCostTable },
    { table: '6', title: 'Average cost with the Frobenius expansion', plan: frobeniusCostTable },
    { table: '8', title: 'Speed ratios of field and curve operations', plan: speedRatioTable },
    { table: '9', title: 'Scalar multiplication with the Frobenius expansion', plan: frobeniusTimeTable },
    { table: '10', title: `LL, LL-SA and LL-SM (${PENTIUM})`, plan: () => combTimeTable(PENTIUM) },
    { table: '11', title: `LL, LL-SA and LL-SM (${ALPHA})`, plan: () => combTimeTable(ALPHA) },
  ],
};
