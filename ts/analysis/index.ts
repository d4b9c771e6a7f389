// The entry `fieldcurves/analysis`.
export { countPoints } from './count-points.js';
export { type CurveSearch, findCurve, type SearchProgress } from './find-curve.js';
export type { AnalysisOptions, AnalysisProgress } from './steps.js';
