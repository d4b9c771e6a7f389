// Times the protocols of fieldcurves beside @noble/curves and WebCrypto, in the same interleaved rounds.
import { p256, p384, p521 } from '@noble/curves/nist.js';
import { secp256k1 } from '@noble/curves/secp256k1.js';
import { getCurve } from 'fieldcurves';
import { type CompareOptions, type Comparison, compare, type Rival } from 'fieldcurves/lab';

export const RACE_CURVES = {
  'P-256': { noble: p256, hash: 'SHA-256' },
  'P-384': { noble: p384, hash: 'SHA-384' },
  'P-521': { noble: p521, hash: 'SHA-512' },
  secp256k1: { noble: secp256k1, hash: undefined },
};
export const RACE_OPERATIONS = ['keygen', 'sign', 'verify', 'ecdh'] as const;

export type RaceCurve = keyof typeof RACE_CURVES;
type Runs = Record<(typeof RACE_OPERATIONS)[number], (index: number) => unknown>;

const INPUTS = 8;
const randomMessage = () => crypto.getRandomValues(new Uint8Array(32));

function check(rival: string, agrees: boolean): void {
  if (!agrees) throw new Error(`${rival} and fieldcurves disagree`);
}

/** Public keys are uncompressed, as the lab gives them to fieldcurves, so that neither side takes a square root. */
export function rivalInputs(name: RaceCurve) {
  const curve = getCurve(name);
  return Array.from({ length: INPUTS }, () => {
    const [secretKey, other, message] = [curve.keygen().secretKey, curve.keygen().secretKey, randomMessage()];
    const [publicKey, peer] = [secretKey, other].map((key) => curve.getPublicKey(key, false));
    return { secretKey, publicKey, peer, message, signature: curve.sign(message, secretKey) };
  });
}

function nobleRuns(name: RaceCurve): Runs {
  const [{ noble }, curve, inputs] = [RACE_CURVES[name], getCurve(name), rivalInputs(name)];
  const at = (index: number) => inputs[index % INPUTS];
  const runs = {
    keygen: () => noble.keygen(),
    sign: (i: number) => noble.sign(at(i).message, at(i).secretKey),
    verify: (i: number) => noble.verify(at(i).signature, at(i).message, at(i).publicKey),
    ecdh: (i: number) => noble.getSharedSecret(at(i).secretKey, at(i).peer),
  };
  const { secretKey, peer, signature } = at(0);
  check('@noble/curves', runs.verify(0) && `${runs.sign(0)}` === `${signature}`);
  check('@noble/curves', `${runs.ecdh(0)}` === `${curve.getSharedSecret(secretKey, peer)}`);
  return runs;
}

/** Keys are imported beforehand, and each call is awaited before the next. */
async function webCryptoRuns(name: RaceCurve, hash: string): Promise<Runs> {
  const [{ subtle }, curve, message] = [crypto, getCurve(name), randomMessage()];
  const ecdsa = { name: 'ECDSA', namedCurve: name, hash };
  const ecdh = { name: 'ECDH', namedCurve: name };
  const keygen = () => subtle.generateKey(ecdsa, true, ['sign', 'verify']);
  const [signer, agreer, peer] = [
    await keygen(),
    await subtle.generateKey(ecdh, true, ['deriveBits']),
    curve.keygen(),
  ];
  const peerKey = await subtle.importKey(
    'raw',
    new Uint8Array(curve.getPublicKey(peer.secretKey, false)),
    ecdh,
    true,
    [],
  );
  const sign = () => subtle.sign(ecdsa, signer.privateKey, message);
  const derive = () =>
    subtle.deriveBits({ name: 'ECDH', public: peerKey }, agreer.privateKey, 8 * curve.field.BYTES);
  const raw = async (key: CryptoKey) => new Uint8Array(await subtle.exportKey('raw', key));
  const signature = new Uint8Array(await sign());
  check('WebCrypto', curve.verify(signature, message, await raw(signer.publicKey)));
  check(
    'WebCrypto',
    `${new Uint8Array(await derive())}` === `${curve.ecdh(peer.secretKey, await raw(agreer.publicKey))}`,
  );
  return {
    keygen,
    sign,
    verify: () => subtle.verify(ecdsa, signer.publicKey, signature, message),
    ecdh: derive,
  };
}

export async function race(name: RaceCurve, onProgress?: CompareOptions['onProgress']): Promise<Comparison> {
  const { hash } = RACE_CURVES[name];
  const libraries = new Map([['@noble/curves', nobleRuns(name)]]);
  if (hash && crypto.subtle) libraries.set('WebCrypto', await webCryptoRuns(name, hash));
  const parts: Comparison[] = [];
  const finished = () => parts.flatMap((part) => part.rows);
  for (const operation of RACE_OPERATIONS) {
    const rivals = [...libraries].map(
      ([library, runs]): Rival => ({ name: library, curve: name, run: runs[operation] }),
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
