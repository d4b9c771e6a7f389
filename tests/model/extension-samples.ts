// Extension fields and elements to test on.
import { checkPrimeSync } from 'node:crypto';
import { ExtensionFieldModel, type ExtensionParameters } from './extension-field.js';

/** Table 2 of Lim and Hwang, then Smart's field and that of Hoshino et al. */
export const PAPER_FIELDS: readonly ExtensionParameters[] = [
  { p: 2n ** 14n - 3n, degree: 13, omega: 2n },
  { p: 2n ** 14n - 3n, degree: 12, omega: 2n },
  { p: 2n ** 16n - 437n, degree: 11, omega: 2n },
  { p: 2n ** 16n - 165n, degree: 10, omega: 2n },
  { p: 2n ** 28n - 57n, degree: 7, omega: 2n },
  { p: 2n ** 28n - 165n, degree: 6, omega: 2n },
  { p: 2n ** 32n - 5n, degree: 5, omega: 2n },
  { p: 2n ** 57n - 13n, degree: 3, omega: 2n },
  { p: 2n ** 89n - 1n, degree: 2, omega: 3n },
  { p: 2n ** 31n - 19n, degree: 6, omega: 2n },
  { p: 2n ** 61n - 1n, degree: 5, omega: 3n },
];

/** Lim and Hwang's "other possible choices". */
export const OTHER_CHOICES: readonly ExtensionParameters[] = [
  { p: 2n ** 31n - 1n, degree: 6, omega: 5n },
  { p: 2n ** 61n - 1n, degree: 3, omega: 37n },
  { p: 2n ** 84n - 35n, degree: 2, omega: 2n },
  { p: 2n ** 85n - 19n, degree: 2, omega: 2n },
];

/** A seeded generator. */
export class Random {
  private state: bigint;

  constructor(seed: number) {
    this.state = BigInt(seed);
  }

  below(bound: bigint): bigint {
    let value = 0n;
    for (let range = 1n; range < bound << 16n; range <<= 32n) {
      this.state = BigInt.asUintN(64, this.state * 6364136223846793005n + 1442695040888963407n);
      value = (value << 32n) | (this.state >> 32n);
    }
    return value % bound;
  }

  element(field: ExtensionFieldModel): bigint[] {
    return field.ZERO.map(() => this.below(field.p));
  }

  sparseElement(field: ExtensionFieldModel): bigint[] {
    const choices = [0n, 0n, 0n, 1n, field.p - 1n, this.below(field.p)];
    return field.ZERO.map(() => choices[Number(this.below(6n))]);
  }

  /** An odd prime of this length, in the top quarter of the range if there is one. */
  prime(bits: number, accept: (p: bigint) => boolean = () => true): bigint {
    const top = 1n << BigInt(bits);
    for (;;) {
      const p = (top - 1n - this.below(top / 4n)) | 1n;
      if (accept(p) && checkPrimeSync(p)) return p;
    }
  }
}

export type ModulusShape = 'small omega' | 'largest small omega' | 'large omega' | 'trinomial' | 'dense';

/** A field that the model finds irreducible. */
export function randomField(
  random: Random,
  bits: number,
  degree: number,
  shape: ModulusShape,
): ExtensionParameters {
  const hasBinomials = (p: bigint): boolean => p % BigInt(degree) === 1n;
  const p = random.prime(bits, shape.endsWith('omega') ? hasBinomials : undefined);
  // Sums have room for about 2047 / (limbs * degree) times a product.
  const room = BigInt(Math.floor(2000 / (bits <= 32 ? 1 : Math.ceil((bits + 12) / 26)) / (degree - 1)));
  const sign = random.below(2n) * 2n - 1n;
  for (let attempt = 0n; ; attempt++) {
    const coefficient = (i: number): bigint => (shape === 'dense' || i < 2 ? random.below(p) : 0n);
    const polynomial = {
      'small omega': { omega: sign * (2n + attempt) },
      'largest small omega': { omega: sign * (room - attempt) },
      'large omega': { omega: random.below(p) },
    }[shape as string] ?? { modulus: [...Array.from({ length: degree }, (_, i) => coefficient(i)), 1n] };
    const parameters = { p, degree, ...polynomial };
    if (new ExtensionFieldModel(parameters).isIrreducible()) return parameters;
  }
}
