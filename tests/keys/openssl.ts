import { execFileSync } from 'node:child_process';
import { createPrivateKey, type KeyObject } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { FieldCurvesError } from '../../ts/index.js';
import type { Key } from '../../ts/keys/index.js';

/** The output of the openssl command. The word INPUT stands for a file that holds `input`. */
export function openssl(command: string, input: string | Uint8Array = ''): Buffer {
  const folder = mkdtempSync(join(tmpdir(), 'fieldcurves-openssl-'));
  try {
    writeFileSync(join(folder, 'INPUT'), input);
    return execFileSync('openssl', command.split(' '), { cwd: folder, stdio: 'pipe' });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export function hex(bytes: Uint8Array | undefined): string | undefined {
  return bytes && Buffer.from(bytes).toString('hex');
}

export function summary({ curve, publicKey, secretKey }: Key) {
  return { curve: curve.name, publicKey: hex(publicKey), secretKey: hex(secretKey) };
}

/** The error that `body` throws, which must be the library's own. */
export function refusal(body: () => unknown): FieldCurvesError {
  try {
    body();
  } catch (error) {
    if (error instanceof FieldCurvesError) return error;
    throw error;
  }
  throw new Error('nothing was refused');
}

/** DER with a length below 65,536. */
export function tlv(tag: number, ...parts: (Uint8Array | string)[]): Buffer {
  const body = Buffer.concat(
    parts.map((part) => (typeof part === 'string' ? Buffer.from(part, 'hex') : part)),
  );
  const { length } = body;
  const size = length < 128 ? [length] : length < 256 ? [0x81, length] : [0x82, length >> 8, length];
  return Buffer.concat([Uint8Array.of(tag, ...size), body]);
}

export const P256_PARAMETERS = tlv(0xa0, '06082a8648ce3d030107');

export function sec1(secretKey: string, ...rest: Uint8Array[]): Buffer {
  return tlv(0x30, '020101', tlv(4, secretKey), ...rest);
}

/** A fixed P-256 key, whose secret starts with a zero byte. */
export const SECRET = `00${'5c'.repeat(31)}`;
export const SAMPLE: KeyObject = createPrivateKey({
  key: sec1(SECRET, P256_PARAMETERS),
  format: 'der',
  type: 'sec1',
});

export function armour(label: string, der: Uint8Array): string {
  return `-----BEGIN ${label}-----\n${Buffer.from(der).toString('base64')}\n-----END ${label}-----\n`;
}
