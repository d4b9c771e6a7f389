import { expect, test } from 'vitest';
import { findField } from '../../ts/analysis/index.js';
import { defineField } from '../../ts/index.js';
import { runPari } from './counted-by-pari.js';

// Table 2 of Lim and Hwang, and the field of Hoshino, Kobayashi and Aoki.
test.each([
  [13, 14, 3n, 2n],
  [12, 14, 3n, 2n],
  [11, 16, 437n, 2n],
  [10, 16, 165n, 2n],
  [7, 28, 57n, 2n],
  [6, 28, 165n, 2n],
  [5, 32, 5n, 2n],
  [3, 57, 13n, 2n],
  [2, 89, 1n, 3n],
  [5, 61, 1n, 3n],
])("the papers' field of degree %i over %i bits comes first", async (degree, m, c, omega) => {
  const [first] = await findField({ bits: degree * m, degree, wordBits: m > 32 ? 64 : 32 });
  expect(first).toEqual({ kind: 'extension', p: 2n ** BigInt(m) - c, degree, omega });
});

test('degree 1 gives the primes just below a power of 2', async () => {
  const primes = runPari('p = 2^160; for(i = 1, 5, print(p = precprime(p - 1)))').map(BigInt);
  expect(await findField({ bits: 160 })).toEqual(primes.map((p) => ({ kind: 'prime', p })));
  expect(await findField({ bits: 255, count: 1 })).toEqual([{ kind: 'prime', p: 2n ** 255n - 19n }]);
});

test('every degree gives fields of the size, with the least omega', async () => {
  const fields = [];
  for (let degree = 2; degree <= 32; degree++) {
    for (const bits of [8, 160]) {
      const found = await findField({ bits, degree, count: 3 });
      expect(found.length).toBeGreaterThan(0);
      for (const definition of found) expect(defineField(definition).BITS).toBeGreaterThan(bits - degree);
      fields.push(...found);
    }
  }
  const least = ({ p, degree }) =>
    `w = 1; while(!polisirreducible(Mod(1, ${p}) * (x^${degree} - w)), w++); print(w)`;
  expect(fields.map(({ omega }) => omega)).toEqual(runPari(fields.map(least).join('\n')).map(BigInt));
});

test('a shorter list is the start of a longer one', async () => {
  const search = { bits: 190, degree: 6, wordBits: 64 };
  expect((await findField({ ...search, count: 40 })).slice(0, 4)).toEqual(
    await findField({ ...search, count: 4 }),
  );
});

test.each([
  [{ bits: 4097 }, /bits in p is 4097/],
  [{ bits: 1100, degree: 2 }, /limit is 521/],
  [{ bits: 160, degree: 33 }, /limit is 32/],
  [{ degree: 3 }, /bits must be an integer/],
])('refuses %o', (search, message) => expect(findField(search)).rejects.toThrow(message));
