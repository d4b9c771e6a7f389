// The differences from @noble/curves 2 are those that docs/migrating.md lists: no more, and no fewer.
import { readFileSync } from 'node:fs';
import * as nobleEdwards from '@noble/curves/ed25519.js';
import * as nobleNist from '@noble/curves/nist.js';
import * as nobleK1 from '@noble/curves/secp256k1.js';
import { describe, expect, test } from 'vitest';
import * as small25519 from '../../ts/ed25519.js';
import { p256 as smallP256 } from '../../ts/p256.js';
import * as prime from '../../ts/prime.js';
import * as smallK1 from '../../ts/secp256k1.js';
import { argumentLists } from './differences.js';
import { ecdsaCases, ed25519Cases, schnorrCases, x25519Cases } from './noble-2-cases.js';
import { Made, outcomeOn } from './noble-cases.js';

/** A call in which one argument, `changed`, may differ from those of a valid call. */
interface Difference {
  curve: string;
  name: string;
  args;
  changed;
  ours: string;
  theirs: string;
}

const THROWS = 'throws ';
const refusedHere = ({ ours }: Difference) => ours === THROWS;
const refusedThere = ({ theirs }: Difference) => theirs === THROWS;
const isWeierstrass = ({ curve }: Difference) => curve !== 'ed25519';
const isOfField = ({ name }: Difference) => /^F[pn]\./.test(name);

/** The first cell of each row of the manual's table, and the differences that the row accounts for. */
const LISTED: Record<string, (d: Difference) => boolean> = {
  '`verify` refuses a high s': (d) =>
    d.name === 'verify' && d.curve !== 'secp256k1' && d.changed === d.args[0] && d.ours === 'true',
  '`verify` throws for a signature or key of the wrong length': (d) =>
    d.name.startsWith('verify') && isWeierstrass(d) && d.ours === 'false' && refusedThere(d),
  'The option `hash` is ignored': (d) => d.changed?.hash !== undefined,
  'Other unknown options are ignored': (d) => d.changed?.unknown !== undefined && refusedHere(d),
  'A digest has at most 8,192 bytes': (d) => d.changed?.length > 8192 && refusedThere(d),
  'A recovery id may be `null`, or left out of `addRecoveryBit`': (d) =>
    /^Signature\.(new|addRecoveryBit)$/.test(d.name) && d.changed == null && refusedHere(d),
  'Infinity has the coordinates (0, 0)': (d) =>
    isWeierstrass(d) &&
    refusedHere(d) &&
    (d.changed instanceof Made
      ? /^(P\.(x and y|toAffine|hasEvenY)|Point.normalizeZ)$/.test(d.name)
      : d.changed?.x === 0n && d.changed.y === 0n),
  '`fromAffine` and `new Point` take a point off the curve': (d) =>
    /^Point\.(fromAffine|new)$/.test(d.name) && refusedHere(d) && !refusedThere(d),
  '`fromAffine` refuses a `Point`': (d) =>
    d.name === 'Point.fromAffine' && d.changed instanceof Made && refusedThere(d),
  "`fromHex('00')` throws": (d) => d.name === 'Point.fromHex' && d.changed === '00',
  '`X`, `Y` and `Z` are own properties, as the last formula left them': (d) => /^P\.(Z|spread)$/.test(d.name),
  '`multiplyUnsafe` and `mulAddUnsafe` take 0 ≤ k < order': (d) =>
    /Unsafe$/.test(d.name) && typeof d.changed === 'bigint' && refusedThere(d),
  '`P.precompute()` changes P, and returns it': (d) => d.name === 'P.precompute gives P',
  '`Fp.add` and the like take any `bigint`, and `eql`, `is0` and `cmov` anything': (d) =>
    isOfField(d) &&
    refusedHere(d) &&
    ![d.args[1], 0n, 1n, 4n].slice(d.changed === d.args[1] ? 1 : 0).includes(d.changed),
  '`Fp.isValid` throws for another type': (d) =>
    /\.isValid(Not0)?$/.test(d.name) && d.ours === 'false' && refusedThere(d),
  '`Fp.pow` refuses a negative exponent': (d) => isOfField(d) && d.name.endsWith('pow') && d.args[2] === -1n,
  '`sqrt` gives one of the two roots': (d) =>
    isOfField(d) && d.name.endsWith('sqrt') && !refusedHere(d) && !refusedThere(d),
};

const SUBJECTS = [
  ['p256', smallP256, nobleNist.p256, ecdsaCases(nobleNist.p256, 'p256')],
  ['p384', prime.p384, nobleNist.p384, ecdsaCases(nobleNist.p384, 'p384')],
  ['p521', prime.p521, nobleNist.p521, ecdsaCases(nobleNist.p521, 'p521')],
  ['secp256k1', smallK1.secp256k1, nobleK1.secp256k1, ecdsaCases(nobleK1.secp256k1, 'secp256k1')],
  ['schnorr', smallK1.schnorr, nobleK1.schnorr, schnorrCases(nobleK1.schnorr, nobleK1.secp256k1)],
  ['x25519', small25519.x25519, nobleEdwards.x25519, x25519Cases(nobleEdwards.x25519)],
  ['ed25519', small25519.ed25519, nobleEdwards.ed25519, ed25519Cases(nobleEdwards.ed25519)],
] as const;

/** The rows that the tests of the curves have met, for the last test. */
const met = new Set<string>();

function namesOf(at): string[] {
  if (!at || at === Object.prototype || at === Function.prototype) return [];
  return [...Object.getOwnPropertyNames(at), ...namesOf(Object.getPrototypeOf(at))];
}

describe.each(SUBJECTS)('%s', (curve, library, original, cases) => {
  test('differs only as listed', () => {
    const unlisted = Object.entries(cases).flatMap(([name, [call, ...choices]]) => {
      const lists = argumentLists(name, choices, 0);
      expect(outcomeOn(original, false, call, lists[0]), name).not.toBe(THROWS);
      return lists.flatMap((args) => {
        const [ours, theirs] = [outcomeOn(library, true, call, args), outcomeOn(original, false, call, args)];
        if (ours === theirs) return [];
        const changed = args[args.findIndex((arg, i) => arg !== lists[0][i])];
        const difference = { curve, name, args, changed, ours, theirs };
        const row = Object.keys(LISTED).find((each) => LISTED[each](difference));
        const isForeignError = ours.startsWith(THROWS) && ours !== THROWS;
        if (!row || isForeignError) return difference;
        met.add(row);
        return [];
      });
    });
    expect(unlisted).toEqual([]);
  });

  test('has every public member', () => {
    const paths = [
      '',
      'utils',
      'lengths',
      'Point',
      'Point BASE',
      'Point Fp',
      'Signature',
      'Signature prototype',
      'hash',
    ];
    const lacking = paths.flatMap((path) => {
      const [mine, theirs] = [library, original].map((root) =>
        path.split(' ').reduce((at, key) => (key ? at?.[key] : at), root),
      );
      return namesOf(theirs).flatMap((name) =>
        name in mine || name.startsWith('_') ? [] : `${path}.${name}`,
      );
    });
    expect(lacking).toEqual('hash' in original ? ['hash.canXOF', 'hash.create', 'hash.oid'] : []);
  });
});

test("the manual's rows are the differences that were met, and what is not offered", () => {
  const section = /## @noble\/curves 2\n[\s\S]*?\n## /.exec(readFileSync('docs/migrating.md', 'utf8'))[0];
  const table = /\| In noble \| Here \|\n.*\n((?:\|.*\n)+)/.exec(section)[1];
  const rows = Array.from(table.matchAll(/^\| (.*?) \|/gm), ([, first]) => first);
  expect(rows.sort()).toEqual([...met].sort());
  const absent = Object.keys({ ...nobleNist, ...nobleK1, ...nobleEdwards }).filter(
    (name) => !name.startsWith('_') && !(name in prime),
  );
  const mentioned = (name: string) =>
    section.includes(`${name.replace(/.*(?=_(hasher|FROST|oprf)$)/, '')}\``);
  expect(absent.filter((name) => !mentioned(name))).toEqual([]);
});
