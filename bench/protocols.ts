// Key generation, signing, verification and ECDH beside any peer: bytes in and bytes out, public keys uncompressed.
import { mustAgree, type Race } from './race.js';

export const randomBytes = (length) => crypto.getRandomValues(new Uint8Array(length));

/** A peer's functions. `secret` and `public` turn key bytes into what it takes, outside the timing. */
export interface Peer {
  name: string;
  secret?(secretKey): unknown;
  public?(publicKey): unknown;
  getPublicKey(secretKey): Uint8Array;
  sign(message, secretKey): Uint8Array;
  verify(signature, message, publicKey): boolean;
  ecdh(secretKey, publicKey): Uint8Array;
}

/** This library. With `prehash` false, messages are digests. */
export function library(curve, { prehash = true, wholePoint = false } = {}): Peer {
  const options = prehash ? undefined : { prehash };
  return {
    name: 'fieldcurves',
    getPublicKey: (secretKey) => curve.getPublicKey(secretKey, false),
    sign: (message, secretKey) => curve.sign(message, secretKey, options),
    verify: (signature, message, publicKey) => curve.verify(signature, message, publicKey, options),
    ecdh: wholePoint
      ? (secretKey, publicKey) => curve.getSharedSecret(secretKey, publicKey, false)
      : curve.ecdh,
  };
}

/** `targets` are for key generation, signing, verification and ECDH. */
export function protocolRaces(
  name,
  curve,
  ours: Peer,
  theirs: Peer,
  targets: (number | undefined)[],
): Race[] {
  const secretKey = () => curve.utils.randomSecretKey();
  const secret = (side, key) => side.secret?.(key) ?? key;
  const publicOf = (side, key) => side.public?.(ours.getPublicKey(key)) ?? ours.getPublicKey(key);
  const jobs = {
    'key generation': { draw: () => [secretKey()], adapt: (_, [key]) => [key], run: 'getPublicKey' },
    sign: {
      draw: () => [randomBytes(32), secretKey()],
      adapt: (side, [message, key]) => [message, secret(side, key)],
      run: 'sign',
      // Nonces may be random, so two signatures agree if both are valid.
      compare: (signature, [message, key]) =>
        ours.verify(signature, message, ours.getPublicKey(key)) || signature,
    },
    verify: {
      draw: () => [randomBytes(32), secretKey()],
      adapt: (side, [message, key]) => [ours.sign(message, key), message, publicOf(side, key)],
      run: 'verify',
      compare: (isValid) => isValid || Math.random(),
    },
    ECDH: {
      draw: () => [secretKey(), secretKey()],
      adapt: (side, [key, other]) => [secret(side, key), publicOf(side, other)],
      run: 'ecdh',
    },
  };
  return Object.entries(jobs).map(([job, { draw, adapt, run, compare = (result, _) => result }], i) => ({
    work: `${name} ${job}`,
    peer: theirs.name,
    target: targets[i],
    prepare() {
      const sample = draw();
      const [mine, other] = [ours, theirs].map((side) => compare(side[run](...adapt(side, sample)), sample));
      mustAgree(`${name} ${job}`, mine, other);
      const runner = (side) => ({ input: () => adapt(side, draw()), run: (input) => side[run](...input) });
      return { ours: runner(ours), theirs: runner(theirs) };
    },
  }));
}
