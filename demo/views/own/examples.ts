import { Link } from '../../link.js';
import type { OwnCurve } from '../../own-curve.js';

function query(own: OwnCurve): string {
  return `${new Link('').with(own)}`.slice('#?'.length);
}

export const EXAMPLES = {
  'Small enough to draw': query({ field: 'prime', p: '2^8 - 5', a: '-3', b: '26', n: '223' }),
  'secp256k1, typed in': query({
    field: 'prime',
    p: '2^256 - 2^32 - 977',
    a: '0',
    b: '7',
    n: '2^256 - 0x14551231950b75fc4402da1732fc9bebf',
  }),
  'A subfield curve': query({
    field: 'extension',
    p: '2^61 - 1',
    modulus: 'x^5 - 3',
    a: '-3',
    b: '2023176626027320614',
    trace: '2713676959',
  }),
  'A Koblitz curve': query({
    field: 'binary',
    modulus: 'x^233 + x^74 + 1',
    a: '0',
    b: '1',
    n: '2^231 + 0x69d5bb915bcd46efb1ad5f173abdf',
  }),
  'A field alone': query({ field: 'prime', p: '2^521 - 1' }),
};
