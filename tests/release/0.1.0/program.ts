// A program written against release 0.1.0. It must compile and print the same for ever, so it is never edited.
import {
  type AffinePoint,
  type BinaryField,
  type Curve,
  type CurveDefinition,
  classicalElGamal,
  defineCurve,
  defineField,
  type ErrorCode,
  type ExtensionField,
  type Field,
  FieldCurvesError,
  getCurve,
  type KeyPair,
  listCurves,
  type MethodOptions,
  type Point,
  type PrimeField,
  randomCurve,
  type SignedMessage,
  type SignOptions,
} from 'fieldcurves';
import { k233, sect163k1 } from 'fieldcurves/binary';
import { hoshinoP5, limhwangP7 } from 'fieldcurves/extension';
import { exportKey, importKey, type Jwk, type Key } from 'fieldcurves/keys';
import {
  type Comparison,
  compare,
  count,
  explain,
  fastest,
  type LabMethod,
  listChoices,
  listMethods,
  listOperations,
  listPapers,
  listSweeps,
  parseInteger,
  parsePolynomial,
  readComparison,
  recode,
  reproduce,
  step,
  sweep,
  toCode,
  toCsv,
  toText,
} from 'fieldcurves/lab';
import { createPool } from 'fieldcurves/pool';
import { p256, p384, p521, secp256k1, secp256r1, x25519 } from 'fieldcurves/prime';

function plain(_: string, value: unknown): unknown {
  if (typeof value === 'bigint') return `${value}n`;
  if (!(value instanceof Uint8Array)) return value;
  return Array.from(value, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

const show = (what: string, ...values: unknown[]): void => console.log(what, JSON.stringify(values, plain));
const bytes = (length: number, start: number) => Uint8Array.from({ length }, (_, i) => start + 29 * i);
const message = bytes(40, 1);

function refusal(call: () => unknown): ErrorCode | undefined {
  try {
    call();
  } catch (error) {
    if (error instanceof FieldCurvesError) return error.code;
    throw error;
  }
  return undefined;
}

function useField<E extends bigint | readonly bigint[]>(F: Field<E>, a: E, b: E): void {
  show(`${F}`, F.kind, F.ORDER, F.BITS, F.BYTES, F.ZERO, F.ONE, F.isValid(a), F.isValidNot0(F.ZERO));
  show('sums', F.add(a, b), F.sub(a, b), F.neg(a), F.eql(a, b), F.is0(a), F.fromBytes(F.toBytes(a)));
  show('products', F.mul(a, b), F.mulConst(a, b), F.sqr(a), F.pow(a, -5n), F.sqr(F.sqrt(F.sqr(a))));
  show('inverses', F.inv(a), F.div(a, b), F.invertBatch([a, F.ZERO, b]), F.isValid(F.random()));
}

function useFields(): void {
  const prime: PrimeField = defineField({ kind: 'prime', p: 2n ** 127n - 1n, reduction: 'barrett' });
  const extension: ExtensionField = defineField({
    kind: 'extension',
    p: 2n ** 31n - 1n,
    degree: 3,
    omega: 5n,
  });
  const binary: BinaryField = defineField({ kind: 'binary', degree: 113, algorithms: { mul: 'comb' } });
  const normal = defineField({ kind: 'binary', degree: 113, basis: 'normal' });
  useField(prime, 3n ** 70n, 7n ** 40n);
  useField(extension, [1n, 2n, 3n], [9n, 0n, 8n]);
  useField(binary, 3n ** 70n, 7n ** 40n);
  useField(normal, 3n ** 70n, 7n ** 40n);
  show('prime', prime.reduction, prime.create(-1n), prime.inv(5n, { algorithm: 'fermat' }));
  show('extension', extension.frobenius([1n, 2n, 3n]), extension.mulSubfield([1n, 2n, 3n], 4n));
  show('binary', binary.trace(6n), binary.convert(6n, normal), binary.basis, normal.basis);
}

function usePoints<E extends bigint | readonly bigint[]>(curve: Curve<E>): void {
  const { BASE, ZERO, Fn } = curve.Point;
  const P: Point<E> = BASE.multiply(3n ** 80n);
  const affine: AffinePoint<E> = P.toAffine();
  const comb: MethodOptions = { algorithm: 'll', h: 3, v: 2 };
  show(curve.name, curve.oid, curve.order, curve.cofactor, curve.security.bits, curve.security.status);
  show('point', P, `${P}`, affine, curve.Point.fromAffine(affine).equals(curve.Point.fromHex(P.toHex())));
  show('law', P.add(BASE), P.subtract(P), P.double(), P.negate(), ZERO.is0(), Fn.inv(3n));
  show('subgroup', P.isTorsionFree(), P.isSmallOrder(), P.clearCofactor(), curve.Point.random().is0());
  show(
    'multiples',
    P.multiplyUnsafe(-77n, comb),
    P.precompute(4).multiply(77n),
    P.mulAddUnsafe(5n, BASE, 6n),
  );
  show('batches', BASE.multiplyBatch([7n]), P.multiplyBatchUnsafe([0n, 8n]), curve.msmUnsafe([P], [9n]));
}

function useProtocols(curve: Curve): void {
  const { keygen, sign, verify, lengths, utils, elgamal } = curve;
  const [alice, bob]: KeyPair[] = [2, 3].map((start) => keygen(bytes(lengths.seed, start)));
  const options: SignOptions = { hash: 'sha512', format: 'der', lowS: false, extraEntropy: bytes(8, 4) };
  const signature = sign(message, alice.secretKey);
  const items: SignedMessage[] = [alice, bob].map(({ publicKey }) => ({ signature, message, publicKey }));
  show(curve.name, lengths, alice, utils.isValidSecretKey(bob.secretKey), utils.isValidPublicKey(message));
  show('sign', signature, sign(message, bob.secretKey, options), curve.signBatch([message], bob.secretKey));
  show('verify', verify(signature, message, alice.publicKey), curve.verifyBatch(items));
  show('parts', curve.Signature.fromBytes(signature).toHex('der'), curve.getPublicKeyBatch([bob.secretKey]));
  show(
    'agree',
    curve.getSharedSecret(bob.secretKey, alice.publicKey),
    curve.ecdh(alice.secretKey, bob.publicKey),
  );
  const pair = elgamal.encryptPoint(curve.Point.BASE, bob.publicKey);
  show('elgamal', elgamal.maxMessageLength, elgamal.decryptPoint(pair, bob.secretKey));
}

function useOwnCurves(): void {
  const field = defineField({ kind: 'prime', p: 23n });
  const definition: CurveDefinition<bigint> = {
    field,
    a: 1n,
    b: 1n,
    generator: { x: 3n, y: 10n },
    order: 28n,
  };
  const curve = defineCurve(definition);
  show('own', curve.name, curve.cofactor, curve.Point.BASE.double().toAffine(), randomCurve(field).order);
  const barrett = p256.withField(defineField({ kind: 'prime', p: p256.field.ORDER, reduction: 'barrett' }));
  show('moved', barrett.oid, barrett.Point.BASE.multiply(5n), defineCurve(k233.params).order);
  show('names', getCurve('prime256v1') === secp256r1, listCurves().includes('hoshino-p5'), p256.aliases);
}

function useOtherProtocols(): void {
  const pair = x25519.keygen(bytes(32, 5));
  show('x25519', pair, x25519.getSharedSecret(bytes(32, 6), pair.publicKey), x25519.lengths);
  const group = classicalElGamal('modp768');
  const { secretKey, publicKey } = group.keygen(bytes(group.lengths.seed, 7));
  show('classical', publicKey, group.decrypt(group.encrypt(message, publicKey), secretKey));
  const recovered = secp256k1.sign(message, bytes(32, 8), { format: 'recovered' });
  show('recover', recovered, secp256k1.recoverPublicKey(recovered, message));
  const jwk: Jwk = exportKey({ curve: p256, secretKey: bytes(32, 9) }, 'jwk');
  const key: Key = importKey(jwk, { curve: 'P-256' });
  show('keys', jwk, key.curve === p256, key.curve.mqv.length, exportKey(key, 'spki', { encoding: 'der' }));
}

function useErrors(): void {
  const calls = [
    () => getCurve('P-257'),
    () => p256.Point.BASE.multiply(0n),
    () => p256.Point.BASE.multiplyUnsafe(1n, { algorithm: 'tau-naf' }),
    () => p256.Point.BASE.multiplyUnsafe(1n, { algorithm: 'll', h: 40 }),
    () => p256.Point.BASE.add(p384.Point.BASE),
    () => p256.sign(message, new Uint8Array(32)),
    () => p256.field.inv(0n),
    () => defineField({ kind: 'prime', p: 91n }),
    () => importKey('no key'),
  ];
  show('errors', calls.map(refusal));
}

async function useLab(): Promise<void> {
  const method: LabMethod = { algorithm: 'naf', coordinates: 'jacobian' };
  const { point, result } = count(() => p256.Point.BASE.multiplyUnsafe(0xdeadbeefn, method));
  show('count', point, result, recode('P-256', 1000n, method).digits);
  show('step', step('double', [p256.Point.BASE], { coordinates: 'jacobian' }).counts.point);
  show('text', parseInteger('2^61 - 1'), parsePolynomial('x^5 - 3'), explain('algorithm', 'll').source);
  const lists = [listMethods(p256), listChoices('P-256'), listOperations(), listPapers(), listSweeps()];
  show('lists', ...lists.map((list) => list.length > 0));
  const request = { curves: [p256, 'K-163'], methods: [method, 'binary'], quick: true };
  const comparison: Comparison = readComparison(JSON.stringify(await compare(request)));
  show('compare', ...comparison.rows.map((row) => [row.curve, row.operation, row.method.algorithm]));
  show('formats', toCsv(comparison).trim().split('\n').length, toCode(request).includes('compare('));
  show('fastest', (await fastest('P-192', 'field-inv', { quick: true })).operation);
  show('sweep', (await sweep({ name: 'window', curve: 'secp112r1', quick: true })).curve);
  show('papers', typeof toText(await reproduce({ paper: 'smart', table: '3', quick: true })));
}

async function usePool(): Promise<void> {
  const pool = createPool({ workers: 1 });
  const [publicKey] = await pool.getPublicKeyBatch(p256, [bytes(32, 9)]);
  const [signature] = await pool.signBatch(p256, [message], bytes(32, 9));
  show('pool', publicKey, signature, await pool.verifyBatch(p256, [{ signature, message, publicKey }]));
  await pool.close();
}

async function main(): Promise<void> {
  useFields();
  for (const curve of [p256, secp256k1, limhwangP7, sect163k1] as Curve[]) usePoints(curve);
  for (const curve of [p256, p384, p521, secp256k1, hoshinoP5, k233]) useProtocols(curve);
  useOwnCurves();
  useOtherProtocols();
  useErrors();
  await useLab();
  await usePool();
}

main();
