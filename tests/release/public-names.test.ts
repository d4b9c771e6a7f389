// The names that programs pass as strings, which the declarations in api/ do not show. A release may only add to them.
import { expect, test } from 'vitest';
import { COMMANDS } from '../../ts/cli/commands.js';
import { getCurve, listCurves } from '../../ts/index.js';
import { listMethods, listOperations, listPapers, listSweeps } from '../../ts/lab/index.js';

test('curves, methods, operations, papers and flags match their record', async () => {
  const curves = listCurves().map(getCurve);
  const distinct = (names) => [...new Set(names)].sort();
  const lines = [
    ...curves.map(({ name, aliases, oid }) => `curve ${[name, ...aliases, oid ?? []].flat().join(' ')}`),
    ...distinct(
      curves.flatMap(listMethods).map(({ algorithm, coordinates }) => `method ${algorithm} ${coordinates}`),
    ),
    ...distinct(
      curves.flatMap(({ field }) =>
        Object.entries(field.algorithms).flatMap(([operation, names]) =>
          names.map((name) => `field ${field.kind} ${operation} ${name}`),
        ),
      ),
    ),
    ...listOperations().map(({ name }) => `operation ${name}`),
    ...listSweeps().map(({ name }) => `sweep ${name}`),
    ...listPapers().map(
      ({ paper, tables }) => `paper ${paper} ${tables.map(({ table }) => table).join(' ')}`,
    ),
    ...COMMANDS.map(({ name, flags }) => `command ${name} --${Object.keys(flags).join(' --')}`),
  ];
  expect(lines.filter((line) => line.includes('undefined'))).toEqual([]);
  await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot('../../api/names.txt');
});
