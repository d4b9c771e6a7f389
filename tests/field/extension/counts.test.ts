// Subfield counts, from running the code, against Lim and Hwang's section 3.
import { describe, expect, test } from 'vitest';
import { defineExtensionField } from '../../../ts/field/define-extension.js';
import type { ExtensionField } from '../../../ts/field/extension.js';
import { type Counts, Tally, withTallies } from '../../../ts/runtime/counters.js';
import { ExtensionFieldModel, type ExtensionParameters } from '../../model/extension-field.js';
import { PAPER_FIELDS, Random, randomField } from '../../model/extension-samples.js';

function count(body: () => unknown): Counts {
  const tally = new Tally();
  withTallies([tally], body);
  return tally.read();
}

/** Products, reductions and inversions. Counting must not change the result. */
function cost(body: () => unknown): number[] {
  let result: unknown;
  const { mul, reduce, inv } = count(() => {
    result = body();
  }).subfield;
  expect(result).toEqual(body());
  return [mul, reduce, inv];
}

const random = new Random(3);

function prepare(parameters: ExtensionParameters): { F: ExtensionField; a: bigint[]; b: bigint[] } {
  const model = new ExtensionFieldModel(parameters);
  const F = defineExtensionField({ kind: 'extension', ...parameters, algorithms: { mul: 'lazy' } });
  return { F, a: random.element(model), b: random.element(model) };
}

const DEGREES = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13];
const binomials = DEGREES.map((n) => randomField(random, 30, n, 'small omega'));

describe.each([...binomials, ...PAPER_FIELDS.filter(({ degree }) => degree > 2)])(
  'x^$degree - $omega over GF($p)',
  (parameters) => {
    const { F, a, b } = prepare(parameters);
    const n = parameters.degree;
    const triangle = (n * (n + 1)) / 2;

    test('products', () => {
      const halved = 2 * Math.ceil(n / 2) ** 2 + Math.floor(n / 2) ** 2;
      expect(cost(() => F.mul(a, b, { algorithm: 'schoolbook' }))).toEqual([n * n, n * n, 0]);
      expect(cost(() => F.mul(a, b, { algorithm: 'lazy' }))).toEqual([n * n, n, 0]);
      if (F.algorithms.mul.includes('simd')) {
        expect(cost(() => F.mul(a, b, { algorithm: 'simd' }))).toEqual([n * n, n, 0]);
      }
      expect(cost(() => F.mul(a, b, { algorithm: 'karatsuba' }))).toEqual([halved, n, 0]);
      expect(cost(() => F.mul(a, b, { algorithm: 'karatsuba-word' }))).toEqual([triangle, n, 0]);
      expect(cost(() => F.sqr(a, { algorithm: 'schoolbook' }))).toEqual([triangle, triangle, 0]);
      expect(cost(() => F.sqr(a, { algorithm: 'lazy' }))).toEqual([triangle, n, 0]);
      expect(cost(() => F.sqr(a, { algorithm: 'karatsuba-word' }))).toEqual([triangle, n, 0]);
      expect(cost(() => F.mulSubfield(a, b[0]))).toEqual([n, n, 0]);
      expect(cost(() => F.frobenius(a, 2))).toEqual([n - 1, n - 1, 0]);
    });

    test('Euclidean inversions', () => {
      const products = 2 * n * n + n - 4;
      expect(cost(() => F.inv(a, { algorithm: 'ie' }))).toEqual([products, products, 2 * n - 1]);
      expect(cost(() => F.inv(a, { algorithm: 'ip' }))).toEqual([products, n * n + 4 * n - 6, n]);
      expect(cost(() => F.inv(a, { algorithm: 'im' }))).toEqual([3 * n * n - n - 7, n * n + 4 * n - 8, 1]);
      expect(cost(() => F.pseudoInv(a, { algorithm: 'euclid' }))).toEqual([
        3 * n * n - 2 * n - 7,
        n * n + 3 * n - 8,
        0,
      ]);
      expect(cost(() => F.inv(a, { algorithm: 'almost-inverse' }))[2]).toBe(2 * n - 1);
      expect(cost(() => F.inv(a, { algorithm: 'matrix' }))[2]).toBe(1);
    });

    test('Bailey and Paar: Table 6, less its products by omega', () => {
      const bits = (n - 1).toString(2);
      const t = bits.length - 1 + bits.replaceAll('0', '').length - 1;
      const printed = [t * (n * n + 2 * n - 2) + 3 * n - 1, t * (3 * n - 2) + 2 * n];
      expect(cost(() => F.inv(a, { algorithm: 'bp' }))).toEqual([...printed.map((c) => c - t * (n - 1)), 1]);
    });
  },
);

test.each(DEGREES)('Euclidean inversions under a dense modulus of degree %i', (n) => {
  const { F, a } = prepare(randomField(random, 20, n, 'dense'));
  const [products, reductions] = [2 * n * n + n - 4, n * n + 4 * n - 6];
  expect(cost(() => F.inv(a, { algorithm: 'ie' }))).toEqual([products, products, 2 * n - 1]);
  expect(cost(() => F.inv(a, { algorithm: 'ip' }))).toEqual([products, reductions, n]);
  expect(cost(() => F.inv(a, { algorithm: 'im' }))).toEqual([3 * n * n - 5, reductions, 1]);
});

test('each halving leaves three quarters of the products', () => {
  const { F, a, b } = prepare({ p: 5n, degree: 32, omega: 2n });
  for (const depth of [1, 2, 3, 4, 5]) {
    expect(cost(() => F.mul(a, b, { algorithm: 'karatsuba', depth }))).toEqual([1024 * 0.75 ** depth, 32, 0]);
  }
  const tuned = prepare(PAPER_FIELDS[1]);
  expect(cost(() => tuned.F.mul(tuned.a, tuned.b, { algorithm: 'karatsuba', depth: 2 }))).toEqual([
    81, 12, 0,
  ]);
});

test.each([40, 90, 200])('a large omega costs n - 1 more of each, with %i-bit p', (bits) => {
  const { F, a, b } = prepare(randomField(random, bits, 3, 'large omega'));
  expect(cost(() => F.mul(a, b))).toEqual([11, 5, 0]);
});

test.each([14, 16, 24, 32, 50, 80])('products on vectors count what they do, with %i-bit p', (bits) => {
  const simd = { algorithm: 'simd' };
  const squareProducts = bits <= 16 ? 25 : 15;
  const small = prepare(randomField(random, bits, 5, 'small omega'));
  expect(cost(() => small.F.mul(small.a, small.b, simd))).toEqual([25, 5, 0]);
  expect(cost(() => small.F.sqr(small.a, simd))).toEqual([squareProducts, 5, 0]);
  // This omega is small to a sum of integers, but takes a product in each lane of a vector.
  const { F, a, b } = prepare(randomField(random, bits === 24 ? 28 : bits, 5, 'largest small omega'));
  expect(cost(() => F.mul(a, b, { algorithm: 'lazy' }))).toEqual([25, 5, 0]);
  expect(cost(() => F.mul(a, b, simd))).toEqual([29, 9, 0]);
});

test('the direct formulas', () => {
  const [cubic, quadratic] = [prepare(PAPER_FIELDS[7]), prepare(PAPER_FIELDS[8])];
  expect(cost(() => cubic.F.inv(cubic.a, { algorithm: 'direct' }))).toEqual([12, 7, 1]);
  expect(cost(() => quadratic.F.inv(quadratic.a, { algorithm: 'direct' }))).toEqual([4, 3, 1]);
});

test("the formula for the norm in Hoshino's field", () => {
  const { F, a } = prepare(PAPER_FIELDS[10]);
  expect(cost(() => F.pseudoInv(a, { algorithm: 'norm' }))).toEqual([50, 16, 0]);
});

test("Hoshino's pseudo-inversions as printed", () => {
  const { F, a } = prepare(PAPER_FIELDS[10]);
  // Two products, three Frobenius maps, and the constant term of a third product.
  expect(cost(() => F.pseudoInv(a, { algorithm: 'norm-chain' }))).toEqual([
    2 * 25 + 3 * 4 + 5,
    2 * 5 + 3 * 4 + 1,
    0,
  ]);
  // The eight steps take 44 products for remainders and 40 for cofactors, of which three are by 1.
  expect(cost(() => F.pseudoInv(a, { algorithm: 'euclid-stepwise' }))[0]).toBe(44 + 40 - 3);
});

test("a user's formula counts at both levels", () => {
  const { F, a, b } = prepare(PAPER_FIELDS[6]);
  const counts = count(() => {
    const { inverse, norm } = F.pseudoInv(a, { algorithm: 'euclid' });
    F.add(F.frobenius(b), F.mul(b, F.mulSubfield(inverse, F.subfield.inv(norm))));
  });
  expect(counts.field).toEqual({
    mul: 1,
    sqr: 0,
    inv: 0,
    add: 1,
    mulConst: 0,
    mulSubfield: 1,
    frobenius: 1,
    pseudoInv: 1,
  });
  expect(counts.subfield).toEqual({ mul: 58 + 4 + 25 + 5, reduce: 32 + 4 + 5 + 5, inv: 1 });
});

test.each([PAPER_FIELDS[0], PAPER_FIELDS[5], PAPER_FIELDS[8]])(
  'square roots in GF($p^$degree) can be counted',
  (parameters) => {
    const { F, a } = prepare(parameters);
    const square = F.sqr(a);
    expect(cost(() => F.sqrt(square))[0]).toBeGreaterThan(0);
  },
);
