// A user's methods and rivals in compare, the sweeps and the formats.
import { p256 as noble } from '@noble/curves/nist.js';
import { describe, expect, test } from 'vitest';
import { JACOBIAN, JACOBIAN_3, XYZZ } from '../../demo/views/formulas/examples.js';
import { getCurve } from '../../ts/index.js';
import {
  compare,
  conclude,
  defineCoordinates,
  defineRecoding,
  readComparison,
  selectMethods,
  sweep,
  toCode,
  toCsv,
  toText,
} from '../../ts/lab/index.js';
import { comparisonOf, csvRecords, madeUpRow } from '../lab/support.js';

const quick = true;
const curves = ['secp128r1'];
const bits = defineRecoding({ name: 'bits', digits: (k) => [...k.toString(2)].reverse().map(Number) });

test('a row says what ran, is saved and opened, and can be run again', async () => {
  const coordinates = defineCoordinates({ ...XYZZ, name: 'xyzz' });
  const methods = [
    { algorithm: 'naf', coordinates },
    { algorithm: 'naf', coordinates: 'xyzz' },
    bits,
    'binary',
    { coordinates, fixedBase: true, h: 2, algorithm: 'll' },
  ];
  const result = await compare({ curves, methods, quick });
  const { rows } = result;
  expect(rows.slice(0, 3).map((row) => row.label)).toEqual([
    'naf, own xyzz',
    'naf, xyzz',
    expect.stringMatching(/^bits, jacobian/),
  ]);
  expect(rows[0].method).toMatchObject({
    coordinates: 'xyzz',
    formulas: coordinates.definition,
    constantTime: false,
  });
  expect(rows[2].counts).toEqual(rows[3].counts);
  expect(rows[4].counts.precomputation.point.double).toBeGreaterThan(0);
  expect(conclude(result).cautions.join()).toMatch(
    /formulas of xyzz are interpreted.*digits of bits are made outside the timing/,
  );

  const opened = readComparison(JSON.stringify(result));
  expect(opened).toEqual(result);
  const again = await compare({ curves, methods: [opened.rows[0].method], quick });
  expect(again.rows[0]).toMatchObject({ label: rows[0].label, counts: rows[0].counts });
  await expect(compare({ curves, methods: [opened.rows[2].method] })).rejects.toThrow(
    /does not hold the function/,
  );
});

test('one formula is enough to time its operation', async () => {
  const { double, add, ...mixed } = JACOBIAN_3;
  const methods = [defineCoordinates(mixed), 'jacobian'];
  const { rows } = await compare({ curves, operation: 'point-add-mixed', methods, quick });
  expect(rows[0].counts).toEqual(rows[1].counts);
  await expect(compare({ curves, operation: 'point-double', methods })).rejects.toThrow(/needs a doubling/);
});

test('a curve that lacks what a formula assumes is named, and a wrong formula stops the comparison', async () => {
  const options = { curves: ['secp128r1', 'secp160k1'], operation: 'point-double', quick };
  const result = await compare({ ...options, methods: [defineCoordinates(JACOBIAN_3), 'jacobian'] });
  expect(result.rows).toHaveLength(3);
  expect(conclude(result).cautions.join()).toMatch(/A method on secp160k1 is left out: .*assumes a = -3/);
  const wrong = defineCoordinates({ ...JACOBIAN, double: JACOBIAN.double.replace('8 S', '7 S') });
  await expect(compare({ ...options, methods: [wrong] })).rejects.toMatchObject({ code: 'INVALID_FORMULA' });
});

test('the lab gives a formula no constant-time work', async () => {
  const coordinates = defineCoordinates(JACOBIAN);
  for (const method of [
    { constantTime: true },
    { constantTime: true, fixedBase: true },
    { algorithm: 'signed-comb' },
  ])
    await expect(compare({ curves, methods: [{ ...method, coordinates }] })).rejects.toThrow(
      /meant for secrets/,
    );
  await expect(compare({ curves, operation: 'sign', methods: [coordinates] })).rejects.toThrow(
    /unknown option 'coordinates'/,
  );
});

test('the sweeps on a curve take them', async () => {
  const coordinates = defineCoordinates(XYZZ);
  const labels = async (options) =>
    (await sweep({ curve: 'secp112r1', coordinates, quick, ...options })).series.map((it) => it.label);
  expect(await labels({ name: 'window' })).toEqual(['signed-window']);
  expect(await labels({ name: 'comb' })).toHaveLength(4);
  expect(await labels({ name: 'break-even', algorithm: bits })).toEqual(
    expect.arrayContaining(['affine', 'xyzz', 'my XYZZ']),
  );
  expect(await labels({ name: 'batch', algorithm: bits })).toEqual([
    'll, my XYZZ',
    'll-sm',
    'signed-comb',
    'bits, my XYZZ',
  ]);
  await expect(sweep({ name: 'basis', coordinates })).rejects.toThrow(/takes no coordinates/);
});

test('selectMethods and toCode take them', () => {
  const coordinates = defineCoordinates(XYZZ);
  for (const reading of ['plainest', 'usual']) {
    const lists = { algorithm: ['fixed-window', bits], coordinates: [coordinates, 'jacobian'] };
    expect(selectMethods({ curves, lists, reading })).toEqual([
      { algorithm: 'fixed-window', coordinates: 'jacobian' },
      { algorithm: bits, coordinates },
      { algorithm: bits, coordinates: 'jacobian' },
    ]);
  }
  const code = toCode({ curves, methods: [coordinates] });
  expect(code).toContain("import { compare, defineCoordinates } from 'fieldcurves/lab';");
  const [, argument] = /compare\((.*)\);\nconsole/s.exec(code);
  expect(Function('defineCoordinates', `return ${argument}`)((it) => it).methods).toEqual([
    { coordinates: coordinates.definition },
  ]);
});

describe('rivals', () => {
  const race = (operation, ...rivals) =>
    compare({
      curves: ['P-256'],
      operation,
      methods: [{}],
      quick,
      rivals: rivals.map((it) => ({ name: 'other', curve: 'P-256', ...it })),
    });
  const result = (output) => output;
  const { Fp } = noble.Point;
  const moved = (point) => noble.Point.fromAffine(point.toAffine());

  test.each([
    [
      'multiply',
      { prepare: ({ point, scalar }) => [moved(point), scalar], run: (_, [P, k]) => P.multiplyUnsafe(k) },
    ],
    ['point-add', { run: (_, { point, other }) => point.add(other).toBytes() }],
    ['field-inv', { run: (_, { a }) => Fp.inv(a) }],
    ['sign', { run: async (_, { message, secretKey }) => getCurve('P-256').sign(message, secretKey) }],
  ])('a right result for %s is checked, and a wrong one is refused', async (operation, rival) => {
    const { rows } = await race(operation, { ...rival, result });
    expect([rows[1].rival, rows[1].unchecked]).toEqual([true, undefined]);
    await expect(race(operation, { run: () => 42n, result })).rejects.toThrow(
      /the rival 'other' gives a wrong result/,
    );
  });

  test('a rival gets uncompressed keys, as fieldcurves does', async () => {
    const lengths = new Set();
    for (const operation of ['verify', 'ecdh'])
      await race(operation, { prepare: ({ publicKey }) => lengths.add(publicKey.length), run: () => 0 });
    expect([...lengths]).toEqual([65]);
  });

  test('a rival cannot pass by repeating an answer', async () => {
    await expect(race('verify', { run: () => true, result })).rejects.toThrow(/wrong result/);
    let first: bigint;
    const run = (_, { a, b }) => (first ??= Fp.mul(a, b));
    await expect(race('field-mul', { run, result })).rejects.toThrow(/wrong result/);
    await expect(race('mqv', { run, result })).rejects.toThrow(/no inputs for a rival's mqv/);
  });

  test('one that gives no result is marked everywhere, and does not win', async () => {
    const measured = await race('field-mul', { run: () => 42 });
    expect(readComparison(JSON.stringify(measured)).rows.map((row) => row.unchecked)).toEqual([
      undefined,
      true,
    ]);
    const made = comparisonOf(
      madeUpRow('P-256', 'naf', 200),
      madeUpRow('P-256', 'binary', 300),
      madeUpRow('P-256', '42', 1, { rival: true, unchecked: true }),
    );
    const { findings, cautions } = conclude(made);
    expect(findings[0].lead + findings[0].rest).toMatch(/^naf is fastest of the checked rows at 200 ns/);
    expect(cautions).toEqual([expect.stringMatching(/^Unchecked: 42\./)]);
    expect(toText(made)).toMatch(/^P-256 +42 .* unchecked$/m);
    expect(csvRecords(toCsv(made)).map((line) => line.unchecked)).toEqual(['', '', 'true']);
  });
});
