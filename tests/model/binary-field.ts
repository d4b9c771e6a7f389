// Binary fields in plain BigInt arithmetic, straight from the definitions.

function bitLength(a: bigint): number {
  return a === 0n ? 0 : a.toString(2).length;
}

/** The product of two polynomials over GF(2). */
export function carrylessProduct(a: bigint, b: bigint): bigint {
  let product = 0n;
  for (const bit of b.toString(2)) product = bit === '1' ? (product << 1n) ^ a : product << 1n;
  return product;
}

export function polynomialRemainder(a: bigint, f: bigint): bigint {
  const degree = bitLength(f) - 1;
  let rest = a;
  for (let shift = BigInt(bitLength(a) - 1 - degree); shift >= 0n; shift--) {
    const reduced = rest ^ (f << shift);
    if (reduced < rest) rest = reduced;
  }
  return rest;
}

export function polynomialOf(exponents: readonly number[]): bigint {
  return exponents.reduce((f, exponent) => f ^ (1n << BigInt(exponent)), 0n);
}

/** The inverse of a modulo f, by Euclid's algorithm. */
function polynomialInverse(a: bigint, f: bigint): bigint {
  let [u, v, b, c] = [a, f, 1n, 0n];
  while (u !== 1n) {
    if (u === 0n) throw new RangeError('no inverse');
    if (u < v) [u, v, b, c] = [v, u, c, b];
    const shift = BigInt(bitLength(u) - bitLength(v));
    u ^= v << shift;
    b ^= c << shift;
  }
  return polynomialRemainder(b, f);
}

export abstract class BinaryFieldModel {
  readonly ZERO = 0n;
  readonly ORDER: bigint;
  abstract readonly ONE: bigint;

  constructor(readonly degree: number) {
    this.ORDER = 1n << BigInt(degree);
  }

  abstract mul(a: bigint, b: bigint): bigint;
  abstract inv(a: bigint): bigint;

  add(a: bigint, b: bigint): bigint {
    return a ^ b;
  }

  sub(a: bigint, b: bigint): bigint {
    return a ^ b;
  }

  neg(a: bigint): bigint {
    return a;
  }

  eql(a: bigint, b: bigint): boolean {
    return a === b;
  }

  sqr(a: bigint): bigint {
    return this.mul(a, a);
  }

  trace(a: bigint): 0 | 1 {
    let sum = a;
    for (let i = 1; i < this.degree; i++) sum = this.sqr(sum) ^ a;
    return sum === 0n ? 0 : 1;
  }
}

export class PolynomialBasisModel extends BinaryFieldModel {
  readonly ONE = 1n;
  private readonly modulus: bigint;

  /** From the degree down to 0. */
  constructor(exponents: readonly number[]) {
    super(exponents[0]);
    this.modulus = polynomialOf(exponents);
  }

  mul(a: bigint, b: bigint): bigint {
    return polynomialRemainder(carrylessProduct(a, b), this.modulus);
  }

  inv(a: bigint): bigint {
    return polynomialInverse(a, this.modulus);
  }
}

/** The Gaussian normal basis of a type, as sums of p-th roots of unity z^k, for p = type * degree + 1. */
export class NormalBasisModel extends BinaryFieldModel {
  readonly ONE: bigint;
  private readonly p: bigint;
  /** For each bit of an element, lowest first: its basis element as a polynomial in z, and one of its exponents. */
  private readonly periods: { readonly sum: bigint; readonly exponent: bigint }[] = [];

  constructor(degree: number, type: number) {
    super(degree);
    this.ONE = this.ORDER - 1n;
    const p = type * degree + 1;
    this.p = BigInt(p);
    const isRootOfOne = (u: number): boolean => BigInt(u) ** BigInt(type) % this.p === 1n;
    let coset = Array.from({ length: p }, (_, u) => u).filter(isRootOfOne);
    for (let i = 0; i < degree; i++) {
      this.periods.unshift({ sum: polynomialOf(coset), exponent: BigInt(coset[0]) });
      coset = coset.map((k) => (2 * k) % p);
    }
  }

  private expand(a: bigint): bigint {
    return this.periods.reduce((total, { sum }, bit) => ((a >> BigInt(bit)) & 1n ? total ^ sum : total), 0n);
  }

  /** Uses z^p = 1, and that 1 is the sum of the other powers of z. */
  private contract(polynomial: bigint): bigint {
    const folded = polynomial ^ (polynomial >> this.p);
    return this.periods.reduceRight(
      (a, { exponent }) => (a << 1n) | (((folded >> exponent) ^ folded) & 1n),
      0n,
    );
  }

  mul(a: bigint, b: bigint): bigint {
    return this.contract(carrylessProduct(this.expand(a), this.expand(b)));
  }

  inv(a: bigint): bigint {
    return this.contract(polynomialInverse(this.expand(a), (1n << this.p) - 1n));
  }
}
