// The public types of the lab's measurements. Results are plain data: they survive JSON and postMessage.

import type { Curve } from '../curve/curve.js';
import type { Security } from '../curve/security.js';
import type { SingleCurve } from '../curve/single-curve.js';
import type { FieldKernel } from '../field/descriptor.js';
import type { FieldElement } from '../field/field.js';
import type { Reduction } from '../field/prime.js';
import type { MethodChoice, MethodOptions } from '../method/method.js';
import type { CoordinatesDefinition, OwnCoordinates, OwnRecoding } from '../method/own.js';
import type { Point } from '../point/point.js';
import type { Counts } from '../runtime/counters.js';

/** A curve or its name. That of a single-curve entry is measured as the named curve, whose module can count. */
export type LabCurve = Curve | SingleCurve | string;

export type FieldOperationName =
  | 'field-add'
  | 'field-sub'
  | 'field-neg'
  | 'field-mul'
  | 'field-sqr'
  | 'field-mul-const'
  | 'field-inv'
  | 'field-inv-batch'
  | 'field-div'
  | 'field-sqrt'
  | 'field-pow'
  | 'field-mul-subfield'
  | 'field-frobenius'
  | 'field-pseudo-inv'
  | 'field-trace'
  | 'field-solve-quadratic'
  | 'subfield-mul'
  | 'subfield-inv';

export type PointOperationName = 'point-add' | 'point-add-mixed' | 'point-double';

export type MultiplyOperationName = 'multiply' | 'multiply-batch' | 'msm';

export type ProtocolOperationName =
  | 'keygen'
  | 'sign'
  | 'verify'
  | 'ecdh'
  | 'mqv'
  | 'elgamal-encrypt'
  | 'elgamal-decrypt'
  | 'keygen-batch'
  | 'sign-batch'
  | 'verify-batch'
  | 'schnorr-sign'
  | 'schnorr-verify'
  | 'schnorr-verify-batch';

export type Operation =
  FieldOperationName | PointOperationName | MultiplyOperationName | ProtocolOperationName;

/** What `listOperations()` gives for each operation. */
export interface OperationInfo {
  readonly name: Operation;
  readonly level: 'field' | 'point' | 'multiply' | 'protocol';
  readonly description: string;
  /** The members of a method that mean something for it. */
  readonly options: readonly MethodOption[];
}

/**
 * How to do an operation. For a field operation, `algorithm` is the field's. `bits` is also the length of the
 * random scalars or exponents. What is left out takes the library's default.
 */
export interface LabMethod extends MethodOptions {
  /** How many times `karatsuba` halves the operands. */
  readonly depth?: number;
  /** Moves a prime field, or a curve over one, to this reduction. */
  readonly reduction?: Reduction;
  /** The number of items in a batch, or of terms in `msm`. Times and counts are for one item. */
  readonly batch?: number;
  /** Where `coordinates` names a user's own system: its definition, so that a saved row can be run again. */
  readonly formulas?: CoordinatesDefinition;
  /** Marks an `algorithm` that is a user's own recoding. A row does not hold its function. */
  readonly recoding?: true;
}

/** A method that may also hold what `defineCoordinates` and `defineRecoding` give, in place of names. */
export interface LabMethodChoice
  extends Omit<LabMethod, 'algorithm' | 'coordinates'>,
    Pick<MethodChoice, 'algorithm' | 'coordinates'> {}

export type MethodOption = Exclude<keyof LabMethod, 'constantTime' | 'fixedBase' | 'formulas' | 'recoding'>;

/** What `listChoices(curve, operation)` gives: every method that the library knows, allowed on the curve or not. */
export interface Choice {
  readonly method: LabMethod;
  readonly label: string;
  /** Why the curve does not allow it. Absent if it does. */
  readonly reason?: string;
  /** The parameters that this method has, such as `window`. */
  readonly parameters: readonly MethodOption[];
  /** Whether `compare` runs it when `methods` is left out. */
  readonly isDefault: boolean;
}

/** What `explain(topic, name)` explains. */
export type Topic = 'algorithm' | 'coordinates' | 'field-algorithm' | 'reduction';

export interface Explanation {
  readonly text: string;
  /** Authors and title. */
  readonly source: string;
}

/** The median of the rounds, and their lower and upper quartiles. */
export interface Timing {
  readonly median: number;
  readonly low: number;
  readonly high: number;
  /** Other load on the machine spoilt it, and again when it was repeated. No conclusion rests on such a time. */
  readonly disturbed?: true;
}

export interface Machine {
  readonly target: 'wasm' | 'native';
  /** Such as `Node 22.3.0` or `Chrome 130`; natively, the compiler. */
  readonly runtime: string;
  /** The operating system and architecture. */
  readonly platform: string;
  readonly cpu?: string;
  /** Of a native build. */
  readonly wordBits?: number;
  readonly compiler?: string;
}

export interface Row {
  readonly curve: string;
  readonly operation: Operation;
  /** With the parameters that were really used. `compare` takes it back. */
  readonly method: LabMethod;
  /** The method in words, or a rival's name. */
  readonly label: string;
  /** For one operation, without building a lasting table. */
  readonly nanoseconds: Timing;
  /** Averages for one operation. A rival is not counted, and has zeros. */
  readonly counts: Counts;
  /** The size of the method's table of points, which lasts if `method.fixedBase`. */
  readonly tableBytes: number;
  readonly constantTime: boolean;
  readonly security: Security;
  /** What ran the field's arithmetic. Absent for rivals, and in results that were saved before rows had it. */
  readonly kernel?: FieldKernel;
  /** The time to build a lasting table. Its counts are `counts.precomputation`. */
  readonly precomputationNanoseconds?: Timing;
  /** The field counts times the measured cost of each field operation. Absent for field operations and rivals. */
  readonly predictedNanoseconds?: number;
  /** Those costs, for each field operation that the method uses. */
  readonly fieldNanoseconds?: Partial<Counts['field']>;
  /** Marks another library's row. */
  readonly rival?: true;
  /** Marks a rival that gave no result to check. It may have done other work, so no finding rests on it. */
  readonly unchecked?: true;
}

/** What `compare` gives, `--json` prints and `readComparison(json)` reads. */
export interface Comparison {
  /** Of this format. Later releases read every earlier one. */
  readonly version: number;
  readonly machine: Machine;
  readonly rows: readonly Row[];
  /**
   * The curves that were asked for but allow none of the methods, if there are any. With `isPartial`, a curve that has
   * rows, but lacks what a user's formula assumes.
   */
  readonly omitted?: readonly {
    readonly curve: string;
    readonly reason: string;
    readonly isPartial?: true;
  }[];
}

/** A sentence or two, in two parts so that the first can be stressed. Together they read on without a space. */
export interface Finding {
  readonly lead: string;
  readonly rest: string;
}

/** What `conclude(comparison)` gives. Every word of it is computed from the rows. */
export interface Conclusion {
  /** The fastest row and why; then, where the rows tell, the fastest on each curve and the price of constant time. */
  readonly findings: readonly Finding[];
  /** What makes the comparison unfair or incomplete. Show these beside the findings. */
  readonly cautions: readonly string[];
}

export interface RunOptions<Progress> {
  /** A sixth of the time, for rougher figures. */
  readonly quick?: boolean;
  /** Aborting rejects with a FieldCurvesError whose code is `ABORTED`. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

export interface CompareProgress {
  /** From 0 to 1. */
  readonly fraction: number;
  /** The checked rows that have a time so far, in their final order. Each call replaces the last. */
  readonly rows: readonly Row[];
}

/** One random input for a rival. It has the members that its operation needs: docs/lab.md lists them. */
export interface RivalInput {
  readonly a: FieldElement;
  readonly b: FieldElement;
  readonly exponent: bigint;
  readonly point: Point;
  readonly other: Point;
  readonly scalar: bigint;
  readonly points: readonly Point[];
  readonly scalars: readonly bigint[];
  readonly message: Uint8Array;
  readonly secretKey: Uint8Array;
  /** Uncompressed. */
  readonly publicKey: Uint8Array;
  readonly signature: Uint8Array;
}

// biome-ignore lint/suspicious/noExplicitAny: the rivals in one list each have types of their own.
type RivalValue = any;

/** Other code that does the same operation, timed in the same interleaved rounds. */
export interface Rival {
  readonly name: string;
  readonly curve: LabCurve;
  /**
   * Does the operation once, or for a promise, until that settles. `index` counts the calls. A rival that has `result` or
   * `prepare` also gets an input.
   */
  readonly run: (index: number, input?: RivalValue) => unknown;
  /** Turns an input into what `run` takes, outside the timing. It may give a promise. */
  readonly prepare?: (input: RivalInput) => unknown;
  /**
   * Turns what `run` gave into a result for the lab to check, outside the timing: an element, a point, `{ x, y }`, bytes
   * or a boolean. It may give a promise. Without it, the row is marked `unchecked`.
   */
  readonly result?: (output: RivalValue) => unknown;
  /** False if left out. */
  readonly constantTime?: boolean;
}

/** For `compare(options)`, and for `toCode(options)`, which writes the call as a program. */
export interface CompareOptions extends RunOptions<CompareProgress> {
  readonly curves: readonly LabCurve[];
  /** `multiply` if left out. */
  readonly operation?: Operation;
  /** Each runs on those of the curves that allow it. A string names an algorithm or coordinates. */
  readonly methods?: readonly (LabMethodChoice | string | OwnCoordinates | OwnRecoding)[];
  readonly rivals?: readonly Rival[];
}

/** For `fastest(curve, operation, options)`, which gives the winning Row. */
export interface FastestOptions extends RunOptions<CompareProgress> {
  /** Whether methods with a lasting table take part. If left out, only for `multiply-batch`. */
  readonly fixedBase?: boolean;
  /** Whether only constant-time methods take part. False if left out. */
  readonly constantTime?: boolean;
}

export type SweepName = 'window' | 'comb' | 'batch' | 'basis' | 'break-even' | 'karatsuba';

/** What `listSweeps()` gives for each sweep. */
export interface SweepInfo {
  readonly name: SweepName;
  readonly title: string;
  readonly description: string;
  /** Absent for a sweep over fields, which takes no curve. */
  readonly defaultCurve?: string;
}

export interface Axis {
  readonly label: string;
  readonly unit?: 'nanoseconds' | 'bytes';
  readonly scale: 'linear' | 'logarithmic';
}

export interface SweepPoint {
  readonly x: number;
  readonly y: number;
  /** The quartiles, where y is a measured time. */
  readonly low?: number;
  readonly high?: number;
  /** As a Timing has it. */
  readonly disturbed?: true;
  /** Such as `h = 4, v = 2`. */
  readonly label?: string;
}

export interface Series {
  readonly label: string;
  readonly points: readonly SweepPoint[];
}

/** What `sweep(options)` gives. `toCsv` takes it, or a Comparison. */
export interface Sweep {
  readonly version: number;
  readonly machine: Machine;
  readonly name: SweepName;
  readonly title: string;
  readonly curve?: string;
  readonly x: Axis;
  readonly y: Axis;
  readonly series: readonly Series[];
  /** Values of x to point out, such as the best window or the measured I/M. */
  readonly marks: readonly { readonly x: number; readonly label: string }[];
  /** What the figures show, in a sentence or two. Empty until the end. */
  readonly finding: string;
}

export interface SweepProgress {
  readonly fraction: number;
  /** The result so far. */
  readonly sweep: Sweep;
}

export interface SweepOptions extends RunOptions<SweepProgress> {
  readonly name: SweepName;
  readonly curve?: LabCurve;
  /** For a sweep on a curve. They replace the default ones, except that `break-even` gains a line for a user's own. */
  readonly coordinates?: string | OwnCoordinates;
  /** `batch` gains a line for it, and in `break-even` it takes the place of signed windows. */
  readonly algorithm?: string | OwnRecoding;
}
