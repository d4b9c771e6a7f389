// Other code's work. A rival that gives its results is checked on the very inputs that it is then timed on.
import type { Curve } from '../../curve/curve.js';
import type { FieldElement } from '../../field/field.js';
import type { AffinePoint } from '../../group/params.js';
import type { Point } from '../../point/point.js';
import { checkBoolean, checkOptions, isBytes, wrongType } from '../../runtime/checks.js';
import { FieldCurvesError, unsupported } from '../../runtime/errors.js';
import { bytesToHex, randomBelow, randomBytes } from '../../runtime/integers.js';
import { asCurve } from '../methods/list.js';
import type { Operation, Rival, RivalInput } from '../types.js';
import { isRightResult } from './field-check.js';
import { functionWorkload } from './function.js';
import { DEFAULT_BATCH, scalarBound } from './multiply.js';
import { constantOf } from './operations.js';
import type { Workload } from './workload.js';

const INPUTS = 16;
const MESSAGE_BYTES = 32;

/** A random input, and what tells a right result for it. */
interface Task {
  readonly input: Partial<RivalInput>;
  isRight(result: unknown): boolean;
  /** An input that is checked but not timed, and on which giving the same answer as before would be wrong. */
  readonly decoy?: Task;
}

type TaskMaker = (curve: Curve) => Task;

function isOneOf(result: unknown, ...choices: Uint8Array[]): boolean {
  return isBytes(result) && choices.some((choice) => bytesToHex(choice) === bytesToHex(result));
}

/** A result may be an encoding, or any object with x and y, as the points of most libraries are. */
function isPoint({ field }: Curve, expected: Point, result: unknown): boolean {
  if (expected.is0()) return (result as Partial<Point> | undefined)?.is0?.() ?? result === null;
  if (isBytes(result)) return isOneOf(result, expected.toBytes(), expected.toBytes(false));
  const { x, y } = (result ?? {}) as AffinePoint;
  return field.isValid(x) && field.isValid(y) && field.eql(x, expected.x) && field.eql(y, expected.y);
}

function pointTask(
  make: (point: () => Point, scalar: () => bigint) => [Partial<RivalInput>, Point],
): TaskMaker {
  return (curve) => {
    const scalar = (): bigint => 1n + randomBelow(scalarBound(curve.group, undefined) - 1n);
    const [input, expected] = make(curve.Point.random, scalar);
    return { input, isRight: (result) => isPoint(curve, expected, result) };
  };
}

function fieldTask(name: string): [string, TaskMaker] {
  const make: TaskMaker = (curve) => {
    const { field } = curve;
    const nonzero = (): FieldElement => field.fromInteger(1n + randomBelow(field.ORDER - 1n));
    const [root, exponent] = [nonzero(), randomBelow(field.ORDER)];
    const solvable = { sqrt: field.sqr(root), 'solve-quadratic': field.add(field.sqr(root), root) }[name];
    const [a, b] = [solvable ?? root, name === 'mul-const' ? constantOf(curve) : nonzero()];
    const trial = { field, operands: [a, b], extra: name === 'pow' ? exponent : b, algorithm: undefined };
    return {
      input: { a, b, exponent },
      isRight: (result) => field.isValid(result) && isRightResult(name, { ...trial, results: [result] }),
    };
  };
  return [`field-${name}`, make];
}

const sumTask = pointTask((random) => {
  const [point, other] = [random(), random()];
  return [{ point, other }, point.add(other)];
});

function party(curve: Curve): Pick<RivalInput, 'secretKey' | 'publicKey' | 'message'> {
  const secretKey = curve.utils.randomSecretKey();
  return { secretKey, publicKey: curve.getPublicKey(secretKey, false), message: randomBytes(MESSAGE_BYTES) };
}

const TASKS: Readonly<Partial<Record<Operation, TaskMaker>>> = {
  multiply: pointTask((random, draw) => {
    const [point, scalar] = [random(), draw()];
    return [{ point, scalar }, point.multiplyUnsafe(scalar)];
  }),
  'multiply-batch': (curve) => {
    const point = curve.Point.random();
    const scalars = Array.from(
      { length: DEFAULT_BATCH },
      () => 1n + randomBelow(scalarBound(curve.group, undefined) - 1n),
    );
    const expected = point.multiplyBatchUnsafe(scalars);
    const isRight = (all: unknown): boolean =>
      Array.isArray(all) && expected.every((it, i) => isPoint(curve, it, all[i]));
    return { input: { point, scalars }, isRight };
  },
  msm: pointTask((random, draw) => {
    const [points, scalars] = [
      Array.from({ length: DEFAULT_BATCH }, random),
      Array.from({ length: DEFAULT_BATCH }, draw),
    ];
    return [
      { points, scalars },
      points.map((it, i) => it.multiplyUnsafe(scalars[i])).reduce((sum, it) => sum.add(it)),
    ];
  }),
  'point-add': sumTask,
  'point-add-mixed': sumTask,
  'point-double': pointTask((random) => {
    const point = random();
    return [{ point }, point.double()];
  }),
  ...Object.fromEntries(
    'add sub neg mul sqr mul-const inv div sqrt pow frobenius trace solve-quadratic'
      .split(' ')
      .map(fieldTask),
  ),
  keygen: (curve) => ({
    input: {},
    isRight(result) {
      const { secretKey, publicKey } = (result ?? {}) as RivalInput;
      if (!isBytes(secretKey) || !curve.utils.isValidSecretKey(secretKey)) return false;
      return isOneOf(publicKey, curve.getPublicKey(secretKey), curve.getPublicKey(secretKey, false));
    },
  }),
  sign(curve) {
    const input = party(curve);
    const isRight = (result: unknown): boolean =>
      isBytes(result) &&
      result.length === curve.lengths.signature &&
      curve.verify(result, input.message, input.publicKey, { lowS: false });
    return { input, isRight };
  },
  verify(curve) {
    const { secretKey, publicKey, message } = party(curve);
    const signature = curve.sign(message, secretKey);
    const taskFor = (signed: Uint8Array): Task => ({
      input: { signature, message: signed, publicKey },
      isRight: (result) => result === curve.verify(signature, signed, publicKey),
    });
    return { ...taskFor(message), decoy: taskFor(randomBytes(MESSAGE_BYTES)) };
  },
  ecdh(curve) {
    const [{ secretKey }, { publicKey }] = [party(curve), party(curve)];
    const points = [true, false].map((isCompressed) =>
      curve.getSharedSecret(secretKey, publicKey, isCompressed),
    );
    return {
      input: { secretKey, publicKey },
      isRight: (result) => isOneOf(result, curve.ecdh(secretKey, publicKey), ...points),
    };
  },
};

function checkRival(rival: Rival): Rival {
  const given = checkOptions('a rival', rival, ['name', 'curve', 'run', 'prepare', 'result', 'constantTime']);
  if (typeof given.name !== 'string') throw wrongType("a rival's name", 'a string', given.name);
  for (const key of ['run', 'prepare', 'result'] as const) {
    const isLeftOut = key !== 'run' && given[key] === undefined;
    if (!isLeftOut && typeof given[key] !== 'function')
      throw wrongType(`a rival's ${key}`, 'a function', given[key]);
  }
  return given as Rival;
}

/** The row of a rival. It rejects if the rival gives a wrong result. */
export async function rivalWork(
  rival: Rival,
  operation: Operation,
  pace: () => Promise<void>,
): Promise<{ curve: Curve; label: string; workload: Workload; unchecked?: true }> {
  const { name, run, prepare, result, constantTime = false, ...given } = checkRival(rival);
  const row = { curve: asCurve(given.curve), label: name, ...(!result && { unchecked: true as const }) };
  checkBoolean('constantTime', constantTime);
  if (!prepare && !result) return { ...row, workload: functionWorkload(run, constantTime) };
  const makeTask = TASKS[operation];
  if (!makeTask) throw unsupported(`the lab has no inputs for a rival's ${operation}`, Object.keys(TASKS));

  let calls = 0;
  const checked = async ({ input, isRight }: Task): Promise<unknown> => {
    await pace();
    const own = prepare ? await prepare(input as RivalInput) : input;
    if (!result || isRight(await result(await run(calls++, own)))) return own;
    const message = `the rival '${name}' gives a wrong result for ${operation} on ${row.curve.name}`;
    throw new FieldCurvesError('INVALID_ARGUMENT', message, { cause: { input } });
  };
  const inputs: unknown[] = [];
  while (inputs.length < INPUTS) {
    const task = makeTask(row.curve);
    inputs.push(await checked(task));
    if (task.decoy) await checked(task.decoy);
  }
  const items = operation === 'multiply-batch' || operation === 'msm' ? DEFAULT_BATCH : 1;
  const timed = (index: number): unknown => run(calls + index, inputs[index % INPUTS]);
  return { ...row, workload: functionWorkload(timed, constantTime, items) };
}
