// The entry `fieldcurves/analysis`.
export { countPoints } from './count-points.js';
export type { AnalysisOptions, AnalysisProgress } from './steps.js';
