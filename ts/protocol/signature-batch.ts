// Verification of signatures of Schnorr's kind, alone and in batches. BIP 340 and Ed25519 share it.
import { checkBatch, checkBytes } from '../runtime/checks.js';
import {
  BATCH_ENTROPY_BYTES,
  BATCH_KEY_BYTES,
  SIGNED_MESSAGE_LAYOUT,
} from '../runtime/generated/boundary.js';
import type { Instance } from '../runtime/instance.js';
import { randomBytes } from '../runtime/integers.js';
import { checkLimit } from '../runtime/limits.js';
import { type Address, type Pointer, wordsOfStruct } from '../runtime/memory.js';
import { checkLength } from './bytes.js';
import type { Domain } from './domain.js';
import type { SignedMessage } from './verify.js';

const SIGNATURE_BYTES = 64;

/** A message lies whole in the core's memory, where nothing can change it between the two hashes of signing. */
const MOST_MESSAGE_BYTES = 2 ** 28;

/** One call into the core takes this many items, or fewer once their messages have passed this many bytes. */
const CHUNK_ITEMS = 4096;
const CHUNK_BYTES = 2 ** 22;

/** Calls a scheme's export of `signatures_verify_vartime`. */
export type Verifier = (
  wasm: Instance,
  domain: Pointer<'domain'>,
  verdicts: Address,
  items: Pointer<'signed_message'>,
  count: number,
  entropy: Address,
) => void;

export function checkMessage(what: string, value: unknown): Uint8Array {
  const message = checkBytes(what, value);
  checkLimit(`the length of ${what}`, message.length, MOST_MESSAGE_BYTES);
  return message;
}

/** The items have signatures and keys of the right lengths. */
function verifyChunk(domain: Domain, verifier: Verifier, items: readonly SignedMessage[]): Uint8Array {
  const count = items.length;
  const entropy = count > 1 && randomBytes(BATCH_ENTROPY_BYTES);
  return domain.call('public', 'mulAddTable', (_, D, wasm) => {
    const rows = items.map(({ signature, message, publicKey }) =>
      wordsOfStruct(SIGNED_MESSAGE_LAYOUT, {
        signature: wasm.putBytes(signature),
        public_key: wasm.putBytes(publicKey),
        message: wasm.putBytes(message),
        message_bytes: message.length,
      }),
    );
    const verdicts = wasm.take(count);
    verifier(wasm, D, verdicts, wasm.putRows(rows), count, entropy ? wasm.putBytes(entropy) : 0);
    return wasm.getBytes(verdicts, count);
  });
}

/** As @noble/curves does, it throws for a signature or a key of the wrong length. */
export function verifySignature(
  domain: Domain,
  verifier: Verifier,
  signature: Uint8Array,
  message: Uint8Array,
  publicKey: Uint8Array,
): boolean {
  const item = {
    signature: checkLength('INVALID_SIGNATURE', 'the signature', signature, SIGNATURE_BYTES),
    message: checkMessage('the message', message),
    publicKey: checkLength('INVALID_KEY', 'the public key', publicKey, BATCH_KEY_BYTES),
  };
  return verifyChunk(domain, verifier, [item])[0] === 1;
}

/** A wrong length is a verdict of false here, since an error would cost the other items theirs. */
export function verifySignatures(
  domain: Domain,
  verifier: Verifier,
  items: readonly SignedMessage[],
): boolean[] {
  const checked = checkBatch('items', items).map((item, i) => ({
    signature: checkBytes(`items[${i}].signature`, item?.signature),
    message: checkMessage(`items[${i}].message`, item.message),
    publicKey: checkBytes(`items[${i}].publicKey`, item.publicKey),
  }));
  const verdicts = checked.map(() => false);
  for (let next = 0; next < checked.length; ) {
    const chosen: number[] = [];
    for (let bytes = 0; next < checked.length && chosen.length < CHUNK_ITEMS && bytes < CHUNK_BYTES; next++) {
      const { signature, message, publicKey } = checked[next];
      if (signature.length !== SIGNATURE_BYTES || publicKey.length !== BATCH_KEY_BYTES) continue;
      chosen.push(next);
      bytes += message.length;
    }
    const chunk = chosen.map((i) => checked[i]);
    verifyChunk(domain, verifier, chunk).forEach((verdict, at) => {
      verdicts[chosen[at]] = verdict === 1;
    });
  }
  return verdicts;
}
