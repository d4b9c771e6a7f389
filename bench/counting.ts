// Counting points beside PARI/GP's `ellcard`, and searching for a curve. Each of our times is the first call in a new
// process. So it includes compiling the module and computing the modular polynomials, for which PARI/GP has tables.
import { execFileSync } from 'node:child_process';
import { inspect } from 'node:util';
import { defineField } from 'fieldcurves';
import {
  curveInPari,
  generalExtension,
  runPari,
  seededPrimeField,
  seededSample,
} from '../tests/analysis/counted-by-pari.js';
import type { Measurement } from './own.js';
import { mustAgree, summarise } from './race.js';

const ROUNDS = 3;

/** A count may take this many times PARI/GP's, or this many milliseconds if that is more. */
const ALLOWANCE = { factor: 20, milliseconds: 2000 };

const literal = (value): string => inspect(value, { depth: Infinity, maxArrayLength: Infinity });

/** Gives the value of `call`, as text, and its milliseconds. `setUp` may use `field`. */
function inNewProcess(field, setUp: string, call: string): [string, number] {
  const program = `import { defineCurve, defineField } from 'fieldcurves';
    import { countPoints, findCurve } from 'fieldcurves/analysis';
    const field = defineField(${literal(field.definition)});
    ${setUp};
    const start = performance.now();
    console.log(String(${call}), performance.now() - start);`;
  const output = execFileSync(process.execPath, ['--input-type=module', '-e', program], { encoding: 'utf8' });
  const [value, milliseconds] = output.split(' ');
  return [value, Number(milliseconds)];
}

function counting(name: string, makeField: (seed: string) => unknown): Measurement {
  const title = { work: `countPoints, ${name}`, peer: 'PARI/GP' };
  const round = (_, i: number): number[] => {
    const sample = seededSample(makeField(`field ${i}`), `curve ${i}`);
    const setUp = `const curve = defineCurve({ field, a: ${literal(sample.a)}, b: ${literal(sample.b)} })`;
    const [ours, ourTime] = inNewProcess(sample.field, setUp, 'await countPoints(curve)');
    const timed = 'start = getwalltime(); print(ellcard(E)); print(getwalltime() - start)';
    const [theirs, theirTime] = runPari(`${curveInPari(sample)}; ${timed}`);
    mustAgree(title.work, ours, theirs);
    return [ourTime, Number(theirTime)];
  };
  return {
    ...title,
    async measure() {
      const result = summarise(title, Array.from({ length: ROUNDS }, round), 'ms');
      const target = Math.min(1 / ALLOWANCE.factor, result.theirs / ALLOWANCE.milliseconds);
      return { ...result, target: Number(target.toPrecision(2)) };
    },
  };
}

function searching(name: string, makeField: () => unknown): Measurement {
  const title = { work: `findCurve, ${name}`, peer: 'the budget' };
  const round = (_, seed: number): number[] => {
    const [, milliseconds] = inNewProcess(
      makeField(),
      '',
      `(await findCurve({ field, seed: ${seed} })).order`,
    );
    return [milliseconds / 1000, 180];
  };
  return {
    ...title,
    measure: async () => summarise({ ...title, target: 1 }, Array.from({ length: 5 }, round), 's'),
  };
}

const binomial = (p: bigint, degree: number) => () =>
  defineField({ kind: 'extension', p, degree, omega: 2n });
const binary = (degree: number) => () => defineField({ kind: 'binary', degree });

export const COUNTING_MEASUREMENTS: Measurement[] = [
  ...[80, 128, 160, 192, 256].map((bits) =>
    counting(`${bits}-bit p`, (seed) => seededPrimeField(bits, seed)),
  ),
  counting('(2^32-5)^5', binomial(2n ** 32n - 5n, 5)),
  counting('(2^14-3)^13', binomial(2n ** 14n - 3n, 13)),
  counting('(2^64-59)^4', binomial(2n ** 64n - 59n, 4)),
  counting('7^28', () => generalExtension(7n, 28)),
  ...[163, 571].map((degree) => counting(`2^${degree}`, binary(degree))),
  searching('2^160-2933', () => defineField({ kind: 'prime', p: 2n ** 160n - 2933n })),
  searching('(2^32-5)^5', binomial(2n ** 32n - 5n, 5)),
  searching('2^163', binary(163)),
];
