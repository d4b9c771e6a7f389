// The unpacker, on more kinds of data than the modules have, and base64 without Node's help.
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { pack, toBase64 } from '../../scripts/build/embed.js';
import { unpacker } from '../../ts/runtime/generated/unpacker.js';
import { fromBase64, unpack } from '../../ts/runtime/packing.js';
import { join, seeded } from '../protocol/support.js';

test.each([
  ['one byte', Uint8Array.of(200)],
  ['an index that is cut off', Uint8Array.of(0x20, 0x80, 0x80)],
  ['a long run', new Uint8Array(70_000)],
  ['noise', seeded('noise', 5000)],
  ['noise that returns from afar', join(seeded('far', 300), seeded('gap', 140_000), seeded('far', 300))],
  ['text', new Uint8Array(readFileSync('package-lock.json'))],
])('unpacks %s', (_, bytes) => {
  expect(Buffer.from(unpack(unpacker, pack(unpacker, bytes))).equals(bytes)).toBe(true);
});

test('base64 of every length reads the same without Buffer', () => {
  const samples = Array.from({ length: 70 }, (_, length) => seeded('base64', length));
  const texts = samples.map(toBase64);
  expect(texts.map(fromBase64)).toEqual(samples);
  onTestFinished(() => void vi.unstubAllGlobals());
  vi.stubGlobal('Buffer', undefined);
  const decoded = texts.map(fromBase64);
  vi.unstubAllGlobals();
  expect(decoded).toEqual(samples);
});
