// The Wasm modules that the build makes.
import { FAMILIES, familyFlag } from './compile.js';

export interface WasmModule {
  /** Names its `.wasm` file, and the file in ts/runtime/generated that embeds it. */
  readonly name: string;
  /** The folders of wasm-src/wasm whose exports it has, beside those that every module has. */
  readonly parts: readonly string[];
  /** For its registries, which decide what the linker keeps. See wasm-src/base/families.h. */
  readonly flags: readonly string[];
}

export const MODULES: readonly WasmModule[] = FAMILIES.map((family) => ({
  name: family,
  parts: ['family', family],
  flags: [familyFlag(family)],
}));
