// Every field kernel. The build makes a C file of each row from its family's template, and the registries from the
// rows' order: a field gets the first kernel that takes it.

export interface PrimeRow {
  /** What `F.kernel` shows. */
  readonly name: string;
  /** For a kernel of one modulus: a sum of powers of two and small integers, whose terms become constants. */
  readonly p?: string;
  /**
   * Instead of `p`: the kernel takes any modulus that needs as many limbs as one of this length. A row with neither
   * is looped: it reads the number of limbs at run time, and takes every modulus.
   */
  readonly bits?: number;
  /** For a size in between: the bits of a limb. The kernel has the fewest such limbs that hold `bits`. */
  readonly width?: number;
  /** Products loop over the limbs of one operand. That is up to a third slower than straight-line code, at a quarter of its size. */
  readonly rolled?: boolean;
  /** The reduction that is built into the products. */
  readonly reduction?: 'montgomery' | 'pseudo-mersenne' | 'solinas';
  /**
   * Instead of `reduction`: several reductions, which share one copy of the products and are called from it.
   * `F.kernel` then shows the reduction in use before the row's name.
   */
  readonly calls?: readonly ('pseudo-mersenne' | 'solinas' | 'barrett')[];
  /** Compiles the busiest formulas again, with direct calls: for curves with a = 0 or -3, for any a, or in Edwards form. */
  readonly formulas?: 'small-a' | 'any-a' | 'edwards';
}

const P256 = '2^256 - 2^224 + 2^192 + 2^96 - 1';
const P384 = '2^384 - 2^128 - 2^96 + 2^32 - 1';

/** The longest modulus of each size, from 3 limbs to 23. wasm-src/field/prime/sizes.h has the rule. */
const PRIME_SIZES = Array.from({ length: 21 }, (_, i) => (i + 3) * (i + 3 <= 10 ? 29 : 28) - 4);

/**
 * Above this many bits, straight-line code gains little for its size, so products are rolled. Barrett's reduction,
 * which is never the fastest, is then left to the looped kernel.
 */
const LARGEST_STRAIGHT = 416;

type SizedRow = PrimeRow & { readonly bits: number };

function rowsOfSize(bits: number): SizedRow[] {
  const rolled = bits > LARGEST_STRAIGHT;
  const formulas = bits === 257 ? 'any-a' : undefined;
  return [
    {
      name: `${bits}`,
      bits,
      rolled,
      calls: ['pseudo-mersenne', 'solinas', ...(rolled ? [] : ['barrett' as const])],
    },
    { name: `montgomery-${bits}`, bits, rolled, reduction: 'montgomery', formulas },
  ];
}

/**
 * One more limb is a large step for a short modulus. These sizes soften the steps: limbs of 27 bits are carried faster,
 * and 174 bits fill six limbs completely. Only wasm-src/field/prime/montgomery_folded.h serves such shapes.
 */
const ROWS_IN_BETWEEN: readonly SizedRow[] = [
  { name: 'montgomery-158', bits: 158, width: 27, reduction: 'montgomery' },
  { name: 'montgomery-174', bits: 174, width: 29, reduction: 'montgomery' },
  { name: 'montgomery-185', bits: 185, width: 27, reduction: 'montgomery' },
  { name: 'montgomery-212', bits: 212, width: 27, reduction: 'montgomery' },
];

export const PRIME_ROWS: readonly PrimeRow[] = [
  { name: 'p160', p: '2^160 - 2933', reduction: 'pseudo-mersenne' },
  { name: 'p192', p: '2^192 - 2^64 - 1', reduction: 'solinas' },
  { name: 'p224', p: '2^224 - 2^96 + 1', reduction: 'solinas' },
  { name: 'p25519', p: '2^255 - 19', reduction: 'pseudo-mersenne', formulas: 'edwards' },
  { name: 'p256', p: P256, reduction: 'montgomery', formulas: 'small-a' },
  { name: 'p256-solinas', p: P256, reduction: 'solinas' },
  { name: 'secp256k1', p: '2^256 - 2^32 - 977', reduction: 'pseudo-mersenne', formulas: 'small-a' },
  { name: 'p384', p: P384, reduction: 'montgomery', formulas: 'small-a' },
  { name: 'p384-solinas', p: P384, reduction: 'solinas' },
  { name: 'p448', p: '2^448 - 2^224 - 1', reduction: 'montgomery' },
  { name: 'p521', p: '2^521 - 1', reduction: 'pseudo-mersenne', formulas: 'small-a' },
  { name: 'pseudo-mersenne-257', bits: 257, reduction: 'pseudo-mersenne' },
  ...[...PRIME_SIZES.flatMap(rowsOfSize), ...ROWS_IN_BETWEEN].sort((a, b) => a.bits - b.bits),
  { name: 'looped', calls: ['pseudo-mersenne', 'solinas', 'barrett'] },
  { name: 'montgomery-looped', reduction: 'montgomery' },
];

export interface BinaryRow {
  /** One trinomial or pentanomial, with middle exponents of at most three quarters of the degree. */
  readonly exponents?: readonly number[];
  /** Instead of `exponents`: any such polynomial whose degree is at most this, and fills as many whole limbs of 64 bits. */
  readonly degree?: number;
}

/** The polynomials of FIPS 186, SEC 2 and the papers, and x^127 + x + 1. Then a row for each size that has unrolled products. */
export const BINARY_ROWS: readonly BinaryRow[] = [
  { exponents: [113, 9, 0] },
  { exponents: [127, 1, 0] },
  { exponents: [131, 8, 3, 2, 0] },
  { exponents: [155, 62, 0] },
  { exponents: [162, 27, 0] },
  { exponents: [163, 7, 6, 3, 0] },
  { exponents: [173, 8, 5, 2, 0] },
  { exponents: [174, 13, 0] },
  { exponents: [183, 56, 0] },
  { exponents: [191, 9, 0] },
  { exponents: [193, 15, 0] },
  { exponents: [233, 74, 0] },
  { exponents: [239, 36, 0] },
  { exponents: [239, 158, 0] },
  { exponents: [283, 12, 7, 5, 0] },
  { exponents: [409, 87, 0] },
  { exponents: [571, 10, 5, 2, 0] },
  ...[63, 127, 191, 255, 319, 383, 447, 511, 575, 637].map((degree) => ({ degree })),
];

export interface ExtensionRow {
  /** What `F.kernel` shows. */
  readonly name: string;
  /** A header in wasm-src/field/extension/coefficient. */
  readonly form: 'short' | 'word' | 'planes' | 'signed' | 'mersenne61' | 'mersenne127' | 'montgomery';
  /** The longest p. The core also checks that a field's sums fit its planes. */
  readonly bits: number;
  /** The n of x^n - omega. Without it the kernel is looped, and takes any modulus. */
  readonly degree?: number;
  /** For one field: p = 2^bits - offset, and omega. They become constants. */
  readonly offset?: number;
  readonly omega?: number;
  /** For `planes`: how many limbs a coefficient has, and of how many bits. */
  readonly limbs?: number;
  readonly width?: number;
  /** The name of a looped row. Only the operations on vectors are then unrolled, and that row has all the others. */
  readonly rest?: string;
  /** Compiles the formulas of compressed Jacobian or of Edwards coordinates again, with direct calls. */
  readonly formulas?: 'compressed' | 'edwards';
}

function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, i) => first + i);
}

function vectorRows(lastDegree: number, prefix: string, row: Omit<ExtensionRow, 'name'>): ExtensionRow[] {
  return range(2, lastDegree).map((degree) => ({ ...row, name: `${prefix}-n${degree}`, degree }));
}

/** For each number of limbs, the highest degree at which they may have 31 bits, as (2^61 - c)^5 and (2^89 - c)^2 need. */
const LAST_DEGREE_OF_31_BITS: Readonly<Record<number, number>> = { 2: 5, 3: 2 };

/** Limbs are as wide as they can be while a column, the sum of the products of one weight, fits 64 bits. A lone limb has 32. */
function planeRows(limbs: number, lastDegree: number): ExtensionRow[] {
  const row = { form: 'planes', limbs, bits: 31 * limbs, rest: `limbs${limbs}-looped` } as const;
  return vectorRows(lastDegree, `limbs${limbs}`, row).map((each) => ({
    ...each,
    width: limbs === 1 ? 32 : Number(each.degree) <= (LAST_DEGREE_OF_31_BITS[limbs] ?? 0) ? 31 : 30,
  }));
}

export const EXTENSION_ROWS: readonly ExtensionRow[] = [
  // The papers' fields, with every algorithm unrolled. Each comment shows that a column holds its sum.
  // A sum is at most 6 products of about 2^60, and what is folded onto it is carried first.
  { name: 'p31-n6', form: 'signed', bits: 31, offset: 19, degree: 6, omega: 2 },
  { name: 'p32-n5', form: 'word', bits: 32, offset: 5, degree: 5, omega: 2 },
  // With limbs of 29 and 28 bits a product adds less than 2^59 to a column, and a folded sum has 5.
  { name: 'p57-n3', form: 'signed', bits: 57, offset: 13, degree: 3, omega: 2 },
  { name: 'p61-n5', form: 'mersenne61', bits: 61, offset: 1, degree: 5, omega: 3, formulas: 'compressed' },
  // With limbs of 30, 30 and 29 bits a product adds about 2^60 to a column, and a folded sum has 4.
  { name: 'p89-n2', form: 'signed', bits: 89, offset: 1, degree: 2, omega: 3 },
  // FourQ's field. Its bounds are shown beside its products, in the C source.
  { name: 'p127-n2', form: 'mersenne127', bits: 127, offset: 1, degree: 2, omega: -1, formulas: 'edwards' },

  // The shapes of Lim and Hwang's other six fields, for any p and any small omega.
  { name: 'short14-n13-whole', form: 'short', bits: 14, degree: 13 },
  { name: 'short14-n12-whole', form: 'short', bits: 14, degree: 12 },
  { name: 'short16-n11-whole', form: 'short', bits: 16, degree: 11 },
  { name: 'short16-n10-whole', form: 'short', bits: 16, degree: 10 },
  { name: 'limbs1-n7-whole', form: 'planes', bits: 28, degree: 7, limbs: 1, width: 32 },
  { name: 'limbs1-n6-whole', form: 'planes', bits: 28, degree: 6, limbs: 1, width: 32 },

  // Every binomial of degree up to 17, over p of up to 128 bits, with up to 512 bits in all.
  ...vectorRows(16, 'short14', { form: 'short', bits: 14, rest: 'short-looped' }).filter(
    ({ degree }) => degree !== 10 && degree !== 11, // under a small omega the rows above take these, and a large one is rare
  ),
  ...vectorRows(17, 'short16', { form: 'short', bits: 16, rest: 'short-looped' }),
  ...planeRows(1, 17),
  ...vectorRows(16, 'word', { form: 'word', bits: 32, rest: 'word-looped' }),
  ...planeRows(2, 15),
  ...planeRows(3, 8),
  ...planeRows(4, 5),
  ...planeRows(5, 4),

  { name: 'short-looped', form: 'short', bits: 16 },
  { name: 'word-looped', form: 'word', bits: 32 },
  ...range(1, 5).map(
    (limbs): ExtensionRow => ({ name: `limbs${limbs}-looped`, form: 'planes', limbs, bits: 28 * limbs }),
  ),
  { name: 'looped', form: 'montgomery', bits: 521 },
];
