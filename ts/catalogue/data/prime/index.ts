export * from './brainpool.js';
export * from './nist.js';
export * from './other.js';
export * from './papers.js';
export * from './secg.js';
export * from './wtls.js';
export * from './x962.js';
