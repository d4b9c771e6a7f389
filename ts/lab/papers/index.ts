export { formatFigure, reproductionMarkdown, toText } from './render.js';
export { listPapers, reproduce } from './reproduce.js';
export type * from './types.js';
