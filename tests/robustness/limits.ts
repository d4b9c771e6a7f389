// Calls that pass a limit, by a little and by far.
import { defineCurve, defineField, getCurve } from '../../ts/index.js';
import { importKey } from '../../ts/keys/index.js';
import { parseInteger, parsePolynomial, readComparison, recode } from '../../ts/lab/index.js';

const curve = getCurve('P-256');
const { BASE } = curve.Point;
const P = BASE.double();
const { secretKey } = curve.keygen();
const MILLION_BITS = 2n ** 1_000_000n + 1n;

type Case = readonly [name: string, call: () => unknown];

const each = <T>(name: string, values: readonly T[], call: (value: T) => unknown): Case[] =>
  values.map((value, i) => [`${name}, ${i === 0 ? 'just' : 'far'} past`, () => call(value)]);

const batches = Object.entries<(items: never[]) => unknown>({
  invertBatch: (items) => curve.field.invertBatch(items),
  multiplyBatch: (items) => P.multiplyBatch(items),
  multiplyBatchUnsafe: (items) => P.multiplyBatchUnsafe(items),
  'points of msmUnsafe': (items) => curve.msmUnsafe(items, []),
  'scalars of msmUnsafe': (items) => curve.msmUnsafe([], items),
  getPublicKeyBatch: (items) => curve.getPublicKeyBatch(items),
  signBatch: (items) => curve.signBatch(items, secretKey),
  verifyBatch: (items) => curve.verifyBatch(items),
});

/** Each must throw LIMIT_EXCEEDED. */
export const PAST_LIMITS: readonly Case[] = [
  ...each('p', [2n ** 4096n + 1761n, MILLION_BITS], (p) => defineField({ kind: 'prime', p })),
  ...each('binary degree', [2049, 2 ** 31], (degree) => defineField({ kind: 'binary', degree })),
  ...each('normal degree', [2049, 2 ** 53], (degree) =>
    defineField({ kind: 'binary', degree, basis: 'normal' }),
  ),
  ...each('normal type', [101, 2 ** 31], (type) =>
    defineField({ kind: 'binary', degree: 7, basis: 'normal', type }),
  ),
  ...each('extension degree', [33, 2 ** 31], (degree) =>
    defineField({ kind: 'extension', p: 67n, degree, omega: 2n }),
  ),
  ...each("extension's p", [2n ** 521n + 887n, MILLION_BITS], (p) =>
    defineField({ kind: 'extension', p, degree: 2, omega: 2n }),
  ),
  ...each('h', [20, 60], (h) => P.precompute({ h, v: 1 })),
  ...each('v', [2 ** 12, 2 ** 22, 2 ** 32 + 1], (v) => P.precompute({ h: 8, v })),
  ...each('h and v', [10, 22], (h) => P.multiplyUnsafe(5n, { h, v: 2 ** h })),
  ...each('window', [21, 60], (window) => P.multiplyUnsafe(5n, { window })),
  ...each('window of a comb', [17, 22], (window) =>
    P.multiplyUnsafe(5n, { algorithm: 'signed-comb', window }),
  ),
  ...each('window of recode', [21, 2 ** 31], (window) => recode(curve, 5n, { window })),
  ...each('bits', [2 ** 16 + 1, 2 ** 32], (bits) => P.precompute({ bits })),
  ...batches.flatMap(([name, call]) => each(name, [2 ** 20 + 1, 2 ** 32 - 1], (n) => call(new Array(n)))),
  ...each('key text', [2 ** 16 + 1, 2 ** 28], (n) => importKey('A'.repeat(n))),
  ...each('key bytes', [2 ** 16 + 1, 2 ** 30], (n) => importKey(new Uint8Array(n))),
  ...each('expression', ['2^20000', '9^9^9^9', '('.repeat(30_000)], parseInteger),
  ...each('polynomial', ['x^4097', '(x+1)^4096'], parsePolynomial),
  ...each('saved results', [2 ** 24 + 1, 2 ** 28], (n) => readComparison('['.repeat(n))),
];

const SPARSE: never[] = new Array(2 ** 32 - 1);
const { field, params } = curve;
const extension = getCurve('smart-e2').params;

/** These have no limit of their own, and must be refused as invalid without being worked through. */
export const ABSURD: readonly Case[] = Object.entries({
  'negative p': () => defineField({ kind: 'prime', p: -MILLION_BITS }),
  exponents: () => defineField({ kind: 'binary', degree: 233, exponents: SPARSE }),
  modulus: () => defineField({ kind: 'extension', p: 7n, degree: 2, modulus: SPARSE }),
  omega: () => defineField({ kind: 'extension', p: 7n, degree: 2, omega: MILLION_BITS }),
  element: () => field.sqr(MILLION_BITS),
  coefficients: () => extension.field.sqr(SPARSE),
  order: () => defineCurve({ ...params, order: MILLION_BITS }),
  cofactor: () => defineCurve({ ...params, cofactor: MILLION_BITS }),
  trace: () => defineCurve({ ...extension, trace: MILLION_BITS }),
  'secret scalar': () => P.multiply(MILLION_BITS),
  'encoded point': () => curve.Point.fromBytes(new Uint8Array(2 ** 30)),
  'point in hex': () => curve.Point.fromHex('02'.repeat(2 ** 24)),
  'signature in hex': () => curve.Signature.fromHex('30'.repeat(2 ** 24), 'der'),
  'member of a JWK': () => importKey({ kty: 'EC', crv: 'P-256', d: 'B'.repeat(2 ** 25) }),
  'name of a curve': () => getCurve('P-'.repeat(2 ** 24)),
});

/** The error of a call, and the processor time that it took. */
export function refusalOf(call: () => unknown): { error: unknown; seconds: number } {
  const start = process.cpuUsage();
  let error: unknown;
  try {
    call();
  } catch (thrown) {
    error = thrown;
  }
  const { user, system } = process.cpuUsage(start);
  return { error, seconds: (user + system) / 1e6 };
}
