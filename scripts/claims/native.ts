// Times the lab's workloads in the native benchmark, through the commands of wasm-src/native/bench/serve.c.

import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { FIELD_OPERATIONS } from '../../ts/field/descriptor.js';
import type { Field, FieldAlgorithmChoices } from '../../ts/field/field.js';
import { type Reduction, reductionCode } from '../../ts/field/prime.js';
import type { Group } from '../../ts/group/group.js';
import { formCode } from '../../ts/group/params.js';
import type { Runner } from '../../ts/lab/papers/reproduce.js';
import type { Timed } from '../../ts/lab/timing/measure.js';
import { POOL, type Workload } from '../../ts/lab/workloads/workload.js';
import { FIELD_BINARY, FIELD_EXTENSION, FIELD_PRIME } from '../../ts/runtime/generated/boundary.js';
import { bitLength, mod, wordsFor } from '../../ts/runtime/integers.js';

/** A name, a number, or an absent name. */
type Token = string | number | undefined;

/** The members that any kind of field's definition may have. */
interface AnyDefinition {
  readonly p?: bigint;
  readonly degree?: number;
  readonly omega?: bigint;
  readonly modulus?: readonly bigint[];
  readonly exponents?: readonly number[];
  readonly type?: number;
  readonly reduction?: Reduction;
  readonly algorithms?: FieldAlgorithmChoices;
}

const KINDS = { prime: FIELD_PRIME, extension: FIELD_EXTENSION, binary: FIELD_BINARY };

function wordsOf(integers: readonly bigint[], width: number): number[] {
  return integers.flatMap((n) =>
    Array.from({ length: width }, (_, i) => Number(BigInt.asUintN(32, n >> BigInt(32 * i)))),
  );
}

const integerWords = (n: bigint | undefined): number[] =>
  n === undefined ? [] : wordsOf([n], wordsFor(bitLength(n)));

function modulusWords(field: Field): readonly number[] {
  const { p, degree = 0, omega = 0n, modulus, exponents = [] }: AnyDefinition = field.definition;
  if (p === undefined) return exponents;
  const terms = Array.from({ length: degree }, (_, i) => mod(modulus?.[i] ?? (i === 0 ? -omega : 0n), p));
  return wordsOf(terms, field.coefficientWords);
}

function curveLists({ params, field, order, cofactor, endomorphism: phi }: Group): number[][] {
  const elements = [params.a, params.b, params.generator.x, params.generator.y, phi?.beta ?? []].flat();
  const encoded = [...(phi?.words ?? [])];
  return [wordsOf(elements, field.coefficientWords), integerWords(order), integerWords(cofactor), encoded];
}

function describe({ subject, method: used }: Workload): Token[] {
  if (!subject) throw new Error('a JavaScript function cannot be timed natively');
  const { field, group, operation, method = used } = subject;
  const { p, degree = 0, type = 0, reduction, algorithms = {} }: AnyDefinition = field.definition;
  const lists = [integerWords(p), modulusWords(field), ...(group ? curveLists(group) : [[], [], [], []])];
  const choices = FIELD_OPERATIONS.map((name) => algorithms[name]).flatMap((choice) =>
    typeof choice === 'object' ? [choice.algorithm, choice.depth ?? 0] : [choice, 0],
  );
  const { algorithm, coordinates, window = 0, h = 0, v = 0, bits = 0, order, depth = 0, batch = 0 } = method;
  return [
    ...[KINDS[field.kind], degree, type, reductionCode(reduction)],
    ...[formCode(group?.params.form), Number(!group?.orderIsPrime)],
    ...lists.flatMap((words) => [words.length, ...words]),
    ...[
      ...choices,
      operation,
      algorithm,
      coordinates,
      window,
      h,
      v,
      bits,
      Number(order === 'naive'),
      depth,
      batch,
    ],
    Number(method.constantTime === true),
  ];
}

/** Runs `body` with a runner whose timed work is done by the benchmark program. */
export async function withNativeRunner<T>(program: string, body: (runner: Runner) => Promise<T>): Promise<T> {
  const child = spawn(program, ['--serve'], { stdio: ['pipe', 'pipe', 'inherit'] });
  // A program that cannot start, or has stopped, shows in the end of its answers.
  for (const source of [child, child.stdin]) source.on('error', () => child.stdout.destroy());
  const lines = createInterface({ input: child.stdout });
  child.stdout.on('close', () => lines.close());
  const answers = lines[Symbol.asyncIterator]();
  const ask = async (...tokens: Token[]): Promise<string> => {
    child.stdin.write(`${tokens.map((token) => token?.toString(16) ?? '-').join(' ')}\n`);
    const { done, value } = await answers.next();
    if (done) throw new Error(`${program} stopped`);
    return value;
  };

  // A measurement relocates all its workloads before it times one, and then the earlier ones are no longer needed.
  let isNewMeasurement = false;
  const relocate = (workload: Timed): Timed => {
    isNewMeasurement = true;
    let number: number | undefined;
    let first = 0;
    const time = async (iterations: number): Promise<number> => {
      if (isNewMeasurement) await ask('clear');
      isNewMeasurement = false;
      number ??= Number(await ask('work', ...describe(workload as Workload)));
      const nanoseconds = Number(await ask('time', number, first, iterations));
      first = (first + iterations) % POOL;
      return nanoseconds / 1e6;
    };
    return { items: workload.items, time };
  };

  try {
    return await body({ machine: JSON.parse(await ask('machine')), relocate });
  } finally {
    child.stdin.end();
  }
}
