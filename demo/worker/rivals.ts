// Times the protocols of fieldcurves beside @noble/curves and WebCrypto, in the same interleaved rounds. The lab gives
// each rival its inputs, with uncompressed public keys as fieldcurves gets them, and checks its results.
import { p256, p384, p521 } from '@noble/curves/nist.js';
import { secp256k1 } from '@noble/curves/secp256k1.js';
import { exportKey, importKey } from 'fieldcurves/keys';
import { type CompareOptions, type Comparison, compare, type Rival, type RivalInput } from 'fieldcurves/lab';

export const RACE_CURVES = {
  'P-256': { noble: p256, hash: 'SHA-256' },
  'P-384': { noble: p384, hash: 'SHA-384' },
  'P-521': { noble: p521, hash: 'SHA-512' },
  secp256k1: { noble: secp256k1, hash: undefined },
};
export const RACE_OPERATIONS = ['keygen', 'sign', 'verify', 'ecdh'] as const;

export type RaceCurve = keyof typeof RACE_CURVES;
type Runs = Record<(typeof RACE_OPERATIONS)[number], Pick<Rival, 'prepare' | 'run' | 'result'>>;

const asItIs = (output: unknown) => output;
const asBytes = (output: ArrayBuffer) => new Uint8Array(output);

function nobleRuns(name: RaceCurve): Runs {
  const { noble } = RACE_CURVES[name];
  const timing = (run: (input: RivalInput) => unknown) => ({
    run: (_: number, input: RivalInput) => run(input),
    result: asItIs,
  });
  return {
    keygen: timing(() => noble.keygen()),
    sign: timing(({ message, secretKey }) => noble.sign(message, secretKey)),
    verify: timing(({ signature, message, publicKey }) => noble.verify(signature, message, publicKey)),
    ecdh: timing(({ secretKey, publicKey }) => noble.getSharedSecret(secretKey, publicKey)),
  };
}

/** Keys are imported beforehand, and each call is awaited before the next. */
function webCryptoRuns(name: RaceCurve, hash: string): Runs {
  const { subtle } = crypto;
  const ecdsa = { name: 'ECDSA', namedCurve: name, hash };
  const ecdh = { name: 'ECDH', namedCurve: name };
  const secret = (secretKey: Uint8Array, algorithm: EcKeyImportParams, usage: KeyUsage) =>
    subtle.importKey('jwk', exportKey({ curve: name, secretKey }, 'jwk'), algorithm, false, [usage]);
  const shared = (publicKey: Uint8Array, algorithm: EcKeyImportParams, ...usages: KeyUsage[]) =>
    subtle.importKey('raw', new Uint8Array(publicKey), algorithm, true, usages);
  return {
    keygen: {
      run: () => subtle.generateKey(ecdsa, true, ['sign', 'verify']),
      async result({ privateKey, publicKey }: CryptoKeyPair) {
        const { secretKey } = importKey(asBytes(await subtle.exportKey('pkcs8', privateKey)));
        return { secretKey, publicKey: asBytes(await subtle.exportKey('raw', publicKey)) };
      },
    },
    sign: {
      prepare: async ({ secretKey, message }) => ({ key: await secret(secretKey, ecdsa, 'sign'), message }),
      run: (_, { key, message }) => subtle.sign(ecdsa, key, message),
      result: asBytes,
    },
    verify: {
      prepare: async (input) => ({ ...input, key: await shared(input.publicKey, ecdsa, 'verify') }),
      run: (_, { key, signature, message }) => subtle.verify(ecdsa, key, signature, message),
      result: asItIs,
    },
    ecdh: {
      prepare: async ({ secretKey, publicKey }) => ({
        key: await secret(secretKey, ecdh, 'deriveBits'),
        peer: await shared(publicKey, ecdh),
        bits: 8 * secretKey.length,
      }),
      run: (_, { key, peer, bits }) => subtle.deriveBits({ name: 'ECDH', public: peer }, key, bits),
      result: asBytes,
    },
  };
}

export async function race(name: RaceCurve, onProgress?: CompareOptions['onProgress']): Promise<Comparison> {
  const { hash } = RACE_CURVES[name];
  const libraries = new Map([['@noble/curves', nobleRuns(name)]]);
  if (hash && crypto.subtle) libraries.set('WebCrypto', webCryptoRuns(name, hash));
  const parts: Comparison[] = [];
  const finished = () => parts.flatMap((part) => part.rows);
  for (const operation of RACE_OPERATIONS) {
    const rivals = [...libraries].map(
      ([library, runs]): Rival => ({ name: library, curve: name, ...runs[operation] }),
    );
    const report: typeof onProgress = ({ fraction, rows }) =>
      onProgress?.({
        fraction: (parts.length + fraction) / RACE_OPERATIONS.length,
        rows: [...finished(), ...rows],
      });
    parts.push(await compare({ curves: [name], operation, methods: [{}], rivals, onProgress: report }));
  }
  return { ...parts[0], rows: finished() };
}
