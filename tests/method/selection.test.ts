// What a partial choice of method stands for, and the choices that a refusal carries.
import { describe, expect, test } from 'vitest';
import { getCurve } from '../../ts/index.js';
import { compare, recode, selectMethods } from '../../ts/lab/index.js';

const select = (lists, reading, others = {}) =>
  selectMethods({ curves: ['P-256'], lists, reading, ...others });

describe('a parameter without an algorithm', () => {
  test.each([
    [{ h: 4 }, 'll', ['ll-sa']],
    [{ order: 'naive' }, 'll-sa', ['ll-sa']],
    [{ window: 3 }, 'signed-window', ['signed-window', 'fixed-window', 'signed-comb']],
  ])('%j is %s in a call and in the plainest reading, and %j in the usual one', (method, plainest, usual) => {
    const lists = Object.fromEntries(Object.entries(method).map(([option, value]) => [option, [value]]));
    expect(recode('P-256', 5n, method).algorithm).toBe(plainest);
    expect(select(lists, 'plainest')).toEqual([{ algorithm: plainest, ...method }]);
    expect(select(lists, 'usual')).toEqual(usual.map((algorithm) => ({ algorithm, ...method })));
  });
});

describe.each(['plainest', 'usual'])('the %s reading', (reading) => {
  test('leaves empty lists to the lab', () => {
    expect(select({ algorithm: [], h: [] }, reading)).toBeUndefined();
  });

  test('runs an algorithm once for a parameter that it lacks', () => {
    const methods = select({ algorithm: ['naf', 'll'], h: [2, 3] }, reading);
    expect(methods.map(({ algorithm }) => algorithm)).toEqual(['naf', 'll', 'll']);
  });

  test('keeps the combinations that any of the curves allows', () => {
    const lists = { algorithm: ['glv', 'tau-naf'], coordinates: ['jacobian', 'lambda'] };
    expect(select(lists, reading, { curves: ['secp256k1', 'sect163k1'] })).toEqual([
      { algorithm: 'glv', coordinates: 'jacobian' },
      { algorithm: 'tau-naf', coordinates: 'lambda' },
    ]);
  });

  test('refuses too many combinations before trying any', () => {
    const many = Array.from({ length: 40 }, (_, i) => i + 1);
    expect(() => select({ h: many, v: many }, reading)).toThrow(/combinations is 1600/);
  });
});

test('a name that fits nowhere is kept for its error by one reading, and left out by the other', () => {
  const lists = { algorithm: ['naf', 'tau-naf'] };
  expect(select(lists, 'plainest')).toEqual([{ algorithm: 'tau-naf' }]);
  expect(select(lists, 'usual')).toEqual([{ algorithm: 'naf' }]);
});

describe('a refusal carries its choices', () => {
  const { BASE } = getCurve('P-256').Point;

  test.each([
    [{ algorithm: "x'; the choices are y" }, 'UNKNOWN_NAME', 'tau-naf'],
    [{ algorithm: 'tau-naf' }, 'UNSUPPORTED', 'naf'],
    [{ coordinates: 'lambda' }, 'UNSUPPORTED', 'jacobian'],
    [{ width: 4 }, 'UNKNOWN_OPTION', 'window'],
  ])('for %j', (method, code, choice) => {
    const error = expect.objectContaining({ code, choices: expect.arrayContaining([choice]) });
    expect(() => BASE.multiplyUnsafe(5n, method)).toThrow(error);
  });

  test('and compare joins those of its curves', async () => {
    const request = { curves: ['P-256', 'sect163k1'], operation: 'field-inv', methods: ['safegdc'] };
    await expect(compare(request)).rejects.toMatchObject({
      message: expect.stringContaining('Did you mean safegcd?'),
      choices: expect.arrayContaining(['safegcd', 'itoh-tsujii']),
    });
  });
});
