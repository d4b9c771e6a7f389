import { Link } from '../../link.js';
import type { OwnCurve } from '../../own-curve.js';

function query(own: OwnCurve): string {
  return `${new Link('').with(own)}`.slice('#?'.length);
}

/** Its 2,147,455,891 points are 7 × 157 × 1283 × 1523. */
export const TOY_LOGARITHM = query({
  ...{ field: 'prime', p: '2^31 - 1', a: '-3', b: '43' },
  ...{ x: '1742739191', y: '3563635', n: '2147455891' },
});

export const EXAMPLES = {
  'Small enough to draw': query({ field: 'prime', p: '2^8 - 5', a: '-3', b: '26', n: '223' }),
  'From the textbook': query({ field: 'prime', p: '17', a: '2', b: '2', x: '5', y: '1', n: '19' }),
  'An Edwards curve': query({ field: 'prime', p: '101', form: 'edwards', a: '1', d: '2', n: '13' }),
  'A toy logarithm': TOY_LOGARITHM,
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
  'Find a curve of 160 bits': 'bits=160',
  'An empty form': query({ field: 'prime' }),
};
