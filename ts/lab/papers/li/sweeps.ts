// The figures in which Li, Higgins and Clement follow each operation from 100 to 1,279 bits.
import type { Basis } from '../../../field/binary.js';
import type { Operation } from '../../types.js';
import {
  type Duration,
  MICROSECONDS,
  printedAs,
  type Ratio,
  type RowPlan,
  ratio,
  SECONDS,
  type TablePlan,
  time,
} from '../plan.js';
import {
  ALGORITHMS_NOTE,
  defaultCurve,
  ELGAMAL_NOTE,
  groupTimes,
  POINTS_NOTE,
  paperCurve,
} from './common.js';

const SMALLEST = 100;
/** It has no optimal normal basis; every other degree of the sweeps has one. */
const LARGEST = 1279;
const DEGREES = [SMALLEST, 155, 174, 183, 191, 233, 239, 375, 543, 1019, LARGEST];
const QUICK_DEGREES = [SMALLEST, 155, 183, 239];
const CLAIM_DEGREES = [155, 239];

const RANGE_NOTE =
  'The paper plots these, and its text gives only the ends of each range and some averages. The averages stand with the claims.';

/** The times that the text gives, in microseconds, by degree. */
const PRINTED: Record<string, Record<number, number>> = {
  'polynomial field-add': { 100: 0.13, 1279: 1.15 },
  'polynomial field-mul': { 100: 87, 1279: 8960 },
  'polynomial field-inv': { 100: 77, 1279: 7565 },
  'normal field-mul': { 100: 108, 1019: 6066 },
  'normal field-inv itoh-tsujii': { 100: 800, 1019: 99300 },
};

function fieldTime(degree: number, basis: Basis, operation: Operation, algorithm?: string): Duration {
  const printed = PRINTED[[basis, operation, algorithm].join(' ').trim()]?.[degree];
  return printedAs(
    time(paperCurve(degree, basis), operation, algorithm ? { algorithm } : {}),
    printed,
    MICROSECONDS,
  );
}

/** A column that needs a normal basis has "NB" in its name. */
type Columns = Record<string, (degree: number) => Ratio>;

function sweep(
  columns: Columns,
  degrees: readonly number[],
): Pick<TablePlan, 'heading' | 'columns' | 'rows'> {
  const row = (degree: number): RowPlan => ({
    label: String(degree),
    cells: Object.entries(columns).map(([name, cell]) =>
      degree === LARGEST && name.includes('NB') ? null : cell(degree),
    ),
    skippedIfQuick: !QUICK_DEGREES.includes(degree),
  });
  return { heading: 'Bits', columns: Object.keys(columns), rows: degrees.map(row) };
}

/** A column's cells as the figures of a claim, with the average that the paper gives. */
function figuresOf<Name extends string>(
  columns: Record<Name, (degree: number) => Ratio>,
  name: Name,
  printed?: number,
) {
  return CLAIM_DEGREES.map(
    (degree) => [`${name}, ${degree} bits`, { ...columns[name](degree), printed }] as const,
  );
}

export function fieldSweep(): TablePlan {
  const pb = (n: number, operation: Operation, algorithm?: string): Duration =>
    fieldTime(n, 'polynomial', operation, algorithm);
  const nb = (n: number, operation: Operation, algorithm?: string): Duration =>
    fieldTime(n, 'normal', operation, algorithm);
  const columns = {
    'PB A / M': (n) => ratio(pb(n, 'field-add'), pb(n, 'field-mul')),
    'PB S / M': (n) => ratio(pb(n, 'field-sqr'), pb(n, 'field-mul')),
    'PB I / M': (n) => ratio(pb(n, 'field-inv'), pb(n, 'field-mul')),
    'PB Euclid / I': (n) => ratio(pb(n, 'field-inv', 'euclid'), pb(n, 'field-inv')),
    'NB M / PB M': (n) => ratio(nb(n, 'field-mul'), pb(n, 'field-mul')),
    'NB S / M': (n) => ratio(nb(n, 'field-sqr'), nb(n, 'field-mul')),
    'NB I / PB I': (n) => ratio(nb(n, 'field-inv'), pb(n, 'field-inv')),
    'NB Fermat / M': (n) => ratio(nb(n, 'field-inv', 'itoh-tsujii'), nb(n, 'field-mul')),
    'PB M / at 100 bits': (n) => ratio(pb(n, 'field-mul'), pb(SMALLEST, 'field-mul')),
    'NB M / at 100 bits': (n) => ratio(nb(n, 'field-mul'), nb(SMALLEST, 'field-mul')),
    'Default NB M / PB M': (n) =>
      ratio(time(defaultCurve(n, 'normal'), 'field-mul'), time(defaultCurve(n, 'polynomial'), 'field-mul')),
  } satisfies Columns;
  return {
    ...sweep(columns, DEGREES),
    notes: [
      RANGE_NOTE,
      ALGORITHMS_NOTE,
      "The inversion by Fermat's theorem is itoh-tsujii. The last column has the library's own products.",
    ],
    claims: [
      {
        id: 'polynomial-product',
        statement: 'A product is faster in the polynomial basis than in the normal basis',
        atLeast: 1,
        figures: figuresOf(columns, 'NB M / PB M', 1.18),
        cause:
          'Both methods take a pass over one factor for each bit of the other, but the normal basis must also rotate.',
      },
      {
        id: 'polynomial-square',
        statement: 'A square in the polynomial basis costs about 60% of a product (taken as at least 40%)',
        atLeast: 0.4,
        figures: figuresOf(columns, 'PB S / M', 0.6),
        cause:
          "The paper's square moves one bit at a time. Spreading whole words and reducing by shifts takes a few operations for each word.",
      },
      {
        id: 'normal-square',
        statement: 'A square in the normal basis is negligible (taken as at most 5% of a product)',
        atMost: 0.05,
        figures: figuresOf(columns, 'NB S / M'),
        cause: 'It is one rotation.',
      },
      {
        id: 'inversion-beats-product',
        statement: 'In the polynomial basis the almost inverse algorithm is faster than a product',
        atMost: 1,
        figures: figuresOf(columns, 'PB I / M', 0.9),
        cause:
          'Shift-and-add has no branches and runs on vectors. The almost inverse algorithm has about as many steps, but each waits for the one before and branches on the data.',
      },
      {
        id: 'almost-inverse-beats-fermat',
        statement: "In the normal basis the almost inverse algorithm is faster than Fermat's theorem",
        atMost: 1,
        figures: CLAIM_DEGREES.map((n) => [
          `NB almost inverse / Fermat, ${n} bits`,
          ratio(nb(n, 'field-inv'), nb(n, 'field-inv', 'itoh-tsujii')),
        ]),
        cause:
          "Fermat's theorem takes 10 to 12 products at these sizes. In a basis of type II the almost inverse algorithm works on polynomials of twice the length.",
      },
    ],
  };
}

export function groupSweep(): TablePlan {
  const pb = (n: number) => groupTimes(n, 'polynomial');
  const nb = (n: number) => groupTimes(n, 'normal');
  const kP = (n: number): Duration => printedAs(pb(n).kP, { [SMALLEST]: 0.04, [LARGEST]: 50 }[n], SECONDS);
  const byDefault = (n: number, basis: Basis): Duration =>
    time(defaultCurve(n, basis), 'multiply', { bits: n });
  const columns = {
    'PB 2P / (P + Q)': (n) => ratio(pb(n).double, pb(n).add),
    'NB 2P / (P + Q)': (n) => ratio(nb(n).double, nb(n).add),
    'PB kP / (P + Q)': (n) => ratio(pb(n).kP, pb(n).add, n === 155 ? 259 : undefined),
    'NB kP / (P + Q)': (n) => ratio(nb(n).kP, nb(n).add, n === 155 ? 231 : undefined),
    'NB kP / PB kP': (n) => ({
      ...ratio(nb(n).kP, pb(n).kP),
      ...(n === 155 && { printed: 0.9, corrected: 0.877 }),
    }),
    'PB kP / at 100 bits': (n) => ratio(kP(n), kP(SMALLEST)),
    'Default PB kP / PB kP': (n) => ratio(byDefault(n, 'polynomial'), pb(n).kP),
    'Default NB kP / default PB kP': (n) => ratio(byDefault(n, 'normal'), byDefault(n, 'polynomial')),
  } satisfies Columns;
  return {
    ...sweep(columns, DEGREES),
    notes: [
      RANGE_NOTE,
      'The printed figures at 155 bits are estimates from its formulas, not times.',
      ALGORITHMS_NOTE,
      POINTS_NOTE,
    ],
    claims: [
      {
        id: 'normal-multiplication',
        statement:
          'A scalar multiplication takes about 12% less time in the normal basis (taken as at least 5%)',
        atMost: 0.95,
        figures: figuresOf(columns, 'NB kP / PB kP', 0.88),
        cause:
          "The paper's gain comes from its slow square in the polynomial basis. With a fast one the normal basis has nothing to save, and its products and inversions cost more.",
      },
    ],
  };
}

export function elGamalSweep(): TablePlan {
  const compare = (step: 'encrypt' | 'decrypt') => (n: number) =>
    ratio(groupTimes(n, 'normal')[step], groupTimes(n, 'polynomial')[step]);
  const columns = { 'Encrypt: NB / PB': compare('encrypt'), 'Decrypt: NB / PB': compare('decrypt') };
  return {
    ...sweep(
      columns,
      DEGREES.filter((degree) => degree !== LARGEST),
    ),
    notes: [RANGE_NOTE, ELGAMAL_NOTE, ALGORITHMS_NOTE, POINTS_NOTE],
    claims: [
      {
        id: 'normal-elgamal',
        statement: 'ElGamal is faster in the normal basis',
        atMost: 1,
        figures: [
          ...figuresOf(columns, 'Encrypt: NB / PB', 0.782),
          ...figuresOf(columns, 'Decrypt: NB / PB', 0.855),
        ],
        cause:
          'ElGamal is its scalar multiplications, which are slower in the normal basis once the polynomial basis squares quickly.',
      },
      {
        id: 'normal-twice',
        statement: 'The normal basis is more than twice as fast as the polynomial basis',
        atMost: 0.5,
        figures: figuresOf(columns, 'Encrypt: NB / PB', 0.782),
        cause: "Only the abstract says so. The paper's own measurements give 12% to 22%.",
      },
    ],
  };
}
