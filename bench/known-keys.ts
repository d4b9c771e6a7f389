// What tables for a known key gain: prepared keys, batches, and more fixed points than the cache holds.
import { getCurve } from 'fieldcurves';
import { waysOfNode } from './native-peers.js';
import { library, protocolRaces, randomBytes } from './protocols.js';
import { mustAgree, type Race } from './race.js';

const ITEMS = 1000;

/** Verification and ECDH, where both sides have turned each public key into an object of their own beforehand. */
function preparedRaces(name, opensslName, verifyTarget?): Race[] {
  const curve = getCurve(name);
  const ours = { ...library(curve), public: curve.preparePublicKey };
  const peer = { name: 'node:crypto', ways: waysOfNode(curve, opensslName, 'sha256') };
  return protocolRaces(`${name} prepared`, curve, ours, peer, [undefined, undefined, verifyTarget]).slice(2);
}

function batchRace(name, keys, target?): Race {
  const curve = getCurve(name);
  return {
    work: `${name} verifyBatch, ${keys} keys`,
    peer: 'our single calls',
    target,
    prepare() {
      const secretKeys = Array.from({ length: keys }, () => curve.utils.randomSecretKey());
      const publicKeys = curve.getPublicKeyBatch(secretKeys, false);
      const items = Array.from({ length: ITEMS }, (_, i) => {
        const message = randomBytes(32);
        // Each item has its own copy of its key, as it would from the network.
        return {
          signature: curve.sign(message, secretKeys[i % keys]),
          message,
          publicKey: publicKeys[i % keys].slice(),
        };
      });
      const singly = (all) => all.map((item) => curve.verify(item.signature, item.message, item.publicKey));
      mustAgree(this.work, curve.verifyBatch(items), singly(items));
      const [ours, theirs] = [curve.verifyBatch, singly].map((run) => ({
        input: () => items,
        run,
        items: ITEMS,
      }));
      return { ours, theirs };
    },
  };
}

const crowded: Race = {
  work: 'P-256, 1,000 precomputed points in turn',
  peer: 'no tables',
  target: 0.9,
  prepare() {
    const { Point } = getCurve('P-256');
    const points = Array.from({ length: ITEMS }, Point.random);
    const [ours, theirs] = [points.map((point) => point.precompute()), points].map((bases) => ({
      input: () => bases.map(() => Point.Fn.random()),
      run: (scalars) => bases.map((base, i) => base.multiplyUnsafe(scalars[i])),
      items: ITEMS,
    }));
    const scalars = ours.input();
    mustAgree(this.work, ours.run(scalars), theirs.run(scalars));
    return { ours, theirs };
  },
};

export const KNOWN_KEY_RACES: Race[] = [
  ...preparedRaces('P-256', 'prime256v1', 1.6),
  batchRace('P-256', 10, 3),
  batchRace('P-256', ITEMS, 1.15),
  ...['secp256k1', 'sect233k1'].flatMap((name) => [batchRace(name, 10), batchRace(name, ITEMS)]),
  crowded,
];
