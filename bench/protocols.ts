// Key generation, signing, verification and ECDH beside any peer: bytes in and bytes out, public keys uncompressed.
import { mustAgree, type Race, type Runner } from './race.js';

export const randomBytes = (length) => crypto.getRandomValues(new Uint8Array(length));

/** Both sides reuse this many keys, as a program does: a peer may do work on a key's first use only. */
export const KEYS = 16;

/** One way to call a library, for some or all of the four jobs. */
export interface Way {
  name?: string;
  /** These turn our bytes into what the library takes, and its signatures back. They are not timed. */
  secret?(secretKey): unknown;
  public?(publicKey): unknown;
  signature?(compact): unknown;
  compact?(signature): Uint8Array;
  getPublicKey?(secretKey): Uint8Array;
  /** For a library that draws the secret key itself: the key that its last `getPublicKey` drew. */
  drawnKey?(): Uint8Array;
  sign?(message, secretKey): Uint8Array;
  verify?(signature, message, publicKey): boolean;
  ecdh?(secretKey, publicKey): Uint8Array;
}

export interface Peer {
  name: string;
  ways: Way[];
}

/** This library, or one with its interface. With `prehash` false, messages are digests. */
export function library(curve, { prehash = true, wholePoint = false } = {}): Way {
  const options = prehash ? undefined : { prehash };
  return {
    getPublicKey: (secretKey) => curve.getPublicKey(secretKey, false),
    sign: (message, secretKey) => curve.sign(message, secretKey, options),
    verify: (signature, message, publicKey) => curve.verify(signature, message, publicKey, options),
    ecdh: wholePoint
      ? (secretKey, publicKey) => curve.getSharedSecret(secretKey, publicKey, false)
      : curve.ecdh,
  };
}

/** Each job's function, its arguments for key `i` in a way's own forms, and whether a result is right. */
function jobsFor(curve, ours: Way) {
  const secrets = Array.from({ length: KEYS }, () => curve.utils.randomSecretKey());
  const publics = secrets.map((key) => ours.getPublicKey(key));
  const other = (i) => (i + 1) % KEYS;
  return {
    getPublicKey: {
      draw: () => [curve.utils.randomSecretKey()],
      check: (way, result, [key]) => [result, ours.getPublicKey(way.drawnKey?.() ?? key)],
    },
    sign: {
      draw: (_, keys, i) => [randomBytes(32), keys.secrets[i]],
      // Nonces may be random, so a signature need only be valid.
      check: (way, result, [message], i) => [
        ours.verify(way.compact?.(result) ?? result, message, publics[i]),
        true,
      ],
    },
    verify: {
      draw(way, keys, i) {
        const message = randomBytes(32);
        const signature = ours.sign(message, secrets[i]);
        return [way.signature?.(signature) ?? signature, message, keys.publics[i]];
      },
      check: (_, result) => [result, true],
    },
    ecdh: {
      draw: (_, keys, i) => [keys.secrets[i], keys.publics[other(i)]],
      check: (_, result, _input, i) => [result, ours.ecdh(secrets[other(i)], publics[i])],
    },
    keysFor: (way: Way) => ({
      secrets: secrets.map((key) => way.secret?.(key) ?? key),
      publics: publics.map((key) => way.public?.(key) ?? key),
    }),
  };
}

const TITLES = { getPublicKey: 'key generation', sign: 'sign', verify: 'verify', ecdh: 'ECDH' };

/** `targets` are for key generation, signing, verification and ECDH. */
export function protocolRaces(
  name,
  curve,
  ours: Way,
  peer: Peer,
  targets: (number | undefined)[] = [],
): Race[] {
  return Object.entries(TITLES).map(([job, title], place) => ({
    work: `${name} ${title}`,
    peer: peer.name,
    target: targets[place],
    prepare() {
      const {
        [job]: { draw, check },
        keysFor,
      } = jobsFor(curve, ours);
      const runner = (way: Way): Runner => {
        const keys = keysFor(way);
        const sample = draw(way, keys, 0);
        mustAgree(this.work, ...check(way, way[job](...sample), sample, 0));
        let calls = 0;
        return {
          way: way.name,
          input: () => draw(way, keys, calls++ % KEYS),
          run: (input) => way[job](...input),
        };
      };
      return { ours: runner(ours), theirs: peer.ways.filter((way) => way[job]).map(runner) };
    },
  }));
}
