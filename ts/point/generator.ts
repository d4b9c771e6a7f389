// A curve's generator, and the tables that the protocols keep for it.
import type { Group } from '../group/group.js';
import { resolveMethod } from '../method/method.js';
import type { Resident } from '../runtime/core.js';
import { oncePer } from '../runtime/memo.js';
import { Multiplicand } from './multiplicand.js';
import { affineWords } from './words.js';

export const generatorOf: (group: Group) => Multiplicand = /* @__PURE__ */ oncePer(
  (group: Group) => new Multiplicand(group, affineWords(group, group.params.generator), true, {}),
);

const secretMethodOf = /* @__PURE__ */ oncePer((group: Group) =>
  resolveMethod(group, {}, 'secret fixed', true),
);

/** `baseTable` is for secret scalars, and `mulAddTable` for aG + bQ. */
export type GeneratorTable = 'baseTable' | 'mulAddTable';

/** Ask for a table before each call, so that `count` sees it used. */
export function generatorTable(group: Group, table: GeneratorTable): Resident {
  return generatorOf(group).table(table === 'baseTable' ? secretMethodOf(group) : undefined);
}
