// Lim and Hwang's paper on precomputation, and its timed tables.
import {
  type Duration,
  grid,
  MILLISECONDS,
  type PaperPlan,
  printedAs,
  quickest,
  ratio,
  type TablePlan,
  time,
} from '../plan.js';
import {
  ALPHA,
  AUTHORS,
  algorithmsNote,
  BINARY,
  defaultCurve,
  FROBENIUS_COLUMNS,
  fieldName,
  frobeniusTimes,
  HARDWARE,
  PENTIUM,
  type Processor,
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

const timeIn = timer('bp');
const PROCESSORS = [PENTIUM, ALPHA] as const;
const COMB_DEGREES = [1, 2, 3, 5, 6, 7, 10, 11, 12, 13, BINARY];
const LARGER_DEGREES = COMB_DEGREES.filter((n) => n >= 5 && n !== BINARY);

function speedRatioTable(): TablePlan {
  const rows = PROCESSORS.flatMap((processor, i) =>
    grid(SPEED_RATIOS).map(([n, ...both]) => {
      const printed = both.slice(4 * i);
      const operations = ['field-add', 'field-sqr', 'field-inv'] as const;
      const cells = operations.map((operation, j) =>
        ratio(timeIn(n, operation), timeIn(n, 'field-mul'), printed[j]),
      );
      cells.push(
        ratio(
          timeIn(n, 'point-double', 'projective'),
          timeIn(n, 'point-add-mixed', 'projective'),
          printed[3],
        ),
      );
      return { n, processor, label: `${processor}, ${fieldName(n)}`, cells };
    }),
  );
  const inversion = (n: number, algorithm: string): Duration =>
    timeIn(n, 'field-inv', undefined, { algorithm });
  return {
    heading: 'Machine and field',
    columns: ['A / M', 'S / M', 'I / M', 'Doubling / addition'],
    rows,
    notes: [algorithmsNote('bp')],
    claims: [
      {
        id: 'cheap-inversion',
        statement: 'An inversion in GF(p^n) costs at most 7 products, for n from 5 up',
        atMost: 7,
        figures: rows
          .filter(({ n, processor }) => processor === PENTIUM && LARGER_DEGREES.includes(n))
          .map(({ n, cells }) => [`I / M, ${fieldName(n)}`, cells[2]]),
        cause:
          "Bailey and Paar's inversion takes two to five products and one inversion in GF(p). That is a chain of dependent steps, which has gained much less from modern processors than products have.",
      },
      {
        id: 'bp-beats-im',
        statement: "Bailey and Paar's inversion takes at least 20% less time than Algorithm IM",
        atMost: 0.8,
        figures: LARGER_DEGREES.map((n) => [
          `BP / IM, ${fieldName(n)}`,
          ratio(inversion(n, 'bp'), inversion(n, 'im')),
        ]),
        cause:
          'BP takes up to twice as many subfield products as IM, and gains only by running them in unrolled code. Both pay for one subfield inversion, which narrows any gap.',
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
      .map(
        ({ n, methods }) =>
          [`${name}, projective, ${fieldName(n)}`, ratio(methods[column], methods[column - 2])] as const,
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
      algorithmsNote('bp'),
    ],
    claims: [
      {
        id: 'frobenius-ll',
        statement:
          'With the Frobenius expansion, LL takes about 15% less time than signed binary (taken as at least 13%)',
        atMost: 0.87,
        figures: gains('LL / signed binary', 3),
        cause:
          'The paper counts on a recoding that sets a third of the bits, and does not give it. With plain digits LL saves few additions, and it pays two inversions for its table.',
      },
      {
        id: 'frobenius-ll-sa',
        statement: 'With the Frobenius expansion, LL-SA takes at least 5% less time than LL',
        atMost: 0.95,
        figures: gains('LL-SA / LL', 5),
        cause: 'LL-SA turns projective additions into cheaper affine ones, for one to three more inversions.',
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
  const batchGain = (n: number, h: number) =>
    [
      `LL-SM / LL-SA, ${h} x 4, ${fieldName(n)}`,
      ratio(kG(n, 'affine', 'll-sm', h), better(n, 'll-sa', h)),
    ] as const;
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
        statement: 'A comb is at least twice as fast as the signed window',
        atLeast: 2,
        figures: COMB_DEGREES.map((n) => [
          `window / LL 4 x 4, ${fieldName(n)}`,
          ratio(window(n), better(n, 'll', 4)),
        ]),
        cause: 'A table of 60 points removes all but 9 of the doublings.',
      },
      {
        id: 'll-sa-beats-ll',
        statement: 'LL-SA takes at least 10% less time than LL in either coordinates, for n from 3 up',
        atMost: 0.9,
        figures: [3, ...LARGER_DEGREES].flatMap((n) =>
          SYSTEMS.map(
            (system) =>
              [
                `LL-SA / LL, 4 x 4, ${system}, ${fieldName(n)}`,
                ratio(kG(n, system, 'll-sa', 4), kG(n, system, 'll', 4)),
              ] as const,
          ),
        ),
        cause:
          'In projective coordinates LL-SA spends two more inversions to save about five products on each of 28 additions. The dearer an inversion is, the less remains; the paper makes the same exception for GF(p) and GF(p^2).',
      },
      {
        id: 'projective-combs',
        statement:
          'LL and LL-SA are faster in projective coordinates in GF(2^162), and in GF(p^n) for n up to 3',
        atMost: 1,
        figures: [1, 2, 3, BINARY].flatMap((n) =>
          ['ll', 'll-sa'].map(
            (algorithm) =>
              [
                `projective / affine, ${algorithm.toUpperCase()} 4 x 4, ${fieldName(n)}`,
                ratio(kG(n, 'projective', algorithm, 4), kG(n, 'affine', algorithm, 4)),
              ] as const,
          ),
        ),
        cause: 'These fields have an I/M above the break-even ratios of Tables 3 and 4.',
      },
      {
        id: 'll-sm-beats-ll-sa',
        statement:
          'LL-SM takes less time for each scalar than LL-SA in its better coordinates, in every field',
        atMost: 1,
        figures: COMB_DEGREES.map((n) => batchGain(n, 4)),
        cause:
          'A batch shares every inversion, which by the counts always pays. But a batch takes milliseconds, so on a busy machine it is interrupted, and reads too slow.',
      },
      {
        id: 'll-sm-prime',
        statement: 'In GF(p), LL-SM saves up to 40% over LL-SA (taken as at least 15%)',
        atMost: 0.85,
        figures: QUICK_TEETH.map((h) => batchGain(1, h)),
        cause: 'LL-SA has three inversions for each scalar, and GF(p) has the dearest inversion.',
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
    { table: '2', title: 'Field operations in a doubling and an addition', plan: formulaTable },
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
