// The prime curves of SEC 2 that FIPS 186 lacks.
import type { PrimeRecord } from '../record.js';

export const secp112r1: PrimeRecord = {
  name: 'secp112r1',
  aliases: [],
  oid: '1.3.132.0.6',
  field: { kind: 'prime', p: 0xdb7c2abf62e35e668076bead208bn },
  a: 0xdb7c2abf62e35e668076bead2088n,
  b: 0x659ef8ba043916eede8911702b22n,
  generator: { x: 0x9487239995a5ee76b55f9c2f098n, y: 0xa89ce5af8724c0a23e0e0ff77500n },
  order: 0xdb7c2abf62e35e7628dfac6561c5n,
  cofactor: 1n,
};

export const secp112r2: PrimeRecord = {
  name: 'secp112r2',
  aliases: [],
  oid: '1.3.132.0.7',
  field: { kind: 'prime', p: 0xdb7c2abf62e35e668076bead208bn },
  a: 0x6127c24c05f38a0aaaf65c0ef02cn,
  b: 0x51def1815db5ed74fcc34c85d709n,
  generator: { x: 0x4ba30ab5e892b4e1649dd0928643n, y: 0xadcd46f5882e3747def36e956e97n },
  order: 0x36df0aafd8b8d7597ca10520d04bn,
  cofactor: 4n,
};

export const secp128r1: PrimeRecord = {
  name: 'secp128r1',
  aliases: [],
  oid: '1.3.132.0.28',
  field: { kind: 'prime', p: 0xfffffffdffffffffffffffffffffffffn },
  a: 0xfffffffdfffffffffffffffffffffffcn,
  b: 0xe87579c11079f43dd824993c2cee5ed3n,
  generator: { x: 0x161ff7528b899b2d0c28607ca52c5b86n, y: 0xcf5ac8395bafeb13c02da292dded7a83n },
  order: 0xfffffffe0000000075a30d1b9038a115n,
  cofactor: 1n,
};

export const secp128r2: PrimeRecord = {
  name: 'secp128r2',
  aliases: [],
  oid: '1.3.132.0.29',
  field: { kind: 'prime', p: 0xfffffffdffffffffffffffffffffffffn },
  a: 0xd6031998d1b3bbfebf59cc9bbff9aee1n,
  b: 0x5eeefca380d02919dc2c6558bb6d8a5dn,
  generator: { x: 0x7b6aa5d85e572983e6fb32a7cdebc140n, y: 0x27b6916a894d3aee7106fe805fc34b44n },
  order: 0x3fffffff7fffffffbe0024720613b5a3n,
  cofactor: 4n,
};

export const secp160k1: PrimeRecord = {
  name: 'secp160k1',
  aliases: ['ansip160k1'],
  oid: '1.3.132.0.9',
  field: { kind: 'prime', p: 0xfffffffffffffffffffffffffffffffeffffac73n },
  a: 0n,
  b: 7n,
  generator: {
    x: 0x3b4c382ce37aa192a4019e763036f4f5dd4d7ebbn,
    y: 0x938cf935318fdced6bc28286531733c3f03c4feen,
  },
  order: 0x100000000000000000001b8fa16dfab9aca16b6b3n,
  cofactor: 1n,
};

export const secp160r1: PrimeRecord = {
  name: 'secp160r1',
  aliases: ['ansip160r1'],
  oid: '1.3.132.0.8',
  field: { kind: 'prime', p: 0xffffffffffffffffffffffffffffffff7fffffffn },
  a: 0xffffffffffffffffffffffffffffffff7ffffffcn,
  b: 0x1c97befc54bd7a8b65acf89f81d4d4adc565fa45n,
  generator: {
    x: 0x4a96b5688ef573284664698968c38bb913cbfc82n,
    y: 0x23a628553168947d59dcc912042351377ac5fb32n,
  },
  order: 0x100000000000000000001f4c8f927aed3ca752257n,
  cofactor: 1n,
};

export const secp160r2: PrimeRecord = {
  name: 'secp160r2',
  aliases: ['ansip160r2'],
  oid: '1.3.132.0.30',
  field: { kind: 'prime', p: 0xfffffffffffffffffffffffffffffffeffffac73n },
  a: 0xfffffffffffffffffffffffffffffffeffffac70n,
  b: 0xb4e134d3fb59eb8bab57274904664d5af50388ban,
  generator: {
    x: 0x52dcb034293a117e1f4ff11b30f7199d3144ce6dn,
    y: 0xfeaffef2e331f296e071fa0df9982cfea7d43f2en,
  },
  order: 0x100000000000000000000351ee786a818f3a1a16bn,
  cofactor: 1n,
};

export const secp192k1: PrimeRecord = {
  name: 'secp192k1',
  aliases: ['ansip192k1'],
  oid: '1.3.132.0.31',
  field: { kind: 'prime', p: 0xfffffffffffffffffffffffffffffffffffffffeffffee37n },
  a: 0n,
  b: 3n,
  generator: {
    x: 0xdb4ff10ec057e9ae26b07d0280b7f4341da5d1b1eae06c7dn,
    y: 0x9b2f2f6d9c5628a7844163d015be86344082aa88d95e2f9dn,
  },
  order: 0xfffffffffffffffffffffffe26f2fc170f69466a74defd8dn,
  cofactor: 1n,
};

export const secp224k1: PrimeRecord = {
  name: 'secp224k1',
  aliases: ['ansip224k1'],
  oid: '1.3.132.0.32',
  field: { kind: 'prime', p: 0xfffffffffffffffffffffffffffffffffffffffffffffffeffffe56dn },
  a: 0n,
  b: 5n,
  generator: {
    x: 0xa1455b334df099df30fc28a169a467e9e47075a90f7e650eb6b7a45cn,
    y: 0x7e089fed7fba344282cafbd6f7e319f7c0b0bd59e2ca4bdb556d61a5n,
  },
  order: 0x10000000000000000000000000001dce8d2ec6184caf0a971769fb1f7n,
  cofactor: 1n,
};

export const secp256k1: PrimeRecord = {
  name: 'secp256k1',
  aliases: ['ansip256k1'],
  oid: '1.3.132.0.10',
  field: { kind: 'prime', p: 0xfffffffffffffffffffffffffffffffffffffffffffffffffffffffefffffc2fn },
  a: 0n,
  b: 7n,
  generator: {
    x: 0x79be667ef9dcbbac55a06295ce870b07029bfcdb2dce28d959f2815b16f81798n,
    y: 0x483ada7726a3c4655da4fbfc0e1108a8fd17b448a68554199c47d08ffb10d4b8n,
  },
  order: 0xfffffffffffffffffffffffffffffffebaaedce6af48a03bbfd25e8cd0364141n,
  cofactor: 1n,
};
