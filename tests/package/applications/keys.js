// Fixed inputs for every application.
export const filled = (byte, length = 32) => new Uint8Array(length).fill(byte);
export const hex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');

/** Enough keys that both parities of y and of the nonce occur. */
export const KEYS = [1, 2, 3, 4, 5, 6].map((byte) => filled(byte));
export const MNEMONIC = `${'test '.repeat(11)}junk`;

/** The message of the error that `work` must end with. */
export async function refusal(work) {
  try {
    await work();
  } catch (error) {
    return error.message;
  }
  throw new Error(`this should have been refused: ${work}`);
}
