// Every field kernel. The build makes a C file of each row from its family's template, and the registries from the
// rows' order: a field gets the first kernel that takes it.

export interface PrimeRow {
  /** What `F.kernel` shows. */
  readonly name: string;
  /** One modulus, as a sum of powers of two and small integers. Its terms become constants. */
  readonly p?: string;
  /** Or any modulus with as many limbs as one of this length. With neither, the kernel is looped and takes any. */
  readonly bits?: number;
  /** Products loop over their rows. That is up to a third slower than straight-line code, at a quarter of its size. */
  readonly rolled?: boolean;
  /** The reduction that is built into the products. */
  readonly reduction?: 'montgomery' | 'pseudo-mersenne' | 'solinas';
  /** Or several that share the products, at the price of a call. The kernel's name then starts with the reduction's. */
  readonly calls?: readonly ('pseudo-mersenne' | 'solinas' | 'barrett')[];
  /** Compiles the busiest formulas again, with direct calls: for curves with a = 0 or -3, or for any a. */
  readonly formulas?: 'small-a' | 'any-a';
}

const P256 = '2^256 - 2^224 + 2^192 + 2^96 - 1';
const P384 = '2^384 - 2^128 - 2^96 + 2^32 - 1';

/** The longest modulus of each size, from 3 limbs to 23. wasm-src/field/prime/sizes.h has the rule. */
const PRIME_SIZES = Array.from({ length: 21 }, (_, i) => (i + 3) * (i + 3 <= 10 ? 29 : 28) - 4);

/** The prime module's budget ends straight-line code here, and with it Barrett's reduction, which is never fastest. */
const LARGEST_STRAIGHT = 286;

function rowsOfSize(bits: number): PrimeRow[] {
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

export const PRIME_ROWS: readonly PrimeRow[] = [
  { name: 'p160', p: '2^160 - 2933', reduction: 'pseudo-mersenne' },
  { name: 'p192', p: '2^192 - 2^64 - 1', reduction: 'solinas' },
  { name: 'p224', p: '2^224 - 2^96 + 1', reduction: 'solinas' },
  { name: 'p25519', p: '2^255 - 19', reduction: 'pseudo-mersenne' },
  { name: 'p256', p: P256, reduction: 'montgomery', formulas: 'small-a' },
  { name: 'p256-solinas', p: P256, reduction: 'solinas' },
  { name: 'secp256k1', p: '2^256 - 2^32 - 977', reduction: 'pseudo-mersenne', formulas: 'small-a' },
  { name: 'p384', p: P384, reduction: 'montgomery', formulas: 'small-a' },
  { name: 'p384-solinas', p: P384, reduction: 'solinas' },
  { name: 'p448', p: '2^448 - 2^224 - 1', reduction: 'montgomery' },
  { name: 'p521', p: '2^521 - 1', reduction: 'pseudo-mersenne', formulas: 'small-a' },
  { name: 'pseudo-mersenne-257', bits: 257, reduction: 'pseudo-mersenne' },
  ...PRIME_SIZES.flatMap(rowsOfSize),
  { name: 'looped', calls: ['pseudo-mersenne', 'solinas', 'barrett'] },
  { name: 'montgomery-looped', reduction: 'montgomery' },
];

export interface BinaryRow {
  /** One trinomial or pentanomial, with middle exponents of at most three quarters of the degree. */
  readonly exponents?: readonly number[];
  /** Or any of them whose degree is at most this, and has as many whole limbs of 64 bits. */
  readonly degree?: number;
}

/** The polynomials of FIPS 186, SEC 2 and the papers. Then every size at which products have kernels too. */
export const BINARY_ROWS: readonly BinaryRow[] = [
  { exponents: [113, 9, 0] },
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
