// Limits, and the cache of lasting Wasm memory. `npm run endurance` has the slow cases.
import { expect, test } from 'vitest';
import { FieldCurvesError, getCurve, randomCurve } from '../../ts/index.js';
import { Core, Resident } from '../../ts/runtime/core.js';
import { primeCore } from '../../ts/runtime/prime-core.js';
import { CurveModel } from '../model/curve.js';
import { expectError } from '../protocol/support.js';
import { ABSURD, PAST_LIMITS, refusalOf } from './limits.js';
import { MIB, memoryOf, wasmBytes } from './memory.js';

function expectQuickRefusal(call: () => unknown, code: RegExp): void {
  const { error, seconds } = refusalOf(call);
  expect(error).toBeInstanceOf(FieldCurvesError);
  expect(error).toMatchObject({ code: expect.stringMatching(code) });
  expect(seconds).toBeLessThan(1);
  expect(wasmBytes()).toBeLessThan(16 * MIB);
}

test.each(PAST_LIMITS)('%s', (_, call) => expectQuickRefusal(call, /LIMIT_EXCEEDED/));

test.each(ABSURD)('an absurd %s', (_, call) => expectQuickRefusal(call, /INVALID|LIMIT|UNKNOWN/));

/** A core of its own, and items of a given size that count how often they are built. */
function cache() {
  const state = { core: new Core('prime', () => primeCore.compiled()), builds: 0 };
  const item = (mebibytes: number): Resident =>
    new Resident([], (wasm) => {
      state.builds++;
      return wasm.take(mebibytes * MIB);
    });
  return { state, item, use: (resident: Resident) => state.core.call([resident], () => undefined) };
}

test('two items of the largest size are built once when they are used in turn', () => {
  const { state, item, use } = cache();
  const items = [item(64), item(1), item(64), item(1)];
  for (let round = 0; round < 3; round++) items.forEach(use);
  expect(state.builds).toBe(items.length);
});

test.each([
  [1, 20],
  [5, 24],
  [64, 200],
])('endless items of %d MiB stay within %d MiB', (size, most) => {
  const { state, item, use } = cache();
  for (let i = 0; i < 100; i++) use(item(size));
  expect(memoryOf(state.core).length).toBeLessThan(most * MIB);
});

test.each(['P-256', 'hoshino-p5', 'sect163k1'])('values on %s outlive the cache and a trap', (name) => {
  const curve = getCurve(name);
  const own = randomCurve(curve.field);
  const G = own.Point.BASE.double().precompute({ h: 3 }, false);
  const expected = new CurveModel(own.params).multiply(G.toAffine(), 1001n);
  const { secretKey, publicKey } = curve.keygen();
  const signature = curve.sign(publicKey, secretKey);
  const { core } = curve.group;
  const dropCache = (): void => {
    for (let i = 0; i < 20; i++) core.call([new Resident([], (wasm) => wasm.take(MIB))], () => undefined);
  };
  const exhaustMemory = (): void =>
    expectError(() => core.call([], (wasm) => wasm.take(2 ** 32 - 64)), 'INTERNAL', /memory/);
  for (const upset of [dropCache, exhaustMemory]) {
    upset();
    expect(G.multiplyUnsafe(1001n).toAffine()).toEqual(expected);
    expect(curve.sign(publicKey, secretKey)).toEqual(signature);
    expect(curve.verify(signature, publicKey, publicKey)).toBe(true);
  }
});
