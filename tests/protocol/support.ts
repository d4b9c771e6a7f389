// What the protocol tests share.
import { createHash } from 'node:crypto';
import { expect } from 'vitest';
import { FieldCurvesError } from '../../ts/index.js';

export const hex = (bytes: Uint8Array): string => Buffer.from(bytes).toString('hex');
export const fromHex = (text: string): Uint8Array => new Uint8Array(Buffer.from(text, 'hex'));
export const toInteger = (bytes: Uint8Array): bigint => BigInt(`0x0${hex(bytes)}`);
export const toBytes = (value: bigint, length: number): Uint8Array =>
  fromHex(value.toString(16).padStart(2 * length, '0'));
export const join = (...parts: Uint8Array[]): Uint8Array => new Uint8Array(Buffer.concat(parts));

/** The same bytes for the same label on every run. */
export function seeded(label: string, length: number): Uint8Array {
  return new Uint8Array(createHash('shake256', { outputLength: length }).update(label).digest());
}

export const mod = (a: bigint, m: bigint): bigint => ((a % m) + m) % m;

export function power(base: bigint, exponent: bigint, m: bigint): bigint {
  let result = 1n;
  for (const bit of exponent.toString(2)) result = mod(result * result * (bit === '1' ? base : 1n), m);
  return result;
}

export const invert = (a: bigint, prime: bigint): bigint => power(a, prime - 2n, prime);

export function expectError(body: () => unknown, code: string, message: RegExp): void {
  let thrown: unknown;
  try {
    body();
  } catch (error) {
    thrown = error;
  }
  expect(thrown).toBeInstanceOf(FieldCurvesError);
  expect(thrown).toMatchObject({ code, message: expect.stringMatching(message) });
}
