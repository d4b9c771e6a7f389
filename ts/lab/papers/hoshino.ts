// Hoshino, Kobayashi and Aoki, Compressed Jacobian Coordinates for OEF.
import { defineCurve, defineField } from '../../curve/define.js';
import type { Operation } from '../types.js';
import { type Cost, type Formula, formulaCensus } from './costs.js';
import {
  counted,
  type Duration,
  MICROSECONDS,
  type PaperPlan,
  printedAs,
  quickest,
  type RowPlan,
  ratio,
  type Subject,
  type TablePlan,
  time,
} from './plan.js';
import { generalCurve, named, using } from './subjects.js';

const NAMES = {
  'compressed-jacobian': 'Compressed Jacobian',
  affine: 'Affine',
  jacobian: 'Jacobian',
  'modified-jacobian': 'Modified Jacobian',
};
type System = keyof typeof NAMES;

const CYCLES_IN_MICROSECOND = 2820;

const paperCurve = (): Subject => using(named('hoshino-p5'), { inv: 'bp', pseudoInv: 'norm' });

/** The paper's estimate for degree 5. */
const inProducts = ({ M, C, P, v }: Pick<Cost, 'M' | 'C' | 'P' | 'v'>): number => M + C + 2.68 * P + 0.2 * v;

/** `special` names a condition that holds on the paper's curve. Without one, the curve has a general a. */
function countRow(system: System, formula: Formula, printed: number[], special?: string): RowPlan {
  const census = formulaCensus(special ? paperCurve() : generalCurve(paperCurve()), formula, system);
  const conditions = [...(formula === 'mixed' ? ['Z2 = 1'] : []), ...(special ? [special] : [])];
  const [M, S, I = 0, P = 0, v = 0] = printed;
  return {
    label: [NAMES[system], ...conditions].join(', '),
    cells: [
      counted(census, (cost) => cost.M + cost.C, M),
      counted(census, (cost) => cost.S, S),
      counted(census, (cost) => cost.I, I),
      counted(census, (cost) => cost.P, P),
      counted(census, (cost) => cost.v, v),
      counted(census, inProducts, inProducts({ M, C: 0, P, v })),
    ],
  };
}

function countTable(rows: RowPlan[]): TablePlan {
  return {
    heading: 'Coordinates',
    columns: ['M', 'S', 'I', 'P', 'v', 'M + 2.68 P + 0.2 v'],
    rows,
    notes: [
      'Products, squares, inversions, pseudo-inversions, and products by an element of the subfield. The last column is the estimate for degree 5. A product by a counts as a product.',
    ],
  };
}

function additionCounts(): TablePlan {
  return countTable([
    countRow('compressed-jacobian', 'add', [2, 1, 0, 1, 7]),
    countRow('compressed-jacobian', 'mixed', [2, 1, 0, 1, 5]),
    countRow('affine', 'add', [2, 1, 1]),
    countRow('jacobian', 'add', [12, 4]),
    countRow('jacobian', 'mixed', [8, 3]),
    countRow('modified-jacobian', 'add', [13, 6]),
    countRow('modified-jacobian', 'mixed', [9, 5]),
    countRow('modified-jacobian', 'mixed', [8, 5], 'a = -3'),
  ]);
}

function doublingCounts(): TablePlan {
  return countTable([
    countRow('compressed-jacobian', 'double', [2, 2, 0, 1, 3]),
    countRow('compressed-jacobian', 'double', [2, 2, 0, 1, 2], 'a in the subfield'),
    countRow('affine', 'double', [2, 2, 1]),
    countRow('jacobian', 'double', [4, 6]),
    countRow('jacobian', 'double', [4, 4], 'a = -3'),
    countRow('modified-jacobian', 'double', [4, 4]),
  ]);
}

function estimates(): TablePlan {
  const cost = (operation: Operation, printed?: number) =>
    ratio(time(paperCurve(), operation), time(paperCurve(), 'field-mul'), printed);
  const pseudoInversion = cost('field-pseudo-inv', 2.68);
  const bySubfield = cost('field-mul-subfield', 0.2);
  const rows = {
    'Square, S': cost('field-sqr', 0.8),
    'Product by a subfield element, v': bySubfield,
    'Frobenius map, f': cost('field-frobenius', 0.16),
    'Pseudo-inversion, P': pseudoInversion,
    'Inversion, I': cost('field-inv'),
    'Addition, A': cost('field-add', 0),
    'Product in the subfield, m': cost('subfield-mul', 0),
  };
  return {
    heading: 'Operation',
    columns: ['Time / M'],
    rows: Object.entries(rows).map(([label, cell]) => ({ label, cells: [cell] })),
    notes: [
      'The printed figures are what section 4 assumes for degree 5; it neglects the last two. Its conclusion needs I above 3.68 M.',
    ],
    claims: [
      {
        id: 'cheap-subfield-product',
        statement: 'A product by a subfield element costs about 0.2 products (taken as at most 0.25)',
        atMost: 0.25,
        figures: [['v / M', bySubfield]],
        cause: 'It has a fifth of the word products, but as many reductions.',
      },
      {
        id: 'cheap-pseudo-inversion',
        statement: 'A pseudo-inversion costs about 2.68 products (taken as at most 3)',
        atMost: 3,
        figures: [['P / M', pseudoInversion]],
        cause:
          'Its three Frobenius maps reduce almost as often as a product does, and each of its steps waits for the one before.',
      },
    ],
  };
}

interface Entry {
  readonly system: System;
  readonly label: string;
  readonly duration: Duration;
}

function entry(system: System, operation: Operation, cycles: number): Entry {
  const method = { ...(operation === 'multiply' && { algorithm: 'cyclic-window' }), coordinates: system };
  return {
    system,
    label: operation === 'point-add-mixed' ? `${NAMES[system]}, Z2 = 1` : NAMES[system],
    duration: printedAs(time(paperCurve(), operation, method), cycles / CYCLES_IN_MICROSECOND, MICROSECONDS),
  };
}

/** With the claim that compressed Jacobian coordinates are the fastest at `what`. */
function timeTable(what: string, cause: string, entries: Entry[]): Required<TablePlan> {
  const [jacobian] = entries.filter(({ system }) => system === 'jacobian');
  const best = (isCompressed: boolean): Duration =>
    quickest(
      ...entries
        .filter(({ system }) => (system === 'compressed-jacobian') === isCompressed)
        .map(({ duration }) => duration),
    );
  return {
    heading: 'Coordinates',
    columns: ['Time / Jacobian'],
    rows: entries.map(({ label, duration }) => ({ label, cells: [ratio(duration, jacobian.duration)] })),
    notes: ["On the paper's curve, which has a = -3, with the pseudo-inversion by the norm."],
    claims: [
      {
        id: `fastest-${what.replace(' ', '-')}`,
        statement: `Compressed Jacobian coordinates have the fastest ${what}`,
        atMost: 1,
        figures: [['compressed Jacobian / best other system', ratio(best(true), best(false))]],
        cause,
      },
    ],
  };
}

function additionTimes(): TablePlan {
  return timeTable(
    'addition',
    'A mixed addition takes the equal of 5.7 products and a square, where a Jacobian one takes 8 and 3.',
    [
      entry('compressed-jacobian', 'point-add', 939),
      entry('compressed-jacobian', 'point-add-mixed', 889),
      entry('affine', 'point-add', 2216),
      entry('jacobian', 'point-add', 1996),
      entry('jacobian', 'point-add-mixed', 1481),
      entry('modified-jacobian', 'point-add', 2213),
      entry('modified-jacobian', 'point-add-mixed', 1702),
    ],
  );
}

function doublingTimes(): TablePlan {
  const cause =
    'The counts are almost level, and the paper neglects the six products in the subfield. Each has a reduction of its own, so together they can cost more than a full product.';
  return timeTable('doubling', cause, [
    entry('compressed-jacobian', 'point-double', 942),
    entry('affine', 'point-double', 2337),
    entry('jacobian', 'point-double', 1086),
    entry('modified-jacobian', 'point-double', 1031),
  ]);
}

function multiplicationTimes(): TablePlan {
  const entries = [
    entry('compressed-jacobian', 'multiply', 118e3),
    entry('affine', 'multiply', 276e3),
    entry('jacobian', 'multiply', 165e3),
    entry('modified-jacobian', 'multiply', 174e3),
  ];
  const table = timeTable(
    'scalar multiplication',
    'The cyclic window has about one addition for each doubling, so the cheaper addition decides.',
    entries,
  );
  return {
    ...table,
    notes: [
      ...table.notes,
      'The algorithm is the cyclic window, which the paper cites but does not describe.',
    ],
    claims: [
      ...table.claims,
      {
        id: 'saves-28-percent',
        statement:
          'Compressed Jacobian coordinates cut a scalar multiplication by 28% (taken as at least 20%)',
        atMost: 0.8,
        figures: [['compressed Jacobian / Jacobian', ratio(entries[0].duration, entries[2].duration)]],
        cause:
          'Each step has two or five products by a subfield element, which cost more than the paper assumes, and five or six in the subfield, which it neglects. Both are mostly reduction, which a full product shares among its terms.',
      },
    ],
  };
}

/** The paper gives only this field. 53 is the least positive b that gives a subgroup of prime order. */
const DEGREE_SEVEN: Subject = {
  name: 'GF((2^29 - 3)^7)',
  make() {
    const p = 2n ** 29n - 3n;
    const field = defineField({ kind: 'extension', p, degree: 7, omega: 2n });
    return defineCurve({ field, a: field.fromInteger(p - 3n), b: field.fromInteger(53n), trace: -21324n });
  },
};

function knownResults(): TablePlan {
  const own = time(paperCurve(), 'multiply', {
    algorithm: 'cyclic-window',
    coordinates: 'compressed-jacobian',
  });
  const row = (label: string, duration: Duration, kilocycles: number) => ({
    label,
    cells: [ratio(duration, own, kilocycles / 118)],
  });
  const rivals = [
    row('Curve25519, ladder', time(named('curve25519'), 'multiply', { algorithm: 'ladder' }), 625),
    row('K-233, tau-adic NAF', time(named('sect233k1'), 'multiply', { algorithm: 'tau-naf' }), 897),
  ];
  return {
    heading: 'Curve',
    columns: ['Time / this paper'],
    rows: [
      row('GF((2^61 - 1)^5), this paper', own, 118),
      ...rivals,
      row(
        'GF((2^29 - 3)^7), cyclic window',
        time(DEGREE_SEVEN, 'multiply', { algorithm: 'cyclic-window', coordinates: 'jacobian' }),
        127,
      ),
      { label: 'GF((2^29 - 3)^7), Hessian form', cells: [213 / 118] },
      { label: 'secp256k1, GLV', cells: [ratio(time(named('secp256k1'), 'multiply'), own)] },
    ],
    notes: [
      'The printed ratios are of cycles on five different processors; the measured ones are from one.',
      'The library has no Hessian form. The field of degree 7 gives 87 bits of security, and has no kernel of its own here. The last row is not in the paper.',
      'Only the ladder takes constant time.',
    ],
    claims: [
      {
        id: 'fastest-known',
        statement: 'The curve multiplies faster than Curve25519 and K-233, which have similar security',
        atLeast: 1,
        figures: rivals.map(({ label, cells }) => [`${label} / this paper`, cells[0]]),
        cause:
          "The Frobenius map leaves 61 doublings where Curve25519 has 255. K-233 has none, and catches up where the processor's carry-less multiplication can be used, as it can natively.",
      },
    ],
  };
}

export const hoshino: PaperPlan = {
  paper: 'hoshino',
  authors: 'Hoshino, Kobayashi and Aoki',
  title: 'Compressed Jacobian Coordinates for OEF',
  year: 2006,
  hardware: 'Athlon 64 FX-57 at 2.82 GHz, in assembly',
  tables: [
    { table: '1', title: 'Cost of an addition', plan: additionCounts },
    { table: '2', title: 'Cost of a doubling', plan: doublingCounts },
    { table: 'estimates', title: 'The costs that the estimates assume', plan: estimates },
    { table: '5', title: 'Time of an addition', plan: additionTimes },
    { table: '6', title: 'Time of a doubling', plan: doublingTimes },
    { table: '7', title: 'Time of a scalar multiplication', plan: multiplicationTimes },
    { table: '8', title: 'Comparison with known results', plan: knownResults },
  ],
};
