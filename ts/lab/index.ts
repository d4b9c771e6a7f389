export type { Counts, OperationCounts } from '../runtime/counters.js';
export { listChoices } from './choices.js';
export { toCode } from './code.js';
export { compare } from './compare.js';
export { type Counted, count } from './count.js';
export { explain } from './explain.js';
export { fastest } from './fastest.js';
export { type ListedMethod, listMethods } from './methods.js';
export { listOperations } from './operations.js';
export { listPapers, reproduce, toText } from './papers/index.js';
export type {
  Cell,
  Claim,
  Figure,
  PaperListing,
  PaperName,
  PaperResult,
  ReproduceOptions,
  ReproduceProgress,
  Reproduction,
  Row as TableRow,
  Spread,
  Table,
  TableListing,
  Verdict,
} from './papers/types.js';
export { parseInteger, parsePolynomial } from './parse.js';
export { readComparison } from './read.js';
export { type Recoding, recode } from './recode.js';
export { type Step, type StepOptions, step } from './step.js';
export { listSweeps, sweep } from './sweep.js';
export { toCsv } from './to-csv.js';
export type * from './types.js';
