// Inputs for comparing a curve with one of @noble/curves, and a way to call both.
import { FieldCurvesError } from '../../ts/secp256k1.js';
import { hex, join, seeded, toBytes, toInteger } from '../protocol/support.js';
import { type Choices, outcome, WRONG_TYPES } from './differences.js';

export const WRONG = [
  ...WRONG_TYPES,
  '',
  '0',
  '0x00',
  new Uint8Array(0),
  new Uint8Array(31),
  new Uint8Array(34),
];
export const FLAGS = [undefined, true, false, 1, null];

/** Each side has its own classes, so such an argument is made for the side that is called. */
export class Made {
  constructor(readonly make: (curve) => unknown) {}
}

/** Points and signatures are compared by what they stand for. */
function plain(value) {
  if (Array.isArray(value)) return value.map(plain);
  if (value?.toAffine) return value.is0() ? 'neutral' : { ...value.toAffine() };
  return value?.hasHighS ? { ...value } : value;
}

export type Case = [call: (library, ...args) => unknown, ...choices: Choices];

export const method =
  (name: string) =>
  (owner, ...args) =>
    owner[name](...args);
export const methodsOf = (
  names: string,
  owner: (curve, ...args) => unknown,
  ...choices: Choices
): Record<string, Case> =>
  Object.fromEntries(
    names
      .split(' ')
      .map((name) => [name, [(curve, ...args) => owner(curve, args[0])[name](...args.slice(1)), ...choices]]),
  );

export function inputsFor(original, label: string) {
  const { n, p } = original.Point.CURVE();
  const size = original.lengths.secretKey;
  const bytes = (value: bigint) => toBytes(value, size);
  const [key, digest, other] = ['key', 'digest', 'other'].map((what) =>
    bytes(toInteger(seeded(`${what} ${label}`, size)) % n),
  );
  const scalars = [toInteger(other), 0n, 1n, n - 1n, n, -1n, 2n ** BigInt(8 * size), ...WRONG_TYPES];
  const [short, long] = [true, false].map((form) => original.getPublicKey(key, form));
  const withFirst = (first: number, rest: Uint8Array) => join(Uint8Array.of(first), rest);
  return {
    ...{ n, p, bytes, key, digest, other, scalars },
    keys: [
      key,
      hex(key),
      hex(key).toUpperCase(),
      `0x${hex(key)}`,
      bytes(0n),
      bytes(n),
      short,
      ...scalars,
      ...WRONG,
    ],
    messages: [digest, hex(digest), bytes(0n), bytes(n), seeded(label, 64), seeded(label, 8193), ...WRONG],
    publicKeys: [
      ...[short, long, hex(short), hex(long), short.slice(1), long.slice(1), Uint8Array.of(0)],
      ...[0, 2, 3, 4].map((first) => withFirst(first, short.slice(1))),
      ...[2, 6, 7].map((first) => withFirst(first, long.slice(1))),
      ...[0n, 1n, 5n, p].map((x) => withFirst(2, bytes(x))),
      withFirst(4, new Uint8Array(2 * size)),
      ...WRONG,
    ],
  };
}

/** What a call gives on one side, as text. Any error is "throws", unless it is ours and not a FieldCurvesError. */
export function outcomeOn(library, isOurs: boolean, call: Case[0], args: unknown[]): string {
  const made = args.map((arg) => (arg instanceof Made ? arg.make(library) : arg));
  const describe = (error: Error) => (!isOurs || error instanceof FieldCurvesError ? '' : String(error));
  return outcome(() => plain(call(library, ...made)), describe);
}
