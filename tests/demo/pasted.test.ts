// What the form of the page makes of values and curves as people paste them.
import { execFileSync } from 'node:child_process';
import { getCurve } from 'fieldcurves';
import { describe, expect, test } from 'vitest';
import type { OwnCurve } from '../../demo/own-curve.js';
import { isWholeCurve, readPasted } from '../../demo/pasted-curve.js';
import { type Claims, inspect } from '../../demo/worker/inspect.js';
import { defineOwnCurve, readOwnCurve } from '../../demo/worker/own-curve.js';

const TEXTBOOK = { field: 'prime', p: '17', a: '2', b: '2' };
const GF16 = { field: 'binary', modulus: 'x^4 + x + 1', a: '0', b: '1' };

const ecparam = (...flags: string[]): string =>
  execFileSync('openssl', ['ecparam', '-text', ...flags], { encoding: 'utf8' });

function numbersOf({ params }: { params: object }): object {
  const { field, a, b, generator, order, cofactor } = params;
  return { size: field.ORDER, exponents: field.definition.exponents, a, b, generator, order, cofactor };
}

const outcomeOf = (source: OwnCurve, claims: Claims = 'typed') => inspect({ source, claims }).outcome;

describe('a whole curve', () => {
  test.each([
    ['secp256k1', 'uncompressed'],
    ['prime256v1', 'compressed'],
    ['secp112r2', 'compressed'],
    ['secp224r1', 'hybrid'],
    ['sect163k1', 'compressed'],
    ['sect233r1', 'compressed'],
    ['c2tnb191v1', 'uncompressed'],
  ])('as OpenSSL prints %s with G %s', (name, form) => {
    const text = ecparam('-name', name, '-param_enc', 'explicit', '-conv_form', form);
    for (const variant of [text, `\ufeff${text.replaceAll('\n', '\r\n')}`, text.replaceAll('\n', ' ')]) {
      const { own } = readPasted(variant);
      expect(readOwnCurve(own).questions).toEqual([]);
      expect(numbersOf(defineOwnCurve(own))).toEqual(numbersOf(getCurve(name)));
    }
  });

  test('by its name, if OpenSSL prints no more', () =>
    expect(readPasted(ecparam('-name', 'prime256v1'))).toEqual({ name: 'prime256v1' }));

  test.each([
    'y² = x³ + 2x + 2 over GF(17)',
    'E: y^2 ≡ x^3 + 2*x + 2 (mod 17).',
    'y^2 = x^3 + 2x − 15 over F_17',
    'p = 17, a = 2, b = 2',
    'p=17 a=2 b=2',
    'p\t0x11\na\t0x02\nb\t0x02\n',
    'y^2 = x^3 + ax + b\np = 17;\nA = 2;\nB = 2;',
    '{ "p": "0x11", "a": "0x2", "b": "0x2" }',
    'const curve = {\n  p: 17n,\n  a: 2n,\n  b: 2n,\n};',
  ])('%j', (text) => {
    const { field, params } = defineOwnCurve(readPasted(text).own);
    expect([isWholeCurve(text), field.ORDER, params.a, params.b]).toEqual([true, 17n, 2n, 2n]);
  });

  test.each([
    [
      'y^2 = x^3 + 486662x^2 + x over GF(2^255 - 19)',
      { form: 'montgomery', a: '486662', b: '1', p: '2^255 - 19' },
    ],
    ['By² = x³ + Ax² + x\np = 19\nA = 5\nB = 3', { form: 'montgomery', a: '5', b: '3' }],
    ['−x² + y² = 1 + 3x²y² mod 29', { form: 'edwards', a: '-1', d: '3', p: '29' }],
    ['y^2 + xy = x^3 + 1\nf(z) = z^233 + z^74 + 1', { field: 'binary', a: '0', b: '1' }],
    ['```\ny^2 = x^3 - x mod 13\n```', { form: undefined, a: '-1', b: '0' }],
  ])('%j has the form of its equation', (text, own) => expect(readPasted(text).own).toMatchObject(own));

  test('in the layout of a standard', () => {
    const { own } = readPasted(`p = DB7C 2ABF62E3 5E668076 BEAD208B
        = (2^128 − 3)/76439
      a = DB7C 2ABF62E3 5E668076 BEAD2088
      b = 659E F8BA0439 16EEDE89 11702B22
      G = 020948 7239995A 5EE76B55 F9C2F098
      G = 04 09487239 995A5EE7 6B55F9C2 F098A89C E5AF8724 C0A23E0E
          0FF77500
      n = DB7C 2ABF62E3 5E7628DF AC6561C5
      h = 01`);
    expect(numbersOf(defineOwnCurve(own))).toEqual(numbersOf(getCurve('secp112r1')));
  });

  test('leaves a private key out of the link', () => {
    const key = ecparam('-name', 'secp112r1', '-param_enc', 'explicit', '-genkey');
    const text = execFileSync('openssl', ['ec', '-text'], { input: key, encoding: 'utf8', stdio: 'pipe' });
    const { own, ignored } = readPasted(text);
    expect(ignored).toEqual(expect.arrayContaining(['priv', 'pub']));
    expect(numbersOf(defineOwnCurve(own))).toEqual(numbersOf(getCurve('secp112r1')));
    expect(readPasted('p = 17, a = 2, b = 2, d = 7').own.d).toBeUndefined();
  });

  test.each([
    ['hello', /no curve was found/],
    ['p = 17\na = 1\na = 2', /“Coefficient a” is given twice/],
    ['-----BEGIN EC PARAMETERS-----\nBggqhkjOPQMBBw==\n-----END EC PARAMETERS-----', /PEM file/],
    ['y^2 = x^3 + x^2 + 1 mod 17', /none of the forms/],
  ])('%j is refused with the reason', (text, reason) => expect(readPasted(text).refusal).toMatch(reason));

  test.each(['b = 7', 'f(x) = x^5 - 3', 'ab:cd:ef', 'G = (5, 1)', 'p = FFFFFFFB\n= 2^32 - 5'])(
    '%j is one value',
    (text) => expect(isWholeCurve(text)).toBe(false),
  );
});

describe('one value', () => {
  const large = { field: 'prime', p: '2^127 - 1', a: '1' };
  const normal = { field: 'normal', degree: '5', a: '0' };

  test.each([
    [{ ...large, b: '7 (0x7)' }, 7n, '7'],
    [{ ...large, b: 'p − 3' }, 2n ** 127n - 4n, 'p − 3'],
    [{ ...large, b: '00000000 00000007' }, 7n, '7'],
    [{ ...TEXTBOOK, b: '-1/2' }, 8n, '8'],
    [{ ...GF16, b: '1011' }, 11n, 'bits: 0b1011 = x^3 + x + 1'],
    [{ ...GF16, b: 'α^4' }, 3n, '0b0011 = x + 1'],
    [{ ...normal, b: 'one' }, 31n, '0b11111, which is one'],
    [{ field: 'extension', p: '7', modulus: 'f(i) = i^2 + 1.', a: '1', b: '2i + 3,' }, [3n, 2n], '2x + 3'],
  ])('case %# is read without a question, and shown', (own, value, reading) => {
    const { value: curve, questions, readings } = readOwnCurve(own);
    expect([curve.params.b, questions, readings.b]).toEqual([value, [], reading]);
  });

  test.each([
    [
      { ...large, b: '00000000 00000011' },
      { decimal: 11n, hexadecimal: 17n },
    ],
    [
      { ...large, b: 'b = 12 34 56,' },
      { decimal: 123456n, hexadecimal: 0x123456n },
    ],
    [
      { ...GF16, b: '0011' },
      { decimal: 11n, bits: 3n },
    ],
    [
      { ...normal, b: '1' },
      { 'the last bit alone': 1n, 'the field’s one': 31n },
    ],
  ])('case %# is a question, and a link keeps the first answer', (own, answers) => {
    const [{ key, choices }] = readOwnCurve(own).questions;
    expect([key, defineOwnCurve(own).params.b]).toEqual(['b', Object.values(answers)[0]]);
    const answered = choices.map(({ name, text }) => [name, readOwnCurve({ ...own, b: text })]);
    expect(answered.flatMap(([, { questions }]) => questions)).toEqual([]);
    expect(Object.fromEntries(answered.map(([name, { value }]) => [name, value.params.b]))).toEqual(answers);
  });

  test.each([
    ['G = (5, 1).', 1n],
    ['(5 : 1 : 1)', 1n],
    ['04 05 01', 1n],
    ['03:05', 1n],
    ['0x0205', 16n],
  ])('the generator %j', (x, y) =>
    expect(defineOwnCurve({ ...TEXTBOOK, x }).params.generator).toEqual({ x: 5n, y }),
  );
});

describe('a definition', () => {
  test.each([
    [{ ...TEXTBOOK, a: '0', b: '0' }, /singular/, 'b'],
    [{ ...TEXTBOOK, x: '5', y: '2' }, /not on the curve/, 'y'],
    [{ ...TEXTBOOK, x: '5', y: '1', n: '18' }, /wrong order/, 'n'],
    [{ ...TEXTBOOK, n: '19', cofactor: '2' }, /cofactor/, 'cofactor'],
    [{ ...TEXTBOOK, x: '04 05 01 07' }, /has 6 hexadecimal digits in this field, not 8/, 'x'],
    [{ ...TEXTBOOK, x: '04 O5 01' }, /letter 'O'/, 'x'],
    [{ ...TEXTBOOK, x: '02 01' }, /no point of the curve has this x/, 'x'],
    [{ ...TEXTBOOK, x: '040501', y: '1' }, /holds the whole point/, 'y'],
    [{ ...TEXTBOOK, form: 'edwards', a: '1', d: '4' }, /incomplete/, 'd'],
    [{ field: 'normal', degree: '8', a: '0', b: 'one' }, /^Degree: /, 'degree'],
    [{ field: 'prime', p: '17', x: '5', y: '1' }, /coefficients are missing/, 'a'],
  ])('that is wrong (%#) marks its input', (own, message, key) => {
    const { problem } = outcomeOf(own);
    expect(problem.message).toMatch(message);
    expect(problem.keys).toContain(key);
  });

  test('drops the order of the previous curve, but not one that was typed', () => {
    const own = { ...TEXTBOOK, n: '223' };
    expect(outcomeOf(own, 'left over').changes).toHaveProperty('n', undefined);
    expect(outcomeOf(own, 'typed').problem.keys).toEqual(['n']);
  });

  test('says what was corrected in an order', () => {
    const { correction } = outcomeOf({ field: 'prime', p: '23', a: '1', b: '1', x: '17', y: '3', n: '28' });
    expect(correction).toMatch(/corrected to 7\..* 28, is 4 times .* cofactor is 4/);
  });
});
