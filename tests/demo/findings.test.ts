// The parts of the page that need no browser.
import { expect, test } from 'vitest';
import { placeLabels } from '../../demo/charts/marks.js';
import { librariesSummary, nameOfPair, nativeSummary } from '../../demo/views/race/findings.js';
import { madeUpTiming, madeUpRow as row } from '../lab/support.js';

test('a race leaves a disturbed time out of its range, and says so', () => {
  const heat = (operation: 'sign' | 'verify' | 'ecdh', time: number, isDisturbed = false) => [
    row('P-256', 'fieldcurves', 100, { operation }),
    row('P-256', 'noble', 0, { operation, rival: true, nanoseconds: madeUpTiming(time, isDisturbed) }),
  ];
  const { lead, cautions } = librariesSummary('P-256', [
    ...heat('sign', 900),
    ...heat('verify', 7890, true),
    ...heat('ecdh', 1300),
  ]);
  expect(lead).toBe('On P-256, fieldcurves runs at 9.00× to 13.0× the speed of noble');
  expect(cautions).toEqual([expect.stringContaining('disturbed one figure')]);
  expect(librariesSummary('P-256', heat('verify', 7890, true)).lead).toBe('No conclusion');
});

test('only the same algorithm on both sides enters the headline of a native race', () => {
  const pair = (wasm: string, native: string, ratio: number) => ({
    wasm: row('A', wasm, 100 * ratio),
    native: row('A', native, 100),
  });
  const pairs = [
    pair('shuffle', 'shuffle', 1),
    pair('euclid', 'euclid, variable time', 4),
    pair('shuffle', 'carryless', 9),
    pair('tau-naf, lambda, w=4', 'tau-naf, lambda, w=4, carryless', 5),
  ];
  const { lead, rest } = nativeSummary(pairs);
  expect(lead + rest).toBe(
    'WebAssembly takes 2.00× the native time, as the geometric mean of 2 rows (1.00× to 4.00×). That leaves out 2 rows where the builds run different algorithms. The builds were timed apart, so any change in the machine’s speed is part of each ratio.',
  );
  expect(pairs.slice(1, 3).map(nameOfPair)).toEqual(['euclid', 'shuffle against native carryless']);
});

test("a mark's label never reaches another mark's line", () => {
  const marks = [
    { at: 200, label: 'pays for a 28-bit p' },
    { at: 140, label: 'pays for a 120-bit p' },
  ];
  const place = (right: number) => placeLabels(marks, { left: 50, right }, (text) => 6 * text.length);
  expect(place(340)).toEqual([
    { text: '1: pays for a 28-bit p', left: 205 },
    { text: '2', left: 137 },
  ]);
  expect(place(300).map(({ text }) => text)).toEqual(['1', '2']);
});
