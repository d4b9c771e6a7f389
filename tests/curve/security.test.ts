import { expect, test } from 'vitest';
import { assessSecurity } from '../../ts/curve/security.js';
import { defineCurve, defineField, getCurve, listCurves, randomCurve } from '../../ts/index.js';

test.each([
  ['P-256', 128, 'current', /no faster attack/],
  ['P-224', 112, 'current', /2\^112/],
  ['P-192', 96, 'legacy', /112 bits/],
  ['curve25519', 126, 'current', /rho takes/],
  ['secp256k1', 127, 'current', /automorphism/],
  ['secp224k1', 111, 'legacy', /automorphism/],
  ['sect163k1', 77, 'legacy', /Frobenius/],
  ['sect233k1', 112, 'current', /Frobenius/],
  ['sect233k1-normal', 112, 'current', /Frobenius/],
  ['sect233r1', 116, 'current', /rho takes/],
  ['c2pnb368w1', 174, 'research', /composite degree.*Weil descent.*GF\(2\^16\)/],
  ['li-b155', 77, 'research', /composite degree/],
  ['hoshino-p5', 121, 'research', /index calculus and Weil descent/],
  ['smart-e2', 91, 'research', /descends to GF\(p\^3\)/],
])('%s has %i bits and is %s', (name, bits, status, note) => {
  expect(getCurve(name).security).toEqual({ bits, status, note: expect.stringMatching(note) });
});

test('only large curves over prime fields, or binary fields of prime degree, are current', () => {
  for (const { name, field, security } of listCurves().map(getCurve)) {
    const isSound =
      field.kind === 'prime' || (field.kind === 'binary' && [2, 3, 5].every((d) => field.BITS % d !== 0));
    expect(security.status, name).toBe(isSound ? (security.bits >= 112 ? 'current' : 'legacy') : 'research');
    expect(Object.isFrozen(security)).toBe(true);
  }
});

test('the note tells where the default hash is weaker than the curve', () => {
  const message = Uint8Array.of(1);
  const strong = listCurves()
    .map(getCurve)
    .filter(({ security, params }) => security.status === 'current' && params.form === 'weierstrass');
  const capped = strong.filter(({ security }) =>
    /SHA-256, which caps signatures at 128 bits/.test(security.note),
  );
  const signsWithSha256 = (curve): boolean => {
    const secretKey = new Uint8Array(curve.lengths.secretKey).fill(1, -1);
    return (
      String(curve.sign(message, secretKey)) === String(curve.sign(message, secretKey, { hash: 'sha256' }))
    );
  };
  const names = (curves): string[] => curves.map(({ name }) => name);
  expect(names(capped)).toEqual(
    names(strong.filter((curve) => curve.security.bits > 128 && signsWithSha256(curve))),
  );
  expect(names(capped)).toEqual(expect.arrayContaining(['sect409k1', 'sect409r1', 'sect571k1', 'sect571r1']));
});

test("a user's curve is judged by the same rule", () => {
  const { field, params, security } = getCurve('brainpoolP256r1');
  expect(defineCurve(params).security).toEqual(security);
  expect(randomCurve(field).security).toMatchObject({
    bits: 0,
    status: 'research',
    note: expect.stringMatching(/unknown/),
  });
});

test('weak orders are named', () => {
  const note = (p: bigint, a: bigint, b: bigint, order: bigint): string => {
    const security = assessSecurity({ field: defineField({ kind: 'prime', p }), a, b, order });
    expect(security.status).toBe('research');
    return security.note;
  };
  // The orders are PARI's ellcard, or its largest prime factor.
  expect(note(1019n, 373n, 837n, 1019n)).toMatch(/anomalous/);
  expect(note(1019n, 1n, 0n, 1020n)).toMatch(/composite/);
  expect(note(1019n, 1n, 0n, 17n)).toMatch(/embedding degree is 2/);
});
