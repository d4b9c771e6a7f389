// The constant-time methods that use an endomorphism. On a large subgroup they take the bare formulas wherever their
// comments prove that safe, so these tests seek out the scalars whose additions do collide. The tiny curves of
// tiny-curves.test.ts, on which every addition is complete, cannot show that.
import { describe, expect, test } from 'vitest';
import { defineCurve, defineField, getCurve } from '../../ts/index.js';
import { count, listMethods, recode, trace } from '../../ts/lab/index.js';

/** The curve with its subgroup of this prime order. `defineCurve` counts small fields, and finds the trace. */
const subfieldCurve = (p, degree, omega, a, order) =>
  defineCurve({ field: defineField({ kind: 'extension', p, degree, omega }), a, b: 1n, order });

function koblitz(degree, a, order, cofactor) {
  return defineCurve({ field: defineField({ kind: 'binary', degree }), a, b: 1n, order, cofactor });
}

const mod = (k, order) => ((k % order) + order) % order;
const algorithmOf = (curve) =>
  listMethods(curve).find(({ algorithm }) => /-regular/.test(algorithm)).algorithm;

/** The multiple of the point that each entry of the table is, with either sign. */
function tableMultiples(curve, method) {
  const found = new Set<bigint>();
  for (let i = 1n; i < 40n; i++) {
    const { terms, maps } = recode(curve, (curve.order * i) / 41n, method);
    for (const sum of terms.flat()) {
      const multiple = sum.reduce((total, term) => total + term.coefficient * maps[term.map].eigenvalue, 0n);
      for (const sign of [1n, -1n]) found.add(mod(sign * multiple, curve.order));
    }
  }
  return [...found];
}

/**
 * The last addition doubles if k is twice the entry that it adds. One in the column before it collides if the rest
 * there is 0 or twice an entry, which makes k an entry, or an entry plus twice the radix times another.
 */
function suspects(curve, method) {
  const entries = tableMultiples(curve, method);
  const { radix, tauPower, maps } = recode(curve, 1n, method);
  const base = radix === 'tau' ? maps[1].eigenvalue ** BigInt(tauPower) : BigInt(radix);
  const last = entries.flatMap((entry) => [entry, 2n * entry]);
  const earlier = entries.flatMap((entry) => entries.map((other) => entry + 2n * base * other));
  return [...new Set([...last, ...earlier].map((k) => mod(k, curve.order)))].filter((k) => k !== 0n);
}

/** Whether the walk adds a point to itself or to its negative. */
function collides(curve, k, method) {
  const steps = trace(curve.Point.BASE, k, method);
  return steps.some(
    ({ kind, multiple }, i) =>
      kind === 'add' && mod(multiple * (multiple - 2n * steps[i - 1].multiple), curve.order) === 0n,
  );
}

test.each([
  ['degree 3', () => subfieldCurve(193n, 3, 2n, 4n, 33889n)],
  ['degree 3, with points of order 2 beside it', () => subfieldCurve(397n, 3, 3n, 1n, 41947n)],
  ['degree 4, where no column is safe', () => subfieldCurve(193n, 4, 5n, 1n, 36913n)],
])('every scalar of a subgroup just large enough for the bare formulas: %s', (_, make) => {
  const curve = make();
  const P = curve.Point.BASE;
  const scalars = Array.from({ length: Number(curve.order) - 1 }, (_, i) => BigInt(i + 1));
  const multiples = P.multiplyBatchUnsafe(scalars, { algorithm: 'frobenius-regular' });
  let sum = curve.Point.ZERO;
  const firstWrong = multiples.findIndex((multiple) => {
    sum = sum.add(P);
    return !multiple.equals(sum);
  });
  expect(firstWrong).toBe(-1);
});

describe.each([
  { name: 'hoshino-p5', shapes: [{}, { h: 3 }, { h: 1 }] },
  { name: 'limhwang-p7', shapes: [{}, { h: 4 }] },
  { name: 'limhwang-p13', shapes: [{ h: 2 }] },
  { name: 'a small part of degree 5', make: () => subfieldCurve(41n, 5, 2n, 15n, 92681n), shapes: [{}] },
  { name: 'sect163k1', shapes: [{ window: 3 }, {}] },
  { name: 'sect233k1', shapes: [{}] },
  { name: 'Koblitz of degree 23', make: () => koblitz(23, 1n, 4196903n, 2n), shapes: [{ window: 1 }] },
  {
    name: 'Koblitz with a short order',
    make: () => koblitz(37, 0n, 230603167n, 596n),
    shapes: [{ window: 4 }],
  },
])('$name', ({ name, make = () => getCurve(name), shapes }) => {
  test.each(shapes)('the scalars that may collide, with %j', (shape) => {
    const curve = make();
    const method = { algorithm: algorithmOf(curve), ...shape };
    const P = curve.Point.BASE;
    const scalars = suspects(curve, method);
    const expected = P.multiplyBatchUnsafe(scalars);
    const multiples = P.multiplyBatchUnsafe(scalars, method);
    expect(scalars.filter((_, i) => !multiples[i].equals(expected[i]))).toEqual([]);
  });
});

test('such collisions really happen', () => {
  for (const curve of [getCurve('hoshino-p5'), getCurve('sect163k1')]) {
    const method = { algorithm: algorithmOf(curve) };
    expect(
      suspects(curve, method).some((k) => collides(curve, k, method)),
      curve.name,
    ).toBe(true);
  }
});

test('the digits have one shape, and add up to the scalar, under every window', () => {
  for (const curve of ['sect163k1', 'sect283k1', 'sect163k1-normal'].map(getCurve)) {
    for (let window = 1; window <= 8; window++) {
      const recodings = [1n, 2n, 3n, 5n, 11n, 19n].map((i) =>
        recode(curve, i ** 150n % curve.order, { algorithm: 'tau-regular', window }),
      );
      for (const { digits, parts, maps, scalar, tauPower } of recodings) {
        expect(tauPower).toBe(Math.max(window, 3));
        expect(digits[0]).toHaveLength(recodings[0].digits[0].length);
        expect(digits[0].every((digit) => digit % 2 !== 0 && Math.abs(digit) < 2 ** tauPower)).toBe(true);
        expect(mod(parts[0] + parts[1] * maps[1].eigenvalue, curve.order)).toBe(scalar);
      }
    }
  }
});

describe('the defaults for a secret', () => {
  const doublings = (run) => count(run).point.double;

  test.each([
    ['hoshino-p5', 64],
    ['limhwang-p11', 30],
    ['FourQ', 62],
    ['sect233k1', 1],
  ])('multiply and ECDH on %s take at most %i doublings', (name, most) => {
    const curve = getCurve(name);
    const { secretKey, publicKey } = curve.keygen();
    const P = curve.Point.fromBytes(publicKey);
    expect(doublings(() => P.multiply(curve.order / 3n))).toBeLessThanOrEqual(most);
    expect(doublings(() => curve.getSharedSecret(secretKey, publicKey))).toBeLessThanOrEqual(most);
    // Nothing says that this copy is in the subgroup, and asking would take variable time.
    const unknown = curve.Point.fromAffine(P.toAffine());
    expect(doublings(() => unknown.multiply(curve.order / 3n))).toBeGreaterThan(150);
  });

  test('stay with the fixed window where the parts are as long as the order', () => {
    const p = 2n ** 31n - 1n;
    const field = defineField({ kind: 'extension', p, degree: 2, omega: -1n });
    const curve = defineCurve({ field, a: 1n, b: 37n });
    const P = curve.Point.BASE.double();
    const additions = (run) => count(run).point.add;
    const regular = additions(() => P.multiplyUnsafe(12345n, { algorithm: 'frobenius-regular' }));
    expect(additions(() => P.multiply(12345n))).toBeLessThan(regular * 0.7);
  });
});
