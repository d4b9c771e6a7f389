/** GF(p) in plain BigInt arithmetic. It shares no code with the library. */
export class PrimeFieldModel {
  readonly ZERO = 0n;
  readonly ONE = 1n;
  readonly ORDER: bigint;

  constructor(p: bigint) {
    this.ORDER = p;
  }

  /** The residue of any integer. */
  reduce(a: bigint): bigint {
    return ((a % this.ORDER) + this.ORDER) % this.ORDER;
  }

  add(a: bigint, b: bigint): bigint {
    return this.reduce(a + b);
  }

  sub(a: bigint, b: bigint): bigint {
    return this.reduce(a - b);
  }

  neg(a: bigint): bigint {
    return this.reduce(-a);
  }

  mul(a: bigint, b: bigint): bigint {
    return this.reduce(a * b);
  }

  inv(a: bigint): bigint {
    let [remainder, next, factor, nextFactor] = [this.ORDER, this.reduce(a), 0n, 1n];
    while (next !== 0n) {
      const quotient = remainder / next;
      [remainder, next] = [next, remainder - quotient * next];
      [factor, nextFactor] = [nextFactor, factor - quotient * nextFactor];
    }
    if (remainder !== 1n) throw new RangeError('the element has no inverse');
    return this.reduce(factor);
  }

  pow(a: bigint, exponent: bigint): bigint {
    let power = 1n;
    for (let rest = exponent, square = a; rest > 0n; rest >>= 1n, square = this.mul(square, square)) {
      if (rest & 1n) power = this.mul(power, square);
    }
    return power;
  }

  eql(a: bigint, b: bigint): boolean {
    return a === b;
  }
}
