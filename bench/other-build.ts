// Every named curve beside itself in another build of the library, such as that of the last release.
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { getCurve } from 'fieldcurves';
import type { Measurement } from './own.js';
import { mustAgree, type Runner, runRace } from './race.js';

const MESSAGE = new Uint8Array(32);

/** A secret and a public multiplication of any point, and one of the generator. Each makes the call that is timed. */
const OPERATIONS: Record<string, (curve, secretKey: Uint8Array, peerKey: Uint8Array) => () => unknown> = {
  ECDH: (curve, secretKey, peerKey) => () => curve.getSharedSecret(secretKey, peerKey),
  sign: (curve, secretKey) => () => curve.sign(MESSAGE, secretKey),
  verify: (curve, secretKey) => {
    const [signature, publicKey] = [curve.sign(MESSAGE, secretKey), curve.getPublicKey(secretKey, false)];
    return () => curve.verify(signature, MESSAGE, publicKey);
  },
};

/** Edwards curves have no ECDSA. */
function operationsOf(name: string): string[] {
  return getCurve(name).params.form === 'edwards' ? ['ECDH'] : Object.keys(OPERATIONS);
}

/** `checkout` holds a built copy of the project. No curve may take more than 3% longer than it does there. */
export async function besideOtherBuild(checkout: string): Promise<Measurement[]> {
  const other = await import(pathToFileURL(join(resolve(checkout), 'dist/index.js')).href);
  return other.listCurves().flatMap((name) =>
    operationsOf(name).map((operation) => {
      const prepare = () => {
        const curve = getCurve(name);
        const keys = [curve.keygen().secretKey, curve.getPublicKey(curve.keygen().secretKey, false)];
        const [ours, theirs] = [curve, other.getCurve(name)].map(
          (each): Runner => ({ input: () => undefined, run: OPERATIONS[operation](each, keys[0], keys[1]) }),
        );
        mustAgree(name, ours.run(undefined), theirs.run(undefined));
        return { ours, theirs };
      };
      const race = { work: `${name} ${operation}`, peer: 'the other build', target: 0.97, prepare };
      // To resolve 3%, the rounds are many and short, so that a drift of the machine falls on both sides alike.
      return { ...race, measure: () => runRace(race, 2, 61) };
    }),
  );
}
