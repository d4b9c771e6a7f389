// The parsers that are written in TypeScript, each with seeds from the library's own writers.
import assert from 'node:assert/strict';
import { generateKeyPairSync } from 'node:crypto';
import { DER } from '@noble/curves/abstract/weierstrass.js';
import { type Curve, getCurve } from '../../ts/index.js';
import { encode } from '../../ts/keys/der.js';
import { exportKey, importKey, importKeyFor, type Key } from '../../ts/keys/index.js';
import { count, parseInteger, parsePolynomial, readComparison, toCsv } from '../../ts/lab/index.js';
import { describeMachine, FORMAT_VERSION } from '../../ts/lab/timing/machine.js';
import { CurveModel } from '../model/curve.js';
import { formulas } from './formulas.js';
import type { Target } from './mutate.js';
import { Random } from './random.js';

const CURVES = ['P-224', 'P-521', 'secp112r2', 'curve25519', 'smart-e2', 'limhwang-p13', 'sect163k1'].map(
  getCurve,
);
const MESSAGE = Uint8Array.of(1, 2, 3);
const DER_WORDS = [
  '3000',
  '0200',
  '020100',
  '0281',
  '3080',
  '0000',
  '0500',
  'a003',
  '0684ffffffff',
  '2480',
].map((hex) => Buffer.from(hex, 'hex'));

const keysOf = (curve: Curve) => curve.keygen(new Random(1).bytes(curve.lengths.seed));

/** The first byte of an input picks the curve. */
const curveOf = (input: Buffer): Curve => CURVES[(input[0] ?? 0) % CURVES.length];

const points: Target = {
  name: 'points',
  sources: /point\/(point-class|words)/,
  seeds: () =>
    CURVES.flatMap((curve, i) =>
      [true, false].map((isCompressed) => Uint8Array.of(i, ...curve.Point.BASE.toBytes(isCompressed))),
    ),
  words: DER_WORDS,
  check(input) {
    const [curve, bytes] = [curveOf(input), input.subarray(1)];
    if (!curve.utils.isValidPublicKey(bytes)) {
      curve.Point.fromBytes(bytes);
      assert.fail('fromBytes took what isValidPublicKey refused');
    }
    let point = curve.Point.ZERO;
    assert.doesNotThrow(() => {
      point = curve.Point.fromHex(bytes.toString('hex'));
    });
    assert(bytes.equals(point.toBytes(bytes[0] !== 4)), 'a second encoding was accepted');
    assert(new CurveModel(curve.params).contains(point.toAffine()), 'the point is off the curve');
    const before = point.multiplyUnsafe((curve.order as bigint) - 1n, { algorithm: 'binary' });
    assert(before.add(point).is0(), 'the point is outside the subgroup');
    return `${curve.name} ${bytes[0]}`;
  },
};

/** By noble's reader of DER. */
function integersOf(bytes: Uint8Array, order: bigint): bigint[] | undefined {
  try {
    const { r, s } = DER.toSig(bytes);
    return [r, s].every((half) => half > 0n && half < order) ? [r, s] : undefined;
  } catch {
    return undefined;
  }
}

const signatures: Target = {
  name: 'DER signatures',
  sources: /protocol\/der/,
  seeds: () =>
    CURVES.flatMap((curve, i) =>
      [
        curve.sign(MESSAGE, keysOf(curve).secretKey, { format: 'der' }),
        new curve.Signature(1n, 128n).toBytes('der'),
      ].map((bytes) => Uint8Array.of(i, ...bytes)),
    ),
  words: DER_WORDS,
  check(input) {
    const [curve, bytes] = [curveOf(input), input.subarray(1)];
    const expected = integersOf(bytes, curve.order as bigint);
    if (!expected) {
      const item = { signature: bytes, message: MESSAGE, publicKey: curve.Point.BASE.toBytes() };
      assert.deepEqual(curve.verifyBatch([item], { format: 'der' }), [false]);
      curve.Signature.fromBytes(bytes, 'der');
      assert.fail('a malformed signature was accepted');
    }
    assert.doesNotThrow(() => {
      const signature = curve.Signature.fromBytes(bytes, 'der');
      assert.deepEqual([signature.r, signature.s], expected);
      assert(bytes.equals(signature.toBytes('der')), 'a second encoding was accepted');
    });
    return `${curve.name} ${bytes.length}`;
  },
};

function keyFiles(encoding: 'pem' | 'der'): (Uint8Array | string)[] {
  const own = ['P-256', 'sect163k1', 'c2onb191v4'].map(getCurve).flatMap((curve) => {
    const key = { curve, ...keysOf(curve) };
    return (['pkcs8', 'sec1', 'spki'] as const).map((format) => exportKey(key, format, { encoding }));
  });
  // The library writes no explicit parameters.
  const explicit = ['prime192v1', 'sect163k1', 'sect113r1'].map(
    (namedCurve) => generateKeyPairSync('ec', { namedCurve, paramEncoding: 'explicit' }).privateKey,
  );
  const others = [
    ...explicit,
    generateKeyPairSync('ed25519').privateKey,
    generateKeyPairSync('x25519').privateKey,
  ];
  return [
    ...own,
    ...others.map((key) => key.export({ type: 'pkcs8', format: encoding as 'pem' })),
  ] as string[];
}

/** What was imported is a valid key, which survives a trip through a file. */
function checkKey(key: Key): string {
  const { kid, alg, use, key_ops, ...halves } = key;
  assert.doesNotThrow(() => {
    assert.deepEqual(importKey(exportKey(key, key.secretKey ? 'pkcs8' : 'spki')), halves);
  });
  return `${key.curve.name} ${key.secretKey?.length}`;
}

/** PKCS#8 as Java 11 writes it, and of version 2 with its public key. */
function otherPkcs8(): Uint8Array[] {
  const secretKey = new Random(2).bytes(32);
  const sequence = (...parts: Iterable<number>[]) => encode(0x30, ...parts);
  return Object.entries({ X25519: 110, Ed25519: 112 }).flatMap(([curve, arc]) => {
    const { publicKey } = importKey(exportKey({ curve, secretKey }, 'spki'));
    const oid = [6, 3, 43, 101, arc];
    return [
      sequence([2, 1, 0], sequence(oid, [5, 0]), encode(4, secretKey)),
      sequence(
        [2, 1, 1],
        sequence(oid),
        encode(4, encode(4, secretKey)),
        [0xa0, 0],
        encode(0x81, [0], publicKey),
      ),
    ];
  });
}

const RAW_CURVES = ['P-224', 'P-521', 'secp112r2', 'sect163k1'].map(getCurve);

const rawKeys: Target = {
  name: 'raw keys',
  sources: /keys\/(raw|import)/,
  seeds: () =>
    RAW_CURVES.flatMap((curve, i) => {
      const { publicKey, secretKey } = keysOf(curve);
      const point = curve.getPublicKey(secretKey, false);
      const bare = [publicKey, point, point.subarray(1)];
      const texts = (['hex', 'base64'] as const).map((form) =>
        Buffer.from(Buffer.from(point).toString(form)),
      );
      return [...bare, ...bare.map((bytes) => encode(4, bytes)), ...texts].map((bytes) =>
        Uint8Array.of(i, ...bytes),
      );
    }),
  words: DER_WORDS,
  check(input) {
    const curve = RAW_CURVES[(input[0] ?? 0) % RAW_CURVES.length];
    const key = importKeyFor(curve, input.subarray(1));
    assert(
      new CurveModel(curve.params).contains(curve.Point.fromBytes(key.publicKey).toAffine()),
      'the point is off the curve',
    );
    return `${checkKey(key)} ${input.length}`;
  },
};

const derKeys: Target = {
  name: 'DER keys',
  sources: /keys\/(der|structures|parameters|octet-keys)/,
  seeds: () => [...keyFiles('der'), ...otherPkcs8()],
  words: DER_WORDS,
  check: (input) => checkKey(importKey(input)),
};

const textKeys: Target = {
  name: 'PEM and JWK keys',
  sources: /keys\/(text|jwk|import)/,
  seeds() {
    const files = keyFiles('pem') as string[];
    const curve = getCurve('P-256');
    const jwk = JSON.stringify(exportKey({ curve, ...keysOf(curve) }, 'jwk'));
    const octetKeys = files.slice(-2).map((file) => JSON.stringify(exportKey(importKey(file), 'jwk')));
    const wide = Buffer.from(`\ufeff${files[0]}`, 'utf16le');
    const labelled = {
      ...JSON.parse(jwk),
      kty: 'EC-HSM',
      kid: 'a',
      alg: 'ES256',
      use: 'sig',
      key_ops: ['sign'],
    };
    const brainpool = exportKey({ curve: 'brainpoolP256r1', secretKey: Uint8Array.of(7) }, 'jwk');
    const wrapped = [{ key: files[1] }, { key: labelled }, { keys: [labelled] }, brainpool].map((each) =>
      JSON.stringify(each),
    );
    return [
      ...files,
      jwk,
      ...octetKeys,
      btoa(jwk),
      btoa(files[0]),
      Buffer.from(jwk).toString('hex'),
      ...wrapped,
      wide,
    ];
  },
  words: [
    ...[
      '-----BEGIN ',
      '-----END ',
      'EC PARAMETERS',
      'CERTIFICATE',
      'ENCRYPTED ',
      'RSA ',
      'OPENSSH ',
      '-----',
    ],
    ...['\r\n', '\\n', '=', ' ', '\ufeff', '"', '{', '}', '"kty":"RSA",', '"keys":[{}],', '"crv":null,'],
    ...[
      '"key":{},',
      '"keyOps":[1],',
      '-HSM',
      '"d":[],',
      '"x":1,',
      '"__proto__":{},',
      '"crv":{"toString":0},',
      '"kty":{"toString":0},',
    ],
  ],
  check: (input) => checkKey(importKey(input.length % 2 ? input : input.toString('latin1'))),
};

/** The value that JavaScript gives to text that means the same there. */
function evaluated(text: string): bigint | undefined {
  const isPlain = /^[\d+*()^-]+$/.test(text) && !/\*\*|\+\+|--|[\d)]\(|\b0\d|\^[-+(]|-[^+*-]*\^/.test(text);
  // A bigint takes no plus as its sign, and such a plus changes nothing.
  const unsigned = text.replace(/(?<![\d)])\+/g, ' ');
  return isPlain ? Function(`return ${unsigned.replace(/\d+/g, '$&n').replaceAll('^', '**')}`)() : undefined;
}

const expressions: Target = {
  name: 'number expressions',
  sources: /expressions\/(parse|polynomials)/,
  seeds: () => [
    ...[
      '2^61-1',
      '(3+4)*5-6*(7-80)',
      '2^256 − 2²²⁴ + 2**192 + 2^{96} - 1',
      '0xffff_0001n',
      '0b101',
      '1,000,003',
    ],
    ...['FFFFFFFF 00000001', '00:ff:1a', '(2^127+1)/3', 'x^233 + x^74 + 1', '3(t+1)^5 - 2t \\cdot 7'],
  ],
  words: [...'^*/+-(), _xn⁹', '**', '0x', '0b', '9^9', '^0', '^4096', '(x+1)', '\u00a0', '\\times'],
  check(input) {
    const text = input.toString();
    const terms = parsePolynomial(text);
    assert(terms.length === 1 || terms.at(-1) !== 0n, 'the leading coefficient is 0');
    assert.equal(terms[0], evaluated(text) ?? terms[0]);
    if (terms.length === 1) assert.equal(parseInteger(text), terms[0]);
    if (terms.length < 20) {
      assert.deepEqual(parsePolynomial(terms.map((c, i) => `(${c})*x^${i}`).join('+')), terms);
    }
    return `${Math.clz32(terms.length)} ${Math.clz32(terms[0].toString().length)}`;
  },
};

const results: Target = {
  name: 'saved results',
  sources: /formats\/(read-comparison|csv-lines)/,
  seeds() {
    const curve = getCurve('P-256');
    const { result: _, ...counts } = count(() => curve.Point.BASE.double());
    const row = {
      ...{ curve: curve.name, operation: 'multiply', method: { algorithm: 'll', h: 4 }, label: 'll, h=4' },
      ...{ nanoseconds: { median: 2, low: 1, high: 3 }, counts, tableBytes: 0, constantTime: false },
      security: curve.security,
    };
    return [[], [row]].map((rows) =>
      JSON.stringify({ version: FORMAT_VERSION, machine: describeMachine(), rows }),
    );
  },
  words: [
    'null',
    '[]',
    '{}',
    '1e999',
    '-',
    '"',
    '=1+1',
    '\\n',
    '\\"',
    '"__proto__":{"rows":1},',
    '"series":[],',
  ],
  check(input) {
    const comparison = readComparison(input.toString());
    assert.doesNotThrow(() => {
      assert.equal(JSON.stringify(readComparison(comparison)), JSON.stringify(comparison));
      const cells = toCsv(comparison).replace(/"(?:[^"]|"")*"/g, 'x');
      assert.equal(cells.split('\n').length, comparison.rows.length + 2);
      assert.doesNotMatch(cells, /(^|,)[=+@-]/m);
    });
    return `${comparison.rows.length} rows`;
  },
};

export const PARSERS: readonly Target[] = [
  points,
  signatures,
  derKeys,
  textKeys,
  rawKeys,
  expressions,
  results,
  formulas,
];
