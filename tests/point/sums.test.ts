// Chains of sums and doublings, which are computed when their result is first used.
import { describe, expect, test } from 'vitest';
import { defineCurve, defineField } from '../../ts/index.js';
import { count } from '../../ts/lab/inspect/count.js';
import { Random } from '../fuzz/random.js';
import { curveModel, plain } from '../model/curve.js';
import { curveFor } from '../protocol/entries.js';

const prime = (p) => defineField({ kind: 'prime', p });

/** In a tiny group a chain often meets infinity, equal and opposite operands, and points of order 2. */
const TINY = {
  'order 28 over GF(23)': { field: prime(23n), a: 1n, b: 1n, generator: { x: 3n, y: 10n } },
  'order 19 over GF(17)': { field: prime(17n), a: 2n, b: 2n },
  'Montgomery form': { form: 'montgomery', field: prime(19n), a: 3n, b: 2n },
  'characteristic 3': {
    form: 'montgomery',
    field: defineField({ kind: 'extension', p: 3n, degree: 2, omega: 2n }),
    a: [0n, 1n],
    b: 1n,
  },
  'Edwards form': { form: 'edwards', field: prime(13n), a: 1n, d: 2n },
  'GF(2^4)': { field: defineField({ kind: 'binary', degree: 4 }), a: 3n, b: 1n },
} as const;

describe.each([
  ...Object.keys(TINY),
  'fieldcurves/p256',
  'secp256k1',
  'curve25519',
  'edwards25519',
  'hoshino-p5',
  'sect163k1',
])('%s', (name) => {
  const curve = name in TINY ? defineCurve(TINY[name]) : curveFor(name);
  const model = curveModel(curve.params);

  test('any chain, read in any order, gives what the model does', () => {
    const random = new Random(1);
    const { BASE, ZERO } = curve.Point;
    const made = [ZERO, BASE].map((point) => ({ point, expected: plain(point) }));
    for (let i = 0; i < (name in TINY ? 600 : 120); i++) {
      // Long chains are the more likely at first, and branching ones later.
      const p = i < 80 || random.below(4) ? made[made.length - 1] : random.pick(made);
      const q = random.pick(i < 80 ? made.slice(0, 2) : made);
      const steps = [
        () => ({ point: p.point.add(q.point), expected: model.add(p.expected, q.expected) }),
        () => ({ point: q.point.add(p.point), expected: model.add(p.expected, q.expected) }),
        () => ({
          point: p.point.subtract(q.point),
          expected: model.add(p.expected, model.negate(q.expected)),
        }),
        () => ({ point: p.point.double(), expected: model.add(p.expected, p.expected) }),
      ];
      made.push(random.pick(steps)());
    }
    while (made.length > 0) {
      const [{ point, expected }] = made.splice(random.below(made.length), 1);
      expect(plain(point)).toEqual(expected);
    }
  });
});

test('count sees the steps that are taken within it, and no others', () => {
  const { BASE } = curveFor('P-256').Point;
  const pending = BASE.double().add(BASE).double();
  const counts = count(() => pending.add(BASE).double());
  expect(counts.point).toEqual({ add: 1, double: 1 });
  expect(counts.field.inv).toBe(2);
  expect(counts.result.equals(BASE.multiply(14n))).toBe(true);
});

test('a sum of points outside the subgroup is not taken to be in it', () => {
  const { Point } = curveFor('curve25519');
  const twoTorsion = Point.fromAffine({ x: 0n, y: 0n });
  expect(Point.BASE.double().add(twoTorsion).add(Point.BASE).isTorsionFree()).toBe(false);
  expect(Point.BASE.double().add(twoTorsion).add(twoTorsion).isTorsionFree()).toBe(true);
});
