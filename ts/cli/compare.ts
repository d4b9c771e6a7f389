import { getCurve } from '../catalogue/catalogue.js';
import { compare } from '../lab/comparison/compare.js';
import { toCsv } from '../lab/formats/to-csv.js';
import { toLatex } from '../lab/formats/to-latex.js';
import { toText } from '../lab/formats/to-text.js';
import type { Comparison, MethodOption, OperationInfo } from '../lab/types.js';
import { findOperation } from '../lab/workloads/operations.js';
import { type Arguments, type Command, QUICK_FLAG, RESULT_FLAGS, usageError } from './arguments.js';
import { curvesFor, formulasFor, operationsFor } from './formulas.js';
import { formatJson } from './json.js';
import { METHOD_FLAGS, methodsFor } from './methods.js';
import { withProgress } from './progress.js';

const DEFAULT_CURVES = ['P-256', 'hoshino-p5', 'sect233k1'];

function checkFlagsApply(given: Arguments, operations: readonly OperationInfo[]): void {
  const options = [...new Set(operations.flatMap((operation) => operation.options))];
  const stray = [...Object.keys(METHOD_FLAGS), 'formula'].find(
    (flag) =>
      given.has(flag) && !options.includes(flag === 'formula' ? 'coordinates' : (flag as MethodOption)),
  );
  if (!stray) return;
  const names = operations.map((operation) => operation.name).join(' or ');
  throw usageError(`--${stray} does not apply to ${names}; the options there are --${options.join(', --')}`);
}

export const compareCommand: Command = {
  name: 'compare',
  summary: 'Times and counts an operation on several curves, by several methods',
  positional: 'curve',
  flags: {
    curve: { value: 'NAME', help: `by default ${DEFAULT_CURVES.join(', ')}` },
    operation: { value: 'NAME', help: "by default multiply; 'fieldcurves list operations' gives them all" },
    ...METHOD_FLAGS,
    formula: { value: 'FILE', help: 'coordinates of your own, timed beside the built-in ones' },
    ...QUICK_FLAG,
    ...RESULT_FLAGS,
  },
  notes: `Every option with a value may be repeated. Each combination runs on the curves that allow it.
A time is the median of interleaved rounds, and ± is half the distance between the quartiles.
'predicted' is the counts times the measured field costs. 'set-up' builds a lasting table.
A formula file is checked on each curve first. docs/formulas.md describes it.`,
  examples: [
    'compare --curve P-256 --curve hoshino-p5',
    'compare --curve P-256 --algorithm naf --algorithm signed-window --coordinates affine,jacobian',
    'compare --curve limhwang-p5 --operation field-inv --json',
    'compare --curve secp256k1 --algorithm ll --h 4,6,8 --v 2 --csv',
    'compare P-256 P-384 --operation sign --operation verify',
  ],
  async run(given) {
    const format = given.format(['json', 'csv', 'latex']);
    const own = formulasFor(given);
    const usualCurves = own.length > 0 ? curvesFor(own) : DEFAULT_CURVES;
    const curves = (given.has('curve') ? given.all('curve') : usualCurves).map(getCurve);
    const operations = (given.has('operation') ? given.all('operation') : operationsFor(own)).map(
      findOperation,
    );
    checkFlagsApply(given, operations);
    const methods = operations.map((operation) => methodsFor(given, curves, operation, own));
    const results: Comparison[] = [];
    await withProgress(async (show) => {
      for (const [i, { name }] of operations.entries()) {
        const onProgress = ({ fraction }: { fraction: number }): void =>
          show((i + fraction) / operations.length, name);
        results.push(
          await compare({
            curves,
            operation: name,
            methods: methods[i],
            quick: given.has('quick'),
            onProgress,
          }),
        );
      }
    });
    const omitted = results.flatMap((result) => result.omitted ?? []);
    const rows = results.flatMap((result) => result.rows);
    const whole = { ...results[0], rows, ...(omitted.length > 0 && { omitted }) };
    return { text: toText, json: formatJson, csv: toCsv, latex: toLatex }[format](whole);
  },
};
