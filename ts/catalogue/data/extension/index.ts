export * from './fourq.js';
export * from './papers.js';
