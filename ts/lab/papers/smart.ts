// Smart, A Comparison of Different Finite Fields for Use in Elliptic Curve Cryptosystems. Its tables have no numbers.
import type { LabMethod, Operation } from '../types.js';
import {
  type Duration,
  inTurn,
  MICROSECONDS,
  MILLISECONDS,
  type PaperPlan,
  printedAs,
  quickest,
  type RowPlan,
  ratio,
  type Subject,
  type TablePlan,
  time,
} from './plan.js';
import { named, using } from './subjects.js';

interface Entrant {
  readonly subject: Subject;
  /** The paper's "mixed" coordinates. */
  readonly projective: string;
}

/** One operation's time in each of the four fields. */
interface Race {
  readonly label: string;
  readonly all: readonly Duration[];
  readonly montgomery: Duration;
  readonly gm: Duration;
  readonly oef: Duration;
  readonly binary: Duration;
}

const COLUMNS = ['Montgomery', 'GM-prime', 'OEF', 'GF(2^191)'];
const COMB = { algorithm: 'll', h: 4, v: 4 };
const WINDOW = { algorithm: 'signed-window', window: 4 };

const ALGORITHMS_NOTE =
  'The prime fields reduce by montgomery and solinas and invert by euclid. The OEF accumulates before it reduces, and ' +
  'inverts by bp, which is the method of Itoh and Tsujii. GF(2^191) uses comb and almost-inverse.';

function entrants(): Entrant[] {
  return [
    using(named('smart-e1'), { inv: 'euclid' }, 'montgomery'),
    using(named('smart-e1'), { inv: 'euclid' }, 'solinas'),
    using(named('smart-e2'), { mul: 'lazy', sqr: 'lazy', inv: 'bp' }),
    using(named('smart-e3'), { mul: 'comb', inv: 'almost-inverse' }),
  ].map((subject, i) => ({ subject, projective: i === 3 ? 'lopez-dahab' : 'jacobian' }));
}

function race(
  label: string,
  printed: readonly number[],
  unit: number,
  work: (entrant: Entrant) => Duration,
): Race {
  const all = entrants().map((entrant, i) => printedAs(work(entrant), printed[i], unit));
  const [montgomery, gm, oef, binary] = all;
  return { label, all, montgomery, gm, oef, binary };
}

function rowOf({ label, all, gm }: Race): RowPlan {
  return { label, cells: all.map((duration) => ratio(duration, gm)) };
}

function fieldTable(): TablePlan {
  const field = (label: string, operation: Operation, printed: number[]): Race =>
    race(label, printed, MICROSECONDS, ({ subject }) => time(subject, operation));
  const A = field('Addition', 'field-add', [0.88, 0.92, 1.0, 0.16]);
  const M = field('Multiplication', 'field-mul', [7.56, 5.48, 5.04, 12.96]);
  const S = field('Square', 'field-sqr', [7.36, 5.44, 4.84, 1.56]);
  const I = field('Inversion', 'field-inv', [180, 200, 20, 180]);
  return {
    heading: 'Operation',
    columns: COLUMNS,
    rows: [
      ...[A, M, S, I].map(rowOf),
      { label: 'I / M', cells: I.all.map((inversion, i) => ratio(inversion, M.all[i])) },
    ],
    notes: [
      "Each time is over the GM-prime's, except in the last row. The paper prints the squares' microseconds as ms.",
      ALGORITHMS_NOTE,
    ],
    claims: [
      {
        id: 'gm-beats-montgomery',
        statement: 'A generalized Mersenne prime multiplies faster than Montgomery arithmetic',
        atMost: 1,
        figures: [['GM-prime / Montgomery', ratio(M.gm, M.montgomery)]],
        cause:
          "Solinas's sums are made for whole 64-bit words and a carry flag. With limbs that leave spare bits they become shifts across limbs, while Montgomery's reduction by this prime's sparse constants is nearly free as well.",
      },
      {
        id: 'oef-product',
        statement: 'The OEF multiplies slightly faster than the generalized Mersenne prime',
        atMost: 1,
        figures: [['OEF / GM-prime', ratio(M.oef, M.gm)]],
        cause:
          'The OEF takes somewhat fewer word products, but reduces each of its six coefficients. The prime reduces once, by shifts and additions alone.',
      },
      {
        id: 'oef-inversion',
        statement: 'The OEF inverts far faster than any other field (taken as at least three times)',
        atLeast: 3,
        figures: [['best other field / OEF', ratio(quickest(I.montgomery, I.gm, I.binary), I.oef)]],
        cause:
          'The OEF needs three products and one inversion of a single word. The others need a greatest common divisor of full length, which is now done many bits at a time.',
      },
      {
        id: 'binary-product',
        statement: 'GF(2^191) has the slowest product',
        atLeast: 1,
        figures: M.all.slice(0, 3).map((other, i) => [`GF(2^191) / ${COLUMNS[i]}`, ratio(M.binary, other)]),
        cause:
          "Like the paper's Sparc, WebAssembly has no carry-less multiplication, and the comb does not use the processor's.",
      },
    ],
  };
}

function curveTable(): TablePlan {
  const both = (
    name: string,
    operation: Operation,
    method: LabMethod,
    unit: number,
    affine: number[],
    mixed: number[],
  ): Race[] => [
    race(`${name}, affine`, affine, unit, ({ subject }) =>
      time(subject, operation, { ...method, coordinates: 'affine' }),
    ),
    race(`${name}, mixed`, mixed, unit, ({ subject, projective }) =>
      time(subject, operation === 'point-add' ? 'point-add-mixed' : operation, {
        ...method,
        coordinates: projective,
      }),
    ),
  ];
  const additions = both('Addition', 'point-add', {}, MICROSECONDS, [239, 230, 47, 218], [140, 100, 92, 226]);
  const doublings = both('Doubling', 'point-double', {}, MICROSECONDS, [262, 237, 59, 212], [85, 60, 54, 88]);
  const base = both('Base point', 'multiply', COMB, MILLISECONDS, [16, 15, 3, 15], [8, 6, 5, 13]);
  const general = both('General point', 'multiply', WINDOW, MILLISECONDS, [60, 54, 13, 50], [22, 15, 13, 26]);
  const byDefault = ['smart-e2', 'smart-e3'].map((name) =>
    ratio(time(named(name), 'multiply'), general[1].gm),
  );
  const againstMixedGm = (index: number) =>
    [base, general].map(
      (pair) => [`${pair[index].label}: OEF / mixed GM-prime`, ratio(pair[index].oef, pair[1].gm)] as const,
    );
  return {
    heading: 'Operation',
    columns: COLUMNS,
    rows: [
      ...[...additions, ...doublings, ...base, ...general].map(rowOf),
      {
        label: 'General point, default',
        cells: [null, ratio(time(named('smart-e1'), 'multiply'), general[1].gm), ...byDefault],
      },
    ],
    notes: [
      "Each time is over the GM-prime's. The last row has the library's own choices, over the GM-prime's mixed general point.",
      'The paper does not name its methods. Here mixed coordinates are jacobian or lopez-dahab, a general point has a signed window of width 4, and the base point a 4 x 4 comb, which takes about as many additions as the printed times imply.',
      ALGORITHMS_NOTE,
    ],
    claims: [
      {
        id: 'oef-affine',
        statement:
          'The OEF multiplies points faster than the generalized Mersenne prime, even in affine coordinates',
        atMost: 1,
        figures: againstMixedGm(0),
        cause:
          "This needs an inversion that costs about 4 products. The OEF's still has an inversion in GF(p), a chain of dependent steps that has gained much less from modern processors than products have.",
      },
      {
        id: 'oef-mixed',
        statement:
          'The OEF multiplies points faster than the generalized Mersenne prime in mixed coordinates',
        atMost: 1,
        figures: againstMixedGm(1),
        cause:
          'The formulas are the same, so this follows the cost of a product, helped by the cheaper inversions of the OEF.',
      },
    ],
  };
}

function protocolTable(): TablePlan {
  const protocol = (label: string, steps: LabMethod[], operations: Operation[], printed: number[]) => ({
    bare: race(label, printed, MILLISECONDS, ({ subject, projective }) =>
      quickest(
        ...['affine', projective].map((coordinates) =>
          inTurn(...steps.map((method) => time(subject, 'multiply', { ...method, coordinates }))),
        ),
      ),
    ),
    whole: race(`${label}, whole`, printed, MILLISECONDS, ({ subject }) =>
      inTurn(...operations.map((operation) => time(subject, operation))),
    ),
  });
  const protocols = [
    protocol('EC-DSA sign', [COMB], ['sign'], [9, 7, 4, 20]),
    protocol('EC-DSA verify', [COMB, WINDOW], ['verify'], [30, 22, 17, 60]),
    protocol('EC-DH', [COMB, WINDOW], ['keygen', 'ecdh'], [30, 21, 16, 63]),
    protocol('MQV', [COMB, WINDOW, { ...WINDOW, bits: 96 }], ['keygen', 'mqv'], [42, 30, 24, 84]),
  ];
  const races = protocols.map(({ bare }) => bare);
  return {
    heading: 'Operation',
    columns: COLUMNS,
    rows: [...races, ...protocols.map(({ whole }) => whole)].map(rowOf),
    notes: [
      "Each time is over the GM-prime's. As in the paper, a key agreement includes making the party's ephemeral key.",
      "The first four rows add up a protocol's scalar multiplications as Table 2 does them, in each field's better coordinates. The claims rest on these.",
      "The last four are the library's whole protocols. Unlike the paper's, they take constant time on secrets and check that a public key is in the subgroup, which on the OEF's curve costs a further multiplication.",
    ],
    claims: [
      {
        id: 'oef-protocols',
        statement: 'The OEF is the fastest field for every protocol',
        atMost: 1,
        figures: races.map(({ label, montgomery, gm, oef, binary }) => [
          `${label}: OEF / best other field`,
          ratio(oef, quickest(montgomery, gm, binary)),
        ]),
        cause:
          "Most of the OEF's lead came from affine coordinates, which no longer pay. What remains follows the cost of its products and squares.",
      },
      {
        id: 'binary-protocols',
        statement: 'GF(2^191) is slower than the generalized Mersenne prime for every protocol',
        atLeast: 1,
        figures: races.map(({ label, gm, binary }) => [`${label}: GF(2^191) / GM-prime`, ratio(binary, gm)]),
        cause: 'This follows the cost of a product, which nearly free squares do not make up for.',
      },
    ],
  };
}

export const smart: PaperPlan = {
  paper: 'smart',
  authors: 'Smart',
  title: 'A Comparison of Different Finite Fields for Use in Elliptic Curve Cryptosystems',
  year: 2000,
  hardware: 'Sparc Ultra 5, in C++ with 32-bit words',
  tables: [
    { table: '1', title: 'Field operations', plan: fieldTable },
    { table: '2', title: 'Curve operations', plan: curveTable },
    { table: '3', title: 'Cryptographic operations', plan: protocolTable },
  ],
};
