import type { Comparison, Row, Timing } from '../../ts/lab/index.js';

/** Each line of a CSV under the names of its columns. */
export function csvRecords(text: string): Record<string, string>[] {
  const fieldsOf = (line: string): string[] =>
    [...`${line},`.matchAll(/("(?:[^"]|"")*"|[^,]*),/g)].map(([, field]) => field);
  const [names, ...lines] = text.trimEnd().split('\n').map(fieldsOf);
  return lines.map((fields) => Object.fromEntries(fields.map((field, i) => [names[i], field])));
}

/** With quartiles 1% to either side. */
export function madeUpTiming(median: number, disturbed = false): Timing {
  return { median, low: 0.99 * median, high: 1.01 * median, ...(disturbed && { disturbed }) };
}

const NO_WORK = {
  point: { add: 0, double: 0 },
  field: { mul: 0, sqr: 0, inv: 0, add: 0, mulConst: 0, mulSubfield: 0, frobenius: 0, pseudoInv: 0 },
  subfield: { mul: 0, reduce: 0, inv: 0 },
};

/** `work` is its field products, and the nanoseconds of each. */
export function madeUpRow(
  curve: string,
  label: string,
  nanoseconds: number,
  { work: [mul, each] = [0, 0], ...others }: Partial<Row> & { work?: readonly number[] } = {},
): Row {
  return {
    ...{ curve, label, operation: 'multiply', method: {}, nanoseconds: madeUpTiming(nanoseconds) },
    counts: { ...NO_WORK, field: { ...NO_WORK.field, mul }, precomputation: NO_WORK },
    ...{ tableBytes: 0, constantTime: false, security: { bits: 128, status: 'current', note: '' } },
    ...(mul > 0 && { predictedNanoseconds: mul * each }),
    ...others,
  };
}

export function comparisonOf(...rows: Row[]): Comparison {
  return { version: 1, machine: { target: 'wasm', runtime: 'made up', platform: 'none' }, rows };
}
