// The figures in which Li, Higgins and Clement follow each operation from 100 to 1,279 bits.
import type { Basis } from '../../../field/binary.js';
import { about, percentLess, percentMore } from '../bounds.js';
import {
  type Duration,
  type FigurePlan,
  figure,
  price,
  printedAs,
  type Ratio,
  type RowPlan,
  ratio,
  restating,
  SECONDS,
  type Suspect,
  type TablePlan,
  time,
} from '../plan.js';
import {
  ALGORITHMS_NOTE,
  defaultCurve,
  ELGAMAL_NOTE,
  LARGEST,
  nb,
  POINTS_NOTE,
  pb,
  readThenAndNow,
  SMALLEST,
  sizeName,
} from './common.js';

const DEGREES = [SMALLEST, 155, 162, 174, 183, 191, 233, 239, 375, 378, 543, 1019, LARGEST];
/** Two sizes with a normal basis of each type. A quick run measures only these. */
const CLAIM_DEGREES = [SMALLEST, 162, 155, 183];
const TYPE_ONE_DEGREE = 162;

const RANGE_NOTE =
  'The paper plots these, and its text gives only the ends of each range and some averages over both types of normal basis. The averages stand with the claims.';

type Cell = (degree: number) => Ratio;

/** A column that needs a normal basis has "NB" in its name. */
function bySize(
  columns: Readonly<Record<string, Cell>>,
  degrees = DEGREES,
): Pick<TablePlan, 'heading' | 'columns' | 'rows'> {
  const row = (degree: number): RowPlan => ({
    label: sizeName(degree),
    cells: Object.entries(columns).map(([name, cell]) =>
      degree === LARGEST && name.includes('NB') ? null : cell(degree),
    ),
    skippedIfQuick: !CLAIM_DEGREES.includes(degree),
  });
  return { heading: 'Bits', columns: Object.keys(columns), rows: degrees.map(row) };
}

/** The paper's averages from sections 3 and 4.2, all in products of the polynomial basis. */
function averagePrices(n: number): Suspect[] {
  return [
    price('PB S / M', pb(n).S, pb(n).M, 0.6),
    price('PB I / M', pb(n).I, pb(n).M, 0.9),
    price('NB M / PB M', nb(n).M, pb(n).M, 1.18),
    price('NB I / PB M', nb(n).I, pb(n).M, 0.99),
  ];
}

/** One ratio at each size, with the average that the paper gives. If it misses in type II, type I is a suspect. */
function atEachSize(name: string, cell: Cell, printed?: number): FigurePlan[] {
  return CLAIM_DEGREES.map((n) => {
    const { operation } = cell(n).of.ways[0][0];
    const typeOne: Suspect = {
      kind: 'alternative',
      name: `in a basis of type I, at ${TYPE_ONE_DEGREE} bits,`,
      ratio: cell(TYPE_ONE_DEGREE),
    };
    const hasNormalBasis = name.includes('NB');
    const suspects = [
      ...(operation.startsWith('field-') ? [] : averagePrices(n)),
      ...(hasNormalBasis && sizeName(n).endsWith('II') ? [typeOne] : []),
    ];
    const size = hasNormalBasis ? sizeName(n, ' bits') : `${n} bits`;
    return figure(`${name}, ${size}`, { ...cell(n), printed }, suspects);
  });
}

function figuresIn<Name extends string>(columns: Readonly<Record<Name, Cell>>) {
  return (name: Name, printed?: number): FigurePlan[] => atEachSize(name, columns[name], printed);
}

export function fieldsBySize(): TablePlan {
  const columns = {
    'PB A / M': (n) => ratio(pb(n).A, pb(n).M),
    'PB S / M': (n) => ratio(pb(n).S, pb(n).M),
    'PB I / M': (n) => ratio(pb(n).I, pb(n).M),
    'PB Euclid / I': (n) => ratio(pb(n).inversionBy('euclid'), pb(n).I),
    'NB M / PB M': (n) => ratio(nb(n).M, pb(n).M),
    'NB S / M': (n) => ratio(nb(n).S, nb(n).M),
    'NB I / PB I': (n) => ratio(nb(n).I, pb(n).I),
    'NB Fermat / M': (n) => ratio(nb(n).inversionBy('itoh-tsujii'), nb(n).M),
    'PB M / at 100 bits': (n) => ratio(pb(n).M, pb(SMALLEST).M),
    'NB M / at 100 bits': (n) => ratio(nb(n).M, nb(SMALLEST).M),
    'Default NB M / PB M': (n) =>
      ratio(time(defaultCurve(n, 'normal'), 'field-mul'), time(defaultCurve(n, 'polynomial'), 'field-mul')),
  } satisfies Record<string, Cell>;
  const figuresOf = figuresIn(columns);
  const againstFermat: Cell = (n) =>
    ratio(nb(n).inversionBy('almost-inverse'), nb(n).inversionBy('itoh-tsujii'));
  return {
    ...bySize(columns),
    notes: [
      RANGE_NOTE,
      ALGORITHMS_NOTE,
      "The inversion by Fermat's theorem is itoh-tsujii. The paper does not describe its Euclidean algorithm, and the one here takes each quotient a term at a time. The last column has the library's own products.",
    ],
    claims: [
      {
        id: 'polynomial-product',
        statement: 'A product takes about 17% less time in the polynomial basis than in the normal basis',
        where: 'Section 3.2',
        quote: 'Multiplication in PB is about 17% faster than that of NB',
        needs: percentLess(17),
        ...readThenAndNow(atEachSize('PB M / NB M', (n) => ratio(pb(n).M, nb(n).M), 0.83)),
      },
      {
        id: 'polynomial-square',
        statement: 'A square in the polynomial basis costs 60% of a product',
        where: 'Section 4.2',
        quote: 'squaring accounts for 60% of multiplication in PB',
        needs: about(0.6),
        ...readThenAndNow(figuresOf('PB S / M', 0.6)),
      },
      {
        id: 'normal-square',
        statement: 'A square in the normal basis is negligible (taken as at most 5% of a product)',
        where: 'Section 3.3',
        quote: 'the time for squaring is negligible when compared to the time for general multiplication',
        needs: { atMost: 0.05 },
        ...readThenAndNow(figuresOf('NB S / M')),
      },
      {
        id: 'inversion-beats-product',
        statement: 'In the polynomial basis an inversion takes 10% less time than a product',
        where: 'Section 3.4',
        quote: 'This result is 10% faster on average than multiplication in PB',
        needs: percentLess(10),
        ...readThenAndNow(figuresOf('PB I / M', 0.9)),
      },
      {
        id: 'euclid-impractical',
        statement:
          "Euclid's algorithm is not practical (taken as at least twice as slow as the inversion in use)",
        where: 'Section 3.4',
        quote: 'the conventional approach is not practical with respect to the run-time performance',
        needs: { atLeast: 2 },
        ...readThenAndNow(figuresOf('PB Euclid / I')),
      },
      {
        id: 'almost-inverse-beats-fermat',
        statement:
          "In the normal basis the almost inverse is much faster than Fermat's theorem (taken as at least twice)",
        where: 'Section 6',
        quote: "runs much faster than that using Fermat's theorem-based approach",
        needs: { atMost: 0.5 },
        ...readThenAndNow(atEachSize('NB almost inverse / Fermat', againstFermat)),
      },
      {
        id: 'normal-inversion',
        statement: 'An inversion is 10% slower in the normal basis',
        where: 'Section 6',
        quote: '10% slower than inversion in PB',
        needs: percentMore(10),
        ...readThenAndNow(figuresOf('NB I / PB I', 1.1)),
      },
    ],
  };
}

export function groupsBySize(): TablePlan {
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
  } satisfies Record<string, Cell>;
  const figuresOf = figuresIn(columns);
  return {
    ...bySize(columns),
    notes: [
      RANGE_NOTE,
      'The printed figures at 155 bits are estimates from its formulas, not times.',
      ALGORITHMS_NOTE,
      POINTS_NOTE,
    ],
    claims: [
      {
        id: 'polynomial-doubling',
        statement: 'In the polynomial basis a doubling is 18.7% slower than an addition',
        where: 'Section 6',
        quote: 'Point doubling runs 18.7% slower than point addition in PB',
        needs: percentMore(18.7),
        ...readThenAndNow(figuresOf('PB 2P / (P + Q)', 1.187)),
      },
      {
        id: 'normal-doubling',
        statement: 'In the normal basis a doubling takes about as long as an addition',
        where: 'Section 4.2',
        quote: 'point doubling appears to take about the same time as point addition',
        needs: percentMore(0),
        ...readThenAndNow(figuresOf('NB 2P / (P + Q)', 1)),
      },
      {
        id: 'normal-multiplication',
        statement: 'A scalar multiplication takes about 12% less time in the normal basis',
        where: 'Section 4.2',
        quote: 'SM in NB is about 12% faster on average than SM in PB',
        needs: percentLess(12),
        ...readThenAndNow(figuresOf('NB kP / PB kP', 0.88)),
      },
    ],
  };
}

export function elGamalBySize(): TablePlan {
  const columns = {
    'Encrypt: NB / PB': (n) => ratio(nb(n).encrypt, pb(n).encrypt),
    'Decrypt: NB / PB': (n) => ratio(nb(n).decrypt, pb(n).decrypt),
    'PB encrypt / decrypt': (n) => ratio(pb(n).encrypt, pb(n).decrypt),
  } satisfies Record<string, Cell>;
  const figuresOf = figuresIn(columns);
  return {
    ...bySize(
      columns,
      DEGREES.filter((degree) => degree !== LARGEST),
    ),
    notes: [RANGE_NOTE, ELGAMAL_NOTE, ALGORITHMS_NOTE, POINTS_NOTE],
    claims: [
      {
        id: 'encryption-twice',
        statement: 'Encryption takes about twice as long as decryption',
        where: 'Section 5.1',
        quote: 'the encryption process takes roughly twice as long as the decryption process',
        needs: about(2),
        ...readThenAndNow(figuresOf('PB encrypt / decrypt', 2)),
      },
      {
        id: 'normal-elgamal',
        statement: 'In the normal basis ElGamal takes 21.8% less time to encrypt, and 14.5% less to decrypt',
        where: 'Section 5.1',
        quote:
          'The encryption in NB is 21.8% faster than the encryption in PB. The decryption in NB is 14.5% faster',
        needs: percentLess(21.8),
        ...readThenAndNow([
          ...figuresOf('Encrypt: NB / PB', 0.782),
          ...figuresOf('Decrypt: NB / PB', 0.855).map((plan) => ({ ...plan, needs: percentLess(14.5) })),
        ]),
        ...restating('normal-multiplication'),
      },
      {
        id: 'normal-twice',
        statement:
          "The normal basis is more than twice as fast, although the paper's own figures give 12% to 22%",
        where: 'Abstract',
        quote:
          'The Normal basis implementation performs more than two times as fast as the polynomial basis representation',
        needs: { atMost: 0.5 },
        ...readThenAndNow(figuresOf('Encrypt: NB / PB', 0.782)),
        ...restating('normal-multiplication'),
      },
    ],
  };
}
