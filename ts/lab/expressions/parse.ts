// Reads numbers and polynomials as people write and paste them.
import { wrongType } from '../../runtime/checks.js';
import { FieldCurvesError } from '../../runtime/errors.js';
import { checkLimit } from '../../runtime/limits.js';
import { Polynomials, type Terms } from './polynomials.js';

const MOST_CHARACTERS = 2 ** 15;
const MOST_NESTING = 64;
const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

/** Digits may be grouped by spaces, line breaks or underscores, and decimal ones in threes by commas. */
const NUMBER =
  /^(?:0x\s*[\da-f](?:[\s_]*[\da-f])*|0b[01](?:[\s_]*[01])*|\d{1,3}(?:,\s*\d{3})+(?!\d)|\d(?:[\s_]*\d)*)n?/i;

/** Without 0x, only bytes with colons and long runs of digits with letters among them are taken as hexadecimal. */
function isBareHex(text: string): boolean {
  if (/^[\da-f]{2}(:\s*[\da-f]{2})+:?$/i.test(text)) return true;
  const digits = text.replace(/\s/g, '');
  return /^[\da-f]{8,}$/i.test(digits) && /\D/.test(digits) && !/^0b[01]+$/i.test(digits);
}

function normalise(text: string): string {
  const exponent = (run: string): string =>
    `^(${[...run].map((digit) => SUPERSCRIPTS.indexOf(digit)).join('')})`;
  const plain = text
    .replace(/[\u00ad\u200b\u2060]/g, '')
    .replace(new RegExp(`[${SUPERSCRIPTS}]+`, 'g'), exponent)
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replaceAll('**', '^')
    .replace(/[×·⋅∗]|\\cdot|\\times/g, '*')
    .replaceAll('{', '(')
    .replaceAll('}', ')')
    .trim();
  return isBareHex(plain) ? `0x${plain.replaceAll(':', '')}` : plain;
}

function malformed(message: string): FieldCurvesError {
  return new FieldCurvesError('INVALID_ARGUMENT', message);
}

/** Recursive descent. Powers bind tightest and to the right, then signs, then products, then sums. */
class Reader {
  private readonly algebra = new Polynomials();
  private depth = 0;
  private variable: string | undefined;

  constructor(
    private rest: string,
    private readonly allowsVariable: boolean,
  ) {}

  whole(): Terms {
    const value = this.sum();
    if (this.rest !== '') throw this.unexpected('an operator');
    return value;
  }

  private take(pattern: RegExp): string | undefined {
    const match = pattern.exec(this.rest)?.[0];
    if (match !== undefined) this.rest = this.rest.slice(match.length).trimStart();
    return match;
  }

  private unexpected(wanted: string): FieldCurvesError {
    if (this.rest === '') return malformed(`${wanted} is missing at the end`);
    const hint = /^[a-f]/i.test(this.rest)
      ? '; hexadecimal numbers start with 0x'
      : /^\.\d/.test(this.rest)
        ? '; numbers must be whole'
        : '';
    return malformed(`expected ${wanted}, but found '${this.rest.slice(0, 12).replace(/\s+/g, ' ')}'${hint}`);
  }

  private sum(): Terms {
    let value = this.product();
    while (/^[+-]/.test(this.rest)) value = this.algebra.add(value, this.product());
    return value;
  }

  private product(): Terms {
    let value = this.signed(false);
    for (;;) {
      const operator = this.take(/^[*/]/);
      const isImplied = this.rest.startsWith('(') || (this.allowsVariable && /^[xtz]/i.test(this.rest));
      if (!operator && !isImplied) return value;
      const factor = this.signed(false);
      value = operator === '/' ? this.algebra.divide(value, factor) : this.algebra.multiply(value, factor);
    }
  }

  private signed(isExponent: boolean): Terms {
    checkLimit('the depth of nesting', ++this.depth, MOST_NESTING);
    const sign = this.take(/^[+-]/);
    let value = sign ? this.signed(isExponent) : this.atom(isExponent);
    if (!sign && this.take(/^\^/)) value = this.algebra.power(value, this.signed(true));
    this.depth--;
    return sign === '-' ? this.algebra.negate(value) : value;
  }

  private atom(isExponent: boolean): Terms {
    if (this.take(/^\(/)) {
      const value = this.sum();
      if (!this.take(/^\)/)) throw this.unexpected('a closing bracket');
      return value;
    }
    const digits = this.take(NUMBER);
    // Otherwise `2^61 1`, which has lost its sign, would pass for 2^611.
    if (digits && isExponent && /\s/.test(digits))
      throw malformed(`an operator is missing in '${digits.slice(0, 12).replace(/\s+/g, ' ')}'`);
    if (digits) return this.algebra.monomial(BigInt(digits.replace(/[\s_,n]/gi, '')), 0);
    const letter = this.allowsVariable ? this.take(/^[xtz]/i)?.toLowerCase() : undefined;
    if (!letter) throw this.unexpected(this.allowsVariable ? 'a number or x' : 'a number');
    this.variable ??= letter;
    if (letter !== this.variable)
      throw malformed(`there must be one variable, not both ${this.variable} and ${letter}`);
    return this.algebra.monomial(1n, 1);
  }
}

function read(text: string, allowsVariable: boolean): Terms {
  if (typeof text !== 'string') throw wrongType('the text', 'a string', text);
  checkLimit('the length of the text', text.length, MOST_CHARACTERS);
  const plain = normalise(text);
  if (plain === '') throw malformed(`the ${allowsVariable ? 'polynomial' : 'number'} is missing`);
  return new Reader(plain, allowsVariable).whole();
}

/** An integer such as `2^61 - 1`, `2**61-1`, `0x1f` or `FFFFFFFF 00000001`. */
export function parseInteger(text: string): bigint {
  return read(text, false).get(0) ?? 0n;
}

/** The integer coefficients, lowest degree first, of a polynomial in x, t or z such as `x^233 + x^74 + 1`. */
export function parsePolynomial(text: string): bigint[] {
  const terms = read(text, true);
  return Array.from({ length: Math.max(0, ...terms.keys()) + 1 }, (_, degree) => terms.get(degree) ?? 0n);
}
