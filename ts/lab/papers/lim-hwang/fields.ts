// Lim and Hwang's paper on the fields, and the two comparisons that it makes only in prose.
import { type Cost, multiplyCensus } from '../costs.js';
import { type Census, counted, type PaperPlan, quickest, ratio, type TablePlan, time } from '../plan.js';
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
    return { label: fieldName(n), weierstrass, montgomery, window, speed: ratio(ladder, window) };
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
        statement: "At 160 bits Montgomery's ladder is a little faster than the signed window",
        atMost: 1,
        figures: fields.map(({ label, speed }) => [`ladder / window, ${label}`, speed]),
        cause:
          "The two take almost the same products, so the window's inversions and the ladder's masked swaps decide.",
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
      'The exponent may be as long as the scalar, as in DSA, or as the modulus, as in ElGamal, so the claim is judged both ways.',
    ],
    claims: [short, full].map((power) => {
      const exponent = power === short ? '160-bit' : '1,024-bit';
      return {
        id: power === short ? 'five-times-short-exponent' : 'five-times-full-exponent',
        statement: `A scalar multiplication is over 5 times as fast as a ${exponent} power modulo 1,024 bits`,
        atLeast: 5,
        figures: [[`${exponent} exponent / kP in the best field`, ratio(power, best)]],
        cause:
          'The curve takes about 7 times the products of a 160-bit power, each with about a fortieth of the word products. Short products lose much of that to reductions, additions and calls.',
      };
    }),
  };
}

export const limHwangFields: PaperPlan = {
  paper: 'lim-hwang-fields',
  authors: AUTHORS,
  title: 'Fast Implementation of Elliptic Curve Arithmetic in GF(p^n)',
  year: 2000,
  hardware: HARDWARE,
  tables: [
    { table: '1', title: 'Field operations in a doubling and an addition', plan: formulaTable },
    { table: '6', title: 'Subfield operations in an inversion', plan: inversionCountTable },
    { table: '7', title: `Three inversion algorithms (${PENTIUM})`, plan: () => inversionTimeTable(PENTIUM) },
    { table: '8', title: `Three inversion algorithms (${ALPHA})`, plan: () => inversionTimeTable(ALPHA) },
    { table: '9', title: `Field operations (${PENTIUM})`, plan: () => fieldTimeTable(PENTIUM) },
    { table: '10', title: `Field operations (${ALPHA})`, plan: () => fieldTimeTable(ALPHA) },
    { table: '11', title: `Curve operations (${PENTIUM})`, plan: () => curveTimeTable(PENTIUM) },
    { table: '12', title: `Curve operations (${ALPHA})`, plan: () => curveTimeTable(ALPHA) },
    { table: '13', title: 'Scalar multiplication with the Frobenius expansion', plan: frobeniusTimeTable },
    { table: 'ladder', title: "The signed window against Montgomery's ladder", plan: ladderTable },
    {
      table: 'exponentiation',
      title: 'Scalar multiplication against modular exponentiation',
      plan: exponentiationTable,
    },
  ],
};
