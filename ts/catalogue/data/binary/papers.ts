// The li curves have the field sizes of Li, Higgins and Clement, Performance of Finite Field Arithmetic in an
// Elliptic Curve Cryptosystem.
// scripts/curves/derive.gp has the rules that give the curves which the papers do not print.
import type { BinaryRecord } from '../record.js';

/** Smart, A Comparison of Different Finite Fields for Use in Elliptic Curve Cryptosystems. */
export const smartE3: BinaryRecord = {
  name: 'smart-e3',
  aliases: [],
  field: { kind: 'binary', degree: 191, exponents: [191, 9, 0] },
  a: 1n,
  b: 0x7bc86e2102902ec4d5890e8b6b4981ff27e0482750fefc03n,
  generator: {
    x: 0x3365f8d7ea8bfd8fa44a158a3890b54cc2cd50a86ea673c1n,
    y: 0x1afa71be606cb2e6f46b543a0f7c19bc69c5d594411e4113n,
  },
  order: 0x40000000000000000000000069a779cac1dabc6788f7474fn,
  cofactor: 2n,
};

/** Over the field of Lim and Hwang, Speeding up Elliptic Scalar Multiplication with Precomputation. */
export const limhwangB162: BinaryRecord = {
  name: 'limhwang-b162',
  aliases: [],
  field: { kind: 'binary', degree: 162, exponents: [162, 27, 0] },
  a: 0n,
  b: 0x8000000000000000000000000000000010n,
  generator: { x: 0x880800010100022000000400000880000010n, y: 0x145c723a939d7b89995964f4a86cd92837fc6e75fn },
  order: 0x1000000000000000000004e0e0ac5cd7751f06fb5n,
  cofactor: 4n,
};

export const liB155: BinaryRecord = {
  name: 'li-b155',
  aliases: [],
  field: { kind: 'binary', degree: 155, exponents: [155, 62, 0] },
  a: 1n,
  b: 36n,
  generator: { x: 37n, y: 0x25488e04a1b17409d497781627dca0275ff7fn },
  order: 0x400000000000000000002155d48de6376945801n,
  cofactor: 2n,
};

export const liB173: BinaryRecord = {
  name: 'li-b173',
  aliases: [],
  field: { kind: 'binary', degree: 173, exponents: [173, 8, 5, 2, 0] },
  a: 1n,
  b: 87n,
  generator: {
    x: 0x180000000000000000000000000000000000000000can,
    y: 0x1668240717f3394ebdda919c7c6b8c279fca7141392fn,
  },
  order: 0xfffffffffffffffffffffe84ac4b528ac740219e85bn,
  cofactor: 2n,
};

export const liB174: BinaryRecord = {
  name: 'li-b174',
  aliases: [],
  field: { kind: 'binary', degree: 174, exponents: [174, 13, 0] },
  a: 0n,
  b: 0x20000000000000000000000000000000000000038n,
  generator: {
    x: 0xeb01461ff26a0e034b4077858d0735eb9b8e77b8aben,
    y: 0x77325c31435a2c45bebb5412fae1569c820de983287n,
  },
  order: 0x1000000000000000000000212261784406e03fb0accfn,
  cofactor: 4n,
};

export const liB183: BinaryRecord = {
  name: 'li-b183',
  aliases: [],
  field: { kind: 'binary', degree: 183, exponents: [183, 56, 0] },
  a: 1n,
  b: 107n,
  generator: {
    x: 0x4aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa3fffffffffffecn,
    y: 0x699999999999999999999999999999994aaaaaaaaaaac1n,
  },
  order: 0x4000000000000000000000017fcd61e2d3b9c177d22327n,
  cofactor: 2n,
};

export const liB191: BinaryRecord = {
  name: 'li-b191',
  aliases: [],
  field: { kind: 'binary', degree: 191, exponents: [191, 9, 0] },
  a: 1n,
  b: 52n,
  generator: { x: 53n, y: 0x5c5bcbe82032d14a1d38781316434f147b08bcc001575447n },
  order: 0x3fffffffffffffffffffffffeb726f9853a7f2271eded901n,
  cofactor: 2n,
};

export const liB233: BinaryRecord = {
  name: 'li-b233',
  aliases: [],
  field: { kind: 'binary', degree: 233, exponents: [233, 74, 0] },
  a: 1n,
  b: 143n,
  generator: {
    x: 0x18000000000000000000000000000000000000003000000000000000027n,
    y: 0x124994f6eda883155a4c9795bbc22233f73c09e31686594533351176d0dn,
  },
  order: 0x1000000000000000000000000000012219873c35c1d768bb443d83339c3n,
  cofactor: 2n,
};

export const liB239: BinaryRecord = {
  name: 'li-b239',
  aliases: [],
  field: { kind: 'binary', degree: 239, exponents: [239, 36, 0] },
  a: 1n,
  b: 166n,
  generator: { x: 167n, y: 0x268a5bbf5beba72e1607bd5c95d900bd0c1731177b638635667176f8a72an },
  order: 0x40000000000000000000000000000081317038a3da0e60d53f5e48012501n,
  cofactor: 2n,
};
