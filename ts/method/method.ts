// Turns a caller's options into a complete method.

import type { Group } from '../group/group.js';
import { checkChoice, checkInteger, checkOptions } from '../runtime/checks.js';
import { FieldCurvesError, unsupported } from '../runtime/errors.js';
import type { Address } from '../runtime/instance.js';
import { checkLimit, LIMITS } from '../runtime/limits.js';
import {
  type AlgorithmEntry,
  type CoordinatesEntry,
  findAlgorithm,
  findCoordinates,
  fittingPairs,
  namesOf,
  registryOf,
  TRAITS,
} from './registry.js';
import { plainestAlgorithm } from './selection.js';

export interface CombShape {
  /** The comb's teeth: a block's table has 2^h - 1 points. */
  readonly h?: number;
  /** The number of blocks. */
  readonly v?: number;
  /** The length of the scalars that the table is for. By default the order's. */
  readonly bits?: number;
}

/** What is left out takes the fastest choice. An algorithm ignores the parameters that it does not have. */
export interface MethodOptions extends CombShape {
  readonly algorithm?: string;
  readonly coordinates?: string;
  /** Digits are odd and below 2^window in magnitude, so a table has 2^(window - 1) points. */
  readonly window?: number;
  /** Of simultaneous additions. */
  readonly order?: 'tree' | 'naive';
  /** Ignored, so that what `listMethods` gives is a valid argument. */
  readonly constantTime?: boolean;
  readonly fixedBase?: boolean;
}

export interface MethodRequest extends MethodOptions {
  /** The library chose these options, so it may use its formulas for particular fields. */
  readonly isDefault?: boolean;
}

/** In the order of `method_purpose` in wasm-src/multiply/multiply.h. */
const PURPOSES = ['secret', 'secret fixed', 'public', 'public fixed'] as const;
export type Purpose = (typeof PURPOSES)[number];

export interface Method {
  readonly algorithm: AlgorithmEntry;
  readonly coordinates: CoordinatesEntry;
  readonly window: number;
  readonly h: number;
  readonly v: number;
  readonly bits: number;
  readonly tableBytes: number;
  /** Whether it holds only for points of the subgroup. */
  readonly needsSubgroup: boolean;
  /** `method_record` of wasm-src/wasm/method.h. */
  readonly record: Uint32Array;
  /** Equal for equal methods. */
  readonly key: string;
}

/** wasm-src/wasm/method.c */
interface MethodExports {
  method_complete(curve: Address, record: Address, purpose: number, inSubgroup: boolean): number;
}

const MOST_SCALAR_BITS = 2 ** 16;

/** Past these, no table of the smallest points fits the limit. */
const MOST_TEETH = 22;
const MOST_BLOCKS = 2 ** 22;

const MOST_REMEMBERED = 512;
const remembered = /* @__PURE__ */ new WeakMap<Group, Map<string, Method>>();

export function hasTrait(method: Pick<Method, 'algorithm'>, trait: keyof typeof TRAITS): boolean {
  return (method.algorithm.traits & TRAITS[trait]) !== 0;
}

function checkTableParameter(name: string, value: number | undefined, most: number): void {
  if (value !== undefined && checkInteger(name, value, 1, Infinity) > most) {
    throw new FieldCurvesError(
      'LIMIT_EXCEEDED',
      `${name} = ${value} makes a table larger than the limit of ${LIMITS.tableBytes / 2 ** 20} MiB`,
    );
  }
}

/** A checked copy. A parameter without an algorithm picks the plainest algorithm that has it. */
export function checkMethodOptions(what: string, options: MethodOptions | undefined): MethodOptions {
  if (options === undefined) return {};
  const known = [
    'algorithm',
    'coordinates',
    'window',
    'h',
    'v',
    'bits',
    'order',
    'constantTime',
    'fixedBase',
  ] as const;
  const { algorithm, coordinates, window, h, v, bits, order } = checkOptions(what, options, known);
  checkTableParameter('window', window, MOST_TEETH);
  checkTableParameter('h', h, MOST_TEETH);
  checkTableParameter('v', v, MOST_BLOCKS);
  if (bits !== undefined) checkLimit('bits', checkInteger('bits', bits, 1, Infinity), MOST_SCALAR_BITS);
  if (order !== undefined) checkChoice('order of additions', order, ['tree', 'naive']);
  const implied = plainestAlgorithm({ order, h, v, window });
  return { algorithm: algorithm === undefined ? implied : algorithm, coordinates, window, h, v, bits, order };
}

/** Says which of the two does not fit, what it needs, and what would. */
function refusal(group: Group, algorithm?: AlgorithmEntry, coordinates?: CoordinatesEntry): FieldCurvesError {
  const pairs = fittingPairs(group);
  const withAlgorithm = pairs.filter((pair) => !algorithm || pair.algorithm === algorithm);
  const systems = namesOf(withAlgorithm.map((pair) => pair.coordinates));
  if (algorithm && withAlgorithm.length === 0) {
    const names = namesOf(pairs.map((pair) => pair.algorithm));
    return unsupported(`the algorithm '${algorithm.name}' needs ${algorithm.requirement}`, names, group.name);
  }
  if (coordinates && !pairs.some((pair) => pair.coordinates === coordinates)) {
    const cause = `the coordinates '${coordinates.name}' need ${coordinates.requirement}`;
    return unsupported(cause, systems, group.name);
  }
  return unsupported(
    `the algorithm '${algorithm?.name}' does not run in ${coordinates?.name} coordinates`,
    systems,
  );
}

function complete(group: Group, options: MethodRequest, purpose: Purpose, inSubgroup: boolean): Method {
  const algorithm = options.algorithm === undefined ? undefined : findAlgorithm(group, options.algorithm);
  const coordinates =
    options.coordinates === undefined ? undefined : findCoordinates(group, options.coordinates);
  const parameter = (name: 'window' | 'h' | 'v'): number =>
    algorithm && hasTrait({ algorithm }, name) ? (options[name] ?? 0) : 0;
  const draft = [
    ...[algorithm, coordinates].map((entry) => (entry ? entry.index + 1 : 0)),
    ...[parameter('window'), parameter('h'), parameter('v'), options.bits ?? 0],
    ...[Number(options.order === 'naive'), 0, 0, Number(options.isDefault === true)],
  ];
  const [status, record] = group.call((c: MethodExports, curve, wasm) => {
    const address = wasm.putWords(draft);
    const result = c.method_complete(curve, address, PURPOSES.indexOf(purpose), inSubgroup);
    return [result, wasm.getWords(address, draft.length)] as const;
  });
  if (status === 0) throw refusal(group, algorithm, coordinates);
  const [algorithmNumber, coordinatesNumber, window, h, v, bits, , rows, rowEntries] = record;
  const tableBytes = rows * rowEntries * 4 * group.pointWords;
  if (tableBytes > LIMITS.tableBytes) {
    throw new FieldCurvesError(
      'LIMIT_EXCEEDED',
      `the table would take ${Math.ceil(tableBytes / 2 ** 20)} MiB; the limit is ${LIMITS.tableBytes / 2 ** 20} MiB`,
    );
  }
  const registry = registryOf(group);
  return {
    algorithm: registry.algorithms[algorithmNumber - 1],
    coordinates: registry.coordinates[coordinatesNumber - 1],
    ...{ window, h, v, bits, tableBytes, record },
    key: record.join(),
    needsSubgroup: status === 2,
  };
}

/** Completes checked options. With `inSubgroup` false, what it picks holds for any point. */
export function resolveMethod(
  group: Group,
  options: MethodRequest,
  purpose: Purpose,
  inSubgroup: boolean,
): Method {
  const { algorithm, coordinates, window, h, v, bits, order, isDefault } = options;
  const parameters = window || h || v || bits || order ? [window, h, v, bits, order].join() : '';
  const flags = 4 * PURPOSES.indexOf(purpose) + (inSubgroup ? 2 : 0) + (isDefault ? 1 : 0);
  const key = `${flags}${label(algorithm)}${label(coordinates)}${parameters}`;
  let known = remembered.get(group);
  if (!known) {
    known = new Map();
    remembered.set(group, known);
  }
  let method = known.get(key);
  if (!method) {
    method = complete(group, options, purpose, inSubgroup);
    if (known.size >= MOST_REMEMBERED) known.clear();
    known.set(key, method);
  }
  return method;
}

/** Keeps a name that is not a string from matching a valid one. */
function label(name: unknown): string {
  return typeof name === 'string' ? `'${name}'` : name === undefined ? '-' : '?';
}
