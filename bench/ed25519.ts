// Ed25519 beside libsodium in Wasm, and beside noble.
import { ed25519 as noble } from '@noble/curves/ed25519.js';
import { ed25519 } from 'fieldcurves/ed25519';
import sodium from 'libsodium-wrappers-sumo';
import { KEYS, randomBytes } from './protocols.js';
import { mustAgree, type Race } from './race.js';
import { signatureBatchRaces } from './signature-batches.js';

/** libsodium signs with a longer secret key that holds the public one, so it needs one multiplication less. */
const sodiumWay = {
  secret: (secretKey) => sodium.crypto_sign_seed_keypair(secretKey).privateKey,
  getPublicKey: (seed) => sodium.crypto_sign_seed_keypair(seed).publicKey,
  sign: (message, secretKey) => sodium.crypto_sign_detached(message, secretKey),
  verify: (signature, message, publicKey) =>
    sodium.crypto_sign_verify_detached(signature, message, publicKey),
};

function signed(secretKey: Uint8Array, publicKey: Uint8Array) {
  const message = randomBytes(32);
  return [ed25519.sign(message, secretKey), message, publicKey];
}

/** Each job's function, and how to draw its arguments from a key pair. `own` turns them into a library's own forms. */
const JOBS = {
  'key generation': { call: 'getPublicKey', draw: () => [randomBytes(32)] },
  sign: {
    call: 'sign',
    draw: ({ secretKey }) => [randomBytes(32), secretKey],
    own: (library, [message, secretKey]) => [message, library.secret?.(secretKey) ?? secretKey],
  },
  verify: { call: 'verify', draw: ({ secretKey, publicKey }) => signed(secretKey, publicKey) },
  'verify, prepared key': { call: 'verify', draw: ({ secretKey, prepared }) => signed(secretKey, prepared) },
};

function beside(peer: string, library, targets: Record<string, number> = {}): Race[] {
  return Object.entries(JOBS).map(([title, job]) => ({
    work: `Ed25519 ${title}`,
    peer,
    target: targets[title],
    async prepare() {
      await sodium.ready;
      const pairs = Array.from({ length: KEYS }, () => ed25519.keygen());
      const keys = pairs.map((pair) => ({ ...pair, prepared: ed25519.preparePublicKey(pair.publicKey) }));
      let calls = 0;
      const draw = () => job.draw(keys[calls++ % KEYS]);
      const own = (side, input) => ('own' in job ? job.own(side, input) : input);
      const [ours, theirs] = [ed25519, library].map((side) => ({
        input: () => own(side, draw()),
        run: (input) => side[job.call](...input),
      }));
      const sample = draw();
      mustAgree(this.work, ours.run(sample), theirs.run(own(library, sample)));
      return { ours, theirs };
    },
  }));
}

export const ED25519_RACES: Race[] = [
  ...beside('libsodium.js', sodiumWay, { sign: 1.3, verify: 1.6 }),
  ...beside('@noble/curves', noble),
  ...signatureBatchRaces('Ed25519', ed25519),
];
