// Arguments as trees whose parts can be replaced, compared and overwritten.
import { runInNewContext } from 'node:vm';
import { Curve } from '../../ts/curve/curve.js';
import { Field } from '../../ts/field/field.js';
import { getCurve } from '../../ts/index.js';
import { Point } from '../../ts/point/point.js';

type Tree = Record<string, unknown>;
export type Path = readonly string[];

export const tagOf = (value: unknown): string => Object.prototype.toString.call(value).slice(8, -1);

const isContainer = (value: unknown): value is Tree =>
  Array.isArray(value) || (tagOf(value) === 'Object' && Object.getPrototypeOf(value) === Object.prototype);

export function copyOf<T>(value: T): T {
  if (value instanceof Uint8Array) return Uint8Array.from(value) as T;
  if (!isContainer(value)) return value;
  const entries = Object.entries(value).map(([key, member]) => [key, copyOf(member)]);
  return Object.assign(Array.isArray(value) ? [] : {}, Object.fromEntries(entries));
}

/** Every argument, member and first item, with the path to it. */
export function partsOf(tree: unknown, path: Path = []): [Path, unknown][] {
  if (!isContainer(tree)) return [];
  const entries = Object.entries(tree).slice(0, Array.isArray(tree) && path.length > 0 ? 1 : undefined);
  return entries.flatMap(([key, value]) => [[[...path, key], value], ...partsOf(value, [...path, key])]);
}

/** A copy of the arguments with another property at the path. */
export function withPart(args: readonly unknown[], path: Path, property: PropertyDescriptor): unknown[] {
  const copy = copyOf([...args]);
  const parent = path.slice(0, -1).reduce((tree, key) => tree[key] as Tree, copy as unknown as Tree);
  Object.defineProperty(parent, path[path.length - 1], property);
  return copy;
}

const FIELD_MEMBERS =
  'kind definition algorithms kernel ZERO ONE ORDER BITS BYTES p degree basis reduction subfield';
const CURVE_MEMBERS = 'name aliases oid params field order cofactor security lengths utils elgamal';

/** What a user can read. */
function membersOf(value: object): [string, unknown][] {
  if (value instanceof Point) return value.is0() ? [] : Object.entries({ x: value.x, y: value.y });
  const names = value instanceof Field ? FIELD_MEMBERS : value instanceof Curve ? CURVE_MEMBERS : undefined;
  if (!names) return Object.entries(value);
  const isReadable = (name: string): boolean => name !== 'lengths' || Object.hasOwn(value, name);
  return names.split(' ').flatMap((name) => (isReadable(name) ? [[name, (value as Tree)[name]]] : []));
}

/** Equal for equal values, and fixed at the time of the call. */
export function textOf(value: unknown): string {
  if (typeof value === 'function') return 'function';
  if (typeof value !== 'object' || value === null) return `${typeof value} ${String(value)}`;
  if (ArrayBuffer.isView(value)) return `bytes ${(value as Uint8Array).join()}`;
  const members = membersOf(value).filter(([, member]) => member !== undefined);
  return `{${members.map(([key, member]) => `${key}: ${textOf(member)}`).sort()}}`;
}

/** Overwrites all that can be overwritten. */
export function vandalise(value: unknown): void {
  if (typeof value !== 'object' || value === null || value instanceof AbortSignal) return;
  if (value instanceof Uint8Array) return void value.fill(0xa5);
  for (const [key, member] of membersOf(value)) {
    vandalise(member);
    Reflect.set(value, key, 3n);
  }
  if (Array.isArray(value)) Reflect.set(value, 'length', 0);
}

const realm = runInNewContext('({ Uint8Array, Array, Object })');

/** Other forms of the same value. */
export function equivalentsOf(value: unknown): unknown[] {
  if (value instanceof Uint8Array) {
    const shared = new Uint8Array(new SharedArrayBuffer(value.length));
    shared.set(value);
    const inner = Uint8Array.of(1, 1, 1, ...value, 1).subarray(3, -1);
    return [realm.Uint8Array.from(value), Buffer.from(value), shared, inner];
  }
  if (!isContainer(value)) return [];
  const foreign = Object.assign(Array.isArray(value) ? new realm.Array() : new realm.Object(), value);
  const bare = Array.isArray(value) ? [] : [Object.assign(Object.create(null), value)];
  return [foreign, Object.freeze(copyOf(value)), new Proxy(copyOf(value), {}), ...bare];
}

function detachedBytes(): Uint8Array {
  const bytes = new Uint8Array(32);
  structuredClone(bytes.buffer, { transfer: [bytes.buffer] });
  return bytes;
}

export function wrongValues(): Record<string, unknown> {
  const stranger = getCurve('secp112r1');
  return {
    ...{ undefined: undefined, null: null, true: true, symbol: Symbol('wrong'), function: () => 1 },
    ...{ zero: 0, seven: 7, negative: -1, fraction: 1.5, NaN: Number.NaN, huge: 2 ** 53 },
    ...{ 'empty string': '', string: 'constructor', digits: '12' },
    ...{ '0n': 0n, '-1n': -1n, 'long bigint': (1n << 600n) + 1n },
    ...{ object: {}, 'bare object': Object.create(null), 'unknown option': { unknown: 1 } },
    ...{ 'empty array': [], 'array of numbers': [1, 2], holes: new Array(2), sparse: new Array(2 ** 32 - 1) },
    ...{ 'empty bytes': new Uint8Array(0), 'long bytes': new Uint8Array(999).fill(255) },
    ...{
      'detached bytes': detachedBytes(),
      'detached buffer': detachedBytes().buffer,
      words: new Uint16Array(24),
      map: new Map(),
    },
    ...{ 'other point': stranger.Point.BASE, 'other field': stranger.field },
  };
}
