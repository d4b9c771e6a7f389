// What lasts in a module's memory between calls, and what goes when there is too much of it.
//
// The items lie end to end at the bottom of the arena. Past the budget, those that were used longest ago are dropped
// and the others slide down to close the gaps. A field or a curve is full of addresses and cannot slide, so behind a
// gap it is dropped too. That costs little: it is the tables that are large and slow to build.
import { checkInteger } from './checks.js';
import type { Instance } from './instance.js';
import type { Address } from './memory.js';

let budget = 16 * 2 ** 20;
let reserved = 0;

/** An item that is large beside the budget stretches it to this many times its size, so that two fit. */
const STRETCH = 2.5;

/**
 * Dropping goes on down to this share of the budget, so that it is seldom needed. Optional items fill no more than
 * that, so they do not set it off.
 */
const FILL = 7 / 8;

/**
 * Sets how many bytes of tables, curves and fields each Wasm module keeps in this thread, and gives the earlier budget,
 * which at first is 16 MiB. A lower budget frees room for other work, but a module's memory never shrinks.
 */
export function setCacheBudget(bytes: number): number {
  const before = budget;
  budget = checkInteger('the budget in bytes', bytes, 0, 2 ** 31);
  return before;
}

/** Adds to the budget, for work that uses many tables in turn and cannot do without them. A negative number undoes it. */
export function reserveCache(bytes: number): void {
  reserved += bytes;
}

/** Mends the addresses within an item that has moved by `distance` bytes, and is now at `address`. */
export type Relocator = (wasm: Instance, address: Address, distance: number) => void;

/** Where an item is. It does not refer to its resident, so the cache keeps no JavaScript value alive. */
interface Slot {
  /** Undefined once the item is dropped. */
  cache: Cache | undefined;
  address: Address;
  readonly bytes: number;
  readonly relocate: Relocator | undefined;
  lastUse: number;
}

/**
 * Something that lasts in Wasm memory between calls: a field, a curve or a table. It is only a cache of what
 * `build` makes from values in JavaScript, so nothing needs freeing. Its address holds for one call.
 */
export class Resident {
  /** @internal */ slot: Slot | undefined;
  /** @internal How often in a row there was no room for it, and when the first of those times was. */
  refusals = 0;
  /** @internal */ refusedSince = 0;

  /**
   * `build` gets the addresses of `needs`. All the memory that it takes lasts. An item with `relocate` may be moved,
   * and may outlive its needs, so it must not point into them.
   */
  constructor(
    readonly needs: readonly Resident[],
    readonly build: (wasm: Instance, addresses: readonly Address[]) => Address,
    readonly relocate?: Relocator,
  ) {}
}

export class Cache {
  /** Where the items end, and a call's work space starts. */
  top: Address;
  readonly #bottom: Address;
  /** In the order of their addresses. */
  #slots: Slot[] = [];
  #largestBytes = 0;
  #clock = 0;

  constructor(readonly wasm: Instance) {
    this.top = this.#bottom = wasm.exports.reset();
  }

  /** The item's address. It is built if it is not there. */
  resolve(resident: Resident): Address {
    const { needs, relocate } = resident;
    let { slot } = resident;
    if (slot?.cache !== this) {
      const addresses = needs.map((need) => this.resolve(need));
      const address = resident.build(this.wasm, addresses);
      const bytes = this.wasm.exports.mark() - this.top;
      slot = resident.slot = { cache: this, address, bytes, relocate, lastUse: 0 };
      this.#append(slot);
    } else if (!relocate) {
      // It points into its needs, so this is a use of them too.
      for (const need of needs) this.resolve(need);
    }
    slot.lastUse = ++this.#clock;
    return slot.address;
  }

  /**
   * Whether an item that the caller can do without is there, or is worth building. In a full cache it is worth it only
   * if enough of the others lay idle while it was asked for `patience` times. So more items than fit, used in turn,
   * do not push each other out: those that are in stay in.
   */
  admits(resident: Resident, bytes: number, patience: number): boolean {
    let excess = this.top - this.#bottom + bytes - FILL * this.#limit(bytes);
    if (resident.slot?.cache !== this && excess > 0) {
      if (resident.refusals++ === 0) resident.refusedSince = this.#clock;
      if (resident.refusals < patience) return false;
      for (const slot of this.#slots) if (slot.lastUse <= resident.refusedSince) excess -= slot.bytes;
    } else {
      excess = 0;
    }
    resident.refusals = 0;
    return excess <= 0;
  }

  /** Comes back within the budget. This changes addresses, so it runs between calls. */
  trim(): void {
    const limit = this.#limit(0);
    let used = this.top - this.#bottom;
    if (used <= limit) return;
    const slots = this.#slots;
    for (const slot of [...slots].sort((a, b) => a.lastUse - b.lastUse)) {
      if (used <= FILL * limit) break;
      slot.cache = undefined;
      used -= slot.bytes;
    }
    const { wasm } = this;
    const memory = new Uint8Array(wasm.memory.buffer);
    let from = this.#bottom;
    [this.top, this.#slots, this.#largestBytes] = [from, [], 0];
    for (const slot of slots) {
      const distance = this.top - from;
      if (distance && !slot.relocate) slot.cache = undefined;
      if (slot.cache) {
        memory.copyWithin(this.top, from, from + slot.bytes);
        slot.address += distance;
        slot.relocate?.(wasm, slot.address, distance);
        this.#append(slot);
      }
      from += slot.bytes;
    }
    wasm.exports.release(this.top);
  }

  #append(slot: Slot): void {
    this.#slots.push(slot);
    this.top += slot.bytes;
    this.#largestBytes = Math.max(this.#largestBytes, slot.bytes);
  }

  /** The budget, if an item of `bytes` were there too. */
  #limit(bytes: number): number {
    return Math.max(budget + reserved, STRETCH * Math.max(bytes, this.#largestBytes));
  }
}
