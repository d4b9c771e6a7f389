// Finds the curve that a key names or spells out (ECParameters of SEC 1 and X9.62).
import { curveOf, findRecord, getCurve } from '../catalogue/catalogue.js';
import { allRecords } from '../catalogue/data/index.js';
import { x25519 } from '../catalogue/named/x25519.js';
import { Curve } from '../curve/curve.js';
import type { X25519 } from '../protocol/x25519.js';
import { wrongType } from '../runtime/checks.js';
import { FieldCurvesError } from '../runtime/errors.js';
import { bytesToInteger } from '../runtime/integers.js';
import { TAG, type Value } from './der.js';
import { invalidKey } from './errors.js';
import { compressPoint, equalBytes } from './key.js';

const PRIME_FIELD = '1.2.840.10045.1.1';
const BINARY_FIELD = '1.2.840.10045.1.2';
const NORMAL_BASIS = '1.2.840.10045.1.2.3.1';
const TRINOMIAL_BASIS = '1.2.840.10045.1.2.3.2';
const PENTANOMIAL_BASIS = '1.2.840.10045.1.2.3.3';

export type CurveChoice = Curve | X25519 | string;

export function checkCurve(curve: CurveChoice): Curve {
  if (curve === x25519) return getCurve('X25519');
  if (typeof curve === 'string') return getCurve(curve);
  if (!(curve instanceof Curve)) throw wrongType('curve', "a curve or a curve's name", curve);
  return curve;
}

/** Text that tells apart the fields, and the bases, that a key file can spell out. */
function fieldText({ field }: Curve): string {
  const { p, degree, exponents } = field.definition as { p?: bigint; degree?: number; exponents?: number[] };
  if (field.kind === 'binary') return exponents ? `polynomial ${exponents}` : `normal ${degree}`;
  return `${field.kind} ${p}`;
}

function statedFieldText(fieldId: Value): string {
  const type = fieldId.at(0).oid('the type of field');
  const details = fieldId.at(1);
  if (type === PRIME_FIELD) return `prime ${details.integer('the prime')}`;
  if (type !== BINARY_FIELD) throw invalidKey(`the key's parameters have the unknown type of field ${type}`);
  const degree = details.at(0).integer('the degree');
  const basis = details.at(1).oid('the basis');
  const terms = details.at(2);
  if (basis === NORMAL_BASIS) return `normal ${degree}`;
  if (basis !== TRINOMIAL_BASIS && basis !== PENTANOMIAL_BASIS) {
    throw invalidKey(`the key's parameters have the unknown basis ${basis}`);
  }
  const middle = basis === TRINOMIAL_BASIS ? [terms] : [terms.at(2), terms.at(1), terms.at(0)];
  return `polynomial ${[degree, ...middle.map((term) => term.integer('an exponent')), 0]}`;
}

/** Every parameter must agree, the generator above all: whoever chooses it can claim any public key. */
function isSpelledBy(curve: Curve, domain: Value): boolean {
  const { a, b, order, cofactor, form } = curve.params;
  const coefficient = (index: number): bigint =>
    bytesToInteger(domain.at(2).at(index).contents(TAG.octetString, 'a coefficient'));
  const hasNumbers =
    form !== 'montgomery' &&
    statedFieldText(domain.at(1)) === fieldText(curve) &&
    coefficient(0) === a &&
    coefficient(1) === b &&
    domain.at(4).integer('the order') === order &&
    (domain.at(5).tag !== TAG.integer || domain.at(5).integer('the cofactor') === cofactor);
  if (!hasNumbers) return false;
  const stated = compressPoint(
    'the generator',
    curve,
    domain.at(3).contents(TAG.octetString, 'the generator'),
  );
  return equalBytes(stated, curve.Point.BASE.toBytes(true));
}

function haveSameNumbers(first: Curve, second: Curve): boolean {
  const text = (curve: Curve): string => {
    const { a, b, generator, order, cofactor, form } = curve.params;
    return [fieldText(curve), form, a, b, generator.x, generator.y, order, cofactor].join(' ');
  };
  return text(first) === text(second);
}

/** `expected`, if it is the curve that was found or a user's definition of it. */
export function settle(found: Curve, expected: Curve | undefined): Curve {
  if (!expected) return found;
  const isOtherName = expected.name !== found.name && findRecord(expected.name) !== undefined;
  if (isOtherName || !haveSameNumbers(found, expected)) {
    throw invalidKey(`the key is on the curve ${found.name}, but ${expected.name} was expected`);
  }
  return expected;
}

/** The curve of an ECParameters value. Without one, only `expected` can tell. */
export function readCurve(parameters: Value, expected: Curve | undefined): Curve {
  if (parameters.tag === TAG.oid) {
    const oid = parameters.oid('the curve');
    const record = findRecord(oid);
    if (!record || record.form)
      throw new FieldCurvesError('UNSUPPORTED', `the key is on the unknown curve ${oid}`);
    return settle(curveOf(record), expected);
  }
  if (parameters.tag === undefined || parameters.tag === TAG.null) {
    if (!expected) throw invalidKey('the key does not name its curve; give it as the option curve');
    return expected;
  }
  if (expected && isSpelledBy(expected, parameters)) return expected;
  const order = parameters.at(4).integer('the order');
  // Of curves with the same numbers, the list has the one from the first standard first.
  const found = allRecords()
    .filter((record) => record.order === order)
    .map(curveOf)
    .find((curve) => isSpelledBy(curve, parameters));
  if (found) return settle(found, expected);
  throw new FieldCurvesError(
    'UNSUPPORTED',
    "the key's explicit parameters are those of no known curve; " +
      'if you trust them, give the curve from defineCurve as the option curve',
  );
}
