// ASN.1 values as a plain tree, read and written by asn1js.
import * as asn1 from 'asn1js';
import { bytesToInteger } from '../runtime/integers.js';
import { invalidKey, truncated } from './errors.js';

/** Identifier octets. */
export const TAG = {
  integer: 0x02,
  bitString: 0x03,
  octetString: 0x04,
  null: 0x05,
  oid: 0x06,
  sequence: 0x30,
  explicit0: 0xa0,
  explicit1: 0xa1,
  implicit1: 0x81,
} as const;

const PARSER_OPTIONS = { maxDepth: 32, parseEmbedded: false };
const LONGEST_OID = 64;

/** One parsed value. Each accessor throws unless the value has its type. */
export class Value {
  constructor(private readonly block: asn1.AsnType | undefined) {}

  /** The first identifier octet, or undefined for a member that is absent. */
  get tag(): number | undefined {
    return this.block?.valueBeforeDecodeView[0];
  }

  /** A member of a constructed value, which may be absent. */
  at(index: number): Value {
    return new Value(this.block instanceof asn1.Constructed ? this.block.valueBlock.value[index] : undefined);
  }

  /** The first member with this tag, which may be absent. */
  find(tag: number): Value {
    for (let index = 0; ; index++) {
      const member = this.at(index);
      if (member.tag === tag || member.tag === undefined) return member;
    }
  }

  /** Whether this is a SEQUENCE whose first members have these tags. */
  startsWith(...tags: number[]): boolean {
    return this.tag === TAG.sequence && tags.every((tag, index) => this.at(index).tag === tag);
  }

  contents(tag: number, what: string): Uint8Array {
    if (!this.block || this.tag !== tag) throw invalidKey(`the key is malformed: it lacks ${what}`);
    return this.block.valueBeforeDecodeView.slice(
      this.block.idBlock.blockLength + this.block.lenBlock.blockLength,
    );
  }

  /** Read as unsigned, since some writers leave out the zero before a high bit. */
  integer(what: string): bigint {
    return bytesToInteger(this.contents(TAG.integer, what));
  }

  /** The bytes of a BIT STRING. */
  bits(what: string, tag: number = TAG.bitString): Uint8Array {
    const contents = this.contents(tag, what);
    if (contents[0] !== 0) throw invalidKey(`the key is malformed: ${what} is not a whole number of bytes`);
    return contents.subarray(1);
  }

  oid(what: string): string {
    if (this.contents(TAG.oid, what).length > LONGEST_OID) throw invalidKey(`${what} is too long for an OID`);
    return (this.block as asn1.ObjectIdentifier).getValue();
  }
}

/** The size that the value at the start of `bytes` claims for itself. */
function claimedSize(bytes: Uint8Array): number {
  const lengthBytes = bytes[1] > 0x80 ? bytes[1] - 0x80 : 0;
  if (bytes.length < 2 + lengthBytes) return 2 + lengthBytes;
  const length =
    lengthBytes > 0 ? Number(bytesToInteger(bytes.subarray(2, 2 + lengthBytes))) : bytes[1] & 0x7f;
  return 2 + lengthBytes + length;
}

/** The first value of `bytes`, and what follows it. */
export function readValue(bytes: Uint8Array): { value: Value; rest: Uint8Array } {
  const size = claimedSize(bytes);
  if (size > bytes.length) throw truncated(`its DER has ${bytes.length} of ${size} bytes`);
  let parsed: asn1.FromBerResult;
  try {
    parsed = asn1.fromBER(bytes, PARSER_OPTIONS);
  } catch (cause) {
    throw invalidKey('the key is not valid DER', cause);
  }
  if (parsed.offset < 0) throw invalidKey(`the key is not valid DER: ${parsed.result.error}`);
  return { value: new Value(parsed.result), rest: bytes.subarray(parsed.offset) };
}

export type Block = asn1.AsnType;

/** Makers of the values that key files hold. */
export const der = {
  integer: (value: number): Block => new asn1.Integer({ value }),
  oid: (value: string): Block => new asn1.ObjectIdentifier({ value }),
  octets: (valueHex: Uint8Array): Block => new asn1.OctetString({ valueHex }),
  bits: (valueHex: Uint8Array): Block => new asn1.BitString({ valueHex }),
  sequence: (...value: Block[]): Block => new asn1.Sequence({ value }),
  explicit: (tagNumber: number, member: Block): Block =>
    new asn1.Constructed({ idBlock: { tagClass: 3, tagNumber }, value: [member] }),
  encode: (block: Block): Uint8Array => new Uint8Array(block.toBER()),
};
