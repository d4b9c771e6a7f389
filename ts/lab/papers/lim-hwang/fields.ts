// Lim and Hwang's paper on the fields, and the two comparisons that it makes only in prose.
import { type Cost, multiplyCensus } from '../costs.js';
import {
  type Census,
  counted,
  figure,
  type PaperPlan,
  quickest,
  ratio,
  readBothWays,
  type TablePlan,
  time,
} from '../plan.js';
import { generalCurve, modp } from '../subjects.js';
import {
  ALPHA,
  AUTHORS,
  DEGREES,
  fieldName,
  HARDWARE,
  PENTIUM,
  paperCurve,
  timer,
  WINDOW,
} from './common.js';
import { formulaTable, inversionCountTable } from './fields-counts.js';
import { curveTimeTable, fieldTimeTable, frobeniusTimeTable, inversionTimeTable } from './fields-times.js';
import { fieldPrices } from './prices.js';

const bits = 160;

function ladderTable(): TablePlan {
  const products = ({ M, C, S }: Cost): number => M + C + 0.8 * S;
  const costs = (census: Census, inversions: number, rest: number) => [
    counted(census, ({ I }) => I, inversions),
    counted(census, products, rest),
  ];
  const byWindow = { ...WINDOW, coordinates: 'jacobian-2y', bits };
  const byLadder = { algorithm: 'ladder', coordinates: 'x-only', bits };
  const fields = [1, 5].map((n) => {
    const weierstrass = paperCurve(n, 'im');
    const montgomery = generalCurve(weierstrass, 'montgomery');
    const [window, ladder] = [
      time(weierstrass, 'multiply', byWindow),
      time(montgomery, 'multiply', byLadder),
    ];
    return { n, label: fieldName(n), weierstrass, montgomery, window, speed: ratio(ladder, window) };
  });
  return {
    heading: 'Field and method',
    columns: ['I', 'M + 0.8 S', 'Time / window'],
    rows: fields.flatMap(({ label, weierstrass, montgomery, window, speed }) => [
      {
        label: `${label}, signed window`,
        cells: [...costs(multiplyCensus(weierstrass, byWindow), 4, 1445), ratio(window, window)],
      },
      { label: `${label}, ladder`, cells: [...costs(multiplyCensus(montgomery, byLadder), 0, 1463), speed] },
    ]),
    notes: [
      'Section 2.4 compares the two by formula, for 160-bit scalars, and leaves out the conversion to affine coordinates. Here both convert, and the ladder recovers y as well.',
      'The ladder runs on a curve in Montgomery form whose A has full size; the window, of width 4, on one with a = -3.',
    ],
    claims: [
      {
        id: 'ladder-beats-window',
        statement: "At 160 bits Montgomery's ladder is faster than the signed window",
        where: 'Section 2.4',
        quote: "Montgomery's method may be a little bit faster",
        needs: { atMost: 1 },
        ...readBothWays(
          fields.map(({ n, label, speed }) =>
            figure(`ladder / window, ${label}`, speed, fieldPrices(n, 'im')),
          ),
        ),
      },
    ],
  };
}

function exponentiationTable(): TablePlan {
  const [short, full] = [bits, 1024].map((length) => time(modp(1024), 'field-pow', { bits: length }));
  const curves = DEGREES.map((n) => ({ n, kP: timer('im')(n, 'multiply', 'projective', WINDOW) }));
  const best = quickest(...curves.map(({ kP }) => kP));
  return {
    heading: 'Field',
    columns: ['160-bit exponent / kP', '1,024-bit exponent / kP'],
    rows: curves.map(({ n, kP }) => ({ label: fieldName(n), cells: [ratio(short, kP), ratio(full, kP)] })),
    notes: [
      'The introduction says "more than 5 times", and gives no sizes. A 1,024-bit modulus was then the match for a 160-bit curve.',
      'The claim is judged with an exponent as long as the modulus, as in ElGamal. The column for a short one, as in DSA, is for comparison.',
    ],
    claims: [
      {
        id: 'five-times-full-exponent',
        statement:
          'A scalar multiplication is over 5 times as fast as a modular power of the same security (taken as 1,024 bits)',
        where: 'Section 1',
        quote:
          'more than 5 times faster than modular exponentiation for parameters of a comparable security level',
        needs: { atLeast: 5 },
        ...readBothWays([figure('1,024-bit power / kP in the best field', ratio(full, best))]),
      },
    ],
  };
}

export const limHwangFields: PaperPlan = {
  paper: 'lim-hwang-fields',
  authors: AUTHORS,
  title: 'Fast Implementation of Elliptic Curve Arithmetic in GF(p^n)',
  year: 2000,
  hardware: HARDWARE,
  tables: [
    {
      table: '1',
      title: 'Field operations in a doubling and an addition, by the constant a',
      plan: formulaTable,
    },
    { table: '6', title: 'Subfield operations in an inversion', plan: inversionCountTable },
    { table: '7', title: `Three inversion algorithms (${PENTIUM})`, plan: () => inversionTimeTable(PENTIUM) },
    { table: '8', title: `Three inversion algorithms (${ALPHA})`, plan: () => inversionTimeTable(ALPHA) },
    { table: '9', title: `Field operations (${PENTIUM})`, plan: () => fieldTimeTable(PENTIUM) },
    { table: '10', title: `Field operations (${ALPHA})`, plan: () => fieldTimeTable(ALPHA) },
    { table: '11', title: `Curve operations (${PENTIUM})`, plan: () => curveTimeTable(PENTIUM) },
    { table: '12', title: `Curve operations (${ALPHA})`, plan: () => curveTimeTable(ALPHA) },
    { table: '13', title: 'Scalar multiplication on subfield curves', plan: frobeniusTimeTable },
    { table: 'ladder', title: "The signed window against Montgomery's ladder", plan: ladderTable },
    {
      table: 'exponentiation',
      title: 'Scalar multiplication against modular exponentiation',
      plan: exponentiationTable,
    },
  ],
};
