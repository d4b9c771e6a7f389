// How the benchmark calls other libraries. Nothing here is timed.
import { KeyObject } from 'node:crypto';
import { expect, test } from 'vitest';
import { NATIVE_RACES } from '../../bench/native-peers.js';
import { PORTABLE_RACES } from '../../bench/portable.js';
import { KEYS, library, protocolRaces } from '../../bench/protocols.js';
import { againstFastest } from '../../bench/race.js';
import { getCurve } from '../../ts/index.js';

const RACES = [...PORTABLE_RACES, ...NATIVE_RACES].filter(({ work }) =>
  / (generation|sign|verify|ECDH)$/.test(work),
);

async function waysIn(work: string, peer: string) {
  const race = RACES.find((each) => each.work === work && each.peer === peer);
  return [(await race.prepare()).theirs].flat();
}

test.each(RACES)('every way to call $peer gives our result for $work', async ({ work, peer }) => {
  expect((await waysIn(work, peer)).length).toBe(peer === 'node:crypto' ? 2 : 1);
});

test('a peer that gives another result is not raced', () => {
  const curve = getCurve('P-256');
  const wrong = { ...library(getCurve('secp256k1')), verify: () => false, ecdh: () => new Uint8Array(32) };
  for (const race of protocolRaces('P-256', curve, library(curve), { name: 'wrong', ways: [wrong] }))
    expect(() => race.prepare()).toThrow('different results');
});

test('OpenSSL gets keys that it has used before, and signatures in DER', async () => {
  const [way] = await waysIn('P-256 verify', 'node:crypto');
  const inputs = Array.from({ length: 3 * KEYS }, () => way.input());
  expect(new Set(inputs.map(([, , key]) => key)).size).toBe(KEYS);
  for (const [signature, , key] of inputs)
    expect([signature[0], key instanceof KeyObject]).toEqual([0x30, true]);
});

test.each(['P-256 verify', 'P-256 ECDH'])('noble gets uncompressed keys for %s', async (work) => {
  const [way] = await waysIn(work, '@noble/curves');
  expect(way.input().at(-1)).toHaveLength(65);
});

test("the peer's fastest way counts, and one odd round does not choose it", () => {
  const rounds = [
    [10, 20, 5],
    [10, 1, 5],
    [10, 20, 5],
  ];
  const result = againstFastest({ work: 'sign', peer: 'peer' }, [{ way: 'slow' }, { way: 'fast' }], rounds);
  expect(result).toMatchObject({ peer: 'peer, fast', ours: 10, theirs: 5, ratio: { median: 0.5 } });
});
