// The reader and writer of ASN.1, and the decoding of text, against OpenSSL and Node.
import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { encode, encodeOid, readValue, TAG } from '../../ts/keys/der.js';
import { decodeText } from '../../ts/keys/text.js';
import { expectError, fromHex, hex } from '../protocol/support.js';

test.each(['0.9.0', '1.2.840.10045.3.1.7', '1.3.132.0.127.128.16384', '2.999.4294967297'])(
  'the OID %s',
  (oid) => {
    const listing = execFileSync('openssl', ['asn1parse', '-inform', 'der'], {
      input: encodeOid(oid),
    }).toString();
    expect(listing).toContain(oid === '1.2.840.10045.3.1.7' ? 'prime256v1' : `:${oid}`);
    expect(readValue(encodeOid(oid)).value.oid('it')).toBe(oid);
  },
);

test.each([0, 127, 128, 255, 256, 1000])('a body of %i bytes', (length) => {
  const body = new Uint8Array(length).fill(7);
  const bytes = encode(TAG.sequence, encode(TAG.octetString, body));
  const listing = execFileSync('openssl', ['asn1parse', '-inform', 'der'], { input: bytes }).toString();
  expect(listing).toMatch(new RegExp(`l= *${length} prim: +OCTET STRING`));
  expect(readValue(bytes).value.at(0).contents(TAG.octetString, 'it')).toEqual(body);
});

test.each([
  ['open lengths', '3080 3080 020105 0000 020106 0000 ff'],
  ['needlessly long lengths', '30840000000a 308104 02810105 020106 ff'],
  ['a long tag', '300d 3008 020105 9f81000100 020106 ff'],
])('reads %s', (_, text) => {
  const { value, rest } = readValue(fromHex(text.replaceAll(' ', '')));
  expect([value.at(0).at(0).integer('it'), value.at(1).integer('it'), hex(rest)]).toEqual([5n, 6n, 'ff']);
});

test.each([
  ['3003 020205 00', /longer than the one that holds it/],
  ['3080 020105', /longer than the one that holds it/],
  ['3002 0480', /has no length/],
  ['3005 020105', /truncated: its DER has 5 of 7 bytes/],
  ['3084 00', /truncated/],
  ['0602 2a86', /not a whole OID/],
  ['0600', /not a whole OID/],
])('refuses %s', (text, cause) => {
  expectError(() => readValue(fromHex(text.replaceAll(' ', ''))).value.oid('it'), 'INVALID_KEY', cause);
});

test('text is decoded as Node encodes it', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (text) => {
      const wide = Buffer.from(`\ufeff${text}`, 'utf16le');
      expect(decodeText(Buffer.from(text))).toBe(text);
      expect([decodeText(wide), decodeText(wide.swap16())]).toEqual([`\ufeff${text}`, `\ufeff${text}`]);
    }),
  );
  expect(decodeText(fromHex('41ffc042e282'))).toBe('A\ufffd\ufffdB\ufffd');
});
