// Does the counting and timing that a table's plan asks for, and keeps the results for the rest of the run.
import type { Curve } from '../../curve/curve.js';
import { type MeasureOptions, measure, pacer } from '../timing/measure.js';
import { workloadFor } from '../workloads/operations.js';
import type { Cost } from './costs.js';
import type { Census, Count, Duration, Quantity, Ratio, Subject, Work } from './plan.js';
import { mean, quotient, sum } from './spread.js';
import type { Spread } from './types.js';

export interface Reading {
  readonly measured: Spread;
  readonly nanoseconds?: Spread;
}

/** Times from the same interleaved rounds, by `workKey`. Only such times may be divided. */
type Heat = Map<string, Spread | undefined>;

const workKey = ({ subject, operation, method }: Work): string =>
  `${subject.name} ${operation} ${JSON.stringify(method)}`;

const censusKey = ({ subject, name }: Census): string => `${subject.name} ${name}`;

const workOf = ({ of, over }: Ratio): Work[] => [...of.ways, ...over.ways].flat();

/** The smallest groups of work that keep both sides of every ratio together. */
function groupWork(ratios: readonly Ratio[]): Map<string, Work>[] {
  let groups: Map<string, Work>[] = [];
  for (const ratio of ratios) {
    const own = workOf(ratio).map((work) => [workKey(work), work] as const);
    const linked = groups.filter((group) => own.some(([key]) => group.has(key)));
    const merged = new Map([...linked.flatMap((group) => [...group]), ...own]);
    groups = [...groups.filter((group) => !linked.includes(group)), merged];
  }
  return groups;
}

function durationIn(heat: Heat, { ways }: Duration): Spread | undefined {
  const times = ways.map((way) => way.map((work) => heat.get(workKey(work))));
  if (times.flat().includes(undefined)) return undefined;
  return (times as Spread[][]).map(sum).sort((a, b) => a.median - b.median)[0];
}

export class Bench {
  private readonly curves = new Map<string, Curve>();
  private readonly costs = new Map<string, Cost[]>();
  private readonly heats: Heat[] = [];
  /** The heat of each piece of work in the table at hand. */
  private readonly current = new Map<string, Heat>();
  private readonly pace: () => Promise<void>;

  constructor(private readonly options: Omit<MeasureOptions, 'onProgress'>) {
    this.pace = pacer(options.signal);
  }

  /** Starts a new table. Calls `onChange` whenever `read` has more to give. */
  async run(quantities: readonly Quantity[], onChange: () => void): Promise<void> {
    await this.pace();
    this.current.clear();
    for (const quantity of quantities) {
      for (const census of quantity.kind === 'count' ? quantity.censuses : []) {
        if (this.costs.has(censusKey(census))) continue;
        await this.pace();
        this.costs.set(censusKey(census), census.take(this.curve(census.subject)));
        onChange();
      }
    }
    for (const group of groupWork(quantities.filter((quantity) => quantity.kind === 'ratio')))
      await this.time(group, onChange);
  }

  read(quantity: Quantity): Reading | undefined {
    return quantity.kind === 'count' ? this.readCount(quantity) : this.readRatio(quantity);
  }

  private curve(subject: Subject): Curve {
    const curve = this.curves.get(subject.name) ?? subject.make();
    this.curves.set(subject.name, curve);
    return curve;
  }

  private async time(group: Map<string, Work>, onChange: () => void): Promise<void> {
    const keys = [...group.keys()];
    const earlier = this.heats.find((heat) => keys.every((key) => heat.has(key)));
    const heat: Heat = earlier ?? new Map();
    for (const key of keys) this.current.set(key, heat);
    if (earlier) return;
    const workloads = [];
    for (const { subject, operation, method } of group.values()) {
      await this.pace();
      workloads.push(workloadFor(this.curve(subject), operation, method));
    }
    const record = (timings: readonly (Spread | undefined)[]): void => {
      for (const [i, key] of keys.entries()) heat.set(key, timings[i]);
      onChange();
    };
    record(await measure(workloads, { ...this.options, onProgress: ({ timings }) => record(timings) }));
    this.heats.push(heat);
  }

  private readCount({ censuses, value }: Count): Reading | undefined {
    const taken = censuses.map((census) => this.costs.get(censusKey(census)));
    if (taken.includes(undefined)) return undefined;
    const lists = taken as Cost[][];
    return { measured: mean(lists[0].map((_, i) => value(...lists.map((costs) => costs[i])))) };
  }

  private readRatio(ratio: Ratio): Reading | undefined {
    const heat = this.current.get(workKey(ratio.of.ways[0][0]));
    const [of, over] = [ratio.of, ratio.over].map((duration) => heat && durationIn(heat, duration));
    if (!of || !over) return undefined;
    const isSame = JSON.stringify(ratio.of.ways) === JSON.stringify(ratio.over.ways);
    return { measured: isSame ? mean([1]) : quotient(of, over), nanoseconds: of };
  }
}
