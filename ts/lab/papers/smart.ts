// Smart, A Comparison of Different Finite Fields for Use in Elliptic Curve Cryptosystems. Its tables have no numbers.
import type { LabMethod, Operation } from '../types.js';
import {
  type Duration,
  type FigurePlan,
  figure,
  inTurn,
  MICROSECONDS,
  MILLISECONDS,
  onTodaysFields,
  type PaperPlan,
  price,
  printedAs,
  quickest,
  type RowPlan,
  ratio,
  readBothWays,
  type Subject,
  type Suspect,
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
  "The prime fields reduce by montgomery and by the paper's three-additions, and invert by euclid. The three additions " +
  "are of 64-bit words, so their time includes a conversion from the library's limbs and back. " +
  'The OEF accumulates before it reduces, and inverts by bp, which is the method of Itoh and Tsujii. GF(2^191) uses comb and almost-inverse.';

function entrants(): Entrant[] {
  return [
    using(named('smart-e1'), { inv: 'euclid' }, 'montgomery'),
    using(named('smart-e1'), { mul: 'three-additions', sqr: 'three-additions', inv: 'euclid' }, 'solinas'),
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

function fieldRaces(): Record<'A' | 'M' | 'S' | 'I', Race> {
  const field = (label: string, operation: Operation, printed: number[]): Race =>
    race(label, printed, MICROSECONDS, ({ subject }) => time(subject, operation));
  return {
    A: field('Addition', 'field-add', [0.88, 0.92, 1.0, 0.16]),
    M: field('Multiplication', 'field-mul', [7.56, 5.48, 5.04, 12.96]),
    S: field('Square', 'field-sqr', [7.36, 5.44, 4.84, 1.56]),
    I: field('Inversion', 'field-inv', [180, 200, 20, 180]),
  };
}

/** The operations of one field and of the GM-prime, in products of the GM-prime. */
function pricesAgainstGm(field: 'oef' | 'binary'): Suspect[] {
  const races = fieldRaces();
  const names = { oef: 'the OEF', binary: 'GF(2^191)', gm: 'the GM-prime' };
  return ([field, 'gm'] as const).flatMap((side) =>
    Object.entries(races)
      .filter(([letter]) => side !== 'gm' || letter !== 'M')
      .map(([letter, times]) =>
        price(`${letter} of ${names[side]} / M of ${names.gm}`, times[side], races.M.gm),
      ),
  );
}

function fieldTable(): TablePlan {
  const { A, M, S, I } = fieldRaces();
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
        where: 'Section 3, table',
        needs: { atMost: 1 },
        ...readBothWays([figure('GM-prime / Montgomery', ratio(M.gm, M.montgomery))]),
      },
      {
        id: 'oef-product',
        statement: 'The OEF multiplies faster than the generalized Mersenne prime',
        where: 'Section 3',
        quote: 'multiplication is also slightly faster for the OEF field compared to the GM-prime field',
        needs: { atMost: 1 },
        ...readBothWays([figure('OEF / GM-prime', ratio(M.oef, M.gm))]),
      },
      {
        id: 'oef-inversion',
        statement: 'The OEF inverts far faster than any other field (taken as at least three times)',
        where: 'Section 3',
        quote: 'the most striking improvement is in the time required to perform an inversion',
        needs: { atLeast: 3 },
        ...readBothWays([
          figure('best other field / OEF', ratio(quickest(I.montgomery, I.gm, I.binary), I.oef)),
        ]),
      },
      {
        id: 'binary-product',
        statement: 'GF(2^191) has the slowest product',
        where: 'Section 3',
        quote: 'the even characteristic case appears to be the worst',
        needs: { atLeast: 1 },
        ...readBothWays(
          M.all.slice(0, 3).map((other, i) => figure(`GF(2^191) / ${COLUMNS[i]}`, ratio(M.binary, other))),
        ),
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
    [base, general].map((pair) =>
      figure(
        `${pair[index].label}: OEF / mixed GM-prime`,
        ratio(pair[index].oef, pair[1].gm),
        pricesAgainstGm('oef'),
      ),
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
        where: 'Abstract',
        quote: 'give greater performance, even when used with affine coordinates',
        needs: { atMost: 1 },
        ...readBothWays(againstMixedGm(0)),
      },
      {
        id: 'oef-mixed',
        statement:
          'The OEF multiplies points faster than the generalized Mersenne prime in mixed coordinates',
        where: 'Section 4',
        quote: 'we also obtain a small improvement over GM-prime fields when using mixed coordinates',
        needs: { atMost: 1 },
        ...readBothWays(againstMixedGm(1)),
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
  const [races, wholes] = [protocols.map(({ bare }) => bare), protocols.map(({ whole }) => whole)];
  const readBareAndWhole = (figureOf: (race: Race) => FigurePlan) => ({
    figures: races.map(figureOf),
    today: onTodaysFields(wholes.map(figureOf)),
  });
  return {
    heading: 'Operation',
    columns: COLUMNS,
    rows: [...races, ...wholes].map(rowOf),
    notes: [
      "Each time is over the GM-prime's. As in the paper, a key agreement includes making the party's ephemeral key.",
      "The first four rows add up a protocol's scalar multiplications as Table 2 does them, in each field's better coordinates. The paper's reading of each claim rests on these.",
      "The last four are the library's whole protocols. Unlike the paper's, they take constant time on secrets and check that a public key is in the subgroup, which on the OEF's curve costs a further multiplication. Today's reading rests on these, over the library's own field algorithms.",
    ],
    claims: [
      {
        id: 'oef-protocols',
        statement: 'The OEF is the fastest field for every protocol',
        where: 'Section 6',
        quote: 'OEF fields appear to offer performance advantages over other field representations',
        needs: { atMost: 1 },
        ...readBareAndWhole(({ label, montgomery, gm, oef, binary }) =>
          figure(
            `${label}: OEF / best other field`,
            ratio(oef, quickest(montgomery, gm, binary)),
            pricesAgainstGm('oef'),
          ),
        ),
        restates: { paper: 'oef-mixed' },
      },
      {
        id: 'binary-protocols',
        statement: 'GF(2^191) is slower than the generalized Mersenne prime for every protocol',
        where: 'Section 5, table',
        needs: { atLeast: 1 },
        ...readBareAndWhole(({ label, gm, binary }) =>
          figure(`${label}: GF(2^191) / GM-prime`, ratio(binary, gm), pricesAgainstGm('binary')),
        ),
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
