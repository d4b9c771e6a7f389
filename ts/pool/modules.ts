import type { Family } from '../runtime/core.js';

/** In a worker, the compiled modules that the pool has sent. The build makes the worker's cores read them. */
export const received = new Map<Family, WebAssembly.Module>();
