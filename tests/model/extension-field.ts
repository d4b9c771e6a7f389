import { PrimeFieldModel } from './prime-field.js';

type Element = readonly bigint[];

export interface ExtensionParameters {
  readonly p: bigint;
  readonly degree: number;
  readonly omega?: bigint;
  readonly modulus?: readonly bigint[];
}

function trimmed(polynomial: Element): bigint[] {
  const copy = [...polynomial];
  while (copy.at(-1) === 0n) copy.pop();
  return copy;
}

/** GF(p)[x] / f in plain BigInt arithmetic. It shares no code with the library. */
export class ExtensionFieldModel {
  readonly ZERO: Element;
  readonly ONE: Element;
  readonly ORDER: bigint;
  readonly p: bigint;
  readonly degree: number;
  readonly subfield: PrimeFieldModel;
  readonly modulus: Element;

  constructor({ p, degree, omega = 0n, modulus }: ExtensionParameters) {
    this.p = p;
    this.degree = degree;
    this.subfield = new PrimeFieldModel(p);
    this.ORDER = p ** BigInt(degree);
    this.ZERO = new Array<bigint>(degree).fill(0n);
    this.ONE = [1n, ...this.ZERO.slice(1)];
    this.modulus = (modulus ?? [-omega, ...this.ZERO.slice(1), 1n]).map((c) => this.subfield.reduce(c));
  }

  /** The element whose coefficients are the digits of `integer` in base p. */
  fromInteger(integer: bigint): Element {
    return this.ZERO.map((_, i) => (integer / this.p ** BigInt(i)) % this.p);
  }

  add(a: Element, b: Element): Element {
    return a.map((c, i) => this.subfield.add(c, b[i]));
  }

  sub(a: Element, b: Element): Element {
    return a.map((c, i) => this.subfield.sub(c, b[i]));
  }

  neg(a: Element): Element {
    return this.sub(this.ZERO, a);
  }

  scale(a: Element, factor: bigint): Element {
    return a.map((c) => this.subfield.mul(c, factor));
  }

  mul(a: Element, b: Element): Element {
    const product = new Array<bigint>(2 * this.degree - 1).fill(0n);
    for (let i = 0; i < a.length; i++) for (let j = 0; j < b.length; j++) product[i + j] += a[i] * b[j];
    return this.divide(product, this.modulus).remainder;
  }

  pow(a: Element, exponent: bigint): Element {
    let power = this.ONE;
    for (const bit of exponent.toString(2)) {
      power = this.mul(power, power);
      if (bit === '1') power = this.mul(power, a);
    }
    return power;
  }

  inv(a: Element): Element {
    const inverse = this.tryInverse(a);
    if (!inverse) throw new RangeError('the element has no inverse');
    return inverse;
  }

  eql(a: Element, b: Element): boolean {
    return a.every((c, i) => c === b[i]);
  }

  /** Ben-Or's test: f has no factor of degree i if x^(p^i) - x is prime to it. */
  isIrreducible(): boolean {
    const x = this.fromInteger(this.p);
    let image = x;
    for (let i = 1; 2 * i <= this.degree; i++) {
      image = this.pow(image, this.p);
      if (!this.tryInverse(this.sub(image, x))) return false;
    }
    return true;
  }

  private tryInverse(a: Element): Element | undefined {
    let [previous, current, previousFactor, factor] = [this.modulus, trimmed(a), this.ZERO, this.ONE];
    while (current.length > 1) {
      const { quotient, remainder } = this.divide(previous, current);
      [previous, current] = [current, trimmed(remainder)];
      [previousFactor, factor] = [factor, this.sub(previousFactor, this.mul(quotient, factor))];
    }
    return current.length === 1 ? this.scale(factor, this.subfield.inv(current[0])) : undefined;
  }

  private divide(dividend: Element, divisor: Element): { quotient: bigint[]; remainder: bigint[] } {
    const [rest, quotient, top] = [[...dividend], [] as bigint[], divisor.length - 1];
    const inverse = this.subfield.inv(divisor[top]);
    for (let shift = rest.length - divisor.length; shift >= 0; shift--) {
      const digit = this.subfield.mul(rest[shift + top], inverse);
      quotient.unshift(digit);
      for (let i = 0; i < top; i++) rest[shift + i] -= digit * divisor[i];
    }
    return { quotient, remainder: rest.slice(0, top).map((c) => this.subfield.reduce(c)) };
  }
}
