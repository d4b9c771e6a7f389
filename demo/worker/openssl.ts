// What OpenSSL needs to check a signature of the playground.
import { concatBytes, hexToBytes } from '@noble/hashes/utils.js';
import type { BinaryField, Curve, Field, Point } from 'fieldcurves';
import { exportKeyFor } from 'fieldcurves/keys';
import { refuse } from './text.js';

const TAG = { integer: 0x02, bits: 0x03, octets: 0x04, oid: 0x06, sequence: 0x30 };

/** The identifiers of ANSI X9.62 begin with 1.2.840.10045. */
const X9_62 = [0x2a, 0x86, 0x48, 0xce, 0x3d];

/** OpenSSL refuses larger fields. */
const MOST_FIELD_BITS = 661;

function bytesOf(value: bigint): Uint8Array {
  const hex = value.toString(16);
  return hexToBytes(hex.length % 2 ? `0${hex}` : hex);
}

function der(tag: number, ...parts: Uint8Array[]): Uint8Array {
  const contents = concatBytes(...parts);
  const length = bytesOf(BigInt(contents.length));
  const header = contents.length < 0x80 ? [tag] : [tag, 0x80 + length.length];
  return concatBytes(Uint8Array.from(header), length, contents);
}

function integer(value: bigint | number): Uint8Array {
  const bytes = bytesOf(BigInt(value));
  return der(TAG.integer, new Uint8Array(bytes[0] >> 7), bytes);
}

const sequence = (...parts: Uint8Array[]): Uint8Array => der(TAG.sequence, ...parts);
const oid = (...arcs: number[]): Uint8Array => der(TAG.oid, Uint8Array.from([...X9_62, ...arcs]));
const base64 = (bytes: Uint8Array): string => btoa(String.fromCharCode(...bytes));

/** FieldID of SEC 1. */
function fieldId(field: Field): Uint8Array {
  if (field.kind === 'prime') return sequence(oid(1, 1), integer(field.ORDER));
  if (field.kind === 'extension') refuse('OpenSSL has no extension fields');
  const { definition } = field as BinaryField;
  if (definition.basis === 'normal') refuse('OpenSSL has no normal bases');
  const middle = definition.exponents.slice(1, -1).reverse().map(integer);
  if (middle.length > 3) refuse('OpenSSL takes only moduli of three or five terms');
  const basis = middle.length === 1 ? [oid(1, 2, 3, 2), middle[0]] : [oid(1, 2, 3, 3), sequence(...middle)];
  return sequence(oid(1, 2), sequence(integer(definition.degree), ...basis));
}

/** A public key as PEM. A curve without an identifier is spelled out in it. */
export function publicKeyPem(curve: Curve, key: Point): string {
  const { field, a, b, form, order = 0n, cofactor } = curve.params;
  if (form !== 'weierstrass') refuse('OpenSSL’s ECDSA takes only curves in Weierstrass form');
  if (field.BITS > MOST_FIELD_BITS) refuse(`OpenSSL takes fields of at most ${MOST_FIELD_BITS} bits`);
  const spelledField = fieldId(field);
  if (curve.oid) return exportKeyFor(curve, { publicKey: key.toBytes() }, 'spki');
  const parameters = sequence(
    integer(1),
    spelledField,
    sequence(der(TAG.octets, field.toBytes(a)), der(TAG.octets, field.toBytes(b))),
    der(TAG.octets, curve.Point.BASE.toBytes(false)),
    integer(order),
    ...(cofactor ? [integer(cofactor)] : []),
  );
  const info = sequence(sequence(oid(2, 1), parameters), der(TAG.bits, Uint8Array.of(0), key.toBytes(false)));
  return `-----BEGIN PUBLIC KEY-----\n${base64(info).replace(/.{1,64}/g, '$&\n')}-----END PUBLIC KEY-----\n`;
}

/** Commands for a POSIX shell, which print `Verified OK` if the signature holds for the message. */
export function verifyingCommands(pem: string, hash: string, signature: Uint8Array, message: string): string {
  return [
    `cat > alice.pem <<END\n${pem}END`,
    `echo ${base64(signature)} | openssl base64 -d -A > signature.der`,
    `printf %s '${message.replaceAll("'", "'\\''")}' | openssl dgst -${hash} -verify alice.pem -signature signature.der`,
  ].join('\n');
}
