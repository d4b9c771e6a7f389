import { FieldCurvesError } from './errors.js';

const BASE64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';

/** A module whose one function has a local of the 128-bit vector type. */
const SIMD_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 6, 1, 4, 1, 1, 123, 11];

function decode(text: string): Uint8Array<ArrayBuffer> {
  const values = new Uint8Array(128);
  for (let i = 0; i < BASE64.length; i++) values[BASE64.charCodeAt(i)] = i;
  const bytes = new Uint8Array((3 * text.length) / 4 - (/=*$/.exec(text.slice(-2))?.[0].length ?? 0));
  for (let from = 0, to = 0; from < text.length; from += 4, to += 3) {
    const group =
      (values[text.charCodeAt(from)] << 18) |
      (values[text.charCodeAt(from + 1)] << 12) |
      (values[text.charCodeAt(from + 2)] << 6) |
      values[text.charCodeAt(from + 3)];
    bytes[to] = group >> 16;
    bytes[to + 1] = group >> 8;
    bytes[to + 2] = group;
  }
  return bytes;
}

function whyUnavailable(): string {
  if (typeof WebAssembly === 'undefined') return 'this runtime has no WebAssembly';
  if (!WebAssembly.validate(Uint8Array.from(SIMD_PROBE))) return 'this engine lacks WebAssembly SIMD';
  return "compiling WebAssembly was refused; a content security policy needs 'wasm-unsafe-eval' in script-src";
}

/** Compiles a module that the build embedded as text. */
export function compileEmbedded(text: string): WebAssembly.Module {
  try {
    return new WebAssembly.Module(decode(text));
  } catch (cause) {
    throw new FieldCurvesError('WASM_UNAVAILABLE', `fieldcurves cannot start: ${whyUnavailable()}`, {
      cause,
    });
  }
}
