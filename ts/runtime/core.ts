import { type Account, runningTallies } from './counters.js';
import { FieldCurvesError } from './errors.js';
import { Instance } from './instance.js';
import type { Address } from './memory.js';

export type Family = 'prime' | 'extension' | 'binary';

/**
 * When lasting memory passes a budget, all of it is dropped and rebuilt on demand. Large items have a budget of
 * their own, in which two tables of the largest size can be used in turn.
 */
const SMALL_BUDGET = 16 * 2 ** 20;
const LARGE_BUDGET = 160 * 2 ** 20;
const LARGE_ITEM = 6 * 2 ** 20;

/**
 * Something that lasts in Wasm memory between calls: a field, a curve or a table. It is only a cache of what
 * `build` makes from values in JavaScript, so nothing needs freeing.
 */
export class Resident {
  /** @internal */ generation = -1;
  /** @internal */ address: Address = 0;

  /** `build` gets the addresses of `needs`. All the memory that it takes lasts. */
  constructor(
    readonly needs: readonly Resident[],
    readonly build: (wasm: Instance, addresses: readonly Address[]) => Address,
  ) {}
}

export interface CallOptions {
  /** For a call that handles secrets: the size in words of the largest element that it works on. */
  readonly wipe?: number;
  readonly account?: Account;
}

function trapped(cause: Error): FieldCurvesError {
  const message = `the core stopped, probably for lack of memory: ${cause.message}`;
  return new FieldCurvesError('INTERNAL', message, { cause });
}

/** One Wasm module, compiled on first use: that of a field family, or that of a single curve. */
export class Core {
  private module: WebAssembly.Module | undefined;
  private instance: Instance | undefined;
  private generation = 0;
  private start: Address = 0;
  private largeBytes = 0;
  private busy = false;

  constructor(
    readonly name: string,
    private readonly compile: () => WebAssembly.Module,
  ) {}

  /**
   * Runs `body` with the addresses of `residents`, and then releases the memory that it took. `body` must not
   * start another call, and so must not run a user's code: check and copy arguments first.
   */
  call<T>(
    residents: readonly Resident[],
    body: (wasm: Instance, addresses: readonly Address[]) => T,
    options?: CallOptions,
  ): T {
    if (this.busy) throw new FieldCurvesError('INTERNAL', 'a call into the core started inside another');
    const wasm = this.ready();
    this.busy = true;
    try {
      const addresses = residents.map((resident) => this.resolve(wasm, resident));
      const mark = wasm.exports.mark();
      try {
        return body(wasm, addresses);
      } finally {
        this.finish(wasm, mark, options);
      }
    } catch (error) {
      if (error instanceof FieldCurvesError) throw error;
      // A trap or an overflow of the engine's stack abandons the core's frames, which no later wipe would reach. So the
      // next call gets a new instance. This is inline because there may be no room to compile another function.
      this.instance = undefined;
      if (options?.wipe) new Uint8Array(wasm.memory.buffer).fill(0);
      throw error instanceof WebAssembly.RuntimeError ? trapped(error) : error;
    } finally {
      this.busy = false;
    }
  }

  /** The module, which workers can share. */
  compiled(): WebAssembly.Module {
    this.module ??= this.compile();
    return this.module;
  }

  private ready(): Instance {
    if (this.instance && this.largeBytes <= LARGE_BUDGET) {
      if (this.instance.exports.mark() - this.start - this.largeBytes <= SMALL_BUDGET) return this.instance;
    }
    this.instance ??= new Instance(this.compiled());
    this.start = this.instance.exports.reset();
    this.largeBytes = 0;
    this.generation++;
    return this.instance;
  }

  private resolve(wasm: Instance, resident: Resident): Address {
    if (resident.generation !== this.generation) {
      const addresses = resident.needs.map((need) => this.resolve(wasm, need));
      const before = wasm.exports.mark();
      resident.address = resident.build(wasm, addresses);
      resident.generation = this.generation;
      const bytes = wasm.exports.mark() - before;
      if (bytes > LARGE_ITEM) this.largeBytes += bytes;
    }
    return resident.address;
  }

  private finish(wasm: Instance, mark: Address, options: CallOptions | undefined): void {
    if (options?.wipe) wasm.exports.wipe(mark, options.wipe);
    else wasm.exports.release(mark);
    const tallies = runningTallies();
    if (tallies.length === 0) return;
    const values = wasm.drainCounters();
    for (const tally of tallies) tally.add(values, options?.account ?? 'online');
  }
}
