// Times workloads against each other. A machine's speed drifts, so they take turns in many short rounds.
import { wrongType } from '../../runtime/checks.js';
import { FieldCurvesError } from '../../runtime/errors.js';
import type { RunOptions, Timing } from '../types.js';
import { median, type Sample, summarize, withoutDrift } from './statistics.js';

export interface Timed {
  /** Does the work `iterations` times, and gives the milliseconds that it took, without any set-up. */
  time(iterations: number): number | Promise<number>;
  /** The number of items in one iteration. Times and counts are for one item. */
  readonly items: number;
  /** Throws unless the work gives the same result as another method. */
  check?(): void;
  /** The part of the usual time that it gets, if it is only a side figure. */
  readonly share?: number;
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
const LEAST_TURNS = { full: 5, quick: 3 };
const LEAST_SLICE = 0.4;
/** A slice spans this many steps of a coarse clock. */
const CLOCK_STEPS = 15;
/** A slice that takes this many times as long as the latest ones was interrupted. */
const INTERRUPTED = 2.5;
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
  knownClockStep ??= Math.min(...Array.from({ length: 5 }, step));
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

/** One workload's slices of time. */
class Lane {
  samples: Sample[] = [];
  /** Milliseconds of work, without what interruptions added. */
  spent = 0;
  private iterations = 1;
  /** The milliseconds of an iteration in the latest slices. */
  private recent: number[] = [];

  constructor(
    private readonly work: Timed,
    private readonly slice: number,
    readonly share: number,
  ) {}

  /**
   * Takes one sample. Each slice sets the length of the next, and is run again if it was too short for the clock or
   * far slower than the two before it. A real slowdown is accepted at its third slice.
   */
  async step(round: number): Promise<void> {
    const { work, slice } = this;
    for (;;) {
      const { iterations } = this;
      const elapsed = await work.time(iterations);
      const atMost = (elapsed + clockStep()) / iterations;
      this.recent = [...this.recent.slice(-2), atMost];
      const best = Math.min(...this.recent);
      this.iterations = Math.ceil(slice / best);
      if (elapsed < slice / 4 || atMost > INTERRUPTED * best) continue;
      this.spent += best * iterations;
      if (round === 0) this.samples = [];
      this.samples.push({ round, time: (1e6 * elapsed) / iterations / work.items });
      return;
    }
  }

  get times(): number[] {
    return this.samples.map((sample) => sample.time);
  }
}

/** Whether the older half of the times is clearly slower than the newer. */
function hasSpedUp(times: readonly number[]): boolean {
  const half = times.length >> 1;
  return half > 2 && summarize(times.slice(0, half)).low > TIER_GAIN * median(times.slice(half));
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
  const lanes = workloads.map((work) => new Lane(relocate ? relocate(work) : work, slice, work.share ?? 1));
  let reported = { at: -Infinity, fraction: 0 };
  const report = (fraction: number): void => {
    if (!onProgress || performance.now() - reported.at < REPORT_EVERY) return;
    reported = { at: performance.now(), fraction: Math.max(reported.fraction, fraction) };
    onProgress({
      fraction: reported.fraction,
      timings: lanes.map(({ times }) => (times.length > 0 ? summarize(times) : undefined)),
    });
  };

  for (const [i, lane] of lanes.entries()) {
    await pace();
    workloads[i].check?.();
    do {
      await pace();
      await lane.step(0);
    } while (lane.spent < WARM_UP_SHARE * budget * lane.share);
    report((WARM_UP_SHARE * (i + 1)) / lanes.length);
  }

  const leastTurns = quick ? LEAST_TURNS.quick : LEAST_TURNS.full;
  const rounds = Math.max(leastTurns, Math.round(((1 - WARM_UP_SHARE) * budget) / slice));
  // Work that outlasts a slice sits out some rounds, so that its turns are spread over all of them.
  const runRounds = async (from: number, to: number): Promise<number[][]> => {
    for (const lane of lanes) lane.spent = 0;
    for (let round = 0; round < rounds; round++) {
      for (const lane of shuffled(lanes)) {
        const turns = round === 0 ? 0 : lane.samples.length;
        if (lane.spent > 1.25 * slice * round * lane.share && turns * rounds > leastTurns * round) continue;
        await pace();
        await lane.step(round);
        report(from + ((to - from) * round) / rounds);
      }
    }
    return withoutDrift(lanes.map((lane) => lane.samples));
  };
  let times = await runRounds(WARM_UP_SHARE, 0.95);
  if (times.some(hasSpedUp)) times = await runRounds(0.95, 1);
  await pace();
  const timings = times.map(summarize);
  onProgress?.({ fraction: 1, timings });
  return timings;
}
