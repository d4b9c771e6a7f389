// What a sweep is made of.
import type { Curve } from '../../curve/curve.js';
import type { Timed } from '../timing/measure.js';
import type { Axis, Series, Sweep, SweepInfo, SweepPoint, Timing } from '../types.js';

export type Timings = readonly (Timing | undefined)[];
export type Conclusion = Pick<Sweep, 'marks' | 'finding'>;

export interface Setting {
  /** Only for a sweep that has a default curve. */
  readonly curve: Curve;
  readonly quick: boolean;
  /** To be awaited between slow steps. */
  pace(): Promise<void>;
}

export interface Experiment {
  readonly workloads: readonly Timed[];
  /** From the timings so far. */
  series(timings: Timings): Series[];
  /** Once every workload has been timed. */
  conclude(series: readonly Series[], timings: Timings): Conclusion;
}

export interface SweepPlan extends SweepInfo {
  readonly x: Axis;
  readonly y: Axis;
  prepare(setting: Setting): Promise<Experiment>;
}

/** One point of a series, whose height is a workload's time. */
export interface Probe {
  readonly series: string;
  readonly x: number;
  readonly label?: string;
  readonly workload: Timed;
}

export function timeAxis(label: string, scale: Axis['scale'] = 'linear'): Axis {
  return { label, unit: 'nanoseconds', scale };
}

export function probing(probes: readonly Probe[], conclude: Experiment['conclude']): Experiment {
  const names = [...new Set(probes.map((probe) => probe.series))];
  const pointsOf = (name: string, timings: Timings): SweepPoint[] =>
    probes.flatMap(({ series, x, label }, i) => {
      const timing = timings[i];
      if (series !== name || !timing) return [];
      return { x, y: timing.median, low: timing.low, high: timing.high, ...(label && { label }) };
    });
  return {
    workloads: probes.map((probe) => probe.workload),
    series: (timings) => names.map((label) => ({ label, points: pointsOf(label, timings) })),
    conclude,
  };
}

export function lowest(points: readonly SweepPoint[]): SweepPoint {
  return points.reduce((best, point) => (point.y < best.y ? point : best));
}

/** The x from which a series stays below another over the same values of x, if it ends below. */
export function staysBelowFrom({ points }: Series, other: Series): number | undefined {
  const lastAbove = points.map((point, i) => point.y >= other.points[i].y).lastIndexOf(true);
  return points[lastAbove + 1]?.x;
}

/** A ratio to two or three figures. */
export function rounded(ratio: number): string {
  return ratio.toFixed(ratio < 2 ? 2 : ratio < 20 ? 1 : 0);
}
