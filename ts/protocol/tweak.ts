// Keys shifted by a tweak: a scalar from 0 to order - 1, in bytes. The callers check lengths.
import { PROTOCOL_AT_INFINITY, type ProtocolStatus } from '../runtime/generated/boundary.js';
import type { Instance } from '../runtime/instance.js';
import type { Address } from '../runtime/memory.js';
import type { Bytes } from './bytes.js';
import type { Domain } from './domain.js';
import { checkStatus } from './status.js';

function resultOf(wasm: Instance, status: ProtocolStatus, address: Address, length: number): Bytes | null {
  if (status === PROTOCOL_AT_INFINITY) return null;
  checkStatus(status);
  return wasm.getBytes(address, length);
}

/** key + tweak or key - tweak modulo the order, or null if that is zero. */
export function tweakSecretKey(
  domain: Domain,
  secretKey: Uint8Array,
  sign: '+' | '-',
  tweak: Uint8Array,
): Bytes | null {
  return domain.call('secret', undefined, (_, D, wasm) => {
    const key = wasm.putBytes(secretKey);
    const status = wasm.part('tweak').secret_key_tweak(D, key, wasm.putBytes(tweak), sign === '-');
    return resultOf(wasm, status, key, secretKey.length);
  });
}

export function negateSecretKey(domain: Domain, secretKey: Uint8Array): Bytes {
  return domain.call('secret', undefined, (_, D, wasm) => {
    const key = wasm.putBytes(secretKey);
    checkStatus(wasm.part('tweak').secret_key_negate(D, key));
    return wasm.getBytes(key, secretKey.length);
  });
}

/** key + tweak G, or null if that is the point at infinity. */
export function tweakPublicKey(
  domain: Domain,
  publicKey: Uint8Array,
  tweak: Uint8Array,
  isCompressed: boolean,
): Bytes | null {
  const length = domain.pointLength(isCompressed);
  return domain.call('secret', 'baseTable', (_, D, wasm) => {
    const [result, key] = [wasm.take(length), wasm.putBytes(publicKey)];
    const status = wasm
      .part('tweak')
      .public_key_tweak(D, result, isCompressed, key, publicKey.length, wasm.putBytes(tweak));
    return resultOf(wasm, status, result, length);
  });
}
