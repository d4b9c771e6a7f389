import { expect, test } from 'vitest';
import { XYZZ } from '../../demo/views/formulas/examples.js';
import { getCurve } from '../../ts/index.js';
import { count, defineCoordinates, defineRecoding, recode, trace } from '../../ts/lab/index.js';
import { assertMultiplies, thrownBy } from './support.js';

/** Signed digits up to `most`, which need not be one less than a power of two. */
function fractionalWindow(most: bigint) {
  const width = BigInt(most.toString(2).length) + 1n;
  return (k: bigint) => {
    const digits = [];
    for (; k > 0n; k >>= 1n) {
      const residues = [width, width - 1n].map((bits) => BigInt.asIntN(Number(bits), k));
      const digit = k & 1n ? residues.find((it) => it <= most && -it <= most) : 0n;
      digits.push(Number(digit));
      k -= digit;
    }
    return digits;
  };
}

const define = (digits, name = 'mine') => defineRecoding({ name, digits });
const curve = getCurve('secp128r1');
const SCALAR = 0x9e3779b97f4a7c15f39cc0605cedc835n;

test.each(['secp128r1', 'smart-e2', 'sect113r1', 'edwards25519'])(
  'the core walks the digits on %s',
  (name) => {
    const other = getCurve(name);
    const algorithm = define(fractionalWindow(11n));
    for (const k of [0n, 1n, -0x123456789abcdefn])
      assertMultiplies(other, other.Point.BASE, k, { algorithm });
    const scalars = [SCALAR, -7n, other.order + 5n, 0n];
    const point = other.Point.random();
    expect(point.multiplyBatchUnsafe(scalars, { algorithm })).toEqual(point.multiplyBatchUnsafe(scalars));
  },
);

test('digits like those of a built-in algorithm count what it does, in any coordinates', () => {
  const point = curve.Point.random();
  for (const coordinates of ['chudnovsky', defineCoordinates(XYZZ)]) {
    const counted = (method) => count(() => point.multiplyUnsafe(SCALAR, { ...method, coordinates }));
    expect(counted({ algorithm: define(fractionalWindow(15n)) })).toEqual(
      counted({ algorithm: 'signed-window', window: 4 }),
    );
  }
});

test('the table has the odd multiples up to the largest digit, and no more', () => {
  const additions = (digit) =>
    count(() => curve.Point.BASE.multiplyUnsafe(BigInt(digit), { algorithm: define(() => [digit]) })).point
      .add;
  expect([1, 3, 5, 11, 15].map(additions)).toEqual([0, 1, 2, 5, 7]);
});

test('recode and trace show the digits, even under the name of a built-in algorithm', () => {
  const algorithm = define(() => Int8Array.of(-3, 0, 0, 0, 1, 0), 'naf');
  expect(recode(curve, 13n, { algorithm })).toMatchObject({
    algorithm: 'naf',
    scalar: 13n,
    digits: [[-3, 0, 0, 0, 1]],
    parameters: {},
    parts: [13n],
  });
  const steps = trace(curve.Point.BASE, -13n, { algorithm });
  expect(steps.map((step) => step.multiple)).toEqual([1n, 2n, 4n, 8n, 16n, 13n, -13n]);
  expect(steps.at(-1).point.equals(curve.Point.BASE.multiplyUnsafe(-13n))).toBe(true);
  expect(
    trace(getCurve('P-521').Point.BASE, 2n ** 520n, { algorithm: define(fractionalWindow(1n)) }),
  ).toHaveLength(521);
});

test.each([
  [[1, 1], /do not add up to k: their sum first differs in bit 1/],
  [[1, 0, 1, -1], /first differs in bit 3/],
  [[], /first differs in bit 0/],
  [[1, 2], /zero or odd, but digit 1 is 2/],
  [[4.5], /zero or odd/],
  [[Number.NaN], /zero or odd/],
  [['5'], /must be numbers, but digit 0 is a string/],
  ['101', /must be an array, not a string/],
  [[2 ** 32 + 5], /size of digit 0 from 'mine' is 4294967301; the limit/],
  [[5, ...Array(2000).fill(0)], /number of digits/],
])('the digits %j are refused for 5', (digits, message) => {
  expect(
    thrownBy(() => curve.Point.BASE.multiplyUnsafe(5n, { algorithm: define(() => digits) })).message,
  ).toMatch(message);
});

test('a digit whose table would pass the limit is refused', () => {
  const algorithm = define((k) => [k]);
  expect(() => curve.Point.BASE.multiplyUnsafe(2n ** 22n - 1n, { algorithm })).toThrow(
    /the table would take/,
  );
});

test('the function may use the library, is not counted, and never sees a secret', () => {
  const seen = [];
  const algorithm = define((k) => {
    seen.push(k);
    curve.Point.BASE.double();
    return [k];
  });
  expect(count(() => curve.Point.BASE.multiplyUnsafe(1n, { algorithm })).point).toEqual({
    add: 0,
    double: 0,
  });
  curve.Point.BASE.multiply(3n, { algorithm });
  expect(seen).toEqual([1n]);
});
