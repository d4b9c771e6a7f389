// Measures how much of the Wasm stack each call for secrets uses, and how much is wiped after it.
import { Core } from '../../ts/runtime/core.js';
import type { Instance } from '../../ts/runtime/instance.js';

/** The stack comes first in memory, and grows down to address 0. */
const STACK_BYTES = 2 ** 20;
const PAINT = 0xa5a5a5a5;

const stackOf = (wasm: Instance): Uint32Array => new Uint32Array(wasm.memory.buffer, 0, STACK_BYTES / 4);

function bytesWritten(wasm: Instance): number {
  const stack = stackOf(wasm);
  let untouched = 0;
  while (stack[untouched] === PAINT) untouched++;
  return STACK_BYTES - 4 * untouched;
}

/** Over the calls for secrets that `work` makes: the greatest depth that one reached, as a share of what was wiped. */
export function deepestShare(work: () => unknown): number {
  const { call } = Core.prototype;
  const shares: number[] = [];
  Core.prototype.call = function (residents, body, options) {
    if (!options?.wipe) return call.call(this, residents, body, options);
    const [result, wasm, used] = call.call(
      this,
      residents,
      (instance, addresses) => {
        stackOf(instance).fill(PAINT);
        return [body(instance, addresses), instance, bytesWritten(instance)];
      },
      options,
    );
    // The wipe overwrites the paint too. If it is the shallower of the two, the share is 1.
    shares.push(used / bytesWritten(wasm));
    return result;
  };
  try {
    work();
  } finally {
    Core.prototype.call = call;
  }
  if (shares.length === 0) throw new Error('the work made no call for secrets');
  return Math.max(...shares);
}

/** What is left over covers the fields and algorithms that no test measures. */
export const MOST_SHARE = 0.75;
