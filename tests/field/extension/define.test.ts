// Definitions of GF(p^n), and bad input to its methods.
import { describe, expect, test } from 'vitest';
import { defineExtensionField } from '../../../ts/field/define-extension.js';
import type { ExtensionField, ExtensionFieldDefinition } from '../../../ts/field/extension.js';
import { FieldCurvesError } from '../../../ts/runtime/errors.js';
import { ExtensionFieldModel } from '../../model/extension-field.js';
import { PAPER_FIELDS, Random } from '../../model/extension-samples.js';

function define(parameters: object): ExtensionField {
  return defineExtensionField({ kind: 'extension', ...parameters } as ExtensionFieldDefinition);
}

function refusal(body: () => unknown): string {
  try {
    body();
    return 'accepted';
  } catch (error) {
    if (!(error instanceof FieldCurvesError)) throw error;
    return `${error.code}: ${error.message}`;
  }
}

const CUBIC = { p: 7n, degree: 3, omega: 2n };

describe('a definition is refused with the reason', () => {
  test.each([
    [{ ...CUBIC, w: 2n }, /^UNKNOWN_OPTION.*'w'.*omega/],
    [{ ...CUBIC, kind: 'prime' }, /^UNKNOWN_NAME/],
    [{ ...CUBIC, p: 7 }, /^INVALID_ARGUMENT: p must be a bigint/],
    [{ ...CUBIC, p: 2n }, /^INVALID_FIELD.*kind 'binary'/],
    [{ ...CUBIC, p: 9n }, /^INVALID_FIELD.*9 is not prime/],
    [{ ...CUBIC, p: -7n }, /^INVALID_FIELD.*not prime/],
    [{ ...CUBIC, p: 1n << 521n }, /^LIMIT_EXCEEDED.*522.*521/],
    [{ ...CUBIC, degree: 1 }, /^INVALID_FIELD.*kind 'prime'/],
    [{ ...CUBIC, degree: 2.5 }, /^INVALID_ARGUMENT: the degree/],
    [{ ...CUBIC, degree: 3n }, /^INVALID_ARGUMENT: the degree/],
    [{ ...CUBIC, p: 9n, degree: 33 }, /^LIMIT_EXCEEDED.*33.*32/],
    [{ ...CUBIC, omega: 2 }, /^INVALID_ARGUMENT: omega must be a bigint/],
    [{ ...CUBIC, omega: 1n << 600n }, /^LIMIT_EXCEEDED.*omega/],
    [{ ...CUBIC, omega: 0n }, /^INVALID_FIELD.*reducible/],
    [{ ...CUBIC, omega: -1n }, /^INVALID_FIELD.*x\^3 \+ 1 is reducible over GF\(7\)/],
    [{ ...CUBIC, omega: undefined }, /^INVALID_FIELD.*omega.*modulus/],
    [{ ...CUBIC, modulus: [5n, 0n, 0n, 1n] }, /^INVALID_FIELD.*not both/],
    [{ p: 7n, degree: 3, modulus: 'x^3 - 2' }, /^INVALID_ARGUMENT.*array/],
    [{ p: 7n, degree: 3, modulus: [5n, 0n, 1n] }, /^INVALID_FIELD.*4 coefficients/],
    [{ p: 7n, degree: 3, modulus: [5n, 0, 0n, 1n] }, /^INVALID_ARGUMENT.*bigint/],
    [{ p: 7n, degree: 3, modulus: [5n, 0n, 0n, 2n] }, /^INVALID_FIELD.*monic/],
    [{ ...CUBIC, algorithms: { inv: 'fast' } }, /^UNKNOWN_NAME.*ie, ip, im/],
    [{ p: 3n, degree: 3, modulus: [1n, 2n, 0n, 1n], algorithms: { mul: 'simd' } }, /^UNSUPPORTED.*lazy/],
    [{ ...CUBIC, algorithms: { div: 'im' } }, /^UNKNOWN_OPTION/],
    [{ p: 7n, degree: 3, omega: 1n, algorithms: { inv: 'im' } }, /^INVALID_FIELD.*reducible/],
  ])('case %#', (parameters, message) => {
    expect(refusal(() => define(parameters))).toMatch(message);
    expect(define(CUBIC).mul([0n, 1n, 0n], [0n, 0n, 1n])).toEqual([2n, 0n, 0n]);
  });
});

describe('irreducibility', () => {
  const isAccepted = (parameters: object): boolean => {
    const outcome = refusal(() => define(parameters));
    expect(outcome).toMatch(/^accepted|is reducible/);
    return outcome === 'accepted';
  };

  // Gauss's count of the monic irreducible polynomials.
  test.each([
    [3n, 2, 3],
    [3n, 5, 48],
    [3n, 6, 116],
    [5n, 4, 150],
    [7n, 3, 112],
  ])('every monic polynomial over GF(%i) of degree %i', (p, degree, expected) => {
    const ring = new ExtensionFieldModel({ p, degree });
    let found = 0;
    for (let i = 0n; i < ring.ORDER; i++) {
      const parameters = { p, degree, modulus: [...ring.fromInteger(i), 1n] };
      const accepted = isAccepted(parameters);
      expect(accepted).toBe(new ExtensionFieldModel(parameters).isIrreducible());
      found += Number(accepted);
    }
    expect(found).toBe(expected);
  });

  test.each([3n, 5n, 7n, 13n])('every binomial over GF(%i)', (p) => {
    for (let degree = 2; degree <= 32; degree++) {
      for (let omega = 0n; omega < p; omega++) {
        const parameters = { p, degree, omega };
        expect(isAccepted(parameters), `x^${degree} - ${omega}`).toBe(
          new ExtensionFieldModel(parameters).isIrreducible(),
        );
      }
    }
  });
});

test('the largest size works', () => {
  // p = 1 modulo 4 and 2 is not a square, so x^32 - 2 is irreducible, and so is (x + 1)^32 - 2.
  const p = new Random(4).prime(521, (candidate) => candidate % 8n === 5n);
  const modulus = [1n];
  for (let i = 1n; i <= 32n; i++) modulus.push((modulus[modulus.length - 1] * (33n - i)) / i);
  modulus[0] -= 2n;
  for (const polynomial of [{ omega: 2n }, { modulus }]) {
    const parameters = { p, degree: 32, ...polynomial };
    const [F, M] = [define(parameters), new ExtensionFieldModel(parameters)];
    const [a, top] = [new Random(5).element(M), M.ZERO.map(() => p - 1n)];
    for (const algorithm of F.algorithms.mul) expect(F.mul(a, top, { algorithm })).toEqual(M.mul(a, top));
    expect(F.mul(a, top, { algorithm: 'karatsuba', depth: 5 })).toEqual(M.mul(a, top));
    for (const algorithm of F.algorithms.inv) expect(M.mul(a, F.inv(a, { algorithm }))).toEqual(M.ONE);
    expect(F.frobenius(F.frobenius(a, 23), 9)).toEqual(a);
    expect([a, M.neg(a)]).toContainEqual(F.sqrt(M.mul(a, a)));
  }
}, 60_000);

test('a definition is copied and frozen', () => {
  const given = { p: 7n, degree: 3, modulus: [-2n, 0n, 0n, 1n], algorithms: { inv: { algorithm: 'ie' } } };
  const expected = { kind: 'extension', ...structuredClone(given) };
  const F = define(given);
  given.modulus[0] = 3n;
  given.algorithms.inv.algorithm = 'ip';
  const { definition } = F;
  expect(definition).toEqual(expected);
  expect([definition, definition.modulus, definition.algorithms?.inv].every(Object.isFrozen)).toBe(true);
  expect(defineExtensionField(definition).sqr([0n, 0n, 1n])).toEqual([0n, 2n, 0n]);
});

test('a field lists what it offers', () => {
  const products = ['schoolbook', 'lazy', 'karatsuba', 'karatsuba-word', 'simd'];
  const inv = ['ie', 'ip', 'im', 'bp', 'direct', 'almost-inverse', 'matrix'];
  expect(define(CUBIC).algorithms).toEqual({
    mul: products,
    sqr: products,
    inv,
    pseudoInv: ['norm', 'euclid', 'norm-chain', 'euclid-stepwise'],
  });
  expect(define(PAPER_FIELDS[0]).algorithms.mul).toEqual(products);
  expect(define(PAPER_FIELDS[0]).algorithms.inv).not.toContain('direct');
});

test('bad arguments are refused', () => {
  const F = define(CUBIC);
  const a = [1n, 2n, 3n];
  expect(refusal(() => F.mul(a, [1n, 2n]))).toMatch(/^INVALID_ELEMENT.*3 bigints/);
  expect(refusal(() => F.frobenius([7n, 0n, 0n]))).toMatch(/^INVALID_ELEMENT/);
  expect(refusal(() => F.frobenius(a, 0.5))).toMatch(/^INVALID_ARGUMENT.*0.5/);
  expect(refusal(() => F.frobenius(a, '1' as never))).toMatch(/^INVALID_ARGUMENT.*string/);
  expect(refusal(() => F.mulSubfield(a, 7n))).toMatch(/^INVALID_ELEMENT.*GF\(7\)/);
  expect(refusal(() => F.pseudoInv(F.ZERO))).toMatch(/^DIVISION_BY_ZERO/);
  expect(refusal(() => F.pseudoInv(a, { algorithm: 'im' }))).toMatch(/^UNKNOWN_NAME.*norm, euclid/);
  expect(F.frobenius(a, 10n ** 30n)).toEqual(F.frobenius(a));
});
