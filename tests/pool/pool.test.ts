import { execFileSync } from 'node:child_process';
import { getEventListeners } from 'node:events';
import type { Worker } from 'node:worker_threads';
import { sha512 } from '@noble/hashes/sha2.js';
import { sha3_256 } from '@noble/hashes/sha3.js';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { ed25519 as smallEd25519 } from '../../ts/ed25519.js';
import { type Curve, defineCurve, defineField, getCurve, randomCurve } from '../../ts/index.js';
import { createPool, type Progress } from '../../ts/pool/index.js';
import { ed25519, p256, schnorr, secp256k1 } from '../../ts/prime.js';
import { schnorr as smallSchnorr } from '../../ts/secp256k1.js';

const pool = createPool({ workers: 2 });
afterAll(() => pool.close());

const { secretKey } = p256.keygen();

function messagesOf(count: number): Uint8Array[] {
  return Array.from({ length: count }, (_, i) => Buffer.from(String(i).repeat(i % 4)));
}

function withCode(code: string, message = /./): unknown {
  return expect.objectContaining({ name: 'FieldCurvesError', code, message: expect.stringMatching(message) });
}

/** A pool of its own, and the workers that start from now on. */
function watchedPool(workers: number) {
  const started: Worker[] = [];
  const record = (worker: Worker): unknown => started.push(worker);
  const own = createPool({ workers });
  process.on('worker', record);
  onTestFinished(() => {
    process.off('worker', record);
    return own.close();
  });
  return { own, started };
}

const brainpool = getCurve('brainpoolP160r1');
const barrett = defineField({ kind: 'prime', p: brainpool.field.ORDER, reduction: 'barrett' });

test.each<[string, Curve]>([
  ...['P-256', 'hoshino-p5', 'sect163k1', 'c2onb191v4'].map((name): [string, Curve] => [
    name,
    getCurve(name),
  ]),
  ["a user's curve", defineCurve({ ...brainpool.params, field: barrett })],
])('the pool equals the batch calls on %s', async (_, curve) => {
  const keys = Array.from({ length: 70 }, () => curve.utils.randomSecretKey());
  const messages = messagesOf(70);
  const publicKeys = await pool.getPublicKeyBatch(curve, keys);
  expect(publicKeys).toEqual(curve.getPublicKeyBatch(keys));
  const signatures = await pool.signBatch(curve, messages, keys[0]);
  expect(signatures).toEqual(curve.signBatch(messages, keys[0]));
  const items = signatures.map((signature, i) => ({
    signature: i === 5 ? signature.subarray(1) : signature,
    message: messages[i],
    publicKey: publicKeys[i % 3 === 0 ? i : 0],
  }));
  expect(await pool.verifyBatch(curve, items)).toEqual(
    items.map((_, i) => i === 0 || (i !== 5 && i % 3 !== 0)),
  );
});

test('options reach the workers', async () => {
  const messages = messagesOf(9);
  const options = { hash: sha512, format: 'der', lowS: false, extraEntropy: Uint8Array.of(1) } as const;
  expect(await pool.signBatch(p256, messages, secretKey, options)).toEqual(
    p256.signBatch(messages, secretKey, options),
  );
  for (const uncompressed of [false, { isCompressed: false }]) {
    expect(await pool.getPublicKeyBatch(p256, [secretKey], uncompressed)).toEqual([
      p256.getPublicKey(secretKey, false),
    ]);
  }
  expect(await pool.verifyBatch(p256, [])).toEqual([]);
});

test('secp256k1 refuses high s in a worker too', async () => {
  const messages = messagesOf(40);
  const publicKey = secp256k1.getPublicKey(secretKey);
  const items = messages.map((message) => ({
    message,
    publicKey,
    signature: secp256k1.sign(message, secretKey, { lowS: false }),
  }));
  const verdicts = await pool.verifyBatch(secp256k1, items);
  expect(verdicts).toEqual(secp256k1.verifyBatch(items));
  expect(verdicts).toContain(false);
});

test('arguments are copied at the call, and left whole', async () => {
  const [key, messages] = [secretKey.slice(), messagesOf(300)];
  const expected = p256.signBatch(messages, key);
  const signing = pool.signBatch(p256, messages, key);
  expect(key).toEqual(secretKey);
  for (const bytes of [key, ...messages]) bytes.fill(1);
  expect(await signing).toEqual(expected);
});

test('progress rises to the total', async () => {
  const seen: Progress[] = [];
  await pool.signBatch(p256, messagesOf(300), secretKey, { onProgress: (progress) => seen.push(progress) });
  expect(seen.length).toBeGreaterThan(2);
  expect(seen.every(({ done }, i) => done > (seen[i - 1]?.done ?? 0))).toBe(true);
  expect(seen.at(-1)).toEqual({ done: 300, total: 300 });
});

test('an abort, or a failing callback, stops only its own batch', async () => {
  const controller = new AbortController();
  const { signal } = controller;
  const [stopped, failed, finished] = await Promise.allSettled([
    pool.signBatch(p256, messagesOf(5000), secretKey, { signal, onProgress: () => controller.abort() }),
    pool.signBatch(p256, messagesOf(99), secretKey, { onProgress: () => JSON.parse('') }),
    pool.getPublicKeyBatch(p256, [secretKey]),
  ]);
  expect(stopped).toMatchObject({ reason: withCode('ABORTED') });
  expect(failed).toMatchObject({ reason: expect.any(SyntaxError) });
  expect(finished).toMatchObject({ value: [p256.getPublicKey(secretKey)] });
  await expect(pool.verifyBatch(p256, [], { signal })).rejects.toEqual(withCode('ABORTED'));
});

test('many batches share one listener on their signal, which lasts until the last of them ends', async () => {
  const controller = new AbortController();
  const { signal } = controller;
  const first = pool.getPublicKeyBatch(p256, [], { signal });
  const rest = Array.from({ length: 12 }, () => pool.signBatch(p256, messagesOf(50), secretKey, { signal }));
  const empty = pool.getPublicKeyBatch(p256, [], { signal });
  expect(getEventListeners(signal, 'abort')).toHaveLength(1);
  controller.abort();
  expect(await Promise.allSettled([first, empty, ...rest])).toMatchObject([
    ...Array(2).fill({ value: [] }),
    ...Array(12).fill({ reason: withCode('ABORTED') }),
  ]);
  expect(getEventListeners(signal, 'abort')).toHaveLength(0);
});

test('bad input is refused as by the batch calls', async () => {
  const keys = Array.from({ length: 200 }, (_, i) => (i === 150 ? new Uint8Array(32) : secretKey));
  await expect(pool.getPublicKeyBatch(p256, keys)).rejects.toEqual(withCode('INVALID_KEY', /\[150]/));
  await expect(pool.signBatch(p256, ['a' as never], secretKey)).rejects.toEqual(
    withCode('INVALID_ARGUMENT', /\[0]/),
  );
  await expect(pool.signBatch(p256, [], secretKey, { hash: sha3_256 })).rejects.toEqual(
    withCode('UNSUPPORTED'),
  );
  await expect(pool.verifyBatch(p256, [], { signl: 1 } as object)).rejects.toEqual(
    withCode('UNKNOWN_OPTION', /signal/),
  );
  await expect(pool.verifyBatch({} as Curve, [])).rejects.toEqual(withCode('INVALID_ARGUMENT'));
  await expect(pool.verifyBatch(randomCurve(p256.field), [])).rejects.toEqual(withCode('UNSUPPORTED'));
  for (const workers of [0, 1.5, '2', 1e6])
    expect(() => createPool({ workers } as object)).toThrow(/workers/);
  expect(await pool.getPublicKeyBatch(p256, [secretKey])).toHaveLength(1);
});

test('workers start on demand, and a dead one fails its batch and is replaced', async () => {
  const { own, started } = watchedPool(1);
  await own.verifyBatch(p256, []);
  await new Promise(setImmediate);
  expect(started).toHaveLength(0);
  const signing = own.signBatch(p256, messagesOf(20000), secretKey, {
    onProgress: () => started[0].terminate(),
  });
  await expect(signing).rejects.toEqual(withCode('WORKER_FAILED'));
  expect(await own.getPublicKeyBatch(p256, [secretKey])).toEqual([p256.getPublicKey(secretKey)]);
  expect(started).toHaveLength(2);
});

test('closing rejects unfinished and later batches', async () => {
  const { own } = watchedPool(2);
  const signing = own.signBatch(p256, messagesOf(2000), secretKey).catch((error) => error);
  await own.close();
  expect(await signing).toEqual(withCode('ABORTED', /closed/));
  await expect(own.getPublicKeyBatch(p256, [secretKey])).rejects.toEqual(withCode('ABORTED', /closed/));
});

test.each(['', 'await pool.close();'])('a process waits for its batch, and then ends (%s)', (ending) => {
  const script = `
    import { createPool } from 'fieldcurves/pool';
    import { p256 } from 'fieldcurves/prime';
    const pool = createPool();
    const keys = await pool.getPublicKeyBatch(p256, [p256.keygen().secretKey]);
    ${ending}
    console.log(keys.length);`;
  expect(
    String(execFileSync(process.execPath, ['--input-type=module', '-e', script], { timeout: 60_000 })),
  ).toBe('1\n');
});

test.each([
  ['schnorr', schnorr],
  ['schnorr of its own entry', smallSchnorr],
  ['ed25519', ed25519],
  ['ed25519 of its own entry', smallEd25519],
])('verifyBatch takes %s', async (_, scheme) => {
  const pairs = [scheme.keygen(), scheme.keygen(), scheme.keygen()];
  const items = messagesOf(200).map((message, i) => ({
    signature: scheme.sign(message, pairs[i % 3].secretKey).subarray(i === 5 ? 1 : 0),
    message,
    publicKey: scheme.preparePublicKey(pairs[(i % 67 === 0 ? i + 1 : i) % 3].publicKey),
  }));
  expect(await pool.verifyBatch(scheme, items)).toEqual(items.map((_, i) => i !== 5 && i % 67 !== 0));
  await expect(pool.verifyBatch(scheme, items, { lowS: true })).rejects.toEqual(withCode('UNKNOWN_OPTION'));
  await expect(pool.signBatch(scheme, [], secretKey)).rejects.toEqual(
    withCode('INVALID_ARGUMENT', /a curve/),
  );
});

test('verifyBatch follows the rule that zip215 chooses', async () => {
  // The key and R are the neutral element, and s is zero.
  const neutral = (length: number) => new Uint8Array(length).fill(1, 0, 1);
  const items = [{ signature: neutral(64), message: secretKey, publicKey: neutral(32) }];
  for (const zip215 of [true, false])
    expect(await pool.verifyBatch(ed25519, items, { zip215 })).toEqual([zip215]);
});
