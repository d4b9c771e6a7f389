// Checks a user's definition of a binary field, and finds what it leaves out.
import { binaryCore } from '../runtime/binary-core.js';
import { checkChoice, checkInteger, checkOptions, wrongType } from '../runtime/checks.js';
import { FieldCurvesError } from '../runtime/errors.js';
import { checkLimit, LIMITS } from '../runtime/limits.js';
import { BinaryField, type BinaryFieldDefinition } from './binary.js';
import { whyNoNormalBasis } from './binary-normal-types.js';
import { checkAlgorithmChoices } from './field.js';

/** Every key that a definition may have, before any is checked. */
type Unchecked = { readonly [Key in 'kind' | 'degree' | 'basis' | 'exponents' | 'type']?: unknown } & Pick<
  BinaryFieldDefinition,
  'algorithms'
>;

function invalid(message: string): FieldCurvesError {
  return new FieldCurvesError('INVALID_FIELD', message);
}

function standardExponents(degree: number): number[] {
  return binaryCore.call([], (wasm) => {
    const exponents = wasm.take(20);
    const terms = wasm.part('binary').binary_standard_polynomial(exponents, degree);
    return Array.from(wasm.getWords(exponents, terms));
  });
}

function checkExponents(degree: number, given: unknown): number[] {
  if (!Array.isArray(given)) throw wrongType('exponents', 'an array of numbers', given);
  const shape = `exponents must descend from the degree, ${degree}, to 0, such as [233, 74, 0] for x^233 + x^74 + 1`;
  if (given.length > degree + 1) throw invalid(shape);
  const exponents = Array.from(given, (exponent) => checkInteger('an exponent', exponent, 0, Infinity));
  const descends = exponents.every((exponent, i) => i === 0 || exponent < exponents[i - 1]);
  if (exponents[0] !== degree || exponents.at(-1) !== 0 || !descends) throw invalid(shape);
  const isIrreducible = binaryCore.call([], (wasm) =>
    wasm.part('binary').binary_is_irreducible(wasm.putWords(exponents), exponents.length),
  );
  if (isIrreducible) return exponents;
  throw invalid(
    `the polynomial with exponents [${exponents.join(', ')}] is reducible; leave exponents out to have one found`,
  );
}

function chooseType(degree: number, given: unknown): number {
  const asked = given === undefined ? undefined : checkInteger('type', given, 1, Infinity);
  if (asked !== undefined) checkLimit('the type of a normal basis', asked, LIMITS.normalBasisType);
  if (degree % 8 === 0) {
    throw invalid(
      `GF(2^${degree}) has no Gaussian normal basis of any type, because 8 divides its degree; use a polynomial basis`,
    );
  }
  const candidates = Array.from({ length: LIMITS.normalBasisType }, (_, i) => i + 1);
  const types = candidates.filter((type) => whyNoNormalBasis(degree, type) === undefined);
  if (asked === undefined) return types[0];
  if (types.includes(asked)) return asked;
  throw invalid(
    `GF(2^${degree}) has no Gaussian normal basis of type ${asked}, because ${whyNoNormalBasis(degree, asked)}; ` +
      `its types are ${types.join(', ')}`,
  );
}

/** The field of a definition with `kind: 'binary'`. */
export function defineBinaryField(definition: BinaryFieldDefinition): BinaryField {
  const keys = ['kind', 'degree', 'basis', 'exponents', 'type', 'algorithms'] as const;
  const given = checkOptions<Unchecked>('a binary field', definition, keys);
  const kind = checkChoice('kind of field', given.kind, ['binary'] as const);
  const degree = checkInteger('degree', given.degree, 2, Infinity);
  checkLimit('the degree of a binary field', degree, LIMITS.binaryDegree);
  const basis =
    given.basis === undefined ? 'polynomial' : checkChoice('basis', given.basis, ['polynomial', 'normal']);
  const misplaced = basis === 'normal' ? 'exponents' : 'type';
  if (given[misplaced] !== undefined) {
    const hint =
      basis === 'normal' ? 'it takes a type' : "it takes exponents, and type needs basis: 'normal'";
    throw new FieldCurvesError(
      'UNKNOWN_OPTION',
      `unknown option '${misplaced}' for a ${basis} basis; ${hint}`,
    );
  }
  const common = { kind, degree, algorithms: checkAlgorithmChoices(given.algorithms) };
  if (basis === 'normal') return new BinaryField({ ...common, basis, type: chooseType(degree, given.type) });
  const exponents =
    given.exponents === undefined ? standardExponents(degree) : checkExponents(degree, given.exponents);
  return new BinaryField({ ...common, exponents });
}
