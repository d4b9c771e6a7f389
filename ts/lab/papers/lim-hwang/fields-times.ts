// The timed tables of Lim and Hwang, Fast Implementation of Elliptic Curve Arithmetic in GF(p^n).
import {
  type Duration,
  grid,
  MICROSECONDS,
  printedAs,
  quickest,
  ratio,
  type TablePlan,
  time,
} from '../plan.js';
import {
  ALPHA,
  algorithmsNote,
  BINARY,
  defaultCurve,
  FROBENIUS_COLUMNS,
  fieldName,
  frobeniusTimes,
  PENTIUM,
  type Processor,
  SYSTEMS,
  timer,
  WINDOW,
} from './common.js';
import { CURVE_TIMES, FIELD_TIMES, FROBENIUS_TIMES, INVERSION_TIMES } from './fields-printed.js';

const timeIn = timer('im');
const isExtension = ({ n }: { n: number }): boolean => n !== 1 && n !== BINARY;

function inMicroseconds(durations: Duration[], printed: readonly number[]): Duration[] {
  return durations.map((duration, i) => printedAs(duration, printed[i], MICROSECONDS));
}

export function inversionTimeTable(processor: Processor): TablePlan {
  const fields = grid(INVERSION_TIMES[processor]).map(([n, ...printed]) => {
    const times = ['ie', 'ip', 'im'].map((algorithm) => timeIn(n, 'field-inv', undefined, { algorithm }));
    const [ie, ip, im] = inMicroseconds(times, printed);
    return { n, label: fieldName(n), ie, ip, im };
  });
  const small = fields.filter(({ n }) => n <= 7);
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
        statement: 'Algorithm IP takes at least 25% less time than IE, for n from 3 to 7',
        atMost: 0.75,
        figures: small.map(({ label, ie, ip }) => [`IP / IE, ${label}`, ratio(ip, ie)]),
        cause: 'IP halves the subfield inversions, and they take most of the time.',
      },
      {
        id: 'im-beats-ip',
        statement: 'Algorithm IM takes at least 30% less time than IP, for n from 3 to 7',
        atMost: 0.7,
        figures: small.map(({ label, ip, im }) => [`IM / IP, ${label}`, ratio(im, ip)]),
        cause: 'IM trades each subfield inversion but one for about n products.',
      },
      {
        id: 'im-twice-euclid',
        statement:
          'Algorithm IM is more than twice as fast as the extended Euclidean algorithm, for n from 3 to 7',
        atLeast: 2,
        figures: small.map(({ label, ie, im }) => [`IE / IM, ${label}`, ratio(ie, im)]),
        cause: 'IM has one subfield inversion where IE has 2n - 1.',
      },
    ],
  };
}

export function fieldTimeTable(processor: Processor): TablePlan {
  const operations = ['subfield-inv', 'field-add', 'field-sqr', 'field-mul', 'field-inv'] as const;
  const fields = grid(FIELD_TIMES[processor]).map(([n, ...printed]) => {
    const [subfield, A, S, M, I] = inMicroseconds(
      operations.map((operation) => timeIn(n, operation)),
      printed,
    );
    return { n, label: fieldName(n), subfield, A, S, M, I };
  });
  const [prime] = fields.filter(({ n }) => n === 1);
  return {
    heading: 'Field',
    columns: ['Subfield I / M', 'A / M', 'S / M', 'I / M', 'M / M of GF(p)', 'Default M / M'],
    rows: fields.map((field) => {
      const { n, label, subfield, A, S, M, I } = field;
      const own = [A, S, I].map((duration) => ratio(duration, M));
      const others = [ratio(M, prime.M), ratio(time(defaultCurve(n), 'field-mul'), M)];
      return { label, cells: [isExtension(field) ? ratio(subfield, M) : null, ...own, ...others] };
    }),
    notes: [
      algorithmsNote('im'),
      "The last column is the library's own product, which uses SIMD for the smallest primes.",
    ],
    claims: [
      {
        id: 'addition-matters',
        statement: 'An addition in GF(p^n) is not negligible: it costs at least a tenth of a product',
        atLeast: 0.1,
        figures: fields.filter(isExtension).map(({ label, A, M }) => [`A / M, ${label}`, ratio(A, M)]),
        cause:
          'An addition works on all coefficients at once with SIMD, while the lazy product takes n^2 scalar products.',
      },
      {
        id: 'extension-inversion',
        statement: 'An inversion in GF(p^n) costs at most 9 products, for n above 3',
        atMost: 9,
        figures: fields
          .filter((field) => isExtension(field) && field.n > 3)
          .map(({ label, I, M }) => [`I / M, ${label}`, ratio(I, M)]),
        cause:
          "A product's terms are independent and overlap in a modern processor. Algorithm IM and its subfield inversion are chains of dependent steps, which have gained much less.",
      },
      {
        id: 'prime-inversion',
        statement: 'An inversion in GF(p) costs at least 30 products',
        atLeast: 30,
        figures: [['I / M, GF(p)', ratio(prime.I, prime.M)]],
        cause: 'A greatest common divisor of 160-bit numbers is a long chain of dependent steps.',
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
        atMost: 1,
        figures: fields.map(({ label, affine, projective }) => [
          `projective / affine, ${label}`,
          ratio(projective, affine),
        ]),
        cause: 'They win wherever an inversion costs more than about 4.5 products.',
      },
      {
        id: 'extension-wins',
        statement: 'The best extension field multiplies faster than the prime field',
        atMost: 1,
        figures: [['best GF(p^n) / GF(p)', ratio(bestExtension, prime.projective)]],
        cause:
          "In WebAssembly the prime field's limbs have spare bits, so it carries as rarely as an extension does. It also reduces once, where an extension reduces each coefficient.",
      },
      {
        id: 'prime-comparable',
        statement: 'The prime field is comparable to the best extension: it takes at most 1.5 times as long',
        atMost: 1.5,
        figures: [['GF(p) / best GF(p^n)', ratio(prime.projective, bestExtension)]],
        cause: 'Reduction modulo 2^160 - 2933 is a few products by a small constant.',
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
  return {
    heading: 'Machine and field',
    columns: [...FROBENIUS_COLUMNS, 'Default'],
    rows: rows.map(({ n, processor, window, methods }) => ({
      label: `${processor}, ${fieldName(n)}`,
      cells: [...methods, time(defaultCurve(n), 'multiply')].map((duration) => ratio(duration, window)),
    })),
    notes: [
      "Each time is over the same field's projective signed window, from Tables 11 and 12. This table's LL-SI is LL-SA.",
      algorithmsNote('im'),
    ],
    claims: [
      {
        id: 'frobenius-twice',
        statement: 'The Frobenius expansion makes a subfield curve at least twice as fast',
        atLeast: 2,
        figures: rows
          .filter(({ processor }) => processor === PENTIUM)
          .map(({ n, window, methods }) => [
            `window / best Frobenius method, ${fieldName(n)}`,
            ratio(window, quickest(...methods)),
          ]),
        cause:
          "The gain is least at n = 7, where a sixth of the doublings remain. The extra inversions cost more than they did, and the paper's recoding, which it does not give, would save a further 7%.",
      },
    ],
  };
}
