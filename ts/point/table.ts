import type { Group } from '../group/group.js';
import type { Method } from '../method/method.js';
import { type Relocator, Resident } from '../runtime/cache.js';
import { runningTallies, withTallies } from '../runtime/counters.js';
import type { Instance } from '../runtime/instance.js';
import type { Address } from '../runtime/memory.js';

/**
 * A method's table, or the export that builds one of the two for aG + bQ: G's where Q has no table, and that of either
 * point where both have one. See wasm-src/multiply/subgroup.h.
 */
export type TableKind = Method | 'mul_add_table_create' | 'comb_table_create';

/** Neither table for aG + bQ has more points than this. */
const MOST_MUL_ADD_POINTS = 1024;

/**
 * Building this many points of a table takes about a tenth of a multiplication without one. A full cache lets a point
 * do without its table once for each such share of it, so a table that was built in vain adds a tenth at most.
 */
const POINTS_PER_REFUSAL = 32;

const relocate: Relocator = (wasm, table, distance) => wasm.exports.table_relocate(table, distance);

/** A point's lasting table, which the core builds on first use and again whenever its cache has dropped it. */
export class Table {
  readonly #group: Group;
  readonly #resident: Resident;
  readonly #points: number;

  constructor(group: Group, words: Uint32Array, kind: TableKind) {
    const build = (wasm: Instance, [curve]: readonly Address[]): Address => {
      const c = wasm.exports;
      const point = wasm.putWords(words);
      return typeof kind === 'string'
        ? c[kind](curve, point)
        : c.table_create(curve, wasm.putWords(kind.record), point);
    };
    this.#group = group;
    this.#resident = new Resident([group.resident], build, relocate);
    this.#points = typeof kind === 'string' ? MOST_MUL_ADD_POINTS : kind.rows * kind.row_entries;
  }

  /** For a caller that can do without the table: whether to use it. Counts do not depend on the cache. */
  pays(): boolean {
    const { core, pointWords } = this.#group;
    const points = this.#points;
    return (
      runningTallies().length > 0 ||
      core.cache.admits(this.#resident, 4 * pointWords * points, points / POINTS_PER_REFUSAL)
    );
  }

  /** Counts must not depend on earlier calls, so each `count` that uses the table builds it once more. */
  use(): Resident {
    const uncharged = runningTallies().filter((tally) => !tally.tables.has(this));
    if (uncharged.length > 0) {
      const rebuild = (_: unknown, curve: Address, wasm: Instance): Address =>
        this.#resident.build(wasm, [curve]);
      withTallies(uncharged, () => this.#group.call(rebuild, [], { account: 'precomputation' }));
      for (const tally of uncharged) tally.tables.add(this);
    }
    return this.#resident;
  }
}
