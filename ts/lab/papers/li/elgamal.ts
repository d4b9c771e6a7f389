// Li, Higgins and Clement's paper, and its tables of ElGamal on curves against ElGamal modulo a prime.
import {
  type Duration,
  inTurn,
  type PaperPlan,
  printedAs,
  ratio,
  SECONDS,
  type TablePlan,
  time,
} from '../plan.js';
import { modp } from '../subjects.js';
import { ALGORITHMS_NOTE, defaultCurve, ELGAMAL_NOTE, groupTimes, POINTS_NOTE } from './common.js';
import { elGamalSweep, fieldSweep, groupSweep } from './sweeps.js';

const SIZES = [768, 1024] as const;
type Size = (typeof SIZES)[number];
const STEPS = ['Encrypt', 'Decrypt'];
const CURVE_COLUMNS = ['PB', 'NB'].flatMap((basis) => STEPS.map((step) => `${step}, ${basis}`));

const CONVENTIONAL_NOTE =
  'Modulo a prime, encryption is two exponentiations and a product; decryption is one exponentiation, an inversion and a product. Exponents are as long as the prime.';

/** The degrees of the polynomial and normal bases, and the seconds to encrypt and decrypt in each. */
type CurveFigures = Record<
  Size,
  { readonly degrees: readonly number[]; readonly seconds: readonly number[] }
>;

const SAME_SIZE: CurveFigures = {
  768: { degrees: [768, 771], seconds: [32, 16, 28, 14] },
  1024: { degrees: [1024, 1019], seconds: [66, 33, 50, 25] },
};

const SAME_SECURITY: CurveFigures = {
  768: { degrees: [155, 155], seconds: [0.3, 0.139, 0.248, 0.123] },
  1024: { degrees: [183, 174], seconds: [0.46, 0.212, 0.357, 0.179] },
};

/** To encrypt, and to decrypt. */
function conventional(bits: Size): Duration[] {
  const [power, product, inverse] = [
    time(modp(bits), 'field-pow', { bits }),
    time(modp(bits), 'field-mul'),
    time(modp(bits), 'field-inv'),
  ];
  const printed = bits === 768 ? [13.1, 6.64] : [29.78, 15.23];
  return [inTurn(power, power, product), inTurn(power, inverse, product)].map((step, i) =>
    printedAs(step, printed[i], SECONDS),
  );
}

/** In the order of CURVE_COLUMNS. */
function onCurves({ degrees, seconds }: CurveFigures[Size]): Duration[] {
  return [groupTimes(degrees[0], 'polynomial'), groupTimes(degrees[1], 'normal')]
    .flatMap(({ encrypt, decrypt }) => [encrypt, decrypt])
    .map((step, i) => printedAs(step, seconds[i], SECONDS));
}

function conventionalTable(): TablePlan {
  return {
    heading: 'Bits',
    columns: STEPS,
    rows: SIZES.map((bits) => ({
      label: String(bits),
      cells: conventional(bits).map((step) => ratio(step, conventional(768)[1])),
    })),
    notes: ['Each time is over that of a decryption at 768 bits.', CONVENTIONAL_NOTE],
  };
}

function sameSizeTable(): TablePlan {
  const rows = SIZES.map((bits) => ({
    label: String(bits),
    cells: onCurves(SAME_SIZE[bits]).map((step, i) =>
      ratio({ ...step, fitted: true }, conventional(bits)[i % 2]),
    ),
  }));
  return {
    heading: 'Bits',
    columns: CURVE_COLUMNS,
    rows,
    notes: [
      "Each time is the curve's over that modulo a prime of the same size. The paper read the curves' times off fitted curves.",
      'Neither size has a Gaussian normal basis, so NB is timed at the nearest optimal ones, of 771 and 1,019 bits.',
      ...[ELGAMAL_NOTE, CONVENTIONAL_NOTE, ALGORITHMS_NOTE, POINTS_NOTE],
    ],
    claims: [
      {
        id: 'same-size',
        statement: 'At the same field size, conventional ElGamal is the faster (the paper has about twice)',
        atLeast: 1,
        figures: rows.flatMap(({ label, cells }) =>
          [0, 2].map((i) => [`curve / conventional: ${CURVE_COLUMNS[i]}, ${label} bits`, cells[i]] as const),
        ),
        cause:
          'The prime field multiplies a word at a time. These binary fields work a bit at a time, and invert at every step.',
      },
    ],
  };
}

function sameSecurityTable(): TablePlan {
  const rows = SIZES.map((bits) => {
    const classical = conventional(bits);
    const byDefault = (['elgamal-encrypt', 'elgamal-decrypt'] as const).map((operation) =>
      time(defaultCurve(SAME_SECURITY[bits].degrees[0], 'polynomial'), operation),
    );
    return {
      label: String(bits),
      cells: [...onCurves(SAME_SECURITY[bits]), ...byDefault].map((step, i) => ratio(classical[i % 2], step)),
    };
  });
  return {
    heading: 'Bits of the prime',
    columns: [...CURVE_COLUMNS, ...STEPS.map((step) => `${step}, default`)],
    rows,
    notes: [
      'Each figure is how many times faster the curve is. Against 768 bits it has 155; against 1,024, it has 183 in PB and 174 in NB.',
      "The last two columns are the library's own constant-time ElGamal, in the polynomial basis.",
      ...[ELGAMAL_NOTE, CONVENTIONAL_NOTE, ALGORITHMS_NOTE],
    ],
    claims: [
      {
        id: 'fifty-times',
        statement:
          'At the same security, ElGamal on a curve is over 50 times as fast as conventional ElGamal',
        atLeast: 50,
        figures: rows.flatMap(({ label, cells }) =>
          CURVE_COLUMNS.map(
            (column, i) => [`conventional / curve: ${column}, ${label} bits`, cells[i]] as const,
          ),
        ),
        cause:
          "The paper's exponentiation is very slow: over a billion cycles at 768 bits. Against Montgomery multiplication on whole words, affine arithmetic that works a bit at a time has little or no advantage.",
      },
    ],
  };
}

export const li: PaperPlan = {
  paper: 'li',
  authors: 'Li, Higgins and Clement',
  title: 'Performance of Finite Field Arithmetic in an Elliptic Curve Cryptosystem',
  year: 2001,
  hardware: 'Pentium II at 175 MHz',
  tables: [
    { table: 'field', title: 'Field operations by size (section 3)', plan: fieldSweep },
    { table: 'group', title: 'Group operations by size (section 4)', plan: groupSweep },
    { table: 'elgamal', title: 'ElGamal on a curve by size (Figure 5.1)', plan: elGamalSweep },
    { table: '5.3', title: 'Conventional ElGamal', plan: conventionalTable },
    { table: '5.4', title: 'ElGamal at the same field size', plan: sameSizeTable },
    { table: '5.5', title: 'ElGamal at the same security', plan: sameSecurityTable },
  ],
};
