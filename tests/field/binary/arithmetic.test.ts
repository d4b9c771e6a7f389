import { describe, expect, test } from 'vitest';
import { BINARY_ROWS } from '../../../scripts/build/kernel-table.js';
import type { BinaryField } from '../../../ts/field/binary.js';
import { defineBinaryField } from '../../../ts/field/define-binary.js';
import type { BinaryFieldModel } from '../../model/binary-field.js';
import {
  allElements,
  exponentsOf,
  modelOf,
  NAMED_FIELDS,
  normalBasis,
  polynomialBasis,
  range,
  refusal,
  seededBits,
  seededElements,
} from './support.js';

function checkPair(F: BinaryField, model: BinaryFieldModel, a: bigint, b: bigint): void {
  const products = F.algorithms.mul.map((algorithm) => F.mul(a, b, { algorithm }));
  products.push(F.mul(a, b), F.mulConst(a, b), F.mulConst(b, a));
  expect(products).toEqual(Array(products.length).fill(model.mul(a, b)));
  expect([F.add(a, b), F.sub(a, b)]).toEqual([model.add(a, b), model.sub(a, b)]);
}

function checkElement(F: BinaryField, model: BinaryFieldModel, a: bigint): void {
  const square = model.sqr(a);
  expect([F.neg(a), F.sqr(a), F.sqrt(square)]).toEqual([a, square, a]);
  for (const algorithm of F.algorithms.sqr) expect(F.sqr(a, { algorithm }), algorithm).toBe(square);
  if (a !== 0n) {
    const inverse = F.inv(a);
    expect(model.mul(a, inverse)).toBe(model.ONE);
    for (const algorithm of F.algorithms.inv) expect(F.inv(a, { algorithm }), algorithm).toBe(inverse);
  }
  // Exactly the elements z^2 + z have trace 0, and each comes from z and z + 1.
  expect(F.trace(square ^ a)).toBe(0);
  expect(F.solveQuadratic(square ^ a)).toBe(a & 1n ? a ^ model.ONE : a);
  if (F.trace(a) === 0) {
    const z = F.solveQuadratic(a);
    expect(model.sqr(z) ^ z).toBe(a);
  } else {
    expect(() => F.solveQuadratic(a)).toThrow(refusal('NO_SOLUTION', /trace/));
  }
}

function checkSample(F: BinaryField): void {
  const model = modelOf(F);
  const [a, b] = seededElements(F, 2);
  const ones = F.ORDER - 1n;
  const top = F.ORDER >> 1n;
  expect(F.ONE).toBe(model.ONE);
  for (const x of [0n, 1n, top, ones, a, b]) checkElement(F, model, x);
  for (const x of [0n, 1n, top, ones, b, b >> BigInt(F.degree >> 1), b & 0xffn]) checkPair(F, model, a, x);
  checkPair(F, model, ones, ones);
}

/** The first irreducible pentanomial of a seeded sequence, with its terms anywhere. */
function seededPentanomial(degree: number): BinaryField {
  for (let attempt = 0; ; attempt++) {
    const middle = range(0, 2).map(
      (i) => 1 + (Number(seededBits(`${degree} ${attempt} ${i}`, 24)) % (degree - 1)),
    );
    try {
      return polynomialBasis(degree, [degree, ...middle.sort((x, y) => y - x), 0]);
    } catch (error) {
      expect(error).toEqual(refusal('INVALID_FIELD', /reducible|descend/));
    }
  }
}

describe('named fields', () => {
  test.each(NAMED_FIELDS)('%j', (definition) => checkSample(defineBinaryField(definition)));
});

describe('the table of kernels', () => {
  test.each(BINARY_ROWS.filter((row) => row.exponents))(
    'the polynomial $exponents has its own',
    ({ exponents }) => {
      const F = polynomialBasis(exponents[0], exponents);
      expect(F.kernel).toEqual({ name: `gf2-${exponents[0]}-${exponents[1]}`, tuned: true });
      checkSample(F);
    },
  );

  test.each(BINARY_ROWS.filter((row) => row.degree))('any sparse one up to degree $degree', ({ degree }) => {
    const least = Math.max(8, degree - (degree % 64));
    // The standard polynomials of these degrees include trinomials and pentanomials with low terms.
    const degrees = [least, least + 1, least + 7, least + 9, least + 25, degree - 1, degree];
    const fields = [
      ...degrees.map((m) => polynomialBasis(m)),
      seededPentanomial(least),
      seededPentanomial(degree),
    ];
    for (const F of fields.filter(({ kernel }) => !kernel.name.startsWith('gf2'))) {
      expect(F.kernel).toEqual({ name: `sparse-${degree}`, tuned: true });
      checkSample(F);
    }
  });

  test('other fields loop, and say so', () => {
    const dense = polynomialBasis(10, range(0, 10).reverse());
    for (const F of [polynomialBasis(638), dense]) expect(F.kernel).toEqual({ name: 'looped', tuned: false });
    expect(normalBasis(233).kernel).toEqual({ name: 'normal-looped', tuned: false });
  });
});

describe('polynomial bases', () => {
  const boundaries = [32, 64, 128, 256, 384, 512, 640].flatMap((bits) =>
    [-3, -2, -1, 0, 1].map((d) => bits + d),
  );
  test.each([...boundaries, 100, 151, 768, 1019, 1024, 1279, 2047, 2048])('degree %i', (degree) => {
    checkSample(polynomialBasis(degree));
  });

  test.each([9, 63, 64, 127, 128, 163, 233, 571, 1024])('the reversed polynomial of degree %i', (degree) => {
    const reversed = exponentsOf(polynomialBasis(degree)).map((exponent) => degree - exponent);
    checkSample(polynomialBasis(degree, reversed.reverse()));
  });

  const seededDegrees = range(0, 15).map((i) => 8 + Number(seededBits(`degree ${i}`, 9)));
  test.each(seededDegrees)('a random pentanomial of degree %i', (degree) =>
    checkSample(seededPentanomial(degree)),
  );

  test.each([10, 130])('1 + x + ... + x^%i', (degree) => {
    checkSample(polynomialBasis(degree, range(0, degree).reverse()));
  });
});

describe('normal bases', () => {
  const degrees = [
    31, 33, 60, 63, 65, 100, 125, 126, 127, 129, 130, 154, 155, 162, 173, 174, 183, 253, 254, 255, 257,
  ];
  test.each([...degrees, 641, 1018, 1019, 1279, 2046])('degree %i', (degree) =>
    checkSample(normalBasis(degree)),
  );

  test.each([
    [4, 3],
    [4, 7],
    [12, 3],
    [20, 3],
    [36, 5],
    [7, 100],
    [162, 10],
  ])('degree %i, type %i', (degree, type) => {
    checkSample(normalBasis(degree, type));
  });

  test('a square is a rotation to the right', () => {
    expect(normalBasis(5).sqr(0b10011n)).toBe(0b11001n);
  });
});

describe('tiny fields, in full', () => {
  const fields = [
    ...range(2, 8).map((degree) => () => polynomialBasis(degree)),
    () => polynomialBasis(4, [4, 3, 2, 1, 0]),
    ...range(2, 7).map((degree) => () => normalBasis(degree)),
    () => normalBasis(4, 3),
  ];
  test.each(fields)('field %#', (make) => {
    const F = make();
    const model = modelOf(F);
    for (const a of allElements(F)) {
      checkElement(F, model, a);
      expect(F.trace(a)).toBe(model.trace(a));
      if (F.degree <= 5) for (const b of allElements(F)) checkPair(F, model, a, b);
    }
  });
});

test.each([162, 163])('the trace in degree %i is the sum of the conjugates', (degree) => {
  for (const F of [polynomialBasis(degree), normalBasis(degree)]) {
    for (const a of seededElements(F, 4)) expect(F.trace(a)).toBe(modelOf(F).trace(a));
  }
});

test('powers, quotients and batches use the 1 of the basis', () => {
  for (const F of [polynomialBasis(155), normalBasis(155)]) {
    const model = modelOf(F);
    const [a, b] = seededElements(F, 2);
    expect([F.pow(a, 0n), F.pow(a, F.ORDER - 1n), F.pow(a, 3n)]).toEqual([
      F.ONE,
      F.ONE,
      model.mul(a, model.sqr(a)),
    ]);
    expect(F.div(a, b)).toBe(model.mul(a, model.inv(b)));
    expect(F.invertBatch([a, 0n, b])).toEqual([model.inv(a), 0n, model.inv(b)]);
    expect(() => F.inv(0n)).toThrow(refusal('DIVISION_BY_ZERO', /zero/));
    expect(() => F.trace(F.ORDER)).toThrow(refusal('INVALID_ELEMENT', /GF\(2\^155\)/));
  }
});
