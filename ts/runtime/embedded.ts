import { FieldCurvesError } from './errors.js';

/**
 * A module is embedded as text that gzip shrinks as well as the bytes themselves, which base64 does not. A number
 * below `single` is one character, counted from `first`; a larger one is an escape character and another. The first
 * 256 numbers are the byte values from the commonest down, and the rest are ranks in that list.
 */
export const EMBEDDING = { first: 40, single: 85, characters: 87 } as const;

/** A module whose one function has a local of the 128-bit vector type. */
const SIMD_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 6, 1, 4, 1, 1, 123, 11];

function decode(text: string): Uint8Array<ArrayBuffer> {
  const { first, single, characters } = EMBEDDING;
  const bytes = new Uint8Array(text.length);
  let length = 0;
  for (let at = 0; at < text.length; length++) {
    let number = text.charCodeAt(at++) - first;
    if (number >= single) number = single + (number - single) * characters + text.charCodeAt(at++) - first;
    bytes[length] = length < 256 ? number : bytes[number];
  }
  return bytes.subarray(256, length);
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
