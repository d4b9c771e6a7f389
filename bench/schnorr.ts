// BIP 340 beside libsecp256k1 in Wasm, and beside noble.
import { schnorr as noble } from '@noble/curves/secp256k1.js';
import { schnorr } from 'fieldcurves/secp256k1';
import * as tiny from 'tiny-secp256k1';
import { randomBytes } from './protocols.js';
import { mustAgree, type Race } from './race.js';
import { signatureBatchRaces } from './signature-batches.js';

const secretKey = () => schnorr.utils.randomSecretKey();

/** The title of each function, and how to draw its arguments. */
const JOBS = {
  getPublicKey: { title: 'key generation', input: () => [secretKey()] },
  sign: { title: 'sign', input: () => [randomBytes(32), secretKey(), randomBytes(32)] },
  verify: {
    title: 'verify',
    input() {
      const [message, key] = [randomBytes(32), secretKey()];
      return [schnorr.sign(message, key), message, schnorr.getPublicKey(key)];
    },
  },
};

function beside(peer: string, library, target?: number): Race[] {
  return Object.entries(JOBS).map(([job, { title, input }]) => ({
    work: `Schnorr ${title}`,
    peer,
    target,
    prepare() {
      const [ours, theirs] = [schnorr, library].map((side) => ({ input, run: (args) => side[job](...args) }));
      const sample = input();
      mustAgree(this.work, ours.run(sample), theirs.run(sample));
      return { ours, theirs };
    },
  }));
}

const tinySchnorr = {
  getPublicKey: tiny.xOnlyPointFromScalar,
  sign: tiny.signSchnorr,
  verify: (signature, message, publicKey) => tiny.verifySchnorr(message, publicKey, signature),
};

const underPreparedKey: Race = {
  work: 'Schnorr verify, prepared key',
  peer: 'our verify of its bytes',
  prepare() {
    const pair = schnorr.keygen();
    const input = () => {
      const message = randomBytes(32);
      return [schnorr.sign(message, pair.secretKey), message];
    };
    const [ours, theirs] = [schnorr.preparePublicKey(pair.publicKey), pair.publicKey].map((key) => ({
      input,
      run: ([signature, message]) => schnorr.verify(signature, message, key),
    }));
    mustAgree(this.work, ours.run(input()), theirs.run(input()));
    return { ours, theirs };
  },
};

export const SCHNORR_RACES: Race[] = [
  ...beside('tiny-secp256k1', tinySchnorr, 3),
  ...beside('@noble/curves', noble),
  underPreparedKey,
  ...signatureBatchRaces('Schnorr', schnorr),
];
