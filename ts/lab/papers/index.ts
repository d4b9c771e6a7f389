export { formatFigure, reproductionCsv, reproductionMarkdown, reproductionText } from './render.js';
export { listPapers, reproduce } from './reproduce.js';
export type * from './types.js';
