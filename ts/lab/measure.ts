// Times workloads against each other. A machine's speed drifts, so they take turns in many short rounds.
import { wrongType } from '../runtime/checks.js';
import type { Counts } from '../runtime/counters.js';
import { FieldCurvesError } from '../runtime/errors.js';
import type { RunOptions, Timing } from './types.js';

export interface Timed {
  /** Does the work `iterations` times, and gives the milliseconds that it took, without any set-up. */
  time(iterations: number): number | Promise<number>;
  /** The number of items in one iteration. Times and counts are for one item. */
  readonly items: number;
  /** Throws unless the work gives the same result as another method. */
  check?(): void;
}

/** Work on random inputs. Making one checks its options; its inputs are made on first use. */
export interface Workload extends Timed {
  /** Averages over the inputs that are timed. */
  counts(): Counts;
}

export interface MeasureProgress {
  readonly fraction: number;
  /** In nanoseconds, for the workloads that have been checked and timed so far. */
  readonly timings: readonly (Timing | undefined)[];
}

export interface MeasureOptions extends RunOptions<MeasureProgress> {
  /** The milliseconds to spend on each workload, in place of what `quick` implies. */
  readonly budget?: number;
  /** Gives what to time in a workload's place, such as the same work in the native build. */
  readonly relocate?: (workload: Timed) => Timed;
}

const BUDGET = { full: 150, quick: 25 };
const WARM_UP_SHARE = 0.2;
const LEAST_ROUNDS = 5;
const LEAST_SLICE = 0.4;
/** A slice spans this many steps of a coarse clock. */
const CLOCK_STEPS = 15;
const PAUSE_EVERY = 25;
const REPORT_EVERY = 120;
/** Code that gets this much faster in the course of the rounds was still being compiled in the first ones. */
const TIER_GAIN = 1.25;

let knownClockStep: number | undefined;

function clockStep(): number {
  const step = (): number => {
    const start = performance.now();
    let now = start;
    while (now === start) now = performance.now();
    return now - start;
  };
  knownClockStep ??= Math.min(step(), step(), step());
  return knownClockStep;
}

/** Lets the event loop turn, without the delay that browsers put on timers. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    if (typeof setImmediate === 'function') return void setImmediate(resolve);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(0);
  });
}

/** Long work awaits the function that this gives between its steps: it yields now and then, and throws on abort. */
export function pacer(signal: AbortSignal | undefined): () => Promise<void> {
  let last = -Infinity;
  return async () => {
    if (performance.now() - last > PAUSE_EVERY) {
      await nextTask();
      last = performance.now();
    }
    if (signal?.aborted)
      throw new FieldCurvesError('ABORTED', 'the measurement was stopped', { cause: signal.reason });
  };
}

export const RUN_OPTIONS = ['quick', 'signal', 'onProgress'] as const;

export function checkRunOptions({ quick, signal, onProgress }: RunOptions<never>): void {
  if (quick !== undefined && typeof quick !== 'boolean') throw wrongType('quick', 'true or false', quick);
  if (signal !== undefined && typeof signal?.aborted !== 'boolean')
    throw wrongType('signal', 'an AbortSignal', signal);
  if (onProgress !== undefined && typeof onProgress !== 'function')
    throw wrongType('onProgress', 'a function', onProgress);
}

function quantile(sorted: readonly number[], fraction: number): number {
  const place = fraction * (sorted.length - 1);
  const below = Math.floor(place);
  return sorted[below] + (place - below) * (sorted[Math.ceil(place)] - sorted[below]);
}

function summarize(samples: readonly number[]): Timing {
  const sorted = [...samples].sort((a, b) => a - b);
  const [low, median, high] = [0.25, 0.5, 0.75].map((part) => Number(quantile(sorted, part).toPrecision(5)));
  return { median, low, high };
}

/** One workload's slices of time. */
class Lane {
  private iterations = 1;
  /** Nanoseconds for an item. */
  samples: number[] = [];
  spent = 0;

  constructor(
    private readonly work: Timed,
    private readonly slice: number,
  ) {}

  /** Runs one slice, and fits the length of the next. One that is too short for the clock is run again. */
  async step(): Promise<void> {
    for (;;) {
      const { iterations } = this;
      const elapsed = await this.work.time(iterations);
      this.spent += elapsed;
      const isLongEnough = elapsed >= this.slice / 2;
      if (!isLongEnough || elapsed > 3 * this.slice)
        this.iterations = Math.ceil(iterations * Math.min(8, this.slice / elapsed));
      if (isLongEnough) return void this.samples.push((1e6 * elapsed) / iterations / this.work.items);
    }
  }

  /** Whether the older half of the samples is clearly slower than the newer. */
  get hasSpedUp(): boolean {
    const half = this.samples.length >> 1;
    return (
      half > 0 &&
      Math.min(...this.samples.slice(0, half)) > TIER_GAIN * summarize(this.samples.slice(half)).median
    );
  }

  get timing(): Timing | undefined {
    return this.samples.length > 0 ? summarize(this.samples) : undefined;
  }
}

function shuffled<T>(items: readonly T[]): T[] {
  const keyed = items.map((item) => ({ item, key: Math.random() }));
  return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
}

/** The time for one item of each workload, in nanoseconds. */
export async function measure(workloads: readonly Timed[], options: MeasureOptions = {}): Promise<Timing[]> {
  const { quick, budget = quick ? BUDGET.quick : BUDGET.full, onProgress, relocate } = options;
  const pace = pacer(options.signal);
  const slice = Math.max(LEAST_SLICE, CLOCK_STEPS * clockStep());
  const lanes = workloads.map((work) => new Lane(relocate ? relocate(work) : work, slice));
  let reported = { at: -Infinity, fraction: 0 };
  const report = (fraction: number): void => {
    if (!onProgress || (fraction < 1 && performance.now() - reported.at < REPORT_EVERY)) return;
    reported = { at: performance.now(), fraction: Math.max(reported.fraction, fraction) };
    onProgress({ fraction: reported.fraction, timings: lanes.map((lane) => lane.timing) });
  };

  for (const [i, lane] of lanes.entries()) {
    await pace();
    workloads[i].check?.();
    do {
      await pace();
      await lane.step();
      lane.samples = lane.samples.slice(-1);
    } while (lane.spent < WARM_UP_SHARE * budget);
    report((WARM_UP_SHARE * (i + 1)) / lanes.length);
  }

  const rounds = Math.max(LEAST_ROUNDS, Math.round(((1 - WARM_UP_SHARE) * budget) / slice));
  // Work that outlasts a slice sits out some rounds, so that its turns are spread over all of them.
  const runRounds = async (from: number, to: number): Promise<void> => {
    for (const lane of lanes) lane.spent = 0;
    for (let round = 0; round < rounds; round++) {
      for (const lane of shuffled(lanes)) {
        const turns = round === 0 ? 0 : lane.samples.length;
        if (lane.spent > 1.5 * slice * round && turns * rounds > LEAST_ROUNDS * round) continue;
        await pace();
        await lane.step();
        if (round === 0) lane.samples = lane.samples.slice(-1);
        report(from + ((to - from) * round) / rounds);
      }
    }
  };
  await runRounds(WARM_UP_SHARE, 0.95);
  if (lanes.some((lane) => lane.hasSpedUp)) await runRounds(0.95, 1);
  await pace();
  report(1);
  return lanes.map((lane) => lane.timing as Timing);
}
