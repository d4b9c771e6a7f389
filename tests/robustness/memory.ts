import { binaryCore } from '../../ts/runtime/binary-core.js';
import type { Core } from '../../ts/runtime/core.js';
import { extensionCore } from '../../ts/runtime/extension-core.js';
import { primeCore } from '../../ts/runtime/prime-core.js';

export const MIB = 2 ** 20;

/** A view, which lasts until the memory grows. */
export function memoryOf(core: Core): Buffer {
  return core.call([], (wasm) => Buffer.from(wasm.memory.buffer));
}

/** Of the three modules together. */
export function wasmBytes(): number {
  return [primeCore, extensionCore, binaryCore].reduce((sum, core) => sum + memoryOf(core).length, 0);
}
