import { getCurve, listCurves } from '../catalogue/catalogue.js';
import type { Curve } from '../curve/curve.js';
import { formatTable } from '../lab/formats/columns.js';
import { csvLines } from '../lab/formats/csv-lines.js';
import { listChoices } from '../lab/methods/choices.js';
import { listPapers } from '../lab/papers/reproduce.js';
import { listSweeps } from '../lab/sweeps/sweep.js';
import type { Operation } from '../lab/types.js';
import { checkName, listOperations } from '../lab/workloads/operations.js';
import { bitLength } from '../runtime/integers.js';
import { type Arguments, type Command, FORMAT_FLAGS, usageError } from './arguments.js';
import { formatJson } from './json.js';

type Item = Readonly<Record<string, string | number | boolean | readonly string[] | undefined>>;

function describeField({ field }: Curve): string {
  const { definition } = field;
  if (definition.kind === 'binary') return `${field}${definition.basis === 'normal' ? ', normal basis' : ''}`;
  return `${definition.kind === 'prime' ? 'GF(p)' : `GF(p^${definition.degree})`}, ${field.BITS} bits`;
}

function curves(given: Arguments): Item[] {
  return (given.has('curve') ? given.all('curve') : listCurves()).map(getCurve).map((curve) => ({
    name: curve.name,
    family: curve.field.kind,
    field: describeField(curve),
    orderBits: bitLength(curve.order as bigint),
    securityBits: curve.security.bits,
    status: curve.security.status,
    aliases: curve.aliases,
  }));
}

function methods(given: Arguments): Item[] {
  if (!given.has('curve'))
    throw usageError('methods depend on the curve: add --curve, such as --curve P-256');
  const operations = (given.has('operation') ? given.all('operation') : ['multiply']) as Operation[];
  return given
    .all('curve')
    .map(getCurve)
    .flatMap((curve) =>
      operations.flatMap((operation) => {
        const choices = listChoices(curve, operation);
        const allowed = choices.filter((choice) => !choice.reason);
        if (allowed.length === 0) throw usageError(`${curve.name}: ${choices[0].reason}`);
        return allowed.map(
          ({ method: { algorithm, coordinates, reduction, constantTime, fixedBase }, parameters }) => ({
            ...{
              curve: curve.name,
              operation,
              algorithm,
              coordinates,
              reduction,
              constantTime,
              fixedBase,
              parameters,
            },
          }),
        );
      }),
    );
}

const LISTS: Readonly<Record<string, (given: Arguments) => Item[]>> = {
  curves,
  methods,
  operations: () => listOperations().map(({ name, level, description }) => ({ name, level, description })),
  sweeps: () => listSweeps().map(({ name, title, defaultCurve }) => ({ name, title, defaultCurve })),
  papers: () =>
    listPapers().map(({ paper, title, tables }) => ({
      paper,
      title,
      tables: tables.map(({ table }) => table),
    })),
};

function cellOf(value: Item[string]): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return Array.isArray(value) ? value.join(', ') : `${value ?? ''}`;
}

export const listCommand: Command = {
  name: 'list',
  summary: 'Lists the curves, the methods of a curve, the operations, the sweeps or the papers',
  positional: 'subject',
  flags: {
    subject: {
      value: 'NAME',
      help: `${Object.keys(LISTS).join(', ')}; by default curves, or with --curve, methods`,
    },
    curve: { value: 'NAME', help: 'a curve; may be repeated' },
    operation: { value: 'NAME', help: 'the operation whose methods to list; by default multiply' },
    ...FORMAT_FLAGS,
  },
  examples: [
    'list',
    'list --curve hoshino-p5',
    'list --curve sect233k1 --operation field-inv',
    'list operations',
  ],
  run(given) {
    const format = given.format(['json', 'csv']);
    const implied = given.has('curve') || given.has('operation') ? 'methods' : 'curves';
    const items = LISTS[checkName('subject', given.one('subject') ?? implied, Object.keys(LISTS))](given);
    if (format === 'json') return formatJson(items);
    const keys = Object.keys(items[0]);
    const body = items.map((item) => keys.map((key) => cellOf(item[key])));
    const heading = (gap: string): string[] =>
      keys.map((key) => key.replace(/[A-Z]/g, `${gap}$&`).toLowerCase());
    return format === 'csv' ? csvLines([heading('_'), ...body]) : formatTable(heading(' '), body);
  },
};
