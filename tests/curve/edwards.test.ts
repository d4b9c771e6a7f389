// Curves in Edwards form. tests/point has them among the tiny and the named curves.
import { describe, expect, test } from 'vitest';
import { defineCurve, defineField, getCurve } from '../../ts/index.js';
import { compare, listMethods } from '../../ts/lab/index.js';
import { allElements, curveModel, fieldModel, lifted, plain } from '../model/curve.js';
import { Random } from '../model/extension-samples.js';

const random = new Random(16);
const prime = (p) => defineField({ kind: 'prime', p });
const failure = (code, pattern) => expect.objectContaining({ code, message: expect.stringMatching(pattern) });
const edwards = (field, a, d, more = {}) => defineCurve({ form: 'edwards', field, a, d, ...more });

describe('defineCurve', () => {
  test.each([prime(11n), prime(13n), defineField({ kind: 'extension', p: 3n, degree: 2, omega: 2n })])(
    'takes just the complete curves over %s, and counts their points',
    (field) => {
      const [F, elements] = [fieldModel(field.definition), allElements(field.definition)];
      const isSquare = (value) => elements.some((root) => F.eql(F.mul(root, root), value));
      for (const [a, d] of elements.flatMap((first) => elements.map((second) => [first, second]))) {
        const define = () => edwards(field, a, d);
        if (F.eql(a, d) || F.eql(F.mul(a, d), F.ZERO)) {
          expect(define).toThrow(failure('INVALID_CURVE', /singular/));
        } else if (isSquare(a) && !isSquare(d)) {
          const { order, cofactor, params } = define();
          expect(order * cofactor).toBe(BigInt(curveModel(params).points().length + 1));
        } else {
          const advice = isSquare(a) === isSquare(d) ? /incomplete.*'montgomery'/ : /incomplete.*Exchanging/;
          expect(define).toThrow(failure('INVALID_CURVE', advice));
        }
      }
    },
  );

  const { params } = getCurve('edwards25519');
  test.each([
    [{ ...params, d: 2n }, /leave out b/],
    [{ ...params, form: 'weierstrass' }, /only a curve with form: 'edwards'/],
    [{ ...params, cofactor: 4n }, /cofactor/],
    [{ ...params, generator: { x: 1n, y: 1n } }, /not on the curve/],
    [{ ...params, generator: { x: 0n, y: 1n } }, /neutral element/],
    [{ form: 'edwards', field: getCurve('sect163k1').field, a: 1n, d: 2n }, /odd characteristic/],
  ])('refuses case %#', (definition, cause) => {
    expect(() => defineCurve(definition)).toThrow(failure('INVALID_CURVE', cause));
  });

  test('derives the cofactor and a generator of the curve of Ed448', () => {
    const order = 2n ** 446n - 13818066809895115352007386748515426880336692474882178609894547503885n;
    const curve = edwards(prime(2n ** 448n - 2n ** 224n - 1n), 1n, -39081n, { order });
    expect([curve.cofactor, curve.security.bits, curve.security.status]).toEqual([4n, 223, 'current']);
    const [own, peer] = [curve.keygen(), curve.keygen()];
    expect(curve.ecdh(own.secretKey, peer.publicKey)).toEqual(curve.ecdh(peer.secretKey, own.publicKey));
  });
});

// Several of these kernels have formulas of their own, for Edwards curves or for the others.
describe.each([
  'edwards25519',
  'P-256',
  'brainpoolP256r1',
  'secp112r1',
  'P-521',
  'FourQ',
  'hoshino-p5',
  'limhwang-p13',
])('over the field of %s', (name) => {
  const { field } = getCurve(name);
  const isSquare = (value) => field.eql(field.pow(value, field.ORDER / 2n), field.ONE);
  const minusOne = field.neg(field.ONE);
  const element = () => field.fromInteger(random.below(field.ORDER));
  let d = element();
  while (isSquare(d)) d = element();

  test.each([isSquare(minusOne) ? minusOne : field.ONE, field.sqr(element())].map((a) => [a]))(
    'every method, and sums of multiples: case %#',
    (a) => {
      const curve = edwards(field, a, d);
      const model = curveModel(curve.params);
      const point = curve.Point.BASE.multiplyUnsafe(random.below(field.ORDER));
      const k = random.below(2n ** 40n);
      const expected = model.multiply(plain(point), k);
      expect(model.contains(expected)).toBe(true);
      for (const method of [{}, ...listMethods(curve)]) {
        const results = point.multiplyBatchUnsafe([k, 0n, -k], { ...method, bits: 40 });
        expect(results.map(plain), JSON.stringify(method)).toEqual([expected, null, model.negate(expected)]);
      }
      const logs = Array.from({ length: 120 }, (_, i) => BigInt(i % 50));
      const scalars = logs.map(() => random.below(2n ** 20n) - 2n ** 19n);
      const total = logs.reduce((sum, log, i) => sum + log * scalars[i], 0n);
      const sum = curve.msmUnsafe(point.multiplyBatchUnsafe(logs), scalars);
      expect(plain(sum)).toEqual(model.multiply(plain(point), total));
    },
  );
});

describe('edwards25519', () => {
  const curve = getCurve('edwards25519');
  const { Point, field, order } = curve;
  const { secretKey, publicKey } = curve.keygen();
  const uncompressed = (x, y) => Uint8Array.of(4, ...field.toBytes(x), ...field.toBytes(y));

  test('the neutral element is (0, 1)', () => {
    const neutrals = [Point.ZERO, Point.fromAffine({ x: 0n, y: 1n }), Point.BASE.subtract(Point.BASE)];
    neutrals.push(Point.BASE.multiplyUnsafe(order), lifted(curve, { x: 0n, y: field.neg(1n) }).double());
    for (const point of neutrals) {
      expect([point.is0(), point.toAffine(), point.Z]).toEqual([true, { x: 0n, y: 1n }, 1n]);
    }
  });

  test('ECDH gives the x of the product, and refuses points outside the subgroup', () => {
    const model = curveModel(curve.params);
    const { x } = model.multiply(plain(Point.fromBytes(publicKey)), 5n);
    expect(curve.ecdh(Point.Fn.toBytes(5n), publicKey)).toEqual(field.toBytes(x));
    const mixed = Point.BASE.add(lifted(curve, { x: 0n, y: field.neg(1n) })).toBytes();
    for (const key of [uncompressed(0n, 1n), uncompressed(0n, field.neg(1n)), mixed]) {
      expect(curve.utils.isValidPublicKey(key)).toBe(false);
      expect(() => curve.ecdh(secretKey, key)).toThrow(failure('INVALID_KEY', /subgroup|infinity/));
      expect(() => curve.preparePublicKey(key)).toThrow(failure('INVALID_KEY', /subgroup|infinity/));
    }
    expect(curve.ecdh(Point.Fn.toBytes(5n), curve.preparePublicKey(publicKey))).toEqual(field.toBytes(x));
  });

  test('ECDSA, MQV and ElGamal refuse it', () => {
    for (const call of [
      () => curve.sign(publicKey, secretKey),
      () => curve.verify(new Uint8Array(64), publicKey, publicKey),
      () => curve.verifyBatch([]),
      () => curve.recoverPublicKey(new Uint8Array(65), publicKey),
      () => curve.mqv({ secretKey, ephemeralSecretKey: secretKey, peerPublicKey: publicKey }),
      () => curve.elgamal.encryptPoint(Point.BASE, publicKey),
    ]) {
      expect(call).toThrow(failure('UNSUPPORTED', /Edwards curves have no|recovery needs/));
    }
  });

  test.each(['sign', 'verify-batch', 'mqv', 'elgamal-encrypt'])(
    'a comparison of %s leaves it out, and says why',
    async (operation) => {
      const { rows, omitted } = await compare({ curves: [curve, 'P-192'], operation, quick: true });
      expect(new Set(rows.map((row) => row.curve))).toEqual(new Set(['P-192']));
      expect(JSON.stringify(omitted)).toMatch(/Edwards curves have no/);
    },
  );
});
