// The counted tables of Lim and Hwang, Fast Implementation of Elliptic Curve Arithmetic in GF(p^n).
import { getCurve } from '../../../catalogue/catalogue.js';
import type { ExtensionField } from '../../../field/extension.js';
import { type Cost, type Formula, formulaCensus, inversionCensus } from '../costs.js';
import { type Count, counted, figure, type RowPlan, type Subject, type TablePlan } from '../plan.js';
import { generalCurve, randomOver } from '../subjects.js';
import { defaultCurve, FORMULA_COLUMNS, FORMULA_VALUES, fieldName, paperCurve } from './common.js';

export function formulaTable(): TablePlan {
  const curves = { random: generalCurve(defaultCurve(5)), '-3': defaultCurve(5) };
  const row = (
    a: keyof typeof curves,
    formula: Formula,
    coordinates: string,
    printed: number[],
    corrected = printed,
  ): RowPlan => {
    const names = { double: 'doubling', add: 'addition', mixed: 'addition, Z1 = 1' };
    const census = formulaCensus(curves[a], formula, coordinates);
    return {
      label: `${a === 'random' ? 'random a' : 'a = -3'}: ${coordinates === 'affine' ? 'affine' : 'projective'} ${names[formula]}`,
      cells: FORMULA_VALUES.map((value, i) => counted(census, value, printed[i], corrected[i])),
    };
  };
  return {
    heading: 'Formula',
    columns: FORMULA_COLUMNS,
    rows: [
      row('random', 'double', 'affine', [1, 2, 2, 7], [1, 2, 2, 8]),
      row('random', 'add', 'affine', [1, 2, 1, 6]),
      row('random', 'double', 'jacobian-2y', [0, 4, 4, 7], [0, 4, 6, 8]),
      row('random', 'add', 'jacobian-2y', [0, 12, 4, 9]),
      row('random', 'mixed', 'jacobian-2y', [0, 8, 5, 9], [0, 8, 3, 9]),
      row('-3', 'double', 'affine', [1, 2, 2, 6], [1, 2, 2, 8]),
      row('-3', 'add', 'affine', [1, 2, 1, 6]),
      row('-3', 'double', 'jacobian-2y', [0, 4, 4, 9]),
      row('-3', 'add', 'jacobian-2y', [0, 12, 4, 9]),
      row('-3', 'mixed', 'jacobian-2y', [0, 8, 3, 9]),
    ],
    notes: [
      'Inversions, products, squares and additions in the field, for one formula. A product by a counts as a product.',
      'For random a, the printed squares are those of a run of doublings that keeps aZ^4, with its start charged to the addition. The corrected ones are for a lone formula.',
      'The corrected additions count 3u as two, as the paper does in its projective doubling for a = -3, and adding a as one.',
    ],
  };
}

/** The same field modulo (x + 1)^n - omega, which has every term. */
function denseField(n: number): Subject {
  return randomOver(`dense ${fieldName(n)}`, () => {
    const { p, omega = 0n } = (getCurve(`limhwang-p${n}`).field as ExtensionField).definition;
    const modulus = [1n];
    for (let i = 1; i <= n; i++) modulus.push((modulus[i - 1] * BigInt(n + 1 - i)) / BigInt(i));
    modulus[0] -= omega;
    return { kind: 'extension', p, degree: n, modulus };
  });
}

const SUBFIELD_VALUES = (['mul', 'reduce', 'inv'] as const).map((key) => (cost: Cost) => cost.subfield[key]);
const INVERSION_DEGREES = [3, 5, 6, 7, 10, 11, 12, 13];

const imProducts = (n: number): number => 3 * n * n - n - 7;
/** The length of Itoh and Tsujii's addition chain for n - 1. */
const chainLength = (n: number): number =>
  (n - 1).toString(2).length + (n - 1).toString(2).replaceAll('0', '').length - 2;
const bpProducts = (n: number): number => chainLength(n) * (n * n + 2 * n - 2) + 3 * n - 1;

function inversionRows(n: number): RowPlan[] {
  const [dense, binomial] = [denseField(n), paperCurve(n, 'im')];
  const row = (
    name: string,
    subject: Subject,
    algorithm: string,
    printed: number[],
    corrected = printed,
  ): RowPlan => ({
    label: `n = ${n}: ${name}`,
    cells: SUBFIELD_VALUES.map((value, i) =>
      counted(inversionCensus(subject, algorithm), value, printed[i], corrected[i]),
    ),
  });
  const euclid = 2 * n * n + n - 4;
  const paired = n * n + 4 * n - 6;
  return [
    row('IE', dense, 'ie', [euclid, euclid, 2 * n - 1]),
    row('IP', dense, 'ip', [euclid, n * n - n - 2, n + 1], [euclid, paired, n]),
    row('IM', dense, 'im', [3 * n * n - 5, paired, 1]),
    row('IM, binomial', binomial, 'im', [imProducts(n), paired - 2, 1]),
    row('BP, binomial', binomial, 'bp', [bpProducts(n), chainLength(n) * (3 * n - 2) + 2 * n, 1]),
  ];
}

export function inversionCountTable(): TablePlan {
  const bpOverIm = (n: number): Count => ({
    kind: 'count',
    censuses: ['bp', 'im'].map((algorithm) => inversionCensus(paperCurve(n, 'im'), algorithm)),
    value: (bp, im) => bp.subfield.mul / im.subfield.mul,
    printed: bpProducts(n) / imProducts(n),
  });
  return {
    heading: 'Degree and algorithm',
    columns: ['Products', 'Reductions', 'Inversions'],
    rows: INVERSION_DEGREES.flatMap(inversionRows),
    notes: [
      "Work in GF(p) for one inversion. The printed figures are the paper's formulas at each degree.",
      'The rows that are not for a binomial use the modulus (x + 1)^n - omega.',
      'BP comes out below its formula, which charges 2(n - 1) products for each Frobenius map of the chain. Here one takes n - 1.',
    ],
    claims: [
      {
        id: 'im-fewer-products',
        statement:
          "Bailey and Paar's inversion takes more subfield products than Algorithm IM, at every degree",
        where: 'Section 3.3',
        quote: 'its complexity is higher than Algorithm IM for any n',
        needs: { atLeast: 1 },
        figures: INVERSION_DEGREES.map((n) => figure(`BP / IM, n = ${n}`, bpOverIm(n))),
      },
    ],
  };
}
