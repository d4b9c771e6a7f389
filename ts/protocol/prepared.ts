// Public keys that are used many times.
//
// A prepared key is a copy of the key's bytes, so it goes wherever those do. Beside it the library remembers the
// validated point, which owns the tables.
import { type GeneratorTable, tableKind } from '../point/generator.js';
import type { Multiplicand } from '../point/multiplicand.js';
import type { Bytes } from './bytes.js';
import type { Peer } from './domain.js';

interface Preparation {
  /** What validated the key. Another curve or scheme sees only the bytes. */
  readonly scheme: object;
  /** The bytes as they were, since the caller can write to theirs. */
  readonly original: Uint8Array;
  readonly point: Multiplicand;
}

const preparations = /* @__PURE__ */ new WeakMap<Uint8Array, Preparation>();

/** The point of a key that `scheme` has prepared and that has not been changed since. */
export function preparedPoint(scheme: object, key: Uint8Array): Multiplicand | undefined {
  const known = preparations.get(key);
  if (known?.scheme !== scheme || known.original.length !== key.length) return undefined;
  return known.original.every((byte, i) => byte === key[i]) ? known.point : undefined;
}

/** `validate` gives the key's point, or throws. A key that was prepared before keeps its tables. */
export function prepare(scheme: object, key: Uint8Array, validate: (key: Uint8Array) => Multiplicand): Bytes {
  const original = new Uint8Array(key);
  const prepared = original.slice();
  preparations.set(prepared, { scheme, original, point: preparedPoint(scheme, key) ?? validate(original) });
  return prepared;
}

/** A prepared key's point, with its lasting table of this kind unless the cache is full of tables that are in use. */
export function asPeer(point: Multiplicand, name: GeneratorTable): Peer {
  const kind = tableKind(point.group, name);
  return { point, table: point.tablePays(kind) ? point.table(kind) : undefined };
}

/** The places in `keys` at which each distinct key stands. Keys of more than `mostBytes` bytes are left out. */
export function placesByKey(keys: readonly Uint8Array[], mostBytes: number): Iterable<number[]> {
  const places = new Map<string, number[]>();
  keys.forEach((key, i) => {
    if (key.length > mostBytes) return;
    const text = String.fromCharCode.apply(null, key as unknown as number[]);
    if (!places.get(text)?.push(i)) places.set(text, [i]);
  });
  return places.values();
}
