// The binary curves of FIPS 186 in its Gaussian normal bases. They have no OIDs.
import type { BinaryRecord } from '../record.js';

export const sect163k1Normal: BinaryRecord = {
  name: 'sect163k1-normal',
  aliases: ['K-163-normal'],
  field: { kind: 'binary', degree: 163, basis: 'normal', type: 4 },
  a: 0x7ffffffffffffffffffffffffffffffffffffffffn,
  b: 0x7ffffffffffffffffffffffffffffffffffffffffn,
  generator: {
    x: 0x5679b353caa46825fea2d3713ba450da0c2a4541n,
    y: 0x235b7c6710050689906bac3d9dec76a835591edb2n,
  },
  order: 0x4000000000000000000020108a2e0cc0d99f8a5efn,
  cofactor: 2n,
};

export const sect163r2Normal: BinaryRecord = {
  name: 'sect163r2-normal',
  aliases: ['B-163-normal'],
  field: { kind: 'binary', degree: 163, basis: 'normal', type: 4 },
  a: 0x7ffffffffffffffffffffffffffffffffffffffffn,
  b: 0x6645f3cacf1638e139c6cd13ef61734fbc9e3d9fbn,
  generator: {
    x: 0x311103c17167564ace77ccb09c681f886ba54ee8n,
    y: 0x333ac13c6447f2e67613bf7009daf98c87bb50c7fn,
  },
  order: 0x40000000000000000000292fe77e70c12a4234c33n,
  cofactor: 2n,
};

export const sect233k1Normal: BinaryRecord = {
  name: 'sect233k1-normal',
  aliases: ['K-233-normal'],
  field: { kind: 'binary', degree: 233, basis: 'normal', type: 2 },
  a: 0n,
  b: 0x1ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffn,
  generator: {
    x: 0xfde76d9dcd26e643ac26f1aa901aa129784b71fc0722b2d05614d650b3n,
    y: 0x643e317633155c9e0447ba8020a3c43177450ee036d633501434cac978n,
  },
  order: 0x8000000000000000000000000000069d5bb915bcd46efb1ad5f173abdfn,
  cofactor: 4n,
};

export const sect233r1Normal: BinaryRecord = {
  name: 'sect233r1-normal',
  aliases: ['B-233-normal'],
  field: { kind: 'binary', degree: 233, basis: 'normal', type: 2 },
  a: 0x1ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffn,
  b: 0x1a003e0962d4f9a8e407c904a9538163adb825212600c7752ad52233279n,
  generator: {
    x: 0x18b863524b3cdfefb94f2784e0b116faac54404bc9162a363bab84a14c5n,
    y: 0x4925df77bd8b8ff1a5ff519417822bfedf2bbd752644292c98c7af6e02n,
  },
  order: 0x1000000000000000000000000000013e974e72f8a6922031d2603cfe0d7n,
  cofactor: 2n,
};

export const sect283k1Normal: BinaryRecord = {
  name: 'sect283k1-normal',
  aliases: ['K-283-normal'],
  field: { kind: 'binary', degree: 283, basis: 'normal', type: 6 },
  a: 0n,
  b: 0x7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffn,
  generator: {
    x: 0x3ab9593f8db09fc188f1d7c4ac9fcc3e57fcd3bdb15024b212c70229de5fcd92eb0ea60n,
    y: 0x2118c4755e7345cd8f603ef93b98b106fe8854ffeb9a3b304634cc83a0e759f0c2686b1n,
  },
  order: 0x1ffffffffffffffffffffffffffffffffffe9ae2ed07577265dff7f94451e061e163c61n,
  cofactor: 4n,
};

export const sect283r1Normal: BinaryRecord = {
  name: 'sect283r1-normal',
  aliases: ['B-283-normal'],
  field: { kind: 'binary', degree: 283, basis: 'normal', type: 6 },
  a: 0x7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffn,
  b: 0x157261b894739fb5a13503f55f0b3f10c5601166633102201138cc180c0206bdafbc951n,
  generator: {
    x: 0x749468e464ee468634b21f7f61cb700701817e6bc36a2364cb8906e940948eaa463c35dn,
    y: 0x62968bd3b489ac5c9b859da68475c315bafcdc4ccd0dc905b70f62446f49c052f49c08cn,
  },
  order: 0x3ffffffffffffffffffffffffffffffffffef90399660fc938a90165b042a7cefadb307n,
  cofactor: 2n,
};

export const sect409k1Normal: BinaryRecord = {
  name: 'sect409k1-normal',
  aliases: ['K-409-normal'],
  field: { kind: 'binary', degree: 409, basis: 'normal', type: 4 },
  a: 0n,
  b: 0x1ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffn,
  generator: {
    x: 0x1b559c7cba2422e3affe13343e808b55e012d726ca0b7e6a63aeafbc1e3a98e10ca0fcf98350c3b7f89a9754a8e1dc0713cec4an,
    y: 0x16d8c42052f07e7713e7490eff318ba1abd6fef8a5433c894b24f5c817aeb79852496fbee803a47bc8a203878ebf1c499afd7d6n,
  },
  order:
    0x7ffffffffffffffffffffffffffffffffffffffffffffffffffe5f83b2d4ea20400ec4557d5ed3e3e7ca5b4b5c83b8e01e5fcfn,
  cofactor: 4n,
};

export const sect409r1Normal: BinaryRecord = {
  name: 'sect409r1-normal',
  aliases: ['B-409-normal'],
  field: { kind: 'binary', degree: 409, basis: 'normal', type: 4 },
  a: 0x1ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffn,
  b: 0x124d0651c3d3772f7f5a1fe6e715559e2129bdfa04d52f7b6ac7c532cf0ed06f610072d88ad2fdcc50c6fde72843670f8b3742an,
  generator: {
    x: 0xceacbc9f475767d8e69f3b5dfab39813685262bcacf22b84c7b6dd981899e7318c96f0761f77c602c016ced7c548de830d708fn,
    y: 0x199d64ba8f089c6db0e0b61e80bb95934afd0caf2e8be76d1c5e9affc7476df49142691ad30390288aa09bcc59c1573aa3c009an,
  },
  order:
    0x10000000000000000000000000000000000000000000000000001e2aad6a612f33307be5fa47c3c9e052f838164cd37d9a21173n,
  cofactor: 2n,
};

export const sect571k1Normal: BinaryRecord = {
  name: 'sect571k1-normal',
  aliases: ['K-571-normal'],
  field: { kind: 'binary', degree: 571, basis: 'normal', type: 10 },
  a: 0n,
  b: 0x7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffn,
  generator: {
    x: 0x4bb2dba418d0db107adae003427e5d7cc139acb465e5934f0bea2ab2f3622bc29b3d5b9aa7a1fdfd5d8be66057c1008e71e484bcd98f22bf8476423767367429ef2ec5bc3ebcf7n,
    y: 0x44cbb57de20788d2c952d7b56cf39bd3e89b18984bd124e751ceff4369dd8dac6a59e6e745df44d8220ce22aa2c852cfcbbef49ebaa98bd2483e33180e04286feaa253050caff60n,
  },
  order:
    0x20000000000000000000000000000000000000000000000000000000000000000000000131850e1f19a63e4b391a8db917f4138b630d84be5d639381e91deb45cfe778f637c1001n,
  cofactor: 4n,
};

export const sect571r1Normal: BinaryRecord = {
  name: 'sect571r1-normal',
  aliases: ['B-571-normal'],
  field: { kind: 'binary', degree: 571, basis: 'normal', type: 10 },
  a: 0x7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffn,
  b: 0x3762d0d47116006179da35688eeaccf591a5cdea75000118d9608c59132d43426101a1dfb3774115f586623f75f00001ce611983c1275fa31f5bc9f4be1a0f467f01ca885c74777n,
  generator: {
    x: 0x735e035def5925cc33173eb2a8ce7767522b466d278b650a2916127dfea9d2d361089f0a7a0247a184e1c70d417866e0fe0feb0ff8f2f3f9176418f97d117e624e2015df1662a8n,
    y: 0x4a36420572616cdf7e606fccadaecfc3b76dab0eb1248dd03fbdfc9cd3242c4726be579855e812de7ec5c500b4576a24628048b6a72d880062eed0dd34b1096d3acbb6b01a4a97n,
  },
  order:
    0x3ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe661ce18ff55987308059b186823851ec7dd9ca1161de93d5174d66e8382e9bb2fe84e47n,
  cofactor: 2n,
};
