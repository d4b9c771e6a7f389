import type { BinaryField, BinaryFieldDefinition } from '../field/binary.js';
import { defineBinaryField } from '../field/define-binary.js';
import { defineExtensionField } from '../field/define-extension.js';
import { definePrimeField } from '../field/define-prime.js';
import type { ExtensionField, ExtensionFieldDefinition } from '../field/extension.js';
import { checkField, type Field, type FieldDefinition, type FieldElement } from '../field/field.js';
import type { PrimeField, PrimeFieldDefinition } from '../field/prime.js';
import { ANY_ORDER } from '../group/facts.js';
import { type AffinePoint, type CurveForm, FORMS } from '../group/params.js';
import { unrestrictedPoints } from '../point/unrestricted.js';
import { checkBigInt, checkChoice, checkOptions, typeOf, wrongType } from '../runtime/checks.js';
import { uncounted } from '../runtime/counters.js';
import { FieldCurvesError } from '../runtime/errors.js';
import { abs } from '../runtime/integers.js';
import { Curve } from './curve.js';
import { type Claims, completeGroup, namesSubgroup } from './group-order.js';
import { bThrough, type Equation, modelOf, requireComplete } from './model.js';

export interface CurveDefinition<E extends FieldElement = FieldElement> {
  readonly field: Field<E>;
  /** In odd characteristic a bigint may be negative, and over an extension it stands for a constant. */
  readonly a: E | bigint;
  readonly b: E | bigint;
  /** By default the first point found. */
  readonly generator?: AffinePoint<E>;
  /** The generator's order. It may be composite, or left out. A multiple of it is corrected. */
  readonly order?: bigint;
  /** Derived from the order where that is large enough, or the field small enough, to tell. */
  readonly cofactor?: bigint;
  readonly form?: CurveForm;
  /** For a and b in the subfield GF(p). With no generator and no order, it is found for p up to 2^64. */
  readonly trace?: bigint;
  readonly name?: string;
}

/** ax^2 + y^2 = 1 + dx^2y^2, over a field of odd characteristic in which a is a square and d is not. */
export interface EdwardsCurveDefinition<E extends FieldElement = FieldElement>
  extends Omit<CurveDefinition<E>, 'b' | 'form' | 'trace'> {
  readonly form: 'edwards';
  readonly d: E | bigint;
}

type AnyDefinition<E extends FieldElement> = Partial<CurveDefinition<E>> & { readonly d?: E | bigint };

/** A finite field. A modulus that is not prime or irreducible is refused with the reason. */
export function defineField(definition: PrimeFieldDefinition): PrimeField;
export function defineField(definition: ExtensionFieldDefinition): ExtensionField;
export function defineField(definition: BinaryFieldDefinition): BinaryField;
export function defineField(definition: FieldDefinition): Field;
export function defineField(definition: FieldDefinition): Field {
  if (typeOf(definition) !== 'an object') throw wrongType("a field's definition", 'an object', definition);
  checkChoice('kind of field', definition.kind, ['prime', 'extension', 'binary']);
  return uncounted(() => {
    if (definition.kind === 'prime') return definePrimeField(definition);
    return definition.kind === 'extension' ? defineExtensionField(definition) : defineBinaryField(definition);
  });
}

/** @internal Takes a = -3n as people write it. */
export function coefficient<E extends FieldElement>(field: Field<E>, name: string, value: unknown): E {
  const what = `the coefficient ${name}`;
  if (typeof value !== 'bigint' || field.kind === 'binary') return field.check(value, what);
  const magnitude = abs(value);
  const padding = Array.isArray(field.ZERO) ? field.ZERO.slice(1) : undefined;
  const element = field.check(padding ? [magnitude, ...padding] : magnitude, what);
  return value < 0n ? field.neg(element) : element;
}

/** Why the curve is singular, if it is. */
function singularity(equation: Equation): string | undefined {
  const model = modelOf(equation);
  return equation.field.is0(model.discriminant(equation)) ? `${model.discriminantText} = 0` : undefined;
}

function checkCount(
  what: string,
  value: bigint | undefined,
  least: bigint,
  field: Field,
): bigint | undefined {
  if (value !== undefined && (checkBigInt(what, value) < least || value > 3n * field.ORDER)) {
    throw new FieldCurvesError(
      'INVALID_CURVE',
      `wrong ${what}: it must be from ${least} to the number of points`,
    );
  }
  return value;
}

/** An Edwards curve's `params` have its d under both names, so either name is taken back. */
function secondCoefficient<E extends FieldElement>(
  field: Field<E>,
  { form, b, d }: AnyDefinition<E>,
): { b: E; d?: E } {
  if (form !== 'edwards') {
    if (d === undefined) return { b: coefficient(field, 'b', b) };
    throw new FieldCurvesError('INVALID_CURVE', "only a curve with form: 'edwards' has the coefficient d");
  }
  const value = coefficient(field, 'd', d === undefined ? b : d);
  if (b === undefined || field.eql(coefficient(field, 'b', b), value)) return { b: value, d: value };
  throw new FieldCurvesError('INVALID_CURVE', 'an Edwards curve has the coefficients a and d; leave out b');
}

function checkClaims<E extends FieldElement>(given: AnyDefinition<E>): Claims<E> {
  const field = checkField(given.field);
  const { generator, trace, form = 'weierstrass' } = given;
  modelOf({ field, form: checkChoice('form of curve', form, FORMS) });
  if (generator !== undefined && (typeof generator !== 'object' || generator === null)) {
    throw wrongType('the generator', 'an object with x and y', generator);
  }
  return {
    ...{ field, form, a: coefficient(field, 'a', given.a), ...secondCoefficient(field, given) },
    generator: generator && {
      x: field.check(generator.x, "the generator's x"),
      y: field.check(generator.y, "the generator's y"),
    },
    order: checkCount('order', given.order, 2n, field),
    cofactor: checkCount('cofactor', given.cofactor, 1n, field),
    trace: trace === undefined ? undefined : checkBigInt('the trace', trace),
  };
}

/** A curve over any field. A singular curve, or a wrong generator, order, cofactor or trace, is refused. */
export function defineCurve<E extends FieldElement>(definition: CurveDefinition<E>): Curve<E>;
/** A twisted Edwards curve. One whose addition law is not complete is refused too. */
export function defineCurve<E extends FieldElement>(definition: EdwardsCurveDefinition<E>): Curve<E>;
export function defineCurve<E extends FieldElement>(definition: AnyDefinition<E>): Curve<E> {
  const known = ['field', 'a', 'b', 'd', 'generator', 'order', 'cofactor', 'form', 'trace', 'name'] as const;
  const given = checkOptions('defineCurve', definition, known) as AnyDefinition<E>;
  return uncounted(() => {
    const claims = checkClaims(given);
    const { name = `a curve over ${claims.field}` } = given;
    if (typeof name !== 'string') throw wrongType('the name', 'a string', name);
    const cause = singularity(claims);
    if (cause) throw new FieldCurvesError('INVALID_CURVE', `the curve is singular: ${cause}`);
    requireComplete(claims);
    const params = completeGroup(claims);
    const { order, cofactor } = claims;
    const correction = order === undefined || order === params.order ? undefined : { order, cofactor };
    const points =
      params.order !== undefined && !namesSubgroup(claims, params.trace) ? unrestrictedPoints : undefined;
    return new Curve(params, { name, correction }, ANY_ORDER, points);
  });
}

/** A curve with random coefficients and a random generator, of unknown order. */
export function randomCurve<E extends FieldElement>(field: Field<E>): Curve<E> {
  checkField(field);
  return uncounted(() => {
    for (;;) {
      // Choosing b to fit the point spares a square root.
      const [a, x, y] = [field.random(), field.random(), field.random()];
      const params = { field, a, b: bThrough(field, a, { x, y }), generator: { x, y } };
      if (!singularity(params)) return new Curve(params, { name: `a random curve over ${field}` }, ANY_ORDER);
    }
  });
}
