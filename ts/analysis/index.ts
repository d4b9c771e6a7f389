// The entry `fieldcurves/analysis`.
export { countPoints } from './count-points.js';
export {
  type DiscreteLogOptions,
  discreteLog,
  LOG_METHODS,
  type LogMethod,
  type LogOptions,
  type LogPart,
  type LogSolution,
  solveLog,
} from './discrete-log.js';
export { type Examination, examine } from './examine.js';
export type { FactoringOptions, Factorization } from './factoring.js';
export { factorsToText } from './factors-text.js';
export { type CurveSearch, findCurve, type SearchProgress } from './find-curve.js';
export { type FieldSearch, type FoundField, findField } from './find-field.js';
export { findGenerator, type GeneratorOptions } from './find-generator.js';
export type { Finding } from './findings.js';
export { listPoints } from './list-points.js';
export { type OrderOptions, orderOf } from './order-of.js';
export type { AnalysisOptions, AnalysisProgress } from './steps.js';
