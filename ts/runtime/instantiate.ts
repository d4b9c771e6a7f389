import { FieldCurvesError } from './errors.js';

/** A module without imports fails here only for lack of memory. Engines reserve gigabytes of addresses for each. */
export function instantiate(module: WebAssembly.Module): WebAssembly.Instance {
  try {
    return new WebAssembly.Instance(module);
  } catch (cause) {
    const message =
      'fieldcurves cannot start: there is no room for its memory. Raise any limit on virtual memory (ulimit -v), ' +
      'or run Node with --disable-wasm-trap-handler';
    throw new FieldCurvesError('WASM_UNAVAILABLE', message, { cause });
  }
}
