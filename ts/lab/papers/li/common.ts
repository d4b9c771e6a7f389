// The fields, curves and protocols of Li, Higgins and Clement, Performance of Finite Field Arithmetic in an Elliptic
// Curve Cryptosystem.
import { defineField } from '../../../curve/define.js';
import type { Basis } from '../../../field/binary.js';
import type { Operation } from '../../types.js';
import { type Duration, inTurn, type Subject, time } from '../plan.js';
import { named, randomOver, using } from '../subjects.js';

/** The degrees at which the catalogue has a curve. */
const NAMED_DEGREES = [155, 174, 183, 191, 233, 239];

export const ALGORITHMS_NOTE =
  'As in the paper, the polynomial basis (PB) multiplies by shift-add and the optimal normal basis (NB) by massey-omura, and both invert by almost-inverse.';

export const POINTS_NOTE =
  'Points are affine, and kP is the binary method with a scalar as long as the field. Sizes with no known curve have a random one.';

export const ELGAMAL_NOTE =
  'Each protocol is timed as the sum of its steps in the paper: two multiplications and an addition to encrypt, and one of each to decrypt.';

export function defaultCurve(degree: number, basis: Basis): Subject {
  const name = `GF(2^${degree}) ${basis}`;
  const definition = { kind: 'binary', degree, basis } as const;
  if (!NAMED_DEGREES.includes(degree)) return randomOver(name, () => definition);
  const curve = named(`li-b${degree}`);
  return basis === 'polynomial'
    ? curve
    : { name, make: () => curve.make().withField(defineField(definition)) };
}

export function paperCurve(degree: number, basis: Basis): Subject {
  return using(defaultCurve(degree, basis), {
    mul: basis === 'normal' ? 'massey-omura' : 'shift-add',
    inv: 'almost-inverse',
  });
}

export function groupTimes(degree: number, basis: Basis) {
  const affine = (operation: Operation, method = {}): Duration =>
    time(paperCurve(degree, basis), operation, { ...method, coordinates: 'affine' });
  const [add, double] = [affine('point-add'), affine('point-double')];
  const kP = affine('multiply', { algorithm: 'binary', bits: degree });
  return { add, double, kP, encrypt: inTurn(kP, kP, add), decrypt: inTurn(kP, add) };
}
