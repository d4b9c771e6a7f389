// Every public function, with each part of its arguments replaced, read twice, or overwritten afterwards.
import { describe, expect, test } from 'vitest';
import * as analysis from '../../ts/analysis/index.js';
import * as main from '../../ts/index.js';
import * as keys from '../../ts/keys/index.js';
import * as lab from '../../ts/lab/index.js';
import * as pool from '../../ts/pool/index.js';
import { x25519 } from '../../ts/prime.js';
import { asyncCalls, type Call, curveCalls, otherCalls } from './calls.js';
import {
  copyOf,
  equivalentsOf,
  type Path,
  partsOf,
  tagOf,
  textOf,
  vandalise,
  withPart,
  wrongValues,
} from './values.js';

const CURVES = ['secp128r1', 'smart-e2', 'sect113r1'].map(main.getCurve);
const GROUPS = [
  ...CURVES.map((curve) => [curve.name, curveCalls(curve)] as const),
  ['others', otherCalls()] as const,
];
const WRONG = wrongValues();
const REFUSED = 'refused';

/** Where a second type is as good as the one in the call, by function and path. */
const ALSO_TAKES: readonly [RegExp, string][] = [
  [/^frobenius 1$/, 'BigInt'],
  [/^precompute 0$/, 'Number'],
  [/^defineCurve 0\.[ab]$/, 'BigInt'],
  [/^defineField 0\.algorithms\.inv$/, 'Object'],
  [/extraEntropy$|^getPublicKeyBatch 2$/, 'Boolean'],
  [/methods\.0$/, 'String'],
  [/^importKey 0\.d$/, 'Null'],
];

/** Members that a function ignores, or prints as they are. */
const UNREAD = /^(toCsv|toText|toLatex) 0\.(version|machine|quick)/;

const invoke = ({ owner, name }: Call, args: readonly unknown[]): never =>
  Reflect.apply(Reflect.get(owner, name), owner, args) as never;

function verdictOn(error: unknown): string {
  return error instanceof main.FieldCurvesError && error.code !== 'INTERNAL' ? REFUSED : `threw ${error}`;
}

function outcomeOf(call: Call, args: readonly unknown[]): string {
  try {
    return textOf(call.view(invoke(call, args)));
  } catch (error) {
    return verdictOn(error);
  }
}

/** Whether some value of this type is valid at the path. */
function mayTake(call: Call, path: Path, valid: unknown, given: unknown): boolean {
  if (given === WRONG['detached bytes'] || given === WRONG['detached buffer']) return false;
  const place = `${call.name} ${path.join('.')}`;
  const isAlso = ALSO_TAKES.some(([pattern, tag]) => pattern.test(place) && tag === tagOf(given));
  return given === undefined || tagOf(given) === tagOf(valid) || isAlso;
}

/** Runs `check` on each part of each call's arguments, and expects no complaints. */
function forEachPart(
  calls: readonly Call[],
  check: (call: Call, path: Path, valid: unknown, right: string) => Iterable<string>,
): void {
  const complaints = calls.flatMap((call) => {
    const right = textOf(call.view(invoke(call, copyOf(call.args))));
    return partsOf(call.args).flatMap(([path, valid]) => {
      const found = [...check(call, path, valid, right)];
      if (outcomeOf(call, copyOf(call.args)) !== right) found.push('the next call is wrong');
      return found.map((complaint) => `${call.name} ${path.join('.')}: ${complaint.slice(0, 160)}`);
    });
  });
  expect(complaints).toEqual([]);
}

describe.each(GROUPS)('%s', (_, calls) => {
  test('a wrong value is refused, or else has a type that is valid there', () => {
    forEachPart(calls, function* (call, path, valid) {
      if (UNREAD.test(`${call.name} ${path.join('.')}`)) return;
      for (const [label, value] of Object.entries(WRONG)) {
        const outcome = outcomeOf(call, withPart(call.args, path, { value }));
        const isJudged = call.isPredicate && outcome === textOf(false);
        const isAnswered = !outcome.startsWith('threw') && mayTake(call, path, valid, value);
        if (outcome !== REFUSED && !isJudged && !isAnswered) yield `${label} gave ${outcome}`;
      }
    });
  });

  test('other realms, views, proxies and getters that call the library give the same result', () => {
    forEachPart(calls, function* (call, path, valid, right) {
      const get = (): unknown => {
        for (const curve of CURVES) curve.Point.BASE.double();
        return valid;
      };
      for (const property of [{ get }, ...equivalentsOf(valid).map((value) => ({ value }))]) {
        const outcome = outcomeOf(call, withPart(call.args, path, property));
        if (outcome !== right) yield outcome;
      }
    });
  });

  test('a getter that changes after it was checked has no effect, or is refused', () => {
    forEachPart(calls, function* (call, path, valid, right) {
      if (path.length === 1) return;
      for (const goodReads of [1, 2, 3]) {
        let reads = 0;
        const get = (): unknown => (reads++ < goodReads ? valid : WRONG.symbol);
        const outcome = outcomeOf(call, withPart(call.args, path, { get }));
        if (outcome !== right && outcome !== REFUSED) yield `after ${goodReads} reads: ${outcome}`;
        if (reads <= goodReads) return;
      }
    });
  });
});

test('calls that give promises reject a wrong value, and never throw', async () => {
  const complaints: string[] = [];
  for (const call of asyncCalls()) {
    for (const [path, valid] of partsOf(call.args)) {
      // Without its signal a call would run to its end.
      const keepsSignal = !partsOf([valid]).some(([, part]) => part instanceof AbortSignal);
      for (const [label, value] of Object.entries(WRONG)) {
        if (!keepsSignal && (value === undefined || tagOf(value) === 'Object')) continue;
        const promise: Promise<unknown> = invoke(call, withPart(call.args, path, { value }));
        const outcome = await promise.then(() => 'a result', verdictOn);
        const isAnswered = outcome === 'a result' && mayTake(call, path, valid, value);
        if (outcome !== REFUSED && !isAnswered) complaints.push(`${call.name} ${path}: ${label} ${outcome}`);
      }
    }
  }
  expect(complaints).toEqual([]);
});

test('any bigint that a call takes gives the right multiple or power', () => {
  for (const { Point, field: F, order = 0n } of CURVES) {
    const P = Point.BASE.double();
    for (const k of [0n, -1n, order, 1n - order, (1n << 600n) + 1n, -(1n << 70000n) - 5n]) {
      const rest = ((k % order) + order) % order;
      const expected = rest === 0n ? Point.ZERO : P.multiply(rest);
      const results = [P.multiplyUnsafe(k), P.mulAddUnsafe(k, P, 0n), ...P.multiplyBatchUnsafe([k])];
      expect(results).toEqual([expected, expected, expected]);
      expect(F.mul(F.pow(P.x, k), F.pow(P.x, 1n - k))).toEqual(P.x);
    }
  }
});

test('the calls name every function of the entries and their objects', () => {
  const calls = [...GROUPS.flatMap(([, group]) => group), ...asyncCalls()];
  const internal =
    'stateOf groupOf fromInteger toInteger pack unpack fault check nonzero write read route run compute';
  const classes = ['constructor', 'FieldCurvesError', 'FormulaError', 'Signature', 'Point'];
  const known = new Set([...calls.map((call) => call.name), ...internal.split(' '), ...classes, 'close']);
  const namesOf = (at: object | null): string[] =>
    at === null || at === Object.prototype || at === Function.prototype
      ? []
      : [...Object.getOwnPropertyNames(at), ...namesOf(Object.getPrototypeOf(at))];
  const owners = new Set([main, keys, lab, pool, analysis, ...calls.map((call) => call.owner)]);
  const missing = [...owners].flatMap((owner) =>
    namesOf(owner).filter((name) => !known.has(name) && typeof Reflect.get(owner, name) === 'function'),
  );
  expect(missing, 'functions to add to tests/robustness/calls.ts').toEqual([]);
});

// These come last, since a failure may leave shared objects damaged.
describe('nothing inside changes', () => {
  test.each(GROUPS)('when arguments and results are overwritten: %s', (_, calls) => {
    const complaints = calls.flatMap((call) => {
      const args = copyOf(call.args);
      const result = invoke(call, args);
      const right = textOf(call.view(result));
      vandalise(args);
      if (textOf(call.view(result)) !== right) return `${call.name} keeps an argument`;
      vandalise(result);
      return outcomeOf(call, copyOf(call.args)) === right ? [] : `${call.name} shares its result`;
    });
    expect(complaints).toEqual([]);
  });

  test('when the members of curves, fields and schemes are overwritten', () => {
    const F = main.defineField({ kind: 'prime', p: 8191n, algorithms: { inv: { algorithm: 'fermat' } } });
    const points = CURVES.map((curve) => curve.Point.BASE);
    for (const value of [
      ...CURVES,
      ...points,
      main.randomCurve(F),
      x25519,
      main.classicalElGamal('modp768'),
    ]) {
      const before = textOf(value);
      vandalise(value);
      expect(textOf(value)).toBe(before);
    }
  });
});
