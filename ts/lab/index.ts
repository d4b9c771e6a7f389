export type { Counts, OperationCounts } from '../runtime/counters.js';
export { type Counted, count } from './count.js';
export { type ListedMethod, listMethods } from './methods.js';
export { type Recoding, recode } from './recode.js';
export { type Step, type StepOptions, step } from './step.js';
