import type { Group } from '../group/group.js';
import type { Method } from '../method/method.js';
import { Resident } from '../runtime/core.js';
import { runningTallies, withTallies } from '../runtime/counters.js';
import type { Instance } from '../runtime/instance.js';
import type { Address } from '../runtime/memory.js';

/** A point's lasting table, which the core builds on first use and again whenever its cache has dropped it. */
export class Table {
  private readonly resident: Resident;

  /** Without a method, it is the table for aG + bQ. */
  constructor(
    private readonly group: Group,
    private readonly point: Uint32Array,
    private readonly method?: Method,
  ) {
    this.resident = new Resident([group.resident], (wasm, [curve]) => this.build(wasm, curve));
  }

  private build(wasm: Instance, curve: Address): Address {
    const c = wasm.exports;
    const point = wasm.putWords(this.point);
    if (!this.method) return c.mul_add_table_create(curve, point);
    return c.table_create(curve, wasm.putWords(this.method.record), point);
  }

  /** Counts must not depend on earlier calls, so each `count` that uses the table builds it once more. */
  use(): Resident {
    const uncharged = runningTallies().filter((tally) => !tally.tables.has(this));
    if (uncharged.length > 0) {
      const rebuild = (_: unknown, curve: Address, wasm: Instance): Address => this.build(wasm, curve);
      withTallies(uncharged, () => this.group.call(rebuild, [], { account: 'precomputation' }));
      for (const tally of uncharged) tally.tables.add(this);
    }
    return this.resident;
  }
}
