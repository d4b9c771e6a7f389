// The limhwang curves lie over the fields of Lim and Hwang, Fast Implementation of Elliptic Curve Arithmetic
// in GF(p^n).
// scripts/curves/derive.gp has the rules that give the curves which the papers do not print.
import type { ExtensionRecord } from '../record.js';

/** Hoshino, Kobayashi and Aoki, Compressed Jacobian Coordinates for OEF. */
export const hoshinoP5: ExtensionRecord = {
  name: 'hoshino-p5',
  aliases: [],
  field: { kind: 'extension', p: 2305843009213693951n, degree: 5, omega: 3n },
  a: [2305843009213693948n, 0n, 0n, 0n, 0n],
  b: [2023176626027320614n, 0n, 0n, 0n, 0n],
  generator: {
    x: [
      2214931762811684809n,
      547643109538786165n,
      1639881413522258503n,
      110313758532384199n,
      1225397330577448427n,
    ],
    y: [
      570065311020511817n,
      509248187364731537n,
      2159424991416008329n,
      1705584686783011420n,
      74533231004088031n,
    ],
  },
  order: 28269553069723731963330948928353289444455373120300688657015697428589796171n,
  cofactor: 2305843006500016993n,
  trace: 2713676959n,
};

/** Smart, A Comparison of Different Finite Fields for Use in Elliptic Curve Cryptosystems. */
export const smartE2: ExtensionRecord = {
  name: 'smart-e2',
  aliases: [],
  field: { kind: 'extension', p: 2147483629n, degree: 6, omega: 2n },
  a: [2147483626n, 0n, 0n, 0n, 0n, 0n],
  b: [0n, 0n, 0n, 0n, 0n, 131072n],
  generator: {
    x: [752838631n, 101772602n, 806514831n, 173159623n, 232509129n, 1686902275n],
    y: [1952397413n, 1236531670n, 1695372558n, 888625168n, 1622527459n, 1394948625n],
  },
  order: 24519927352204354776976189966306034891815429815350361061n,
  cofactor: 4n,
};

export const limhwangP2: ExtensionRecord = {
  name: 'limhwang-p2',
  aliases: [],
  field: { kind: 'extension', p: 618970019642690137449562111n, degree: 2, omega: 3n },
  a: [618970019642690137449562108n, 0n],
  b: [206n, 1n],
  generator: { x: [0n, 1n], y: [172412162332621269445714029n, 242958807112479615623265394n] },
  order: 383123885216472214589586754760035380907388581162240777n,
  cofactor: 1n,
};

export const limhwangP3: ExtensionRecord = {
  name: 'limhwang-p3',
  aliases: [],
  field: { kind: 'extension', p: 144115188075855859n, degree: 3, omega: 2n },
  a: [144115188075855856n, 0n, 0n],
  b: [246n, 1n, 0n],
  generator: { x: [0n, 1n, 0n], y: [133438894981920328n, 118292919150460331n, 48406504245716514n] },
  order: 2993155353253688366482836661130439581892270089653873n,
  cofactor: 1n,
};

export const limhwangP5: ExtensionRecord = {
  name: 'limhwang-p5',
  aliases: [],
  field: { kind: 'extension', p: 4294967291n, degree: 5, omega: 2n },
  a: [4294967288n, 0n, 0n, 0n, 0n],
  b: [14n, 1n, 0n, 0n, 0n],
  generator: { x: [0n, 1n, 0n, 0n, 0n], y: [231127206n, 3071062843n, 1519934994n, 3924813125n, 144336867n] },
  order: 1461501628823843764987263048461579990114916886211n,
  cofactor: 1n,
};

export const limhwangP6: ExtensionRecord = {
  name: 'limhwang-p6',
  aliases: [],
  field: { kind: 'extension', p: 268435291n, degree: 6, omega: 2n },
  a: [268435288n, 0n, 0n, 0n, 0n, 0n],
  b: [365n, 1n, 0n, 0n, 0n, 0n],
  generator: {
    x: [0n, 1n, 0n, 0n, 0n, 0n],
    y: [155542795n, 124078266n, 111320312n, 57600522n, 122303597n, 32504954n],
  },
  order: 374143039300222390469634686892409436879179499784697n,
  cofactor: 1n,
};

export const limhwangP7: ExtensionRecord = {
  name: 'limhwang-p7',
  aliases: [],
  field: { kind: 'extension', p: 268435399n, degree: 7, omega: 2n },
  a: [268435396n, 0n, 0n, 0n, 0n, 0n, 0n],
  b: [26n, 0n, 0n, 0n, 0n, 0n, 0n],
  generator: {
    x: [28619935n, 8272345n, 202093630n, 33464202n, 265362634n, 89256889n, 259392157n],
    y: [117463359n, 267550134n, 161132339n, 169944429n, 57464805n, 110761979n, 100447636n],
  },
  order: 374131224530617529029868286356084283085408704375679n,
  cofactor: 268444524n,
  trace: -9124n,
};

export const limhwangP10: ExtensionRecord = {
  name: 'limhwang-p10',
  aliases: [],
  field: { kind: 'extension', p: 65371n, degree: 10, omega: 2n },
  a: [65368n, 0n, 0n, 0n, 0n, 0n, 0n, 0n, 0n, 0n],
  b: [11n, 1n, 0n, 0n, 0n, 0n, 0n, 0n, 0n, 0n],
  generator: {
    x: [1n, 1n, 0n, 0n, 0n, 0n, 0n, 0n, 0n, 0n],
    y: [62406n, 59714n, 17376n, 48239n, 43042n, 3827n, 16379n, 26948n, 14373n, 30722n],
  },
  order: 1425119509549370703427825131508062417794520749219n,
  cofactor: 1n,
};

export const limhwangP11: ExtensionRecord = {
  name: 'limhwang-p11',
  aliases: [],
  field: { kind: 'extension', p: 65099n, degree: 11, omega: 2n },
  a: [65096n, 0n, 0n, 0n, 0n, 0n, 0n, 0n, 0n, 0n, 0n],
  b: [5n, 0n, 0n, 0n, 0n, 0n, 0n, 0n, 0n, 0n, 0n],
  generator: {
    x: [8919n, 41629n, 59526n, 1246n, 23759n, 39082n, 30701n, 31372n, 29382n, 16747n, 24423n],
    y: [34231n, 33540n, 53315n, 58201n, 49814n, 52638n, 48848n, 26276n, 21138n, 43973n, 14696n],
  },
  order: 1368581059997636335882010086563212742003912381511n,
  cofactor: 65020n,
  trace: 80n,
};

export const limhwangP12: ExtensionRecord = {
  name: 'limhwang-p12',
  aliases: [],
  field: { kind: 'extension', p: 16381n, degree: 12, omega: 2n },
  a: [16378n, 0n, 0n, 0n, 0n, 0n, 0n, 0n, 0n, 0n, 0n, 0n],
  b: [54n, 1n, 0n, 0n, 0n, 0n, 0n, 0n, 0n, 0n, 0n, 0n],
  generator: {
    x: [1n, 1n, 0n, 0n, 0n, 0n, 0n, 0n, 0n, 0n, 0n, 0n],
    y: [15132n, 2658n, 9926n, 12855n, 7065n, 10826n, 4113n, 6127n, 11759n, 4423n, 15133n, 1695n],
  },
  order: 373323151895766818904273446237802898068596856915541n,
  cofactor: 1n,
};

export const limhwangP13: ExtensionRecord = {
  name: 'limhwang-p13',
  aliases: [],
  field: { kind: 'extension', p: 16381n, degree: 13, omega: 2n },
  a: [16378n, 0n, 0n, 0n, 0n, 0n, 0n, 0n, 0n, 0n, 0n, 0n, 0n],
  b: [18n, 0n, 0n, 0n, 0n, 0n, 0n, 0n, 0n, 0n, 0n, 0n, 0n],
  generator: {
    x: [13355n, 2370n, 6011n, 12374n, 12044n, 1858n, 7308n, 14579n, 297n, 7012n, 1820n, 12772n, 3266n],
    y: [12590n, 9420n, 7886n, 11853n, 1770n, 7872n, 3753n, 3968n, 7287n, 10050n, 2940n, 15175n, 13246n],
  },
  order: 368575611813196495930020673186213081359806724137041n,
  cofactor: 16592n,
  trace: -210n,
};
