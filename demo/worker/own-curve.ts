// Defines the visitor's curve from the text of the form.
import {
  type Curve,
  type CurveForm,
  defineCurve,
  defineField,
  type ExtensionField,
  type Field,
  type FieldElement,
  randomCurve,
} from 'fieldcurves';
import { parseInteger, parsePolynomial } from 'fieldcurves/lab';
import { OWN_KEYS, OWN_LABELS, OWN_NAME, type OwnCurve, type OwnKey } from '../own-curve.js';
import { elementText, labelled, refuse } from './text.js';

function required<T>(own: OwnCurve, key: OwnKey, read: (text: string) => T): T {
  return labelled(OWN_LABELS[key], () => read(own[key] || refuse('it is missing')));
}

function optional<T>(own: OwnCurve, key: OwnKey, read: (text: string) => T): T | undefined {
  return own[key] ? required(own, key, read) : undefined;
}

const reduced = (value: bigint, p: bigint): bigint => ((value % p) + p) % p;

/** As a polynomial, or as the integer whose bits are its coefficients. */
function bitsOf(text: string): bigint {
  const coefficients = parsePolynomial(text);
  if (coefficients.length === 1) return coefficients[0];
  if (coefficients.some((c) => c * c > 1n)) refuse('in a binary field every coefficient is 0 or 1');
  return coefficients.reduce((bits, c, i) => bits | ((c * c) << BigInt(i)), 0n);
}

function binaryField(text: string): Field {
  const modulus = bitsOf(text);
  if (modulus < 4n) refuse('its degree must be at least 2');
  const digits = [...modulus.toString(2)];
  const degree = digits.length - 1;
  return defineField({
    kind: 'binary',
    degree,
    exponents: digits.flatMap((digit, i) => (digit === '1' ? [degree - i] : [])),
  });
}

function extensionField(p: bigint, text: string): Field {
  const modulus = parsePolynomial(text);
  const degree = modulus.length - 1;
  if (degree < 2) refuse('it must be a polynomial of degree 2 or more, such as x^5 - 3');
  const isBinomial = modulus[degree] === 1n && modulus.slice(1, -1).every((c) => c === 0n);
  return defineField({
    kind: 'extension',
    p,
    degree,
    ...(isBinomial ? { omega: -modulus[0] } : { modulus: modulus.map((c) => reduced(c, p)) }),
  });
}

function fieldOf(own: OwnCurve): Field {
  if (own.field === 'binary') return required(own, 'modulus', binaryField);
  if (own.field === 'normal') {
    const [degree, type] = [required(own, 'degree', parseInteger), optional(own, 'type', parseInteger)];
    return defineField({
      kind: 'binary',
      basis: 'normal',
      degree: Number(degree),
      type: type === undefined ? undefined : Number(type),
    });
  }
  if (!own.field) refuse('the link does not define a curve of your own');
  if (own.field !== 'prime' && own.field !== 'extension')
    refuse('the kind of field must be prime, extension, binary or normal');
  const base = required(own, 'p', (text) => defineField({ kind: 'prime', p: parseInteger(text) }));
  return own.field === 'prime' ? base : required(own, 'modulus', (text) => extensionField(base.ORDER, text));
}

/** A negative number stands for its residue. */
function elementOf(field: Field, text: string): FieldElement {
  const residue = (value: bigint, p: bigint): bigint =>
    value * value < p * p ? reduced(value, p) : refuse('it must be less than p in size');
  if (field.kind === 'prime') return residue(parseInteger(text), field.ORDER);
  if (field.kind === 'binary') {
    const bits = bitsOf(text);
    return bits >= 0n && bits < field.ORDER ? bits : refuse(`it must be from 0 to 2^${field.BITS} - 1`);
  }
  const { p, degree } = field as ExtensionField;
  const coefficients = parsePolynomial(text);
  if (coefficients.length > degree) refuse(`its degree must be less than ${degree}`);
  return Array.from({ length: degree }, (_, i) => residue(coefficients[i] ?? 0n, p));
}

function define(own: OwnCurve): Curve {
  const field = fieldOf(own);
  const element = (key: OwnKey): FieldElement => required(own, key, (text) => elementOf(field, text));
  return defineCurve({
    ...{ name: OWN_NAME, field, a: element('a'), b: element('b'), form: own.form as CurveForm | undefined },
    generator: own.x || own.y ? { x: element('x'), y: element('y') } : undefined,
    order: optional(own, 'n', parseInteger),
    cofactor: optional(own, 'cofactor', parseInteger),
    trace: optional(own, 'trace', parseInteger),
  });
}

let last: { key: string; curve: Curve } | undefined;

/** Checking a definition can be slow, so the last curve is kept. */
export function defineOwnCurve(own: OwnCurve): Curve {
  const key = JSON.stringify(OWN_KEYS.map((name) => own[name]));
  if (last?.key !== key) last = { key, curve: define(own) };
  return last.curve;
}

/** What makes a field alone into a curve: random coefficients, and nothing claimed of the group. */
export function drawCoefficients(own: OwnCurve): OwnCurve {
  const { a, b } = randomCurve(fieldOf(own)).params;
  const unclaimed = { x: undefined, y: undefined, n: undefined, cofactor: undefined, trace: undefined };
  return { a: elementText(a), b: elementText(b), ...unclaimed };
}
