// Every algorithm's digits and steps, against plain sums and multiplications.
import { describe, expect, test } from 'vitest';
import { type Curve, defineCurve, defineField, getCurve } from '../../ts/index.js';
import {
  count,
  defineRecoding,
  listChoices,
  listMethods,
  type Recoding,
  recode,
  step,
  trace,
} from '../../ts/lab/index.js';
import { p256 } from '../../ts/p256.js';
import { CURVES, methodsOf, scalarsOf, textbook } from './walks.js';

/** Adds the digits up as a reader would, with the eigenvalues in place of the maps. */
function total({ terms, maps, radix, tauPower }: Recoding, order: bigint): bigint {
  const base = radix === 'tau' ? maps[1].eigenvalue ** BigInt(tauPower) : BigInt(radix);
  let sum = 0n;
  for (let column = terms[0].length - 1; column >= 0; column--) {
    sum = (sum * base) % order;
    for (const { coefficient, map } of terms.flatMap((row) => row[column]))
      sum += coefficient * maps[map].eigenvalue;
  }
  return sum;
}

describe.each(CURVES)('on $name', (curve: Curve) => {
  const { order, Point } = curve;

  test('the terms and the parts of every recoding add up to k', () => {
    for (const method of methodsOf(curve)) {
      for (const k of scalarsOf(curve)) {
        const recoding = recode(curve, k, method);
        const { parts, maps, excess } = recoding;
        const target = k + BigInt(k < 0n ? -excess : excess);
        const ofParts = parts.reduce((sum, part, i) => sum + part * maps[i].eigenvalue, 0n);
        const rests = [total(recoding, order), ofParts].map((sum) => (sum - target) % order);
        expect(rests, `${JSON.stringify(method)} ${k}`).toEqual([0n, 0n]);
      }
    }
  });

  test('every step of every walk is the multiple that it claims, and the last is kP', () => {
    const P = Point.BASE.double().precompute();
    for (const method of methodsOf(curve)) {
      for (const k of scalarsOf(curve).slice(0, 5)) {
        const steps = trace(Point.BASE.double(), k, method);
        const label = `${JSON.stringify(method)} ${k}`;
        const expected = P.multiplyBatchUnsafe(steps.map(({ multiple }) => multiple));
        expect(
          steps.findIndex(({ point }, i) => !point.equals(expected[i])),
          label,
        ).toBe(-1);
        expect((steps.at(-1).multiple - k) % order, label).toBe(0n);
      }
    }
  });
});

test('the walk of 13 G on the textbook curve, as on the board', () => {
  const steps = trace(textbook.Point.BASE, 13n, { algorithm: 'binary' });
  expect(steps.map(({ kind, digit, multiple, point }) => [kind, digit, multiple, point.x, point.y])).toEqual([
    ['start', 1, 1n, 5n, 1n],
    ['double', undefined, 2n, 6n, 3n],
    ['add', 1, 3n, 10n, 6n],
    ['double', undefined, 6n, 16n, 13n],
    ['double', undefined, 12n, 0n, 11n],
    ['add', 1, 13n, 16n, 4n],
  ]);
});

test('a recoding of one’s own is walked and added up too', () => {
  const algorithm = defineRecoding({ name: 'bits', digits: (k) => [...k.toString(2)].reverse().map(Number) });
  const steps = trace(textbook.Point.BASE, 13n, { algorithm });
  expect(steps.map(({ multiple }) => multiple)).toEqual([1n, 2n, 3n, 6n, 12n, 13n]);
  expect(steps.at(-1).point).toEqual(textbook.Point.BASE.multiply(13n));
  expect(recode(textbook, 13n, { algorithm }).parts).toEqual([13n]);
});

test('the steps are those that count sees', () => {
  const curve = getCurve('secp160r1');
  const [P, k] = [curve.Point.BASE.double(), curve.order / 7n];
  for (const algorithm of ['binary', 'naf', 'll']) {
    const kinds = trace(P, k, { algorithm }).map(({ kind }) => kind);
    const { point } = count(() => P.multiplyUnsafe(k, { algorithm }));
    const seen = (wanted: string) => kinds.filter((kind) => kind === wanted).length;
    expect([seen('double'), seen('add')]).toEqual([point.double, point.add]);
  }
});

test('a point of a single-curve entry is traced on its own curve, and too long a scalar is refused', () => {
  const last = trace(p256.Point.BASE, 100n, { algorithm: 'fixed-window' }).at(-1);
  expect([last.multiple, last.point.equals(p256.Point.BASE.multiply(100n))]).toEqual([100n, true]);
  const unknown = defineCurve({ field: defineField({ kind: 'prime', p: 2n ** 127n - 1n }), a: 3n, b: 5n });
  expect(() => trace(unknown.Point.BASE, 2n ** 20000n)).toThrow(/limit/);
});

test.each(['secp112r1', 'curve25519', 'sect113r1', 'limhwang-p7', 'edwards25519'])(
  'step goes on from any Z on %s',
  (name) => {
    const curve = getCurve(name);
    const G = curve.Point.BASE;
    for (const coordinates of new Set(listMethods(curve).map((method) => method.coordinates))) {
      const twice = step('double', [G], { coordinates });
      const thrice = step('add', [twice, G], { coordinates, mixed: true });
      const sum = step('add', [thrice, twice], { coordinates });
      expect(sum.inputs).toEqual([thrice.coordinates, twice.coordinates]);
      expect(step('double', [sum], { coordinates }).result).toEqual(G.multiplyUnsafe(10n));
      if (coordinates !== 'affine') expect(() => step('double', [sum])).toThrow(/same coordinates/);
    }
  },
);

test('the curves above reach every algorithm of the registry', () => {
  const named = (methods: readonly { algorithm?: string }[]) =>
    new Set(methods.map(({ algorithm }) => algorithm));
  const listed = CURVES.flatMap((curve) => listChoices(curve, 'multiply').map(({ method }) => method));
  expect(named(CURVES.flatMap(methodsOf))).toEqual(named(listed));
});
