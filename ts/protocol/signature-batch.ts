// Verification of signatures of Schnorr's kind, alone and in batches. BIP 340 and Ed25519 share it.
import type { Group } from '../group/group.js';
import type { Multiplicand } from '../point/multiplicand.js';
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
import { type Bytes, checkLength } from './bytes.js';
import type { Domain, Peer } from './domain.js';
import { prepare, preparedPeer, preparedPoint, verifyByKey } from './prepared.js';
import type { SignedMessage } from './verify.js';

const SIGNATURE_BYTES = 64;

/**
 * A message is copied whole into the core's memory, so that nothing can change it between the two hashes of signing.
 */
const MOST_MESSAGE_BYTES = 2 ** 28;

/** One call into the core takes this many items, or fewer once their messages have passed this many bytes. */
const CHUNK_ITEMS = 4096;
const CHUNK_BYTES = 2 ** 22;

/** A scheme's name and the curve that it was made on. From these a worker of the pool makes the scheme again. */
export interface SchemeOrigin {
  readonly name: 'schnorr' | 'ed25519';
  readonly group: Group<bigint>;
}

/** @internal */
export const schemeOrigins: WeakMap<object, SchemeOrigin> = /* @__PURE__ */ new WeakMap();

/** Calls a scheme's export of `signatures_verify_vartime`. */
export type Verifier = (
  wasm: Instance,
  domain: Pointer<'domain'>,
  verdicts: Address,
  items: Pointer<'signed_message'>,
  count: number,
  entropy: Address,
) => void;

/**
 * Returns a prepared copy of a key. `decode` gives its point, or throws. The key is recorded as prepared for the group,
 * while ECDSA records its keys for the domain, so that neither takes the other's.
 */
export function prepareKey(
  domain: Domain,
  publicKey: Uint8Array,
  decode: (key: Uint8Array) => Multiplicand,
): Bytes {
  return prepare(
    domain.group,
    checkLength('INVALID_KEY', 'the public key', publicKey, BATCH_KEY_BYTES),
    decode,
  );
}

export function checkMessage(what: string, value: unknown): Uint8Array {
  const message = checkBytes(what, value);
  checkLimit(`the length of ${what}`, message.length, MOST_MESSAGE_BYTES);
  return message;
}

/** The items have signatures and keys of the right lengths. With a `peer`, that is the key of them all. */
function verifyChunk(
  domain: Domain,
  verifier: Verifier,
  items: readonly SignedMessage[],
  peer?: Peer,
): Uint8Array {
  const count = items.length;
  const entropy = count > 1 && randomBytes(BATCH_ENTROPY_BYTES);
  const run = (_: unknown, D: Pointer<'domain'>, wasm: Instance): Uint8Array => {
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
  };
  return domain.call('public', peer?.table ? 'combTable' : 'mulAddTable', run, peer);
}

/** As `@noble/curves` does, it throws for a signature or a key of the wrong length. */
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
  return verifyChunk(domain, verifier, [item], preparedPeer(domain.group, publicKey, 'combTable'))[0] === 1;
}

/** Splits the items among calls into the core, so that no call has too many or too long messages in its memory. */
function verifyInChunks(
  domain: Domain,
  verifier: Verifier,
  items: readonly SignedMessage[],
  peer?: Peer,
): boolean[] {
  const verdicts: boolean[] = [];
  for (let first = 0, end = 0; first < items.length; first = end) {
    for (let bytes = 0; end < items.length && end < first + CHUNK_ITEMS && bytes < CHUNK_BYTES; end++) {
      bytes += items[end].message.length;
    }
    for (const verdict of verifyChunk(domain, verifier, items.slice(first, end), peer))
      verdicts.push(verdict === 1);
  }
  return verdicts;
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
  // A key that has a table gets a batch of its own. Otherwise its invalid signatures would be found without the table,
  // in more than twice the time of single calls.
  return verifyByKey(
    checked,
    ({ signature, publicKey }) =>
      signature.length === SIGNATURE_BYTES &&
      publicKey.length === BATCH_KEY_BYTES &&
      preparedPoint(domain.group, publicKey),
    ({ publicKey }) => preparedPeer(domain.group, publicKey, 'combTable'),
    (group, peer) => verifyInChunks(domain, verifier, group, peer),
  );
}
