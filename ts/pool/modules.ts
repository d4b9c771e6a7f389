import { Core } from '../runtime/core.js';

/** In a worker, the compiled modules that the pool has sent, by name. */
export const received = new Map<string, WebAssembly.Module>();

const cores = new Map<string, Core>();

/** A worker's core for a module. The build puts these in the place of the cores that embed their modules. */
export function receivedCore(name: string): Core {
  if (!cores.has(name)) cores.set(name, new Core(name, () => received.get(name) as WebAssembly.Module));
  return cores.get(name) as Core;
}
