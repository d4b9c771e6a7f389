import { fieldView } from '../field/descriptor.js';
import { PrimeField } from '../field/prime.js';
import { checkChoice } from '../runtime/checks.js';
import { type ErrorCode, FieldCurvesError } from '../runtime/errors.js';
import {
  PROTOCOL_BAD_SECRET_KEY,
  PROTOCOL_OK,
  type PrimeExports,
  type ProtocolStatus,
} from '../runtime/generated/boundary.js';
import type { Instance } from '../runtime/instance.js';
import type { Address } from '../runtime/memory.js';
import { primeCore } from '../runtime/prime-core.js';
import { type Bytes, checkLength, type KeyPair, seedLength, withSeed } from './bytes.js';
import { unpad, withPayload } from './payload.js';
import { failure } from './status.js';

/** Each prime is 2^n - 2^(n-64) - 1 + 2^64 (floor(2^(n-130) pi) + offset): RFC 2409 and RFC 3526. */
const OFFSETS = { modp768: 149686, modp1024: 129093, modp2048: 124476, modp3072: 1690314 } as const;
export type ModpGroupName = keyof typeof OFFSETS;

/** Textbook ElGamal among the squares modulo a safe prime. It is malleable. */
export interface ClassicalElGamal {
  readonly name: ModpGroupName;
  readonly p: bigint;
  readonly generator: bigint;
  /** Of the generator: (p - 1)/2. */
  readonly order: bigint;
  readonly maxMessageLength: number;
  readonly lengths: {
    readonly secretKey: number;
    readonly publicKey: number;
    readonly ciphertext: number;
    readonly seed: number;
  };
  keygen(seed?: Uint8Array): KeyPair;
  getPublicKey(secretKey: Uint8Array): Bytes;
  encrypt(message: Uint8Array, publicKey: Uint8Array): Bytes;
  decrypt(ciphertext: Uint8Array, secretKey: Uint8Array): Bytes;
}

/** floor(2^bits pi), by Machin's formula with 64 bits to spare. */
function scaledPi(bits: bigint): bigint {
  const arctanOfInverse = (x: bigint): bigint => {
    let sum = 0n;
    for (let power = (1n << (bits + 64n)) / x, k = 1n; power !== 0n; power /= -x * x, k += 2n)
      sum += power / k;
    return sum;
  };
  return (16n * arctanOfInverse(5n) - 4n * arctanOfInverse(239n)) >> 64n;
}

function check(status: ProtocolStatus, code: ErrorCode, what: string): void {
  if (status === PROTOCOL_BAD_SECRET_KEY) throw failure(status);
  if (status !== PROTOCOL_OK)
    throw new FieldCurvesError(code, `${what} is not a power of the generator, or is 1`);
}

function create(name: ModpGroupName): ClassicalElGamal {
  const bits = BigInt(name.slice(4));
  const p =
    (1n << bits) - (1n << (bits - 64n)) - 1n + ((scaledPi(bits - 130n) + BigInt(OFFSETS[name])) << 64n);
  const { descriptor, BYTES: size } = new PrimeField(primeCore, { kind: 'prime', p });
  const lengths = Object.freeze({
    secretKey: size,
    publicKey: size,
    ciphertext: 2 * size,
    seed: seedLength(size),
  });
  const maxMessageLength = size - 2;

  /** `body` gives the address of the result, for which it may use `room`. */
  const run = (
    length: number,
    body: (c: PrimeExports, F: Address, wasm: Instance, room: Address) => Address,
  ): Bytes =>
    primeCore.call(
      [descriptor.resident],
      (wasm, [field]) =>
        wasm.getBytes(
          body(wasm.part('prime'), fieldView(wasm, field, true), wasm, wasm.take(length)),
          length,
        ),
      { wipe: descriptor.words },
    );

  const putExponent = (F: Address, wasm: Instance, seed: Uint8Array): Address => {
    const exponent = wasm.putBytes(seed);
    wasm.part('prime').classical_exponent_from_seed(F, exponent, seed.length);
    return exponent;
  };

  const getPublicKey = (secretKey: Uint8Array): Bytes => {
    checkLength('INVALID_KEY', 'the secret key', secretKey, size);
    return run(size, (c, F, wasm, result) => {
      if (c.classical_public_key(F, result, wasm.putBytes(secretKey)) !== PROTOCOL_OK)
        throw failure(PROTOCOL_BAD_SECRET_KEY);
      return result;
    });
  };

  const keygen = (seed?: Uint8Array): KeyPair => {
    const secretKey = withSeed(seed, lengths.seed, (bytes) =>
      run(size, (_, F, wasm) => putExponent(F, wasm, bytes)),
    );
    return { secretKey, publicKey: getPublicKey(secretKey) };
  };

  const encrypt = (message: Uint8Array, publicKey: Uint8Array): Bytes => {
    checkLength('INVALID_KEY', 'the public key', publicKey, size);
    return withPayload(message, size, maxMessageLength, (payload) =>
      withSeed(undefined, lengths.seed, (seed) =>
        run(2 * size, (c, F, wasm, result) => {
          const status = c.classical_encrypt(
            F,
            result,
            wasm.putBytes(payload),
            wasm.putBytes(publicKey),
            putExponent(F, wasm, seed),
          );
          check(status, 'INVALID_KEY', 'the public key');
          return result;
        }),
      ),
    );
  };

  const decrypt = (ciphertext: Uint8Array, secretKey: Uint8Array): Bytes => {
    checkLength('INVALID_CIPHERTEXT', 'the ciphertext', ciphertext, 2 * size);
    checkLength('INVALID_KEY', 'the secret key', secretKey, size);
    const payload = run(size, (c, F, wasm, result) => {
      const status = c.classical_decrypt(F, result, wasm.putBytes(ciphertext), wasm.putBytes(secretKey));
      check(status, 'INVALID_CIPHERTEXT', 'a half of the ciphertext');
      return result;
    });
    return unpad(payload, maxMessageLength);
  };

  return Object.freeze({
    name,
    p,
    generator: 2n,
    order: p >> 1n,
    maxMessageLength,
    lengths,
    keygen,
    getPublicKey,
    encrypt,
    decrypt,
  });
}

const groups: Partial<Record<ModpGroupName, ClassicalElGamal>> = {};

/** ElGamal over a prime field, to compare with a curve's. The 768- and 1,024-bit groups are too small to protect data. */
export function classicalElGamal(name: ModpGroupName): ClassicalElGamal {
  checkChoice('group', name, Object.keys(OFFSETS));
  groups[name] ??= create(name);
  return groups[name];
}
