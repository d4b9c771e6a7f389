// Tables just under the limit: one, two in turn, and more than the cache holds.
import assert from 'node:assert/strict';
import { getCurve } from '../../ts/index.js';
import { Random } from '../fuzz/random.js';
import { MIB } from '../robustness/memory.js';
import { timed } from './gauge.js';

const curve = getCurve('P-256');
const h = 16;
const v = Math.floor((64 * MIB) / (4 * curve.group.pointWords * (2 ** h - 1)));
const random = new Random(1);
const bases = [2n, 3n, 5n, 7n].map((k) => curve.Point.BASE.multiply(k));
const tables = bases.map((base) => base.precompute({ h, v }));
// A method that is named always gets its table, however full the cache is.
const method = { algorithm: 'll-sa' };
assert.throws(() => bases[0].precompute({ h, v: v + 1 }), { code: 'LIMIT_EXCEEDED' });

function use(index: number): void {
  const k = random.integer(255);
  assert(tables[index].multiplyUnsafe(k, method).equals(bases[index].multiplyUnsafe(k)));
}

timed(`two tables with h = ${h} and v = ${v}`, () => [0, 1].forEach(use));
const { cache } = curve.group.core;
const end = cache.top;
timed('each used 50 times, in turn', () => {
  for (let i = 0; i < 100; i++) {
    use(i % 2);
    assert.equal(cache.top, end, 'a table was built again');
  }
});
timed('two more, and the first again', () => [2, 3, 0].forEach(use));
