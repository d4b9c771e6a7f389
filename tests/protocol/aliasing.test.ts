// Arrays that change during a call must not make one nonce sign two digests, or one message pass for another.
import { sha3_256 } from '@noble/hashes/sha3.js';
import { expect, test } from 'vitest';
import { p256 } from '../../ts/prime.js';
import { seeded } from './support.js';

const { secretKey, publicKey } = p256.keygen(seeded('aliasing', p256.lengths.seed));
const [first, second] = [seeded('first', 32), seeded('second', 32)];

function asHash(hash: (message: Uint8Array) => Uint8Array) {
  return Object.assign(hash, { outputLen: sha3_256.outputLen, blockLen: sha3_256.blockLen });
}

test('a hash may write every digest to the same array', () => {
  const output = new Uint8Array(32);
  const hash = asHash((message) => {
    output.set(sha3_256(message));
    return output;
  });
  const signature = p256.sign(first, secretKey, { hash: sha3_256 });
  expect(p256.sign(first, secretKey, { hash })).toEqual(signature);
  const items = [second, first].map((message) => ({ signature, message, publicKey }));
  expect(p256.verifyBatch(items, { hash })).toEqual([false, true]);
});

// The hash stands in for another thread that writes to shared memory.
test.each(['digest', 'key'] as const)('a %s that changes while the nonce is derived is read once', (name) => {
  const given = { digest: first.slice(), key: secretKey.slice() };
  const hash = asHash((message) => {
    if (message.length > sha3_256.blockLen) given[name].set(second);
    return sha3_256(message);
  });
  expect(p256.sign(given.digest, given.key, { hash, prehash: false })).toEqual(
    p256.sign(first, secretKey, { hash: sha3_256, prehash: false }),
  );
  expect(given[name]).toEqual(second);
});
