import * as nip04 from 'nostr-tools/nip04';
import { accountFromSeedWords } from 'nostr-tools/nip06';
import * as nip44 from 'nostr-tools/nip44';
import { finalizeEvent, generateSecretKey, getPublicKey, verifyEvent } from 'nostr-tools/pure';
import { KEYS, MNEMONIC } from './keys.js';

export function nostrTools() {
  const peer = accountFromSeedWords(MNEMONIC);
  const output = [peer, generateSecretKey()];
  for (const key of KEYS) {
    // A copy through JSON loses the mark that an event has been verified.
    const event = JSON.parse(
      JSON.stringify(finalizeEvent({ kind: 1, created_at: 1, tags: [], content: 'hello' }, key)),
    );
    const forged = { ...event, sig: event.sig.slice(0, 64).repeat(2) };
    const sealed = nip44.encrypt('hello', nip44.getConversationKey(key, peer.publicKey));
    output.push(
      event.sig,
      verifyEvent(event),
      !verifyEvent(forged),
      sealed,
      nip44.decrypt(sealed, nip44.getConversationKey(peer.privateKey, getPublicKey(key))) === 'hello',
      nip04.encrypt(key, peer.publicKey, 'hello'),
    );
  }
  return output;
}
