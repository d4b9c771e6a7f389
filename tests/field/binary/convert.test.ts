import { expect, test } from 'vitest';
import * as records from '../../../ts/catalogue/data/binary/index.js';
import type { BinaryField } from '../../../ts/field/binary.js';
import { defineBinaryField } from '../../../ts/field/define-binary.js';
import { allElements, modelOf, normalBasis, polynomialBasis, refusal, seededElements } from './support.js';

function checkIsomorphism(F: BinaryField, G: BinaryField, elements: readonly bigint[]): void {
  const [from, to] = [modelOf(F), modelOf(G)];
  const map = (a: bigint): bigint => F.convert(a, G);
  expect(map(F.ONE)).toBe(G.ONE);
  for (const a of elements) {
    expect(G.convert(map(a), F)).toBe(a);
    for (const b of elements) {
      expect([map(a ^ b), map(from.mul(a, b))]).toEqual([map(a) ^ map(b), to.mul(map(a), map(b))]);
    }
  }
}

test('every pair of bases of GF(2^4), on every element and along every route', () => {
  const polynomials = [
    [4, 1, 0],
    [4, 3, 0],
    [4, 3, 2, 1, 0],
  ].map((exponents) => polynomialBasis(4, exponents));
  const fields = [...polynomials, normalBasis(4, 1), normalBasis(4, 3), normalBasis(4, 7)];
  for (const F of fields) {
    for (const G of fields) {
      checkIsomorphism(F, G, allElements(F));
      for (const H of fields) expect(G.convert(F.convert(11n, G), H)).toBe(F.convert(11n, H));
    }
  }
});

test.each([2, 3, 5, 6, 7, 9, 12, 33, 63, 100, 126, 127, 130, 155, 162, 174, 183, 191, 239, 1019])(
  'between the normal and polynomial bases of degree %i',
  (degree) => {
    const F = normalBasis(degree);
    checkIsomorphism(F, polynomialBasis(degree), seededElements(F, 3));
  },
);

test.each([
  [
    [8, 4, 3, 1, 0],
    [8, 7, 2, 1, 0],
  ],
  [
    [128, 7, 2, 1, 0],
    [128, 127, 126, 121, 0],
  ],
  [
    [163, 7, 6, 3, 0],
    [163, 8, 2, 1, 0],
  ],
  [
    [239, 158, 0],
    [239, 203, 0],
  ],
])('between the polynomials %j and %j', (one, other) => {
  const F = polynomialBasis(one[0], one);
  checkIsomorphism(F, polynomialBasis(other[0], other), seededElements(F, 3));
});

test('between two types', () => {
  const F = normalBasis(162, 1);
  checkIsomorphism(F, normalBasis(162, 10), seededElements(F, 3));
});

test('the map depends on the basis alone', () => {
  const slow = defineBinaryField({
    kind: 'binary',
    degree: 155,
    basis: 'normal',
    algorithms: { mul: 'massey-omura' },
  });
  const [a] = seededElements(slow, 1);
  expect(slow.convert(a, polynomialBasis(155))).toBe(normalBasis(155).convert(a, polynomialBasis(155)));
  expect(slow.convert(a, normalBasis(155))).toBe(a);
});

const catalogue = { ...records };
const FIPS_CURVES = [
  '163k1',
  '163r2',
  '233k1',
  '233r1',
  '283k1',
  '283r1',
  '409k1',
  '409r1',
  '571k1',
  '571r1',
] as const;

test.each(FIPS_CURVES)('the two forms of sect%s in FIPS 186 map to each other', (name) => {
  const [normal, polynomial] = [catalogue[`sect${name}Normal`], catalogue[`sect${name}`]];
  const [N, P] = [defineBinaryField(normal.field), defineBinaryField(polynomial.field)];
  const values = ({ a, b, generator }: typeof normal): bigint[] => [a, b, generator.x, generator.y];
  expect(values(normal).map((value) => N.convert(value, P))).toEqual(values(polynomial));
  expect(values(polynomial).map((value) => P.convert(value, N))).toEqual(values(normal));
});

test('refuses what cannot be converted', () => {
  const F = polynomialBasis(5);
  expect(() => F.convert(1n, polynomialBasis(6))).toThrow(refusal('INVALID_ARGUMENT', /same degree/));
  expect(() => F.convert(1n, F.definition as never)).toThrow(refusal('INVALID_ARGUMENT', /a binary field/));
  expect(() => F.convert(32n, normalBasis(5))).toThrow(refusal('INVALID_ELEMENT', /ORDER/));
});
