import { checkBoolean, checkOptions } from '../runtime/checks.js';
import { FieldCurvesError } from '../runtime/errors.js';
import { PROTOCOL_OK } from '../runtime/generated/boundary.js';
import type { Bytes } from './bytes.js';
import { type Domain, putStrings } from './domain.js';
import { checkStatus } from './status.js';

export interface EcdhOptions {
  /** Whether to multiply by the cofactor too, as NIST SP 800-56A does. False by default. */
  readonly cofactor?: boolean;
}

/** In one-pass MQV the initiator leaves out `peerEphemeralPublicKey`, and the responder `ephemeralSecretKey`. */
export interface MqvKeys {
  readonly secretKey: Uint8Array;
  readonly ephemeralSecretKey?: Uint8Array;
  readonly peerPublicKey: Uint8Array;
  readonly peerEphemeralPublicKey?: Uint8Array;
}

function agree(
  domain: Domain,
  secretKey: Uint8Array,
  publicKey: Uint8Array,
  form: 'x' | 'compressed' | 'uncompressed',
  withCofactor: boolean,
): Bytes {
  domain.secretKey(secretKey);
  domain.publicKey(publicKey);
  // A binary point's sign costs an inversion, so x is cut from the uncompressed form.
  const isCompressed = form === 'compressed';
  const length = domain.pointLength(isCompressed);
  return domain.call('secret', undefined, (c, D, wasm) => {
    const result = wasm.take(length);
    checkStatus(
      c.ecdh_agree(
        D,
        result,
        isCompressed,
        wasm.putBytes(secretKey),
        wasm.putBytes(publicKey),
        publicKey.length,
        withCofactor,
      ),
    );
    return form === 'x' ? wasm.getBytes(result + 1, domain.group.field.BYTES) : wasm.getBytes(result, length);
  });
}

export function getSharedSecret(
  domain: Domain,
  secretKey: Uint8Array,
  publicKey: Uint8Array,
  isCompressed = true,
): Bytes {
  return agree(
    domain,
    secretKey,
    publicKey,
    checkBoolean('isCompressed', isCompressed) ? 'compressed' : 'uncompressed',
    false,
  );
}

export function ecdh(
  domain: Domain,
  secretKey: Uint8Array,
  publicKey: Uint8Array,
  options?: EcdhOptions,
): Bytes {
  const { cofactor = false } = checkOptions('ecdh', options, ['cofactor']);
  if (checkBoolean('cofactor', cofactor)) domain.requireCofactor('cofactor ECDH');
  return agree(domain, secretKey, publicKey, 'x', cofactor);
}

export function mqv(domain: Domain, keys: MqvKeys): Bytes {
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
