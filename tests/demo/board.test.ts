// What the page shows for the board must bear checking: by adding it up, by the library, and by OpenSSL.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { getCurve } from 'fieldcurves';
import { describe, expect, onTestFinished, test } from 'vitest';
import { construct } from '../../demo/equation.js';
import { curveFrom } from '../../demo/worker/curves.js';
import { type DigitsShown, describeDigits } from '../../demo/worker/digits.js';
import { runFormula } from '../../demo/worker/formula-run.js';
import { play } from '../../demo/worker/playground.js';
import { addTwo, listSmallCurve } from '../../demo/worker/small-curve.js';
import { walk } from '../../demo/worker/walk.js';
import { equationOf } from '../../demo/worker/whole-point.js';
import { recode } from '../../ts/lab/index.js';
import { CURVES, methodsOf, scalarsOf } from '../lab/walks.js';

const TEXTBOOK = { field: 'prime', p: '17', a: '2', b: '2', x: '5', y: '1' };

/** Evaluates an expression of the page in JavaScript, with only the values that the page states beside it. */
function evaluate(expression: string, { where }: DigitsShown): bigint {
  const plain = (text: string): string =>
    text.replaceAll('−', '-').replace(/(\d)n/, '$1·n').replace(/\d+/g, '$&n').replaceAll('·', '*');
  const code = plain(expression)
    .replace(/(\d+n|\p{L})\^(\d+n)/gu, '($1**$2)')
    .replace(/(?<=[φλτψ])(?=[φλτψ])/g, '*');
  const values = where.map(([, value]) => BigInt(value.replace('−', '-').split(',')[0]));
  return Function(...where.map(([symbol]) => symbol), `return ${code}`)(...values);
}

describe('the digits', () => {
  test.each(CURVES)('of every algorithm on $name add up as written', (curve) => {
    for (const method of methodsOf(curve)) {
      for (const k of scalarsOf(curve)) {
        const shown = describeDigits(recode(curve, k, method), k, curve.order);
        const label = `${JSON.stringify(method)} ${k}: ${shown.relation}`;
        const [, claim, isModular] = /^(.*?)( modulo n)?[.,]/.exec(shown.relation);
        const [written, total, claimed] = [shown.written, shown.total, claim].map((text) =>
          evaluate(text, shown),
        );
        const modulo = (value: bigint): bigint => (isModular ? value % evaluate('n', shown) : value);
        expect([modulo(written - total), modulo(total - claimed)], label).toEqual([0n, 0n]);
      }
    }
  });

  test('of 100 in a fixed window are said to be those of 100 − n, and the steps end with 100 G', () => {
    const shown = walk({ source: 'P-256', k: '100', algorithm: 'fixed-window' });
    const { x } = getCurve('P-256').Point.BASE.multiply(100n);
    expect(shown.relation).toMatch(/^k − n, /);
    expect(shown.steps.at(-1)).toMatchObject({
      multiple: '100G',
      point: expect.stringContaining(x.toString(16)),
    });
  });

  test('of GLV come with λ and the halves, and their steps name λ', () => {
    const { total, where, steps } = walk({ source: 'secp256k1', k: '2^200', algorithm: 'glv' });
    expect(total).toMatch(/^−?\d+ [+−] \d+·λ$/);
    expect(BigInt(Object.fromEntries(where).λ) ** 3n % getCurve('secp256k1').order).toBe(1n);
    expect(steps.map(({ action }) => action)).toContainEqual(expect.stringMatching(/add −?\d+·λ·G$/));
  });

  test('of a comb come with h, v and each row’s weights', () => {
    const { heading, rows } = walk({ source: 'secp128r1', k: '2^100', algorithm: 'll', h: '2', v: '2' });
    expect(heading).toContain('h = 2, v = 2');
    expect(rows.map(({ caption }) => caption.split('from ')[1])).toEqual(['1, 2^64.', '2^32, 2^96.']);
  });
});

describe('two points', () => {
  test.each([
    TEXTBOOK,
    { field: 'prime', p: '13', a: '-1', b: '0' },
    { field: 'prime', p: '19', form: 'montgomery', a: '5', b: '3' },
    { field: 'prime', p: '29', form: 'edwards', a: '-1', d: '3' },
    { field: 'extension', p: '5', modulus: 'x^2 - 2', a: 'x', b: '1' },
    { field: 'binary', modulus: 'x^4 + x + 1', a: 'x^3', b: 'x^3 + 1' },
    { field: 'normal', degree: '4', a: 'one', b: 'one' },
  ])('of curve %# have the library’s sum, and lie with its negative on the line drawn', async (source) => {
    const curve = curveFrom(source);
    const { field } = curve;
    const finite = (await listSmallCurve(source)).points.filter(({ order }) => order > 1);
    expect(BigInt(finite.length + 1)).toBe(curve.order * curve.cofactor);
    const element = (value: number) => field.fromInteger(BigInt(value));
    for (const [i, P] of finite.entries()) {
      for (const Q of finite.slice(i)) {
        const shown = addTwo({ source, ids: [P.id, Q.id] });
        const [first, second] = [P, Q].map(({ at }) => ({ x: element(at.x), y: element(at.y) }));
        const { sum } = construct(equationOf(curve.params), first, second);
        expect(sum ? `${field.toInteger(sum.x)},${field.toInteger(sum.y)}` : 'O').toBe(shown.sum);
        const drawn = shown.through.map(({ x, y }) => `${x},${y}`);
        const wanted = [P.id, Q.id, shown.third].filter((id) => id !== 'O');
        expect(drawn, `${P.id} + ${Q.id}`).toEqual(expect.arrayContaining(wanted));
      }
    }
  });

  test('are worked as in the textbook', () => {
    expect(addTwo({ source: TEXTBOOK, ids: ['5,1', '5,1'] })).toMatchObject({
      kind: 'tangent',
      workings: [
        ['λ', '(3x₁^2 + a)/(2y₁) = 9/2 = 13'],
        ['x₃', 'λ^2 − x₁ − x₂ = 6'],
        ['y₃', 'λ(x₁ − x₃) − y₁ = 3'],
      ],
    });
  });
});

test('the formula card shows a Montgomery point beside its image in the model that it names', () => {
  const source = { field: 'prime', p: '19', form: 'montgomery', a: '5', b: '3', x: '3', y: '5' };
  const { note, lines } = runFormula({ source, formula: 'double', coordinates: 'jacobian', z: '1' });
  expect(note).toContain('(bx + s, b^2·y)');
  // With s = ab/3 = 5, that is (9 + 5, 45 mod 19).
  expect(lines.slice(0, 2)).toEqual([
    ['P = G', '(3, 5)'],
    ['P in the model', 'X = 14, Y = 7, Z = 1'],
  ]);
});

describe('a signature of the playground', () => {
  const signed = (source: unknown, hash: string, received: string) =>
    play({ source, alice: '5', bob: '3', message: "it's $HOME, é\\n", received, hash })[1];

  test.each([
    ['P-256', 'sha256'],
    ['sect233k1', 'sha512'],
    [
      { field: 'prime', p: '2^256 - 2^32 - 977', a: '0', b: '7', n: `${getCurve('secp256k1').order}` },
      'sha384',
    ],
    [
      {
        field: 'binary',
        modulus: 'x^163 + x^7 + x^6 + x^3 + 1',
        a: '1',
        b: '1',
        n: `${getCurve('K-163').order}`,
      },
      'sha256',
    ],
    [
      { field: 'binary', modulus: 'x^233 + x^74 + 1', a: '0', b: '1', n: `${getCurve('K-233').order}` },
      'sha256',
    ],
    [{ field: 'prime', p: '251', a: '-3', b: '26', n: '223' }, 'sha256'],
    [TEXTBOOK, 'sha256'],
  ])('on curve %# is judged by OpenSSL as by Bob', (source, hash) => {
    const cwd = mkdtempSync(join(tmpdir(), 'fieldcurves-playground-'));
    onTestFinished(() => rmSync(cwd, { recursive: true }));
    const outcomes = ["it's $HOME, é\\n", 'tampered'].map((received) => {
      const { commands, verdict } = signed(source, hash, received);
      return [verdict.text, spawnSync('sh', { input: commands, cwd, encoding: 'utf8' }).stdout.trim()];
    });
    expect(outcomes).toEqual([
      ['Bob accepts', 'Verified OK'],
      ['Bob rejects', expect.stringMatching(/^Verification failure$/i)],
    ]);
  });

  test('says why OpenSSL cannot check it, where it cannot', () => {
    const { commands, note } = signed('hoshino-p5', 'sha256', '');
    expect([commands, note]).toEqual([
      undefined,
      'OpenSSL has no extension fields, so it cannot check this.',
    ]);
  });
});
