// Gathers the core's counters while `count` runs.
import {
  COUNT_ADD,
  COUNT_FROBENIUS,
  COUNT_INV,
  COUNT_MUL,
  COUNT_MUL_CONST,
  COUNT_MUL_SUBFIELD,
  COUNT_POINT_ADD,
  COUNT_POINT_DOUBLE,
  COUNT_PSEUDO_INV,
  COUNT_SQR,
  COUNT_SUBFIELD_INV,
  COUNT_SUBFIELD_MUL,
  COUNT_SUBFIELD_REDUCE,
  COUNTERS,
} from './generated/boundary.js';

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
  return {
    point: { add: values[COUNT_POINT_ADD], double: values[COUNT_POINT_DOUBLE] },
    field: {
      mul: values[COUNT_MUL],
      sqr: values[COUNT_SQR],
      inv: values[COUNT_INV],
      add: values[COUNT_ADD],
      mulConst: values[COUNT_MUL_CONST],
      mulSubfield: values[COUNT_MUL_SUBFIELD],
      frobenius: values[COUNT_FROBENIUS],
      pseudoInv: values[COUNT_PSEUDO_INV],
    },
    subfield: {
      mul: values[COUNT_SUBFIELD_MUL],
      reduce: values[COUNT_SUBFIELD_REDUCE],
      inv: values[COUNT_SUBFIELD_INV],
    },
  };
}

function asSubfieldWork(values: ArrayLike<number>): Float64Array {
  const moved = new Float64Array(COUNTERS);
  moved[COUNT_SUBFIELD_MUL] = values[COUNT_MUL] + values[COUNT_SQR] + values[COUNT_MUL_CONST];
  moved[COUNT_SUBFIELD_REDUCE] = moved[COUNT_SUBFIELD_MUL];
  moved[COUNT_SUBFIELD_INV] = values[COUNT_INV];
  return moved;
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
