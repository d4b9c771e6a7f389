// What is past a limit is refused at once. `npm run endurance` has the slow cases.
import { expect, test } from 'vitest';
import { FieldCurvesError } from '../../ts/index.js';
import { ABSURD, PAST_LIMITS, refusalOf } from './limits.js';
import { MIB, wasmBytes } from './memory.js';

function expectQuickRefusal(call: () => unknown, code: RegExp): void {
  const { error, seconds } = refusalOf(call);
  expect(error).toBeInstanceOf(FieldCurvesError);
  expect(error).toMatchObject({ code: expect.stringMatching(code) });
  expect(seconds).toBeLessThan(1);
  expect(wasmBytes()).toBeLessThan(16 * MIB);
}

test.each(PAST_LIMITS)('%s', (_, call) => expectQuickRefusal(call, /LIMIT_EXCEEDED/));

test.each(ABSURD)('an absurd %s', (_, call) => expectQuickRefusal(call, /INVALID|LIMIT|UNKNOWN/));
