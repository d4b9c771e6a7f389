import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { ANALYSIS_COMMANDS } from '../../ts/cli/analysis.js';
import { parseArguments } from '../../ts/cli/arguments.js';
import { run } from '../../ts/cli/commands.js';
import { curveFlags, curveFrom } from '../../ts/cli/curve-flags.js';
import { getCurve } from '../../ts/index.js';

const words = (line: string): string[] => line.trim().replaceAll('"', '').split(' ');
const print = (line: string): Promise<string> => run(words(line));
const TEXTBOOK = '--p 17 --a 2 --b 2';

test.each([
  [`count ${TEXTBOOK}`, '19\n'],
  [`count ${TEXTBOOK} --json`, '{\n  "points": "19"\n}\n'],
  ['count --degree 163 --normal --a one --b one', `${2n * getCurve('K-163').order}\n`],
  ['order --p 23 --a 1 --b 1 --point (17,3)', '7\n'],
  ['order --p 23 --a 1 --b 1 --generator 17,3 --point 04030a', '28\n'],
  ['order curve25519 --point 0,0', '2\n'],
  [`log ${TEXTBOOK} --base 5,1 --point 16,4`, '13\n'],
  [`log P-256 --point ${getCurve('P-256').Point.BASE.multiply(4321n).toHex()} --below 2^16`, '4321\n'],
  ['points --p 5 --a 2 --b 0', 'infinity\n0,0\n'],
  ['find-field 160 --degree 5 --count 1', '--p "2^32-5" --modulus "x^5-2"\n'],
])('%s', async (line, expected) => expect(await print(line)).toBe(expected));

test('examine and log explain themselves', async () => {
  expect(await print(`examine ${TEXTBOOK}`)).toMatch(
    /^embedding degree: 9 {2}\[weak\]\n.*pairing.*\n.*\n +See Menezes/m,
  );
  const steps = await print('log --p 23 --a 1 --b 1 --base 3,10 --point 0,22 --steps');
  expect(steps).toMatch(/^k +19\n[\s\S]*^ *2\^2 +3 /m);
});

test.each(
  ANALYSIS_COMMANDS.flatMap(({ examples }) => examples).filter((line) => !/^find-curve|secp256k1/.test(line)),
)('the example %s runs', async (line) => expect(await print(line)).toMatch(/\d/));

test('a field leads to a curve, and that to its examination', async () => {
  const field = await print('find-field 48 --degree 3 --count 1');
  const curve = await print(`find-curve ${field.trim()} --seed 1`);
  const { factors } = JSON.parse(await print(`examine ${curve.trim()} --json`));
  expect(curve).toContain(`--order ${factors.primes[0].prime} --cofactor 1\n`);
  expect(await print(`find-generator ${curve}`)).toBe(curve);
});

test.each(['P-256', 'curve25519', 'edwards25519', 'smart-e2', 'limhwang-p13', 'B-163', 'K-163-normal'])(
  'the flags of %s give it back',
  (name) => {
    const { params } = getCurve(name);
    const again = curveFrom(parseArguments(ANALYSIS_COMMANDS[0], words(curveFlags(getCurve(name))))).params;
    expect({ ...again, field: again.field.ORDER }).toEqual({ ...params, field: params.field.ORDER });
  },
);

test.each([
  ['count', /give a curve/],
  ['count P-256 --a 1', /--a does not apply/],
  ['count --a 1 --b 1', /give a field/],
  ['count --p 15 --a 1 --b 1', /^--p: p is not prime/],
  ['count --p 17 --a 2', /--b is missing/],
  ['count --p 17 --a 2 --b 20', /^--b: it must be less than p/],
  ['count --p 17 --degree 3 --a 2 --b 2', /--modulus/],
  ['count --degree 4 --a 0011 --b 1', /^--a: '0011' has leading zeros/],
  ['count --degree 5 --normal --a 1 --b one', /^--a: in a normal basis write 'one'/],
  [`order ${TEXTBOOK} --point 1,1`, /^--point: the point is not on the curve/],
  [`log ${TEXTBOOK}`, /--point/],
  [`log ${TEXTBOOK} --point 5,1 --method kangaroo`, /baby-giant/],
  ['points P-256', /at most 1048576 elements/],
  ['find-field', /--bits/],
  ['examine P-256 --factor-bits 101', /^--factor-bits must be an integer from 0 to 100/],
])('%s is refused', (line, message) => expect(print(line)).rejects.toThrow(message));

describe('the built program', () => {
  test('shows progress on a terminal, and stops at Ctrl-C', async () => {
    const asTerminal = 'data:text/javascript,process.stderr.isTTY=true';
    const args = ['--import', asTerminal, 'dist/cli.js', ...words('find-curve --p 2^255-19 --seed 1')];
    const child = spawn(process.execPath, args, { env: { ...process.env, TERM: 'xterm' } });
    let errors = '';
    child.stderr.on('data', (chunk) => {
      if (!errors) child.kill('SIGINT');
      errors += chunk;
    });
    expect((await once(child, 'close'))[0]).toBe(130);
    expect(errors).toMatch(/% trying curve[\s\S]*fieldcurves: the search was stopped\n$/);
  });
});
