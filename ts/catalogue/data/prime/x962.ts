// The prime curves of ANSI X9.62 that FIPS 186 lacks.
import type { PrimeRecord } from '../record.js';

export const prime192v2: PrimeRecord = {
  name: 'prime192v2',
  aliases: [],
  oid: '1.2.840.10045.3.1.2',
  field: { kind: 'prime', p: 0xfffffffffffffffffffffffffffffffeffffffffffffffffn },
  a: 0xfffffffffffffffffffffffffffffffefffffffffffffffcn,
  b: 0xcc22d6dfb95c6b25e49c0d6364a4e5980c393aa21668d953n,
  generator: {
    x: 0xeea2bae7e1497842f2de7769cfe9c989c072ad696f48034an,
    y: 0x6574d11d69b6ec7a672bb82a083df2f2b0847de970b2de15n,
  },
  order: 0xfffffffffffffffffffffffe5fb1a724dc80418648d8dd31n,
  cofactor: 1n,
};

export const prime192v3: PrimeRecord = {
  name: 'prime192v3',
  aliases: [],
  oid: '1.2.840.10045.3.1.3',
  field: { kind: 'prime', p: 0xfffffffffffffffffffffffffffffffeffffffffffffffffn },
  a: 0xfffffffffffffffffffffffffffffffefffffffffffffffcn,
  b: 0x22123dc2395a05caa7423daeccc94760a7d462256bd56916n,
  generator: {
    x: 0x7d29778100c65a1da1783716588dce2b8b4aee8e228f1896n,
    y: 0x38a90f22637337334b49dcb66a6dc8f9978aca7648a943b0n,
  },
  order: 0xffffffffffffffffffffffff7a62d031c83f4294f640ec13n,
  cofactor: 1n,
};

export const prime239v1: PrimeRecord = {
  name: 'prime239v1',
  aliases: [],
  oid: '1.2.840.10045.3.1.4',
  field: { kind: 'prime', p: 0x7fffffffffffffffffffffff7fffffffffff8000000000007fffffffffffn },
  a: 0x7fffffffffffffffffffffff7fffffffffff8000000000007ffffffffffcn,
  b: 0x6b016c3bdcf18941d0d654921475ca71a9db2fb27d1d37796185c2942c0an,
  generator: {
    x: 0xffa963cdca8816ccc33b8642bedf905c3d358573d3f27fbbd3b3cb9aaafn,
    y: 0x7debe8e4e90a5dae6e4054ca530ba04654b36818ce226b39fccb7b02f1aen,
  },
  order: 0x7fffffffffffffffffffffff7fffff9e5e9a9f5d9071fbd1522688909d0bn,
  cofactor: 1n,
};

export const prime239v2: PrimeRecord = {
  name: 'prime239v2',
  aliases: [],
  oid: '1.2.840.10045.3.1.5',
  field: { kind: 'prime', p: 0x7fffffffffffffffffffffff7fffffffffff8000000000007fffffffffffn },
  a: 0x7fffffffffffffffffffffff7fffffffffff8000000000007ffffffffffcn,
  b: 0x617fab6832576cbbfed50d99f0249c3fee58b94ba0038c7ae84c8c832f2cn,
  generator: {
    x: 0x38af09d98727705120c921bb5e9e26296a3cdcf2f35757a0eafd87b830e7n,
    y: 0x5b0125e4dbea0ec7206da0fc01d9b081329fb555de6ef460237dff8be4ban,
  },
  order: 0x7fffffffffffffffffffffff800000cfa7e8594377d414c03821bc582063n,
  cofactor: 1n,
};

export const prime239v3: PrimeRecord = {
  name: 'prime239v3',
  aliases: [],
  oid: '1.2.840.10045.3.1.6',
  field: { kind: 'prime', p: 0x7fffffffffffffffffffffff7fffffffffff8000000000007fffffffffffn },
  a: 0x7fffffffffffffffffffffff7fffffffffff8000000000007ffffffffffcn,
  b: 0x255705fa2a306654b1f4cb03d6a750a30c250102d4988717d9ba15ab6d3en,
  generator: {
    x: 0x6768ae8e18bb92cfcf005c949aa2c6d94853d0e660bbf854b1c9505fe95an,
    y: 0x1607e6898f390c06bc1d552bad226f3b6fcfe48b6e818499af18e3ed6cf3n,
  },
  order: 0x7fffffffffffffffffffffff7fffff975deb41b3a6057c3c432146526551n,
  cofactor: 1n,
};
