// What is said of a formula that is wrong, or that assumes too much.
import { expect, test } from 'vitest';
import {
  EXTENDED,
  JACOBIAN,
  JACOBIAN_0,
  JACOBIAN_3,
  LOPEZ_DAHAB,
  XYZZ,
} from '../../demo/views/formulas/examples.js';
import { defineCurve, defineField, getCurve } from '../../ts/index.js';
import { checkCoordinates, defineCoordinates, FormulaError } from '../../ts/lab/index.js';
import { CurveModel } from '../model/curve.js';
import { assertMultiplies, edwardsOver, thrownBy, withOneSignChanged } from './support.js';
import { SPLIT } from './systems.js';

const prime = (p) => defineField({ kind: 'prime', p });
const refusal = (definition, curve = 'secp128r1') =>
  thrownBy(() => checkCoordinates(defineCoordinates(definition), curve));
const only = ({ double, add, addMixed, ...head }, operation, text) => ({ ...head, [operation]: text });

test.each([
  ['secp128r1', XYZZ],
  [defineCurve({ field: prime(23n), a: 1n, b: 1n }), JACOBIAN],
  [edwardsOver(prime(2n ** 89n - 1n), 4n), EXTENDED],
])('system %#: each formula is refused with any one sign changed', (curve, definition) => {
  for (const operation of ['double', 'add', 'addMixed'].filter((it) => definition[it])) {
    const text = definition[operation];
    const negated = definition.variables.map((variable) => `${text}\n${variable}3 = -${variable}3`);
    for (const changed of [...withOneSignChanged(text), ...negated]) {
      const error = refusal(only(definition, operation, changed), curve);
      expect(error, changed).toMatchObject({ code: 'INVALID_FORMULA', part: operation, counterExample: {} });
    }
  }
});

test('the counter-example is one, on a point with a random scale', () => {
  const curve = getCurve('secp128r1');
  const error = refusal({ ...JACOBIAN, double: JACOBIAN.double.replace('- 8 YY', '+ 8 YY') });
  expect(error).toBeInstanceOf(FormulaError);
  expect(error.message).toMatch(
    /^double, line 6, column 1: 'my Jacobian' is wrong on secp128r1: Y3 is the first output that differs. Counter-example: X1 = 0x/,
  );
  const { inputs, outputs, expected, found } = error.counterExample;
  const model = new CurveModel(curve.params);
  const { F } = model;
  const affine = (X, Y, Z) => ({
    x: F.mul(X, F.inv(F.mul(Z, Z))),
    y: F.mul(Y, F.inv(F.mul(Z, F.mul(Z, Z)))),
  });
  const point = affine(inputs.X1, inputs.Y1, inputs.Z1);
  expect([inputs.Z1 > 1n, model.contains(point)]).toEqual([true, true]);
  expect(expected).toEqual(model.add(point, point));
  expect(found).toEqual(affine(outputs.X3, outputs.Y3, outputs.Z3));
  expect([found.x === expected.x, found.y === expected.y]).toEqual([true, false]);
});

test.each([
  ['X3', JACOBIAN, 'M^2 - 8 S', 'M^2 - 4 S'],
  ['Z3', JACOBIAN, '2 Y1 Z1', '3 Y1 Z1'],
  ['X3', JACOBIAN, 'a Z1^4', 'a'],
  ['ZZZ3', XYZZ, 'ZZZ1 DDD', 'ZZZ1 DD'],
  ['T3', EXTENDED, 'Nx Ny', 'Nx Dy'],
])('%s is named as the first output that differs', (output, definition, right, wrong) => {
  const curve = definition.form ? 'edwards25519' : 'secp128r1';
  const { counterExample } = refusal(
    only(definition, 'double', definition.double.replace(right, wrong)),
    curve,
  );
  expect(counterExample.output).toBe(output);
});

test('two variables whose product matters are checked together', () => {
  expect(refusal({ ...SPLIT, double: `${SPLIT.double}; H3 = -H3` }, 'edwards25519').code).toBe(
    'INVALID_FORMULA',
  );
  const coordinates = defineCoordinates({ ...SPLIT, double: `${SPLIT.double}; H3 = -H3; E3 = -E3` });
  assertMultiplies(getCurve('edwards25519'), getCurve('edwards25519').Point.BASE, 99n, {
    coordinates,
    algorithm: 'naf',
  });
});

test.each([
  [
    'an assume line',
    JACOBIAN_3,
    'secp160k1',
    /line 1, column 8: 'my Jacobian' assumes a = -3, which does not hold on secp160k1$/,
  ],
  [
    'an appliesto line',
    { ...JACOBIAN, double: `appliesto jacobian-3\n${JACOBIAN.double}` },
    'secp160k1',
    /assumes a = -3/,
  ],
  [
    'silence',
    { ...JACOBIAN, double: JACOBIAN_3.double.replace(/assume.*/, '') },
    'brainpoolP160r1',
    /assumes a = -3, which/,
  ],
  [
    'silence on a = 0',
    { ...JACOBIAN, double: JACOBIAN_0.double.replace(/assume.*/, '') },
    'smart-e2',
    /assumes a = 0/,
  ],
  [
    'an Edwards a',
    { ...EXTENDED, add: EXTENDED.add.replace('- a XX', '+ XX') },
    edwardsOver(prime(2n ** 64n - 59n), 1n),
    /assumes a = -1/,
  ],
  [
    'a parameter',
    { ...JACOBIAN, double: `assume i^2 = -1\n${JACOBIAN.double}` },
    'P-256',
    /no such i was found on P-256/,
  ],
  [
    'a third',
    { ...JACOBIAN, double: `t = X1/3\n${JACOBIAN.double}` },
    defineCurve({ field: prime(3n), a: -1n, b: 1n }),
    /divides by a constant/,
  ],
  ['the form', LOPEZ_DAHAB, 'P-256', /need a curve over a binary field/],
  ['the form, of a Montgomery curve', JACOBIAN, 'curve25519', /has the form 'montgomery'/],
])('a curve that lacks what is assumed by %s is told so', (_, definition, curve, message) => {
  expect(refusal(definition, curve)).toMatchObject({
    code: 'UNSUPPORTED',
    message: expect.stringMatching(message),
  });
});

test.each([
  [only(JACOBIAN, 'add', JACOBIAN.addMixed), /give it as addMixed/],
  [only(JACOBIAN, 'double', 'X3 = 0; Y3 = 0; Z3 = 0'), /always divides by zero/],
  [only(JACOBIAN, 'double', `t = 1/(X1 - X1)\n${JACOBIAN.double}`), /divides by zero on ordinary points/],
  [{ ...JACOBIAN, toAffine: 'x = X/Z; y = Y/Z' }, /is wrong on/],
  [{ ...JACOBIAN, fromAffine: 'Y = 2 y' }, /^toAffine, line 1, column 12: it does not give back the y/],
  [{ ...JACOBIAN, fromAffine: 'Z = 0' }, /^toAffine: it divides by zero for every point/],
  [
    { ...JACOBIAN, addMixed: `assume Z2 = 2\n${JACOBIAN.addMixed}` },
    /assumes Z2 = 2, which does not hold of a point/,
  ],
  [{ ...EXTENDED, fromAffine: undefined }, /Unless fromAffine assigns T/],
])('%#: the likely cause is named', (definition, message) => {
  const error = refusal(definition, definition.form ? 'edwards25519' : 'secp128r1');
  expect(error).toMatchObject({ code: 'INVALID_FORMULA', message: expect.stringMatching(message) });
});

test('parameters are solved for, from linear equations and from squares', () => {
  const double = `parameter root\nassume root^2 = a6\n${LOPEZ_DAHAB.double.replace('b ZZ^2', '(root ZZ)^2')}`;
  const binary = getCurve('sect113r1');
  assertMultiplies(binary, binary.Point.BASE, 77n, {
    coordinates: defineCoordinates({ ...LOPEZ_DAHAB, double }),
    window: 2,
  });
  const thirds = `assume 3*third = a; assume c = 9 third\n${JACOBIAN.double.replace('a Z1^4', '(c - 2 a) Z1^4')}`;
  const curve = getCurve('brainpoolP160r1');
  assertMultiplies(curve, curve.Point.BASE, 77n, {
    coordinates: defineCoordinates({ ...JACOBIAN, double: thirds }),
    window: 2,
  });
});
