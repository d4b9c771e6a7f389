import { checkBigInt, checkChoice, checkInteger, checkOptions, wrongType } from '../runtime/checks.js';
import { FieldCurvesError } from '../runtime/errors.js';
import { bitLength } from '../runtime/integers.js';
import { checkLimit, LIMITS } from '../runtime/limits.js';
import { ExtensionField, type ExtensionFieldDefinition } from './extension.js';
import { checkAlgorithmChoices } from './field.js';
import { isPrime } from './primality.js';

const KEYS = ['kind', 'p', 'degree', 'omega', 'modulus', 'algorithms'] as const;

function refuse(reason: string): FieldCurvesError {
  return new FieldCurvesError('INVALID_FIELD', reason);
}

function checkDegree(value: unknown): number {
  if (value === 1) throw refuse("the degree must be at least 2; for GF(p) use kind 'prime'");
  const degree = checkInteger('the degree', value, 2, Infinity);
  checkLimit('the degree of an extension', degree, LIMITS.extensionDegree);
  return degree;
}

function checkCharacteristic(value: unknown): bigint {
  const p = checkBigInt('p', value);
  checkLimit("the bit length of an extension's p", bitLength(p < 0n ? -p : p), LIMITS.extensionPrimeBits);
  if (p === 2n) throw refuse("p must be an odd prime; for GF(2^n) use kind 'binary'");
  if (!isPrime(p)) throw refuse(`p must be an odd prime, and ${p} is not prime`);
  return p;
}

/** A coefficient of the modulus may have either sign, and is taken modulo p. */
function checkCoefficient(what: string, value: unknown): bigint {
  const coefficient = checkBigInt(what, value);
  const magnitude = coefficient < 0n ? -coefficient : coefficient;
  checkLimit(`the bit length of ${what}`, bitLength(magnitude), LIMITS.extensionPrimeBits);
  return coefficient;
}

function checkModulus(value: unknown, degree: number): bigint[] {
  if (!Array.isArray(value)) throw wrongType('the modulus', 'an array of bigints', value);
  if (value.length !== degree + 1) {
    throw refuse(
      `a modulus of degree ${degree} has ${degree + 1} coefficients, lowest first, not ${value.length}`,
    );
  }
  const modulus = Array.from(value, (item) => checkCoefficient('a coefficient of the modulus', item));
  if (modulus[degree] !== 1n) {
    throw refuse(`the modulus must be monic: its last coefficient must be 1, not ${modulus[degree]}`);
  }
  return modulus;
}

/** GF(p^n) from a user's definition. Refuses a composite p or a reducible modulus. */
export function defineExtensionField(definition: ExtensionFieldDefinition): ExtensionField {
  const given = checkOptions('an extension field', definition, KEYS);
  const kind = checkChoice('kind of field', given.kind, ['extension'] as const);
  const degree = checkDegree(given.degree);
  const p = checkCharacteristic(given.p);
  if ((given.omega === undefined) === (given.modulus === undefined)) {
    throw refuse('an extension needs either omega, for x^degree - omega, or modulus, and not both');
  }
  const polynomial =
    given.omega === undefined
      ? { modulus: checkModulus(given.modulus, degree) }
      : { omega: checkCoefficient('omega', given.omega) };
  const field = new ExtensionField({
    kind,
    p,
    degree,
    ...polynomial,
    algorithms: checkAlgorithmChoices(given.algorithms),
  });
  // The core tests irreducibility as it builds the field.
  field.descriptor.core.call([field.descriptor.resident], () => undefined);
  return field;
}
