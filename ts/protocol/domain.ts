import type { FieldElement } from '../field/field.js';
import { curveView, type Group } from '../group/group.js';
import { checkBytes } from '../runtime/checks.js';
import { type ErrorCode, FieldCurvesError } from '../runtime/errors.js';
import type { Address, Instance } from '../runtime/instance.js';
import { bitLength } from '../runtime/integers.js';
import { checkLength, seedLength } from './bytes.js';
import type { ProtocolExports, Status } from './exports.js';

/** Sizes in bytes. */
export interface Lengths {
  readonly secretKey: number;
  readonly publicKey: number;
  readonly publicKeyUncompressed: number;
  readonly publicKeyHasPrefix: true;
  readonly signature: number;
  readonly seed: number;
}

export const BAD_SECRET_KEY: Status = 5;
export const NO_NONCE: Status = 7;
export const NO_MESSAGE: Status = 10;

/** Statuses 1 to 4, which describe a point that was given. */
const POINT_FAULTS = [
  'starts with a byte that does not fit its length: 2 or 3 if compressed, else 4',
  'has a coordinate outside the field',
  'is not on the curve',
  'is not in the subgroup of prime order',
];

/** Statuses 5 to 9. */
const FAILURES: readonly (readonly [ErrorCode, string])[] = [
  ['INVALID_KEY', 'a secret key must be at least 1 and below the order'],
  ['INVALID_KEY', 'these keys give the point at infinity, which is no shared secret'],
  ['NO_SOLUTION', 'no nonce gives a signature of this message: the curve is too small'],
  ['NO_SOLUTION', 'no point of the subgroup was found for this message'],
  ['INVALID_SIGNATURE', 'no public key fits this signature, recovery id and message'],
];

export function failure(status: Status): FieldCurvesError {
  return new FieldCurvesError(...FAILURES[status - BAD_SECRET_KEY]);
}

/** `point` names what the core decoded. */
export function checkStatus(status: Status, point = 'the public key', code: ErrorCode = 'INVALID_KEY'): void {
  if (status >= BAD_SECRET_KEY) throw failure(status);
  if (status !== 0) throw new FieldCurvesError(code, `${point} ${POINT_FAULTS[status - 1]}`);
}

/** Enough items to make the shared inversions negligible, and few enough to stay in the cache. */
const CHUNK_ITEMS = 128;

/** Maps a batch chunk by chunk. `work` also gets the index of the chunk's first item. */
export function inChunks<T, R>(items: readonly T[], work: (chunk: T[], first: number) => R[]): R[] {
  const results: R[] = [];
  for (let first = 0; first < items.length; first += CHUNK_ITEMS) {
    results.push(...work(items.slice(first, first + CHUNK_ITEMS), first));
  }
  return results;
}

/** An array of `byte_string`. */
export function putStrings(wasm: Instance, strings: readonly Uint8Array[]): Address {
  const words: number[] = [];
  for (const bytes of strings) words.push(wasm.putBytes(bytes), bytes.length);
  return wasm.putWords(words);
}

/** A curve whose generator has an odd prime order, as the protocols see it. */
export class Domain<E extends FieldElement = FieldElement> {
  readonly order: bigint;
  readonly lengths: Lengths;

  /** `what` names the operation, for the error if the curve has no such generator. */
  constructor(
    readonly group: Group<E>,
    what: string,
  ) {
    this.order = group.requirePrimeOrder(what);
    const size = Math.ceil(bitLength(this.order) / 8);
    const { BYTES } = group.field;
    this.lengths = Object.freeze({
      secretKey: size,
      publicKey: 1 + BYTES,
      publicKeyUncompressed: 1 + 2 * BYTES,
      publicKeyHasPrefix: true,
      signature: 2 * size,
      seed: seedLength(size),
    });
  }

  /** One call into the core. `table` is the generator's table that it needs. */
  call<T>(
    secrecy: 'secret' | 'public',
    table: 'baseTable' | 'mulAddTable' | undefined,
    body: (c: ProtocolExports, domain: Address, wasm: Instance) => T,
  ): T {
    const { group } = this;
    const scalars = group.Fn.descriptor;
    const wipe = secrecy === 'secret' ? Math.max(group.field.descriptor.words, scalars.words) : 0;
    const residents = [group.resident, scalars.resident];
    if (table) residents.push(group[table]());
    return group.core.call(
      residents,
      (wasm, addresses) => {
        const c = wasm.exports<ProtocolExports>();
        return body(
          c,
          c.protocol_domain(curveView(wasm, addresses[0]), addresses[1], table ? addresses[2] : 0),
          wasm,
        );
      },
      { wipe },
    );
  }

  pointLength(isCompressed: boolean): number {
    return isCompressed ? this.lengths.publicKey : this.lengths.publicKeyUncompressed;
  }

  hasPointLength(bytes: Uint8Array): boolean {
    return bytes.length === this.lengths.publicKey || bytes.length === this.lengths.publicKeyUncompressed;
  }

  /** Checks the type and length. The core checks the rest. */
  secretKey(bytes: unknown, what = 'the secret key'): Uint8Array {
    return checkLength('INVALID_KEY', what, bytes, this.lengths.secretKey);
  }

  /** Checks the type and length. The core checks the rest. */
  publicKey(value: unknown, what = 'the public key'): Uint8Array {
    const bytes = checkBytes(what, value);
    if (this.hasPointLength(bytes)) return bytes;
    const { publicKey, publicKeyUncompressed } = this.lengths;
    throw new FieldCurvesError(
      'INVALID_KEY',
      `${what} must be ${publicKey} or ${publicKeyUncompressed} bytes, not ${bytes.length}`,
    );
  }

  requireCofactor(what: string): bigint {
    if (this.group.cofactor !== undefined) return this.group.cofactor;
    throw new FieldCurvesError('UNSUPPORTED', `${what} needs the cofactor; give it to defineCurve`);
  }
}
