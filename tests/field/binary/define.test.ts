import { expect, test } from 'vitest';
import { whyNoNormalBasis } from '../../../ts/field/binary-normal-types.js';
import { defineBinaryField } from '../../../ts/field/define-binary.js';
import { polynomialOf, polynomialRemainder } from '../../model/binary-field.js';
import { exponentsOf, normalBasis, polynomialBasis, range, refusal } from './support.js';

test.each([
  [[2, 1, 0]],
  [[8, 4, 3, 1, 0]],
  [[100, 15, 0]],
  [[128, 7, 2, 1, 0]],
  [[151, 3, 0]],
  [[155, 62, 0]],
  [[163, 7, 6, 3, 0]],
  [[173, 8, 5, 2, 0]],
  [[233, 74, 0]],
  [[283, 12, 7, 5, 0]],
  [[409, 87, 0]],
  [[571, 10, 5, 2, 0]],
  [[768, 19, 17, 4, 0]],
  [[1019, 10, 8, 1, 0]],
  [[1024, 19, 6, 1, 0]],
  [[1279, 216, 0]],
  [[2048, 19, 14, 13, 0]],
])('finds the standard polynomial %j', (exponents) => {
  expect(exponentsOf(polynomialBasis(exponents[0]))).toEqual(exponents);
});

test.each(range(2, 12))(
  'accepts just the polynomials of degree %i that trial division finds irreducible',
  (degree) => {
    const divisors = range(2, 2 ** ((degree >> 1) + 1) - 1).map(BigInt);
    for (let middle = 0; middle < 2 ** (degree - 1); middle++) {
      const exponents = [
        degree,
        ...range(1, degree - 1)
          .filter((k) => (middle >> (k - 1)) & 1)
          .reverse(),
        0,
      ];
      const define = (): readonly number[] => exponentsOf(polynomialBasis(degree, exponents));
      if (divisors.every((divisor) => polynomialRemainder(polynomialOf(exponents), divisor) !== 0n)) {
        expect(define()).toEqual(exponents);
      } else {
        expect(define).toThrow(refusal('INVALID_FIELD', /reducible/));
      }
    }
  },
);

test('refuses a product of factors whose degrees all divide its own', () => {
  // (x^7 + x + 1)(x^7 + x^3 + 1) divides x^(2^14) + x, and has no small factor.
  expect(() => polynomialBasis(14, [14, 10, 8, 4, 3, 1, 0])).toThrow(refusal('INVALID_FIELD', /reducible/));
});

test.each([
  [100, 1],
  [155, 2],
  [162, 1],
  [163, 4],
  [233, 2],
  [283, 6],
  [409, 4],
  [571, 10],
  [1019, 2],
])('the lowest type in degree %i is %i', (degree, type) =>
  expect(normalBasis(degree).definition).toEqual({ kind: 'binary', degree, basis: 'normal', type }),
);

test('every degree that 8 does not divide has a type within the limit', () => {
  const hasNone = (degree: number): boolean => range(1, 100).every((type) => whyNoNormalBasis(degree, type));
  expect(range(2, 2048).filter((degree) => degree % 8 !== 0 && hasNone(degree))).toEqual([]);
});

test.each([
  [{ degree: 2049, exponents: 'any' }, 'LIMIT_EXCEEDED', /2049; the limit is 2048/],
  [{ degree: 1 }, 'INVALID_ARGUMENT', /degree must be an integer of at least 2/],
  [{ degree: 8n }, 'INVALID_ARGUMENT', /not a bigint/],
  [{}, 'INVALID_ARGUMENT', /degree/],
  [{ degree: 8, modulus: 283n }, 'UNKNOWN_OPTION', /'modulus'.*exponents/],
  [{ degree: 8, basis: 'dual' }, 'UNKNOWN_NAME', /polynomial, normal/],
  [{ degree: 5, type: 2 }, 'UNKNOWN_OPTION', /basis: 'normal'/],
  [{ degree: 5, basis: 'normal', exponents: [5, 2, 0] }, 'UNKNOWN_OPTION', /'exponents'/],
  [{ degree: 5, exponents: 37n }, 'INVALID_ARGUMENT', /array/],
  [{ degree: 5, exponents: [5, 2.5, 0] }, 'INVALID_ARGUMENT', /an exponent/],
  [{ degree: 5, exponents: [] }, 'INVALID_FIELD', /descend/],
  [{ degree: 5, exponents: [5, 2] }, 'INVALID_FIELD', /descend/],
  [{ degree: 5, exponents: [0, 2, 5] }, 'INVALID_FIELD', /descend/],
  [{ degree: 5, exponents: [5, 2, 2, 0] }, 'INVALID_FIELD', /descend/],
  [{ degree: 5, exponents: [7, 1, 0] }, 'INVALID_FIELD', /descend/],
  [{ degree: 2, exponents: [2, 0] }, 'INVALID_FIELD', /reducible/],
  [{ degree: 233, exponents: [233, 73, 0] }, 'INVALID_FIELD', /reducible/],
  [{ degree: 1024, basis: 'normal' }, 'INVALID_FIELD', /8 divides/],
  [{ degree: 163, basis: 'normal', type: 2 }, 'INVALID_FIELD', /327 is not prime; its types are 4, /],
  [{ degree: 6, basis: 'normal', type: 1 }, 'INVALID_FIELD', /2 has order 3 modulo 7.*types are 2, /],
  [{ degree: 5, basis: 'normal', type: 0 }, 'INVALID_ARGUMENT', /type/],
  [{ degree: 5, basis: 'normal', type: 101 }, 'LIMIT_EXCEEDED', /the limit is 100/],
  [{ degree: 5, algorithms: { mul: 'massey-omura' } }, 'UNKNOWN_NAME', /shift-add, comb, masked, shuffle/],
  [{ degree: 5, algorithms: { add: 'comb' } }, 'UNKNOWN_OPTION', /'add'/],
])('refuses definition %#', (given, code, message) => {
  expect(() => defineBinaryField({ kind: 'binary', ...given } as never)).toThrow(refusal(code, message));
  expect(polynomialBasis(4).mul(8n, 2n)).toBe(3n);
});

test('keeps a frozen copy of the definition', () => {
  const given = { kind: 'binary' as const, degree: 4, exponents: [4, 1, 0], algorithms: { inv: 'euclid' } };
  const F = defineBinaryField(given);
  given.exponents[1] = 3;
  given.algorithms.inv = 'other';
  expect(F.definition).toEqual({
    kind: 'binary',
    degree: 4,
    exponents: [4, 1, 0],
    algorithms: { inv: 'euclid' },
  });
  expect([F.definition, exponentsOf(F), F.definition.algorithms].every(Object.isFrozen)).toBe(true);
  expect(F.mul(8n, 2n)).toBe(3n);
});

test('lists its algorithms, and gives secrets the constant-time ones', () => {
  const [P, N] = [polynomialBasis(233), normalBasis(233)];
  expect(P.algorithms).toEqual({
    mul: ['shift-add', 'comb', 'masked', 'shuffle', 'shift-add-scalar'],
    sqr: ['spread', 'bitwise'],
    inv: ['euclid', 'almost-inverse', 'itoh-tsujii', 'almost-inverse-divide'],
    pseudoInv: [],
  });
  expect(N.algorithms).toEqual({
    mul: ['massey-omura', 'permuted-polynomial', 'massey-omura-scalar'],
    sqr: ['rotate'],
    inv: ['almost-inverse', 'itoh-tsujii'],
    pseudoInv: [],
  });
  for (const F of [P, N, normalBasis(162)]) {
    const secret = F.descriptor.algorithms.filter((algorithm) => algorithm.isSecret);
    expect(secret.map((algorithm) => algorithm.constantTime)).toEqual([true, true, true]);
  }
});
