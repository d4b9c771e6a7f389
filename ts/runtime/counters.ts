// Gathers the core's counters while `count` runs.

export interface OperationCounts {
  point: { add: number; double: number };
  field: {
    mul: number;
    sqr: number;
    inv: number;
    add: number;
    mulConst: number;
    mulSubfield: number;
    frobenius: number;
    pseudoInv: number;
  };
  subfield: { mul: number; reduce: number; inv: number };
}

/** The online cost, and apart from it the cost of the lasting tables that were used. */
export interface Counts extends OperationCounts {
  precomputation: OperationCounts;
}

/** Where a call's counts go. `subfield` is for a prime field that is used as an extension's subfield. */
export type Account = 'online' | 'precomputation' | 'subfield';

/** The length of `counters` in wasm-src/field/counting.h. */
export const COUNTERS = 13;

/** One running `count`. */
export class Tally {
  readonly online = new Float64Array(COUNTERS);
  readonly precomputation = new Float64Array(COUNTERS);
  /** The tables whose building has been charged to it. */
  readonly tables = new Set<object>();

  add(values: ArrayLike<number>, account: Account): void {
    const totals = account === 'precomputation' ? this.precomputation : this.online;
    const moved = account === 'subfield' ? asSubfieldWork(values) : values;
    for (let i = 0; i < COUNTERS; i++) totals[i] += moved[i];
  }

  read(): Counts {
    return { ...named(this.online), precomputation: named(this.precomputation) };
  }
}

function named(values: ArrayLike<number>): OperationCounts {
  const [pointAdd, double, mul, sqr, inv, add, mulConst, mulSubfield, frobenius, pseudoInv, ...subfield] =
    Array.from(values);
  return {
    point: { add: pointAdd, double },
    field: { mul, sqr, inv, add, mulConst, mulSubfield, frobenius, pseudoInv },
    subfield: { mul: subfield[0], reduce: subfield[1], inv: subfield[2] },
  };
}

function asSubfieldWork(values: ArrayLike<number>): number[] {
  const { mul, sqr, mulConst, inv } = named(values).field;
  const products = mul + sqr + mulConst;
  return [...new Array<number>(COUNTERS - 3).fill(0), products, products, inv];
}

let running: readonly Tally[] = [];

/** The tallies that are counting now, outermost first. */
export function runningTallies(): readonly Tally[] {
  return running;
}

/** Runs `body` with just these tallies counting. */
export function withTallies<T>(tallies: readonly Tally[], body: () => T): T {
  const before = running;
  running = tallies;
  try {
    return body();
  } finally {
    running = before;
  }
}

/** For validation and changes of representation, which counts leave out. */
export function uncounted<T>(body: () => T): T {
  return running.length === 0 ? body() : withTallies([], body);
}
