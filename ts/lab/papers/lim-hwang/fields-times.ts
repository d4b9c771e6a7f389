// The timed tables of Lim and Hwang, Fast Implementation of Elliptic Curve Arithmetic in GF(p^n).
import type { LabMethod } from '../../types.js';
import { about, percentLess } from '../bounds.js';
import {
  type Duration,
  type FigurePlan,
  figure,
  grid,
  MICROSECONDS,
  onTodaysFields,
  printedAs,
  quickest,
  type Ratio,
  ratio,
  readBothWays,
  restating,
  type TablePlan,
  time,
  type Work,
} from '../plan.js';
import {
  ADDITION_NOTE,
  ALPHA,
  additionCost,
  algorithmsNote,
  BINARY,
  defaultCurve,
  FROBENIUS_COLUMNS,
  fieldName,
  frobeniusTimes,
  PENTIUM,
  type Processor,
  RECODING_NOTE,
  SYSTEMS,
  timer,
  WINDOW,
} from './common.js';
import { CURVE_TIMES, FIELD_TIMES, FROBENIUS_TIMES, INVERSION_TIMES } from './fields-printed.js';
import { fieldPrices, subfieldPrice } from './prices.js';

const timeIn = timer('im');
const inversionBy = (n: number, algorithm: string): Duration =>
  timeIn(n, 'field-inv', undefined, { algorithm });
const isExtension = ({ n }: { n: number }): boolean => n !== 1 && n !== BINARY;

const inDefaultCoordinates = ({ method: { coordinates: _, ...method } }: Work): LabMethod => method;

function inMicroseconds(durations: Duration[], printed: readonly number[]): Duration[] {
  return durations.map((duration, i) => printedAs(duration, printed[i], MICROSECONDS));
}

export function inversionTimeTable(processor: Processor): TablePlan {
  const fields = grid(INVERSION_TIMES[processor]).map(([n, ...printed]) => {
    const times = ['ie', 'ip', 'im'].map((algorithm) => inversionBy(n, algorithm));
    const [ie, ip, im] = inMicroseconds(times, printed);
    return { n, label: fieldName(n), ie, ip, im };
  });
  const figuresOf = (name: string, of: (field: (typeof fields)[number]) => Ratio) =>
    fields
      .filter(({ n }) => n <= 7)
      .map((field) => figure(`${name}, ${field.label}`, of(field), subfieldPrice(field.n, 'im')));
  return {
    heading: 'Field',
    columns: ['IP / IE', 'IM / IE', 'IM / IP', 'Default / IM'],
    rows: fields.map(({ n, label, ie, ip, im }) => ({
      label,
      cells: [ratio(ip, ie), ratio(im, ie), ratio(im, ip), ratio(time(defaultCurve(n), 'field-inv'), im)],
    })),
    notes: [
      "The last column is the library's own choice: Bailey and Paar's inversion, or the direct formula for n = 3.",
    ],
    claims: [
      {
        id: 'ip-beats-ie',
        statement: 'Algorithm IP takes about 25% to 45% less time than IE, for n from 3 to 7',
        where: 'Section 4.1',
        quote: 'Algorithm IP runs about 25 ~ 45% faster than Algorithm IE',
        needs: percentLess(25, 45),
        figures: figuresOf('IP / IE', ({ ip, ie }) => ratio(ip, ie)),
      },
      {
        id: 'im-beats-ip',
        statement: 'Algorithm IM takes about 30% to 60% less time than IP, for n from 3 to 7',
        where: 'Section 4.1',
        quote: 'Algorithm IM runs about 30 ~ 60% faster than Algorithm IP',
        needs: percentLess(30, 60),
        figures: figuresOf('IM / IP', ({ im, ip }) => ratio(im, ip)),
      },
      {
        id: 'im-twice-euclid',
        statement:
          'Algorithm IM is more than twice as fast as the extended Euclidean algorithm, for n from 3 to 7',
        where: 'Section 1',
        quote: 'runs significantly (more than 2 to 4 times) faster than the extended Euclidean algorithm',
        needs: { atLeast: 2 },
        figures: figuresOf('IE / IM', ({ ie, im }) => ratio(ie, im)),
        ...restating('im-beats-ip'),
      },
    ],
  };
}

export function fieldTimeTable(processor: Processor): TablePlan {
  const operations = ['subfield-inv', 'field-add', 'field-sqr', 'field-mul', 'field-inv'] as const;
  const fields = grid(FIELD_TIMES[processor]).map(([n, ...printed]) => {
    const [subfield, , S, M, I] = inMicroseconds(
      operations.map((operation) => timeIn(n, operation)),
      printed,
    );
    return { n, label: fieldName(n), subfield, addition: additionCost(n, printed[1] / printed[3]), S, M, I };
  });
  const [prime] = fields.filter(({ n }) => n === 1);
  const inversionCosts = (inversion: (field: (typeof fields)[number]) => Duration) =>
    fields
      .filter((field) => isExtension(field) && field.n > 3)
      .map((field) =>
        figure(`I / M, ${field.label}`, ratio(inversion(field), field.M), subfieldPrice(field.n, 'im')),
      );
  return {
    heading: 'Field',
    columns: ['Subfield I / M', 'A / M', 'S / M', 'I / M', 'M / M of GF(p)', 'Default M / M'],
    rows: fields.map((field) => {
      const { n, label, subfield, addition, S, M, I } = field;
      const own = [addition, ratio(S, M), ratio(I, M)];
      const others = [ratio(M, prime.M), ratio(time(defaultCurve(n), 'field-mul'), M)];
      return { label, cells: [isExtension(field) ? ratio(subfield, M) : null, ...own, ...others] };
    }),
    notes: [
      algorithmsNote('im'),
      ADDITION_NOTE,
      "The last column is the library's own product, which uses SIMD for the smallest primes.",
    ],
    claims: [
      {
        id: 'addition-matters',
        statement: 'An addition in GF(p^n) is not negligible: it costs about a tenth of a product, or more',
        where: 'Section 4.1',
        quote: 'ranges from 0.1 to 0.2 in GF(p^n), so the addition time in GF(p^n) is not negligible',
        needs: { atLeast: about(0.1).atLeast },
        figures: fields.filter(isExtension).map(({ label, addition }) => figure(`A / M, ${label}`, addition)),
      },
      {
        id: 'extension-inversion',
        statement: 'The better of IP and IM costs 7 to 9 products, for n above 3',
        where: 'Section 4.1',
        quote: 'The I/M ratio ranges from 7 to 9 for n > 3',
        needs: about(7, 9),
        figures: inversionCosts(({ n, I }) => ({ ...quickest(inversionBy(n, 'ip'), I), printed: I.printed })),
        today: onTodaysFields(inversionCosts(({ I }) => I)),
      },
      {
        id: 'prime-inversion',
        statement: 'An inversion in GF(p) costs about 30 to 40 products',
        where: 'Section 4.1',
        quote: 'about 30 to 40 times slower than modular multiplication',
        needs: about(30, 40),
        ...readBothWays([figure('I / M, GF(p)', ratio(prime.I, prime.M))]),
      },
    ],
  };
}

function curveTimes(processor: Processor) {
  return grid(CURVE_TIMES[processor]).map(([n, ...printed]) => {
    const times = SYSTEMS.flatMap((system) => [
      timeIn(n, 'point-double', system),
      timeIn(n, system === 'affine' ? 'point-add' : 'point-add-mixed', system),
      timeIn(n, 'multiply', system, WINDOW),
    ]);
    const all = inMicroseconds(times, printed);
    return { n, label: fieldName(n), all, affine: all[2], addition: all[4], projective: all[5] };
  });
}

export function curveTimeTable(processor: Processor): TablePlan {
  const fields = curveTimes(processor);
  const [prime] = fields.filter(({ n }) => n === 1);
  const bestExtension = quickest(...fields.filter(isExtension).map((field) => field.projective));
  const prices = [...fieldPrices(5, 'im', 1), ...fieldPrices(1, 'im')];
  // Today's reading keeps the signed window, since the Frobenius map helps some curves and not their fields.
  const inAnyCoordinates = (plan: FigurePlan) => ({
    figures: [plan],
    today: onTodaysFields([plan], inDefaultCoordinates),
  });
  return {
    heading: 'Field',
    columns: [
      ...SYSTEMS.flatMap((system) => ['P + P', 'P + Q', 'kP'].map((name) => `${name}, ${system}`)),
      'kP, default',
    ],
    rows: fields.map(({ n, label, all }) => ({
      label,
      cells: [
        ...all.map((duration, i) => ratio(duration, i % 3 === 2 ? prime.projective : prime.addition)),
        ratio(time(defaultCurve(n), 'multiply'), prime.projective),
      ],
    })),
    notes: [
      'P + P and P + Q are over the projective P + Q of GF(p), which has Z1 = 1. Each kP is over the projective kP of GF(p).',
      'kP uses the signed window of width 4. For n = 12 and 13 the order has 168 bits, not the printed 178.',
      algorithmsNote('im'),
      "The last column is the library's own choice, which adds SIMD, compressed Jacobian coordinates and, for n = 7, 11 and 13, the Frobenius map.",
    ],
    claims: [
      {
        id: 'projective-wins',
        statement: 'Projective coordinates multiply faster than affine ones in every field',
        where: 'Section 4.2',
        quote: 'it is always preferable to use projective coordinates with affine precomputation',
        needs: { atMost: 1 },
        ...readBothWays(
          fields.map(({ n, label, affine, projective }) =>
            figure(`projective / affine, ${label}`, ratio(projective, affine), fieldPrices(n, 'im')),
          ),
        ),
      },
      {
        id: 'extension-wins',
        statement: 'The best extension field multiplies faster than the prime field',
        where: 'Section 4.2',
        quote: 'we have the best performance on Pentium II with an elliptic curve over GF(p^5)',
        needs: { atMost: 1 },
        ...inAnyCoordinates(figure('best GF(p^n) / GF(p)', ratio(bestExtension, prime.projective), prices)),
      },
      {
        id: 'prime-comparable',
        statement: 'The prime field is comparable to the best extension (taken as at most 1.5 times as long)',
        where: 'Section 4.2',
        quote: 'an elliptic curve in GF(p) gives an almost comparable speed to the best',
        needs: { atMost: 1.5 },
        ...inAnyCoordinates(figure('GF(p) / best GF(p^n)', ratio(prime.projective, bestExtension), prices)),
        ...restating('extension-wins'),
      },
    ],
  };
}

export function frobeniusTimeTable(): TablePlan {
  const rows = ([PENTIUM, ALPHA] as const).flatMap((processor) =>
    grid(FROBENIUS_TIMES[processor]).map(([n, ...printed]) => {
      const [{ projective: window }] = curveTimes(processor).filter((field) => field.n === n);
      return { n, processor, window, methods: frobeniusTimes(n, 'im', printed) };
    }),
  );
  const gains = (best: (row: (typeof rows)[number]) => Duration) =>
    rows
      .filter(({ processor }) => processor === PENTIUM)
      .map((row) =>
        figure(
          `window / best Frobenius method, ${fieldName(row.n)}`,
          ratio(row.window, best(row)),
          fieldPrices(row.n, 'im'),
        ),
      );
  return {
    heading: 'Machine and field',
    columns: [...FROBENIUS_COLUMNS, 'Default'],
    rows: rows.map(({ n, processor, window, methods }) => ({
      label: `${processor}, ${fieldName(n)}`,
      cells: [...methods, time(defaultCurve(n), 'multiply')].map((duration) => ratio(duration, window)),
    })),
    notes: [
      "Each time is over the same field's projective signed window, from Tables 11 and 12. This table's LL-SI is LL-SA.",
      RECODING_NOTE,
      algorithmsNote('im'),
    ],
    claims: [
      {
        id: 'frobenius-twice',
        statement: 'The Frobenius expansion makes a subfield curve about 2 to 3 times as fast',
        where: 'Section 4.2',
        quote: 'achieve about 2 to 3 times speed-up with subfield curves',
        needs: about(2, 3),
        figures: gains(({ methods }) => quickest(...methods)),
        today: onTodaysFields(
          gains(({ n, methods }) => ({ ...timeIn(n, 'multiply'), printed: quickest(...methods).printed })),
          inDefaultCoordinates,
        ),
      },
    ],
  };
}
