// What `reproduce` gives. It is plain data (it survives JSON and postMessage) and can be shown without knowing any paper.
import type { Machine, RunOptions } from '../types.js';

export type PaperName = 'lim-hwang-fields' | 'lim-hwang-precomputation' | 'smart' | 'li' | 'hoshino';

export interface TableListing {
  /** The value of the `table` option: the paper's number ('7', '5.3'), or a word where it has none ('ladder'). */
  readonly table: string;
  readonly title: string;
}

export interface PaperListing {
  /** The value of the `paper` option. */
  readonly paper: PaperName;
  readonly authors: string;
  readonly title: string;
  readonly year: number;
  readonly tables: readonly TableListing[];
}

/** A time has its quartiles, and an average count two standard errors either way. An exact count has no spread. */
export interface Spread {
  readonly median: number;
  readonly low: number;
  readonly high: number;
  /** Other load on the machine spoilt a time in it. It decides no verdict, and is not shown as a figure. */
  readonly disturbed?: true;
}

export interface Cell {
  /** A count compares directly. A ratio is one time over another; the column or the table's notes say which. */
  readonly kind: 'count' | 'ratio';
  /** Absent where the paper gives no figure, or none that can be read. */
  readonly printed?: number;
  /** Present where the printed figure is wrong. */
  readonly corrected?: number;
  /** The paper did not measure the printed figure, but read it off a fitted curve. */
  readonly fitted?: true;
  /** Absent while the table is still filling, and where a quick run leaves the cell out. */
  readonly measured?: Spread;
  /** For a ratio: the paper's time, and the time here, of the numerator. */
  readonly printedNanoseconds?: number;
  readonly nanoseconds?: Spread;
}

export interface Row {
  readonly label: string;
  /** One for each column; null where the table has a gap. */
  readonly cells: readonly (Cell | null)[];
}

export interface Table extends TableListing {
  readonly paper: PaperName;
  /** What the rows' labels name, such as 'Field'. */
  readonly heading: string;
  readonly columns: readonly string[];
  readonly rows: readonly Row[];
  readonly notes: readonly string[];
}

export type Verdict = 'holds' | 'does not hold' | 'too close to call';

/** One figure behind a claim, and the range in which the claim needs it to lie. */
export interface Figure {
  readonly label: string;
  readonly printed?: number;
  readonly measured: Spread;
  readonly atLeast?: number;
  readonly atMost?: number;
  readonly verdict: Verdict;
}

/** A claim as one set of algorithms bears it out. */
export interface ClaimReading {
  readonly verdict: Verdict;
  readonly figures: readonly Figure[];
  /** If the claim does not hold: what this run shows of the cause, or that none is established. Otherwise empty. */
  readonly cause: string;
  /** The id of a claim that rests on the same measurement. A tally counts only that one. */
  readonly restates?: string;
}

/** Its own verdict and figures are those of the algorithms that the paper used. */
export interface Claim extends ClaimReading {
  /** Stable, and unique among the papers. */
  readonly id: string;
  /** The table whose measurements decide it. */
  readonly table: string;
  readonly statement: string;
  /** Where the paper makes it, and in which words. A claim that only a table makes has no words. */
  readonly where?: string;
  readonly quote?: string;
  /** The same claim with the library's own choices of algorithm, where those differ from the paper's. */
  readonly today?: ClaimReading;
}

/** What `tallyClaims(claims)` gives: how many have each verdict, with the papers' algorithms and with today's. */
export interface ClaimTally {
  readonly paper: Readonly<Record<Verdict, number>>;
  readonly today: Readonly<Record<Verdict, number>>;
}

export interface PaperResult extends Omit<PaperListing, 'tables'> {
  /** The machines on which the printed times were taken. */
  readonly hardware: string;
  readonly tables: readonly Table[];
  readonly claims: readonly Claim[];
}

export interface Reproduction {
  /** Of this format. */
  readonly version: number;
  readonly machine: Machine;
  readonly quick: boolean;
  readonly papers: readonly PaperResult[];
}

export interface ReproduceProgress {
  /** Tables finished, and tables in the run. */
  readonly done: number;
  readonly total: number;
  /** The table being measured: first with its printed figures alone, then as it fills. */
  readonly table: Table;
  /** The whole run so far. A table's claims appear once it is finished. */
  readonly result: Reproduction;
}

/** `quick` also measures fewer rows of the largest tables. */
export interface ReproduceOptions extends RunOptions<ReproduceProgress> {
  /** One of `listPapers()`; all five if left out. */
  readonly paper?: PaperName | (string & {});
  /** One of that paper's tables, such as 7, '5.3' or 'ladder'; all if left out. */
  readonly table?: number | string;
}
