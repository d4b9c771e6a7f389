// Signatures at the edges of Ed25519's rules, built with noble's arithmetic and Node's hash.
import { createHash } from 'node:crypto';
import { ed25519 as noble } from '@noble/curves/ed25519.js';
import { Random } from '../model/extension-samples.js';

const { BASE, ZERO } = noble.Point;
export const { p: P, n: ORDER } = noble.Point.CURVE();

export const littleEndian = (value: bigint) =>
  Uint8Array.from({ length: 32 }, (_, i) => Number((value >> BigInt(8 * i)) & 255n));
const integerOf = (bytes: Uint8Array) => bytes.reduceRight((total, byte) => 256n * total + BigInt(byte), 0n);

const random = new Random(25519);
export const randomBytes = (length: number) => Uint8Array.from({ length }, () => Number(random.below(256n)));

/** The order times a point of order 8 * order has order 8. */
function pointOfOrderEight() {
  for (let y = 2n; ; y++) {
    if (!noble.utils.isValidPublicKey(littleEndian(y))) continue;
    const point = noble.Point.fromBytes(littleEndian(y));
    const torsion = point.multiplyUnsafe(ORDER - 1n).add(point);
    if (!torsion.double().double().is0()) return torsion;
  }
}

/** The eight points of small order. */
export const TORSION = Array.from({ length: 8 }, (_, i) => pointOfOrderEight().multiplyUnsafe(BigInt(i)));

/** Every encoding of a point that ZIP 215 accepts, the canonical one first. */
export function encodingsOf(point): Uint8Array[] {
  const { x, y } = point.toAffine();
  const signs = x === 0n ? [0n, 1n] : [x % 2n];
  const ys = y + P < 2n ** 255n ? [y, y + P] : [y];
  return ys.flatMap((value) => signs.map((sign) => littleEndian(value + (sign << 255n))));
}

/** Every y from p on, and its neighbours, with both signs. Some are points of large order, and some are no points. */
export const EDGE_ENCODINGS = Array.from({ length: 42 }, (_, i) => (P - 2n + BigInt(i)) % 2n ** 255n).flatMap(
  (y) => [y, y + 2n ** 255n].map(littleEndian),
);

/** The signature with the nonce r under the scalar a, whatever R and the key are. */
function signedAs(R: Uint8Array, r: bigint, publicKey: Uint8Array, a: bigint, adjust = (s: bigint) => s) {
  const message = randomBytes(9);
  const e = integerOf(createHash('sha512').update(R).update(publicKey).update(message).digest());
  return { signature: Uint8Array.of(...R, ...littleEndian(adjust((r + e * a) % ORDER))), message, publicKey };
}

const times = (k: bigint) => (k === 0n ? ZERO : BASE.multiply(k));

/** R = rG + T and A = aG + U for all T and U of small order, in every encoding. */
function withTorsion(r: bigint, a: bigint, adjust?) {
  const variants = (k: bigint) => TORSION.flatMap((torsion) => encodingsOf(times(k).add(torsion)));
  const keys = variants(a);
  return variants(r).flatMap((R) => keys.map((key) => signedAs(R, r, key, a, adjust)));
}

/** Inputs by their kind. Those of the first four kinds satisfy the equation that is multiplied by 8. */
export function edgeCases() {
  const [r, a] = [random.below(ORDER), random.below(ORDER)];
  const [R, A] = [r, a].map((k) => times(k).toBytes());
  const wrongS = [(s) => s + ORDER, (s) => s + 8n * ORDER, (s) => s + 2n ** 255n, (s) => s + 1n, () => 0n];
  return {
    'mixed orders': withTorsion(r, a),
    'a key of small order': withTorsion(r, 0n),
    'an R of small order': withTorsion(0n, a),
    'both of small order, and s = 0': withTorsion(0n, 0n),
    'small orders, and s = order': withTorsion(0n, 0n, () => ORDER).filter((_, i) => i % 13 === 0),
    'mixed orders, and a wrong s': withTorsion(r, a, (s) => (s + 1n) % ORDER).filter((_, i) => i % 3 === 0),
    'an s that is wrong or too large': wrongS.map((adjust) => signedAs(R, r, A, a, adjust)),
    'a y near p': EDGE_ENCODINGS.flatMap((edge) => [signedAs(edge, 0n, A, a), signedAs(R, r, edge, 0n)]),
  };
}
