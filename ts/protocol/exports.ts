import type { Address } from '../runtime/instance.js';

/** `protocol_status` of wasm-src/protocol/status.h. 0 is success. */
export type Status = number;

/** wasm-src/wasm/protocol.c. `Strings` is the address of pairs of an address and a length. */
export interface ProtocolExports {
  protocol_domain(curve: Address, scalars: Address, table: Address): Address;
  secret_key_check(domain: Address, secretKey: Address): number;
  public_key_check(domain: Address, publicKey: Address, length: number): Status;
  secret_key_from_seed(domain: Address, seed: Address, length: number): void;
  public_keys_derive(
    domain: Address,
    result: Address,
    secretKeys: Address,
    count: number,
    compressed: boolean,
  ): Status;
  sha2_create(): Address;
  sha2_absorb(hash: Address, digestBytes: number, piece: Address, length: number): void;
  ecdsa_finish_digest(domain: Address, digest: Address, hash: Address): void;
  ecdsa_reduce_digest(domain: Address, digest: Address, bytes: Address, length: number): void;
  ecdsa_sign(
    domain: Address,
    result: Address,
    digests: Address,
    count: number,
    secretKey: Address,
    flags: number,
    digestBytes: number,
    entropy: Address,
    entropyBytes: number,
    entropyStride: number,
  ): Status;
  ecdsa_sign_with_nonce(
    domain: Address,
    result: Address,
    digest: Address,
    secretKey: Address,
    flags: number,
    candidate: Address,
  ): Status;
  ecdsa_verify(
    domain: Address,
    result: Address,
    signatures: Address,
    digests: Address,
    publicKeys: Strings,
    count: number,
    flags: number,
  ): void;
  ecdsa_recover(
    domain: Address,
    result: Address,
    signature: Address,
    digest: Address,
    compressed: boolean,
  ): Status;
  ecdh_agree(
    domain: Address,
    result: Address,
    compressed: boolean,
    secretKey: Address,
    peerKey: Address,
    length: number,
    withCofactor: boolean,
  ): Status;
  mqv_agree(
    domain: Address,
    result: Address,
    secretKey: Address,
    ephemeralSecretKey: Address,
    peerKeys: Strings,
  ): Status;
  elgamal_encrypt_point(domain: Address, result: Address, message: Address, keyAndSeed: Strings): Status;
  elgamal_decrypt_point(domain: Address, result: Address, pair: Address, secretKey: Address): Status;
  elgamal_encrypt(domain: Address, result: Address, payload: Address, keyAndSeed: Strings): Status;
  elgamal_decrypt(domain: Address, result: Address, ciphertext: Address, secretKey: Address): Status;
}

type Strings = Address;
