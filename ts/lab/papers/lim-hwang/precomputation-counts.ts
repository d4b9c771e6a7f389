// The counted tables of Lim and Hwang, Speeding up Elliptic Scalar Multiplication with Precomputation.
import { type Formula, formulaCensus, multiplyCensus } from '../costs.js';
import { type Census, type Count, counted, figure, grid, type RowPlan, type TablePlan } from '../plan.js';
import {
  BINARY,
  coordinatesFor,
  defaultCurve,
  FORMULA_COLUMNS,
  FORMULA_VALUES,
  FROBENIUS_ALGORITHMS,
  fieldName,
  RECODING_NOTE,
  SYSTEMS,
  type System,
  weigh,
} from './common.js';
import { LL_COSTS, LL_SA_COSTS, LL_SM_COSTS } from './precomputation-printed.js';

export const SCALAR_BITS = 160;
export const BATCH = 100;

/** Counts are the same in every odd field, so GF(p) stands for GF(p^n). */
const FAMILIES = [BINARY, 1];
const familyName = (n: number): string => (n === BINARY ? 'GF(2^n)' : 'GF(p^n)');

const WEIGHTS_NOTE =
  'I is inversions. M is everything else, in products: in GF(2^n) a square is 0.15, a product by a constant 0.5 and an ' +
  'addition 0; in GF(p^n) a square is 0.8 and an addition 0.15. The counts are averages over seeded scalars.';

export function formulaTable(): TablePlan {
  const row = (
    n: number,
    system: System,
    formula: Formula,
    printed: number[],
    corrected = printed,
  ): RowPlan => {
    const census = formulaCensus(defaultCurve(n), formula, coordinatesFor(n, system));
    return {
      label: `${familyName(n)}: ${system} ${formula === 'double' ? 'doubling' : 'addition'}`,
      cells: FORMULA_VALUES.map((value, i) => counted(census, value, printed[i], corrected[i])),
    };
  };
  return {
    heading: 'Formula',
    columns: FORMULA_COLUMNS,
    rows: [
      row(BINARY, 'affine', 'double', [1, 2, 1, 5]),
      row(BINARY, 'affine', 'add', [1, 2, 1, 7]),
      row(BINARY, 'projective', 'double', [0, 4, 5, 3]),
      row(BINARY, 'projective', 'mixed', [0, 8, 5, 8]),
      row(1, 'affine', 'double', [1, 2, 2, 7], [1, 2, 2, 8]),
      row(1, 'affine', 'add', [1, 2, 1, 6]),
      row(1, 'projective', 'double', [0, 4, 4, 9]),
      row(1, 'projective', 'mixed', [0, 8, 3, 9]),
    ],
    notes: [
      'Inversions, products, squares and additions, with a = 0 in GF(2^n) and a = -3 in GF(p^n). Projective additions have Z1 = 1. A product by b counts as a product, and 3u as two additions.',
    ],
  };
}

function combCensus(n: number, system: System, algorithm: string, h: number, v: number): Census {
  const method = { algorithm, coordinates: coordinatesFor(n, system), h, v, bits: SCALAR_BITS };
  return multiplyCensus(defaultCurve(n), method, algorithm === 'll-sm' ? BATCH : undefined);
}

/** The cells I and M. */
function costCells(n: number, census: Census, printed: readonly number[], corrected = printed): Count[] {
  return [
    counted(census, ({ I }) => I, printed[0], corrected[0]),
    counted(census, (cost) => weigh(n, cost), printed[1], corrected[1]),
  ];
}

const costColumns = (name: string): string[] => [`${name}: I`, `${name}: M`];

export function combCostTable(algorithm: 'll' | 'll-sa'): TablePlan {
  const cases = SYSTEMS.flatMap((system) => FAMILIES.map((n) => ({ system, n })));
  const rows = grid(algorithm === 'll' ? LL_COSTS : LL_SA_COSTS).map(([h, v, ...printed]) => {
    const costs = cases.flatMap(({ system, n }, i) =>
      costCells(n, combCensus(n, system, algorithm, h, v), printed.slice(2 * i)),
    );
    const breakEven = FAMILIES.map(
      (n, i): Count => ({
        kind: 'count',
        censuses: SYSTEMS.map((system) => combCensus(n, system, algorithm, h, v)),
        value: (affine, projective) => (weigh(n, projective) - weigh(n, affine)) / (affine.I - projective.I),
        printed: printed[costs.length + i],
      }),
    );
    return { label: `${h} x ${v}`, cells: [...costs, ...breakEven] };
  });
  return {
    heading: 'h x v',
    columns: [
      ...cases.flatMap(({ system, n }) => costColumns(`${familyName(n)} ${system}`)),
      ...FAMILIES.map((n) => `${familyName(n)} break-even I/M`),
    ],
    rows,
    notes: [
      WEIGHTS_NOTE,
      'The table of (2^h - 1)v points is built beforehand. Above the break-even ratio, projective coordinates are cheaper.',
      ...(algorithm === 'll-sa'
        ? ["The printed M are off by up to 2, through the error in Table 5's c_a."]
        : []),
    ],
  };
}

/** Equation (9), to the printed precision. */
function expectedColumnAdditions(h: number, v: number): number {
  const a = Math.ceil(SCALAR_BITS / h);
  const b = Math.ceil(a / v);
  const spare = a * h - SCALAR_BITS;
  const delta = (b + spare + (b * v - a) * (2 ** h - 1)) / 2 ** (h * v);
  return Number((a - b - (a + spare) / 2 ** h + delta).toFixed(1));
}

/** The cost of LL-SM over that of LL-SA in its better coordinates, when an inversion costs `inversion` products. */
function batchGain(n: number, inversion: number): Count {
  return {
    kind: 'count',
    censuses: [
      combCensus(n, 'affine', 'll-sm', 4, 4),
      ...SYSTEMS.map((system) => combCensus(n, system, 'll-sa', 4, 4)),
    ],
    value(...costs) {
      const [batch, ...single] = costs.map((cost) => inversion * cost.I + weigh(n, cost));
      return batch / Math.min(...single);
    },
  };
}

export function batchCostTable(): TablePlan {
  return {
    heading: 'h x v',
    columns: ['c_a', ...FAMILIES.map(familyName).flatMap(costColumns)],
    rows: grid(LL_SM_COSTS).map(([h, v, additions, ...printed]) => ({
      label: `${h} x ${v}`,
      cells: [
        // In affine LL-SA every point operation has its own inversion, except these, which share log2 v.
        counted(
          combCensus(1, 'affine', 'll-sa', h, v),
          ({ points, I }) => points - I + Math.log2(v),
          additions,
          expectedColumnAdditions(h, v),
        ),
        ...FAMILIES.flatMap((n, i) =>
          costCells(n, combCensus(n, 'affine', 'll-sm', h, v), printed.slice(2 * i)),
        ),
      ],
    })),
    notes: [
      WEIGHTS_NOTE,
      `Costs are for one scalar of a batch of ${BATCH}. c_a is the additions that sum the columns, corrected to the paper's equation (9).`,
    ],
    claims: [
      {
        id: 'll-sm-counts',
        statement: "By the counts and the Pentium's I/M ratios, LL-SM costs over 15% less than LL-SA",
        where: 'Section 4',
        quote: 'Algorithm LL-SM improves over Algorithm LL-SA by more than 15%',
        needs: { atMost: 0.85 },
        figures: [
          figure('LL-SM / LL-SA, 4 x 4, GF(2^162), I/M = 14', batchGain(BINARY, 14)),
          figure('LL-SM / LL-SA, 4 x 4, GF(p^6), I/M = 6.41', batchGain(1, 6.41)),
          figure('LL-SM / LL-SA, 4 x 4, GF(p), I/M = 42.7', batchGain(1, 42.7)),
        ],
      },
    ],
  };
}

/** Table 6: n; I and M of signed binary, LL and LL-SA; I and M of signed binary by the paper's own formula. */
const FROBENIUS_COSTS = {
  affine: `
     7  83.0  307.1  70.2  372.4  55.4  416.8  91.3  363.6
    11  68.0  251.6  58.7  305.0  33.8  379.6  72.7  283.1
    13  67.9  251.2  59.1  311.5  30.9  396.0  72.7  281.2`,
  projective: `
     7   1.0  978.2   3.0  812.1   4.0  729.2   1.0  990.6
    11   1.0  802.0   3.0  701.9   5.0  560.3   1.0  809.6
    13   1.0  800.8   3.0  720.2   6.0  553.8   1.0  816.0`,
};

export function frobeniusCostTable(): TablePlan {
  const rows = SYSTEMS.flatMap((system) =>
    grid(FROBENIUS_COSTS[system]).map(([n, ...printed]) => ({
      label: `${fieldName(n)}, ${system}`,
      cells: FROBENIUS_ALGORITHMS.flatMap((algorithm, i) => {
        const census = multiplyCensus(defaultCurve(n), { algorithm, coordinates: coordinatesFor(n, system) });
        return costCells(n, census, printed.slice(2 * i), printed.slice(i === 0 ? 6 : 2 * i));
      }),
    })),
  );
  return {
    heading: 'Field and coordinates',
    columns: ['Signed binary', 'LL', 'LL-SA'].flatMap(costColumns),
    rows,
    notes: [
      WEIGHTS_NOTE,
      'As in the paper, the table of each point is included, and the expansion and the Frobenius maps are not.',
      'The signed binary figures are corrected to the stated m - 1 doublings and nm/3 - 1 additions.',
      RECODING_NOTE,
    ],
  };
}
