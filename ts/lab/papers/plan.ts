// How a paper says what to measure. A plan is a description: making one defines no curve and runs nothing.
import type { Curve } from '../../curve/curve.js';
import type { LabMethod, Operation } from '../types.js';
import type { Cost } from './costs.js';
import type { PaperResult, TableListing } from './types.js';

/** A curve with its field's algorithms. Equal names mean equal curves. */
export interface Subject {
  readonly name: string;
  make(): Curve;
}

export interface Work {
  readonly subject: Subject;
  readonly operation: Operation;
  readonly method: LabMethod;
}

/** The time of the quickest of some ways, each of which is a sequence of work. */
export interface Duration {
  readonly ways: readonly (readonly Work[])[];
  /** The paper's time, in nanoseconds. */
  readonly printed?: number;
  readonly fitted?: true;
}

/** Counted runs of some code. Equal names mean equal runs. */
export interface Census {
  readonly subject: Subject;
  readonly name: string;
  /** One cost if it is exact; otherwise independent averages, as many as any other such census has. */
  take(curve: Curve): Cost[];
}

export interface Ratio {
  readonly kind: 'ratio';
  readonly of: Duration;
  readonly over: Duration;
  readonly printed?: number;
  readonly corrected?: number;
}

export interface Count {
  readonly kind: 'count';
  readonly censuses: readonly Census[];
  /** Takes one cost from each census. */
  value(...costs: Cost[]): number;
  readonly printed?: number;
  readonly corrected?: number;
}

export type Quantity = Ratio | Count;

export interface RowPlan {
  readonly label: string;
  /** A bare number is a printed ratio that the library cannot measure. */
  readonly cells: readonly (Quantity | number | null)[];
  /** A quick run does not measure it, so no claim may rest on it. */
  readonly skippedIfQuick?: boolean;
}

export interface ClaimPlan {
  readonly id: string;
  readonly statement: string;
  /** The range in which every figure must lie. */
  readonly atLeast?: number;
  readonly atMost?: number;
  readonly figures: readonly (readonly [label: string, quantity: Quantity])[];
  readonly cause: string;
}

export interface TablePlan {
  readonly heading: string;
  readonly columns: readonly string[];
  readonly rows: readonly RowPlan[];
  readonly notes: readonly string[];
  /** Tables that differ only in the paper's machine repeat their claims; a run keeps the first. */
  readonly claims?: readonly ClaimPlan[];
}

export interface PaperPlan extends Omit<PaperResult, 'tables' | 'claims'> {
  readonly tables: readonly (TableListing & { plan(): TablePlan })[];
}

/** In nanoseconds. */
export const MICROSECONDS = 1e3;
export const MILLISECONDS = 1e6;
export const SECONDS = 1e9;

/** The papers' code takes variable time, so a field inverts in variable time, whatever its algorithm allows. */
export function time(subject: Subject, operation: Operation, given: LabMethod = {}): Duration {
  const method = operation === 'field-inv' ? { ...given, constantTime: false } : given;
  return { ways: [[{ subject, operation, method }]] };
}

/** With the paper's time, if it has one. */
export function printedAs(duration: Duration, figure: number | undefined, unit: number): Duration {
  return figure === undefined || Number.isNaN(figure) ? duration : { ...duration, printed: figure * unit };
}

/** One after another. Each must have a single way. */
export function inTurn(...steps: Duration[]): Duration {
  return { ways: [steps.flatMap((step) => step.ways[0])] };
}

export function quickest(...rivals: Duration[]): Duration {
  const printed = Math.min(...rivals.map((rival) => rival.printed ?? Number.NaN));
  return printedAs({ ways: rivals.flatMap((rival) => rival.ways) }, printed, 1);
}

/** The printed ratio is that of the printed times, unless it is given. */
export function ratio(of: Duration, over: Duration, printed?: number): Ratio {
  return {
    kind: 'ratio',
    of,
    over,
    printed: printed ?? (of.printed && over.printed && of.printed / over.printed),
  };
}

/** `corrected` is kept only if it differs. */
export function counted(census: Census, value: Count['value'], printed?: number, corrected?: number): Count {
  return {
    kind: 'count',
    censuses: [census],
    value,
    printed,
    corrected: corrected === printed ? undefined : corrected,
  };
}

/** The rows of a printed table. A dash, for a figure that is absent or cannot be read, gives NaN. */
export function grid(text: string): number[][] {
  return text
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/).map(Number));
}
