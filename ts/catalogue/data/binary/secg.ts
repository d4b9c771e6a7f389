// The binary curves of SEC 2, which include those of FIPS 186.
import type { BinaryRecord } from '../record.js';

export const sect113r1: BinaryRecord = {
  name: 'sect113r1',
  aliases: [],
  oid: '1.3.132.0.4',
  field: { kind: 'binary', degree: 113, exponents: [113, 9, 0] },
  a: 0x3088250ca6e7c7fe649ce85820f7n,
  b: 0xe8bee4d3e2260744188be0e9c723n,
  generator: { x: 0x9d73616f35f4ab1407d73562c10fn, y: 0xa52830277958ee84d1315ed31886n },
  order: 0x100000000000000d9ccec8a39e56fn,
  cofactor: 2n,
};

export const sect113r2: BinaryRecord = {
  name: 'sect113r2',
  aliases: [],
  oid: '1.3.132.0.5',
  field: { kind: 'binary', degree: 113, exponents: [113, 9, 0] },
  a: 0x689918dbec7e5a0dd6dfc0aa55c7n,
  b: 0x95e9a9ec9b297bd4bf36e059184fn,
  generator: { x: 0x1a57a6a7b26ca5ef52fcdb8164797n, y: 0xb3adc94ed1fe674c06e695baba1dn },
  order: 0x10000000000000108789b2496af93n,
  cofactor: 2n,
};

export const sect131r1: BinaryRecord = {
  name: 'sect131r1',
  aliases: [],
  oid: '1.3.132.0.22',
  field: { kind: 'binary', degree: 131, exponents: [131, 8, 3, 2, 0] },
  a: 0x7a11b09a76b562144418ff3ff8c2570b8n,
  b: 0x217c05610884b63b9c6c7291678f9d341n,
  generator: { x: 0x81baf91fdf9833c40f9c181343638399n, y: 0x78c6e7ea38c001f73c8134b1b4ef9e150n },
  order: 0x400000000000000023123953a9464b54dn,
  cofactor: 2n,
};

export const sect131r2: BinaryRecord = {
  name: 'sect131r2',
  aliases: [],
  oid: '1.3.132.0.23',
  field: { kind: 'binary', degree: 131, exponents: [131, 8, 3, 2, 0] },
  a: 0x3e5a88919d7cafcbf415f07c2176573b2n,
  b: 0x4b8266a46c55657ac734ce38f018f2192n,
  generator: { x: 0x356dcd8f2f95031ad652d23951bb366a8n, y: 0x648f06d867940a5366d9e265de9eb240fn },
  order: 0x400000000000000016954a233049ba98fn,
  cofactor: 2n,
};

export const sect163k1: BinaryRecord = {
  name: 'sect163k1',
  aliases: ['K-163', 'ansit163k1'],
  oid: '1.3.132.0.1',
  field: { kind: 'binary', degree: 163, exponents: [163, 7, 6, 3, 0] },
  a: 1n,
  b: 1n,
  generator: {
    x: 0x2fe13c0537bbc11acaa07d793de4e6d5e5c94eee8n,
    y: 0x289070fb05d38ff58321f2e800536d538ccdaa3d9n,
  },
  order: 0x4000000000000000000020108a2e0cc0d99f8a5efn,
  cofactor: 2n,
};

export const sect163r1: BinaryRecord = {
  name: 'sect163r1',
  aliases: ['ansit163r1'],
  oid: '1.3.132.0.2',
  field: { kind: 'binary', degree: 163, exponents: [163, 7, 6, 3, 0] },
  a: 0x7b6882caaefa84f9554ff8428bd88e246d2782ae2n,
  b: 0x713612dcddcb40aab946bda29ca91f73af958afd9n,
  generator: {
    x: 0x369979697ab43897789566789567f787a7876a654n,
    y: 0x435edb42efafb2989d51fefce3c80988f41ff883n,
  },
  order: 0x3ffffffffffffffffffff48aab689c29ca710279bn,
  cofactor: 2n,
};

export const sect163r2: BinaryRecord = {
  name: 'sect163r2',
  aliases: ['B-163', 'ansit163r2'],
  oid: '1.3.132.0.15',
  field: { kind: 'binary', degree: 163, exponents: [163, 7, 6, 3, 0] },
  a: 1n,
  b: 0x20a601907b8c953ca1481eb10512f78744a3205fdn,
  generator: {
    x: 0x3f0eba16286a2d57ea0991168d4994637e8343e36n,
    y: 0xd51fbc6c71a0094fa2cdd545b11c5c0c797324f1n,
  },
  order: 0x40000000000000000000292fe77e70c12a4234c33n,
  cofactor: 2n,
};

export const sect193r1: BinaryRecord = {
  name: 'sect193r1',
  aliases: ['ansit193r1'],
  oid: '1.3.132.0.24',
  field: { kind: 'binary', degree: 193, exponents: [193, 15, 0] },
  a: 0x17858feb7a98975169e171f77b4087de098ac8a911df7b01n,
  b: 0xfdfb49bfe6c3a89facadaa7a1e5bbc7cc1c2e5d831478814n,
  generator: {
    x: 0x1f481bc5f0ff84a74ad6cdf6fdef4bf6179625372d8c0c5e1n,
    y: 0x25e399f2903712ccf3ea9e3a1ad17fb0b3201b6af7ce1b05n,
  },
  order: 0x1000000000000000000000000c7f34a778f443acc920eba49n,
  cofactor: 2n,
};

export const sect193r2: BinaryRecord = {
  name: 'sect193r2',
  aliases: ['ansit193r2'],
  oid: '1.3.132.0.25',
  field: { kind: 'binary', degree: 193, exponents: [193, 15, 0] },
  a: 0x163f35a5137c2ce3ea6ed8667190b0bc43ecd69977702709bn,
  b: 0xc9bb9e8927d4d64c377e2ab2856a5b16e3efb7f61d4316aen,
  generator: {
    x: 0xd9b67d192e0367c803f39e1a7e82ca14a651350aae617e8fn,
    y: 0x1ce94335607c304ac29e7defbd9ca01f596f927224cdecf6cn,
  },
  order: 0x10000000000000000000000015aab561b005413ccd4ee99d5n,
  cofactor: 2n,
};

export const sect233k1: BinaryRecord = {
  name: 'sect233k1',
  aliases: ['K-233', 'ansit233k1'],
  oid: '1.3.132.0.26',
  field: { kind: 'binary', degree: 233, exponents: [233, 74, 0] },
  a: 0n,
  b: 1n,
  generator: {
    x: 0x17232ba853a7e731af129f22ff4149563a419c26bf50a4c9d6eefad6126n,
    y: 0x1db537dece819b7f70f555a67c427a8cd9bf18aeb9b56e0c11056fae6a3n,
  },
  order: 0x8000000000000000000000000000069d5bb915bcd46efb1ad5f173abdfn,
  cofactor: 4n,
};

export const sect233r1: BinaryRecord = {
  name: 'sect233r1',
  aliases: ['B-233', 'ansit233r1'],
  oid: '1.3.132.0.27',
  field: { kind: 'binary', degree: 233, exponents: [233, 74, 0] },
  a: 1n,
  b: 0x66647ede6c332c7f8c0923bb58213b333b20e9ce4281fe115f7d8f90adn,
  generator: {
    x: 0xfac9dfcbac8313bb2139f1bb755fef65bc391f8b36f8f8eb7371fd558bn,
    y: 0x1006a08a41903350678e58528bebf8a0beff867a7ca36716f7e01f81052n,
  },
  order: 0x1000000000000000000000000000013e974e72f8a6922031d2603cfe0d7n,
  cofactor: 2n,
};

export const sect239k1: BinaryRecord = {
  name: 'sect239k1',
  aliases: ['ansit239k1'],
  oid: '1.3.132.0.3',
  field: { kind: 'binary', degree: 239, exponents: [239, 158, 0] },
  a: 0n,
  b: 1n,
  generator: {
    x: 0x29a0b6a887a983e9730988a68727a8b2d126c44cc2cc7b2a6555193035dcn,
    y: 0x76310804f12e549bdb011c103089e73510acb275fc312a5dc6b76553f0can,
  },
  order: 0x2000000000000000000000000000005a79fec67cb6e91f1c1da800e478a5n,
  cofactor: 4n,
};

export const sect283k1: BinaryRecord = {
  name: 'sect283k1',
  aliases: ['K-283', 'ansit283k1'],
  oid: '1.3.132.0.16',
  field: { kind: 'binary', degree: 283, exponents: [283, 12, 7, 5, 0] },
  a: 0n,
  b: 1n,
  generator: {
    x: 0x503213f78ca44883f1a3b8162f188e553cd265f23c1567a16876913b0c2ac2458492836n,
    y: 0x1ccda380f1c9e318d90f95d07e5426fe87e45c0e8184698e45962364e34116177dd2259n,
  },
  order: 0x1ffffffffffffffffffffffffffffffffffe9ae2ed07577265dff7f94451e061e163c61n,
  cofactor: 4n,
};

export const sect283r1: BinaryRecord = {
  name: 'sect283r1',
  aliases: ['B-283', 'ansit283r1'],
  oid: '1.3.132.0.17',
  field: { kind: 'binary', degree: 283, exponents: [283, 12, 7, 5, 0] },
  a: 1n,
  b: 0x27b680ac8b8596da5a4af8a19a0303fca97fd7645309fa2a581485af6263e313b79a2f5n,
  generator: {
    x: 0x5f939258db7dd90e1934f8c70b0dfec2eed25b8557eac9c80e2e198f8cdbecd86b12053n,
    y: 0x3676854fe24141cb98fe6d4b20d02b4516ff702350eddb0826779c813f0df45be8112f4n,
  },
  order: 0x3ffffffffffffffffffffffffffffffffffef90399660fc938a90165b042a7cefadb307n,
  cofactor: 2n,
};

export const sect409k1: BinaryRecord = {
  name: 'sect409k1',
  aliases: ['K-409', 'ansit409k1'],
  oid: '1.3.132.0.36',
  field: { kind: 'binary', degree: 409, exponents: [409, 87, 0] },
  a: 0n,
  b: 1n,
  generator: {
    x: 0x60f05f658f49c1ad3ab1890f7184210efd0987e307c84c27accfb8f9f67cc2c460189eb5aaaa62ee222eb1b35540cfe9023746n,
    y: 0x1e369050b7c4e42acba1dacbf04299c3460782f918ea427e6325165e9ea10e3da5f6c42e9c55215aa9ca27a5863ec48d8e0286bn,
  },
  order:
    0x7ffffffffffffffffffffffffffffffffffffffffffffffffffe5f83b2d4ea20400ec4557d5ed3e3e7ca5b4b5c83b8e01e5fcfn,
  cofactor: 4n,
};

export const sect409r1: BinaryRecord = {
  name: 'sect409r1',
  aliases: ['B-409', 'ansit409r1'],
  oid: '1.3.132.0.37',
  field: { kind: 'binary', degree: 409, exponents: [409, 87, 0] },
  a: 1n,
  b: 0x21a5c2c8ee9feb5c4b9a753b7b476b7fd6422ef1f3dd674761fa99d6ac27c8a9a197b272822f6cd57a55aa4f50ae317b13545fn,
  generator: {
    x: 0x15d4860d088ddb3496b0c6064756260441cde4af1771d4db01ffe5b34e59703dc255a868a1180515603aeab60794e54bb7996a7n,
    y: 0x61b1cfab6be5f32bbfa78324ed106a7636b9c5a7bd198d0158aa4f5488d08f38514f1fdf4b4f40d2181b3681c364ba0273c706n,
  },
  order:
    0x10000000000000000000000000000000000000000000000000001e2aad6a612f33307be5fa47c3c9e052f838164cd37d9a21173n,
  cofactor: 2n,
};

export const sect571k1: BinaryRecord = {
  name: 'sect571k1',
  aliases: ['K-571', 'ansit571k1'],
  oid: '1.3.132.0.38',
  field: { kind: 'binary', degree: 571, exponents: [571, 10, 5, 2, 0] },
  a: 0n,
  b: 1n,
  generator: {
    x: 0x26eb7a859923fbc82189631f8103fe4ac9ca2970012d5d46024804801841ca44370958493b205e647da304db4ceb08cbbd1ba39494776fb988b47174dca88c7e2945283a01c8972n,
    y: 0x349dc807f4fbf374f4aeade3bca95314dd58cec9f307a54ffc61efc006d8a2c9d4979c0ac44aea74fbebbb9f772aedcb620b01a7ba7af1b320430c8591984f601cd4c143ef1c7a3n,
  },
  order:
    0x20000000000000000000000000000000000000000000000000000000000000000000000131850e1f19a63e4b391a8db917f4138b630d84be5d639381e91deb45cfe778f637c1001n,
  cofactor: 4n,
};

export const sect571r1: BinaryRecord = {
  name: 'sect571r1',
  aliases: ['B-571', 'ansit571r1'],
  oid: '1.3.132.0.39',
  field: { kind: 'binary', degree: 571, exponents: [571, 10, 5, 2, 0] },
  a: 1n,
  b: 0x2f40e7e2221f295de297117b7f3d62f5c6a97ffcb8ceff1cd6ba8ce4a9a18ad84ffabbd8efa59332be7ad6756a66e294afd185a78ff12aa520e4de739baca0c7ffeff7f2955727an,
  generator: {
    x: 0x303001d34b856296c16c0d40d3cd7750a93d1d2955fa80aa5f40fc8db7b2abdbde53950f4c0d293cdd711a35b67fb1499ae60038614f1394abfa3b4c850d927e1e7769c8eec2d19n,
    y: 0x37bf27342da639b6dccfffeb73d69d78c6c27a6009cbbca1980f8533921e8a684423e43bab08a576291af8f461bb2a8b3531d2f0485c19b16e2f1516e23dd3c1a4827af1b8ac15bn,
  },
  order:
    0x3ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe661ce18ff55987308059b186823851ec7dd9ca1161de93d5174d66e8382e9bb2fe84e47n,
  cofactor: 2n,
};
