// A short run of each parser's fuzzer. `npm run fuzz` runs them for longer.
import { expect, test } from 'vitest';
import { fuzzParser } from '../fuzz/mutate.js';
import { PARSERS } from '../fuzz/parsers.js';

test.each(PARSERS)('mutated $name are refused or read rightly', (target) => {
  const { findings, outcomes } = fuzzParser(target, 1, (executions) => executions < 500);
  expect(findings).toEqual([]);
  expect(outcomes).toBeGreaterThan(5);
});
