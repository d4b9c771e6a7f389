// Turns a caller's options into a complete method.

import type { Group } from '../group/group.js';
import { checkChoice, checkInteger, checkOptions } from '../runtime/checks.js';
import { FieldCurvesError } from '../runtime/errors.js';
import {
  CONSTANT_TIME,
  FIXED_BASE,
  FOR_PUBLIC,
  FOR_PUBLIC_BATCH,
  FOR_PUBLIC_FIXED_BASE,
  FOR_SECRET,
  FOR_SECRET_FIXED_BASE,
  METHOD_LAYOUT,
  type MethodStruct,
  NEEDS_SUBGROUP,
  STEPS_BY_TAU,
  TAKES_H,
  TAKES_ORDER,
  TAKES_V,
  TAKES_WINDOW,
} from '../runtime/generated/boundary.js';
import { checkLimit, LIMITS } from '../runtime/limits.js';
import { oncePer, recall } from '../runtime/memo.js';
import type { OwnCoordinates, OwnRecoding } from './own.js';
import { plainestAlgorithm } from './selection.js';

export interface CombShape {
  /** The comb's teeth: a block's table has 2^h - 1 points. */
  readonly h?: number | undefined;
  /** The number of blocks. */
  readonly v?: number | undefined;
  /** The length of the scalars that the table is for. By default the order's. */
  readonly bits?: number | undefined;
}

/** What is left out takes the fastest choice. An algorithm ignores the parameters that it does not have. */
export interface MethodOptions extends CombShape {
  readonly algorithm?: string | undefined;
  readonly coordinates?: string | undefined;
  /** Digits are odd and below 2^window in magnitude, so a table has 2^(window - 1) points. */
  readonly window?: number | undefined;
  /** Of simultaneous additions. */
  readonly order?: 'tree' | 'naive' | undefined;
  /** Ignored, so that what `listMethods` gives is a valid argument. */
  readonly constantTime?: boolean | undefined;
  readonly fixedBase?: boolean | undefined;
}

/** Options that may also hold what the lab's `defineCoordinates` and `defineRecoding` give, in place of names. */
export interface MethodChoice extends Omit<MethodOptions, 'algorithm' | 'coordinates'> {
  readonly algorithm?: string | OwnRecoding | undefined;
  readonly coordinates?: string | OwnCoordinates | undefined;
}

/** What a default method is for. */
const PURPOSES = {
  secret: FOR_SECRET,
  'secret fixed': FOR_SECRET_FIXED_BASE,
  public: FOR_PUBLIC,
  'public fixed': FOR_PUBLIC_FIXED_BASE,
  'public batch': FOR_PUBLIC_BATCH,
} as const;
export type Purpose = keyof typeof PURPOSES;

const TRAITS = {
  constantTime: CONSTANT_TIME,
  fixedBase: FIXED_BASE,
  needsSubgroup: NEEDS_SUBGROUP,
  window: TAKES_WINDOW,
  h: TAKES_H,
  v: TAKES_V,
  order: TAKES_ORDER,
  stepsByTau: STEPS_BY_TAU,
};

/** A method as the core completed it. `pairOf` gives the names of its algorithm and coordinates. */
export interface Method extends MethodStruct {
  /** Its algorithm's. */
  readonly traits: number;
  readonly tableBytes: number;
  /** Whether it holds only for points of the subgroup. */
  readonly needsSubgroup: boolean;
  /** The structure's words, which are ready for the core. */
  readonly record: Uint32Array;
  /** Equal for equal methods. */
  readonly key: string;
}

const MOST_SCALAR_BITS = 2 ** 16;

/** Past these, no table of the smallest points fits the limit. */
const MOST_TEETH = 22;
const MOST_BLOCKS = 2 ** 22;

const MOST_REMEMBERED = 512;
const rememberedFor = /* @__PURE__ */ oncePer((_: Group) => new Map<string, Method>());

/** Takes a method, or an algorithm's entry. */
export function hasTrait({ traits }: { readonly traits: number }, trait: keyof typeof TRAITS): boolean {
  return (traits & TRAITS[trait]) !== 0;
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
export function checkMethodOptions(what: string, options: MethodChoice | undefined): MethodChoice {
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

function complete(group: Group, options: MethodChoice, purpose: Purpose, inSubgroup: boolean): Method {
  const isNamed = options.algorithm !== undefined || options.coordinates !== undefined;
  const named = isNamed ? group.findNames(options.algorithm, options.coordinates) : undefined;
  const { window = 0, h = 0, v = 0, bits = 0, order } = options;
  const pointBytes = 4 * group.pointWords;
  const method = group.call((c, curve, wasm): Method | undefined => {
    const address = wasm.putStruct(METHOD_LAYOUT, {
      ...{ algorithm: named?.algorithm ?? 0, C: named?.C ?? 0, window, h, v, bits },
      ...{ in_sequence: Number(order === 'naive'), rows: 0, row_entries: 0, is_default: 0 },
    });
    if (!c.method_complete(curve, address, PURPOSES[purpose], inSubgroup)) return undefined;
    const struct = wasm.getStruct(METHOD_LAYOUT, address);
    const record = wasm.getWords(address, METHOD_LAYOUT.length);
    return {
      ...struct,
      traits: c.algorithm_traits(struct.algorithm),
      tableBytes: struct.rows * struct.row_entries * pointBytes,
      needsSubgroup: c.method_needs_subgroup(curve, address) === 1,
      record,
      key: record.join(),
    };
  });
  if (!method) throw named?.misfit() ?? new FieldCurvesError('INTERNAL', 'no default method fits');
  if (method.tableBytes <= LIMITS.tableBytes) return method;
  throw new FieldCurvesError(
    'LIMIT_EXCEEDED',
    `the table would take ${Math.ceil(method.tableBytes / 2 ** 20)} MiB; the limit is ${LIMITS.tableBytes / 2 ** 20} MiB`,
  );
}

/** Completes checked options. With `inSubgroup` false, what it picks holds for any point. */
export function resolveMethod(
  group: Group,
  options: MethodChoice,
  purpose: Purpose,
  inSubgroup: boolean,
): Method {
  const { algorithm, coordinates, window, h, v, bits, order } = options;
  const parameters = window || h || v || bits || order ? [window, h, v, bits, order].join() : '';
  const flags = 2 * PURPOSES[purpose] + Number(inSubgroup);
  const key = `${flags}${label(algorithm)}${label(coordinates)}${parameters}`;
  return recall(rememberedFor(group), key, MOST_REMEMBERED, () =>
    complete(group, options, purpose, inSubgroup),
  );
}

/** Keeps a name that is not a string from matching a valid one. */
function label(name: unknown): string {
  return typeof name === 'string' ? `'${name}'` : name === undefined ? '-' : '?';
}
