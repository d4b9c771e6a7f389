export * from './nist-normal.js';
export * from './papers.js';
export * from './secg.js';
export * from './wtls.js';
export * from './x962.js';
