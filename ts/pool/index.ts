// The entry fieldcurves/pool.
export { createPool, type Pool, type PoolOptions } from './pool.js';
export type { JobOptions, Progress } from './scheduler.js';
