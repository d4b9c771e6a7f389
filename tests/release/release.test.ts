// What release 0.1.0 (commit c03c349) made or promised still works. scripts/release/record.ts wrote the records with a
// build of that commit, so a failure here is mended in the library, never in the records.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { classicalElGamal, getCurve } from '../../ts/index.js';
import { exportKey, importKey } from '../../ts/keys/index.js';
import { readComparison, toCsv, toText } from '../../ts/lab/index.js';
import { openSite, type Site } from '../browser/site.js';
import { fromHex, hex } from '../protocol/support.js';
import { outcomeOfLink, outputOfProgram, RECORDS, rowsOfFlags } from './observe.js';

const text = (name: string): string => readFileSync(join(RECORDS, name), 'utf8');
const json = (name: string) => JSON.parse(text(`${name}.json`));

describe('stored values', () => {
  const { curves, keyFiles, classical, ...stored } = json('values');
  const message = fromHex(stored.message);

  test.each(curves)('the key, signature, secrets and ciphertext on $name', (kept) => {
    const curve = getCurve(kept.name);
    const [secretKey, publicKey] = [kept.secretKey, kept.publicKey].map(fromHex);
    expect(hex(curve.getPublicKey(secretKey))).toBe(kept.publicKey);
    expect(hex(curve.sign(message, secretKey))).toBe(kept.signature);
    expect(curve.verify(fromHex(kept.signature), message, publicKey)).toBe(true);
    expect(hex(curve.ecdh(secretKey, publicKey))).toBe(kept.ecdh);
    expect(hex(curve.mqv({ secretKey, ephemeralSecretKey: secretKey, peerPublicKey: publicKey }))).toBe(
      kept.mqv,
    );
    if (kept.ciphertext) expect(curve.elgamal.decrypt(fromHex(kept.ciphertext), secretKey)).toEqual(message);
  });

  test.each(keyFiles)('the key files on $name', ({ name, secretKey, publicKey, files }) => {
    for (const [format, file] of Object.entries(files)) {
      const key = importKey(file);
      expect(key.curve).toBe(getCurve(name));
      expect(hex(key.publicKey)).toBe(publicKey);
      expect(key.secretKey && hex(key.secretKey)).toBe(format === 'spki' ? undefined : secretKey);
      expect(exportKey(key, format)).toEqual(file);
    }
  });

  test.each(classical)('the ciphertext in $name', ({ name, secretKey, ciphertext }) => {
    expect(classicalElGamal(name).decrypt(fromHex(ciphertext), fromHex(secretKey))).toEqual(message);
  });
});

describe('saved results', () => {
  /** Each line as an object, by the names in the first. A verdict is a judgement of the figures, which may improve. */
  function records(csv: string): object[] {
    const [names, ...lines] = csv
      .trimEnd()
      .split('\n')
      .map((line) => line.split(/,(?=(?:[^"]*"[^"]*")*[^"]*$)/));
    return lines.map((fields) =>
      Object.fromEntries(names.map((name, i) => [name, name === 'verdict' || fields[i]])),
    );
  }

  test('a comparison is read without loss', () => {
    expect(readComparison(text('comparison.json'))).toMatchObject(json('comparison'));
  });

  test.each(['comparison', 'sweep', 'reproduction'])(
    'the CSV of a %s keeps its columns and values',
    (name) => {
      expect(records(toCsv(json(name)))).toMatchObject(records(text(`${name}.csv`)));
    },
  );

  test('a reproduction is still written as text', () => {
    const saved = json('reproduction');
    for (const { label } of saved.papers[0].tables[0].rows) expect(toText(saved)).toContain(label);
  });
});

describe('programs', () => {
  test.each(Object.entries(json('exports')))('%s keeps its exports', async (entry, names) => {
    expect(Object.keys(await import(`../../dist/${entry}.js`))).toEqual(expect.arrayContaining(names));
  });

  test.each([
    ['an ES module', 'm'],
    ['CommonJS', 'c'],
  ] as const)('one compiles as %s, and prints the same', async (_, kind) => {
    expect(await outputOfProgram('.', kind)).toBe(text('program.txt'));
  });
});

describe('flags', () => {
  test.each(Object.entries(json('flags')))('compare %s', async (flags, rows) => {
    expect(await rowsOfFlags('.', flags)).toEqual(rows);
  });
});

describe('links', () => {
  let site: Site;
  beforeAll(async () => {
    site = await openSite();
  });
  afterAll(() => site.close());

  test.each(Object.entries(json('links')))('%s', async (link, outcome) => {
    expect(await outcomeOfLink(site, link)).toEqual(outcome);
  });
});
