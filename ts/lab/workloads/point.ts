// One formula of one coordinate system, in a loop inside the core.

import type { Curve } from '../../curve/curve.js';
import type { Group } from '../../group/group.js';
import { resolveMethod } from '../../method/method.js';
import { findCoordinates, fittingPairs, namesOf } from '../../method/registry.js';
import type { Multiplicand } from '../../point/multiplicand.js';
import { Point } from '../../point/point.js';
import { uncounted } from '../../runtime/counters.js';
import { unsupported } from '../../runtime/errors.js';
import type { Address, Instance } from '../../runtime/instance.js';
import type { LabMethod, PointOperationName } from '../types.js';
import { checkBatchSize, confirm, lazy, looped, POOL, sharedCache, type Workload } from './workload.js';

/** In the order of `point_loop_operation` in wasm-src/timing/loops.h. */
export const POINT_LOOPS: readonly PointOperationName[] = ['point-add', 'point-add-mixed', 'point-double'];

/** wasm-src/wasm/timing.c */
interface LoopExports {
  coordinates_system(index: number): Address;
  point_loop_operands(curve: Address, system: Address, point: Address, count: number): Address;
  point_loop_operand_words(curve: Address, system: Address, count: number): number;
  point_loop_run(loop: Address, first: number, iterations: number): void;
  point_loop_check(loop: Address, point: Address): number;
}

const points = /* @__PURE__ */ sharedCache<Multiplicand>();

/** A random point without a table. A generator may be sparse, and so make products cheap. */
export function randomPoint(group: Group): Multiplicand {
  return points(group, '', () => Point.stateOf(group.Point.random(), group));
}

function chooseCoordinates(
  { group }: Curve,
  operation: PointOperationName,
  name: string | undefined,
): string {
  if (name === undefined)
    return resolveMethod(group, { algorithm: 'binary' }, 'public', true).coordinates.name;
  const { requirement } = findCoordinates(group, name);
  const isMixed = operation === 'point-add-mixed';
  const choices = namesOf(fittingPairs(group).map((pair) => pair.coordinates)).filter(
    (choice) => !(isMixed && choice === 'x-only'),
  );
  if (choices.includes(name)) return name;
  const cause = isMixed && name === 'x-only' ? 'have no mixed addition' : `need ${requirement}`;
  throw unsupported(`the coordinates '${name}' ${cause}`, choices, group.name);
}

/** The operands have a general Z. For a doubling, `batch` is the length of a run. */
export function pointWorkload(curve: Curve, operation: PointOperationName, method: LabMethod = {}): Workload {
  const { group, field } = curve;
  const coordinates = chooseCoordinates(curve, operation, method.coordinates);
  const { index } = findCoordinates(group, coordinates);
  const run = operation === 'point-double' ? checkBatchSize(method.batch, 1) : 1;

  const operands = lazy(() => {
    const { words } = randomPoint(group);
    const prepare = (c: LoopExports, view: Address, wasm: Instance): Uint32Array => {
      const system = c.coordinates_system(index);
      const first = c.point_loop_operands(view, system, wasm.putWords(words), POOL);
      return wasm.getWords(first, c.point_loop_operand_words(view, system, POOL));
    };
    return uncounted(() => group.call(prepare));
  });

  const withLoop = <T>(body: (c: LoopExports, loop: Address, wasm: Instance) => T): T => {
    const [words, resultBytes] = [operands(), 12 * group.pointWords];
    return group.call((c: LoopExports, view, wasm) => {
      const loop = wasm.putWords([
        ...[view, c.coordinates_system(index), POINT_LOOPS.indexOf(operation), POOL, run],
        ...[wasm.putWords(words), wasm.take(resultBytes)],
      ]);
      return body(c, loop, wasm);
    });
  };

  const check = (): void => {
    const { words } = randomPoint(group);
    const agrees = withLoop((c, loop, wasm) => c.point_loop_check(loop, wasm.putWords(words)) !== 0);
    confirm(agrees, `${operation} in ${coordinates} coordinates on ${curve.name}`);
  };

  return {
    ...looped(run, (use) =>
      withLoop((c, loop) => use((first, times) => c.point_loop_run(loop, first, times))),
    ),
    subject: { field, group, operation },
    method: { coordinates, ...(run > 1 && { batch: run }), constantTime: false },
    tableBytes: 0,
    check,
  };
}
