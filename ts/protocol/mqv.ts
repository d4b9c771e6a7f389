import { checkOptions } from '../runtime/checks.js';
import { FieldCurvesError } from '../runtime/errors.js';
import { PROTOCOL_OK } from '../runtime/generated/boundary.js';
import type { Bytes } from './bytes.js';
import { type Domain, putStrings } from './domain.js';
import { refuseEdwards } from './edwards-refusal.js';
import { checkStatus } from './status.js';

/** In one-pass MQV the initiator leaves out `peerEphemeralPublicKey`, and the responder `ephemeralSecretKey`. */
export interface MqvKeys {
  readonly secretKey: Uint8Array;
  readonly ephemeralSecretKey?: Uint8Array;
  readonly peerPublicKey: Uint8Array;
  readonly peerEphemeralPublicKey?: Uint8Array;
}

export function mqv(domain: Domain, keys: MqvKeys): Bytes {
  refuseEdwards(domain.group, 'MQV');
  domain.requireCofactor('mqv');
  const { secretKey, ephemeralSecretKey, peerPublicKey, peerEphemeralPublicKey } = checkOptions('mqv', keys, [
    'secretKey',
    'ephemeralSecretKey',
    'peerPublicKey',
    'peerEphemeralPublicKey',
  ]);
  const own = domain.secretKey(secretKey, 'secretKey');
  const peer = domain.publicKey(peerPublicKey, 'peerPublicKey');
  if (ephemeralSecretKey === undefined && peerEphemeralPublicKey === undefined) {
    throw new FieldCurvesError(
      'INVALID_ARGUMENT',
      'mqv needs ephemeralSecretKey, peerEphemeralPublicKey or both',
    );
  }
  const ephemeral =
    ephemeralSecretKey === undefined ? own : domain.secretKey(ephemeralSecretKey, 'ephemeralSecretKey');
  const peerEphemeral =
    peerEphemeralPublicKey === undefined
      ? peer
      : domain.publicKey(peerEphemeralPublicKey, 'peerEphemeralPublicKey');
  return domain.call('secret', 'baseTable', (c, D, wasm) => {
    const result = wasm.take(domain.lengths.publicKeyUncompressed);
    const status = wasm
      .part('family')
      .mqv_agree(
        D,
        result,
        wasm.putBytes(own),
        wasm.putBytes(ephemeral),
        putStrings(wasm, [peer, peerEphemeral]),
      );
    if (status !== PROTOCOL_OK) {
      const isStaticBad = c.public_key_check(D, wasm.putBytes(peer), peer.length) !== PROTOCOL_OK;
      checkStatus(status, isStaticBad ? 'peerPublicKey' : 'peerEphemeralPublicKey');
    }
    return wasm.getBytes(result + 1, domain.group.field.BYTES);
  });
}
