import type { Group } from '../group/group.js';
import type { CombShape, Method } from '../method/method.js';
import type { Resident } from '../runtime/core.js';
import { Table } from './table.js';

const MOST_TABLES = 64;

/** What stands behind a Point: its words in the core's form, and what has been learnt or built for it. */
export class Multiplicand {
  private tables: Map<string, Table> | undefined;

  /** A point with a `comb` is a fixed point: its default methods use lasting tables. */
  constructor(
    readonly group: Group,
    readonly words: Uint32Array,
    public knownInSubgroup: boolean | undefined,
    readonly comb?: CombShape,
  ) {
    if (group.cofactor === 1n) this.knownInSubgroup = true;
  }

  get isInfinite(): boolean {
    return this.words[0] !== 0;
  }

  /** Variable-time. The order must be known. */
  inSubgroup(): boolean {
    this.knownInSubgroup ??= this.group.call(
      (c, curve, wasm) => c.point_in_subgroup(curve, wasm.putWords(this.words)) !== 0,
      [],
      { wipe: this.group.field.descriptor.words },
    );
    return this.knownInSubgroup;
  }

  /** False also where finding out would cost a multiplication. */
  evidentlyInSubgroup(): boolean {
    if (this.group.order === undefined) return false;
    return this.knownInSubgroup ?? (this.group.hasQuickSubgroupTest && this.inSubgroup());
  }

  /** The lasting table for a method, or without one for aG + bQ. */
  table(method?: Method): Resident {
    const key = method?.key ?? '';
    this.tables ??= new Map();
    let table = this.tables.get(key);
    if (!table) {
      if (this.tables.size >= MOST_TABLES) this.tables.clear();
      table = new Table(this.group, this.words, method);
      this.tables.set(key, table);
    }
    return table.use();
  }
}
