import { getCurve } from 'fieldcurves';
import {
  type CompareOptions,
  type CompareProgress,
  type Comparison,
  compare,
  type Row,
  readComparison,
  toCsv,
} from 'fieldcurves/lab';
import type { Pair } from '../views/race/findings.js';
import { RACE_CURVES, type RaceCurve, race } from './rivals.js';
import { labelled, refuse } from './text.js';

export interface NativeFile {
  readonly comparison: Comparison;
  readonly code: string;
}

/** A file with more rows gets shorter rounds. */
const MOST_ROWS_IN_FULL = 100;

export function raceCurves() {
  return Object.entries(RACE_CURVES).map(([value, { hash }]) => ({
    value,
    detail: hash && crypto.subtle ? undefined : 'WebCrypto cannot run it here',
  }));
}

export async function raceRivals(curve: string, onProgress: (progress: CompareProgress) => void) {
  const result = await race(curve as RaceCurve, onProgress);
  return { result, csv: toCsv(result) };
}

/** The rows by curve and operation, each group with the call that measures it again. */
function heats({ rows }: Comparison): { natives: Row[]; options: CompareOptions }[] {
  const groups = new Map<string, Row[]>();
  // Another library's row has no counterpart in WebAssembly.
  for (const row of rows.filter(({ rival }) => !rival)) {
    const key = `${row.operation} ${row.curve}`;
    groups.set(key, [...(groups.get(key) ?? []), row]);
  }
  return [...groups.values()].map((natives) => {
    const [{ curve, operation }] = natives;
    return {
      natives,
      options: {
        curves: [curve],
        operation,
        methods: natives.map((row) => row.method),
        quick: rows.length > MOST_ROWS_IN_FULL,
      },
    };
  });
}

function placeOf(row: Row, { rows }: Comparison): string {
  return `rows[${rows.indexOf(row)}] (${row.curve}, ${row.operation}, ${row.label})`;
}

export function readNative(text: string): NativeFile {
  const comparison = readComparison(text);
  if (comparison.machine.target !== 'native')
    refuse('it was measured in WebAssembly, not by the native benchmark');
  const rows = heats(comparison).flatMap(({ natives }) => natives);
  if (rows.length === 0) refuse('it has no rows');
  for (const row of rows) labelled(placeOf(row, comparison), () => getCurve(row.curve));
  const calls = heats(comparison).map(({ options }) => `  ${JSON.stringify(options)},\n`);
  const code = `import { compare, toCsv } from 'fieldcurves/lab';

const calls = [
${calls.join('')}];
const results = [];
for (const options of calls) results.push(await compare(options));
console.log(toCsv({ ...results[0], rows: results.flatMap((result) => result.rows) }));
`;
  return { comparison, code };
}

/** Tries the rows one by one, to name the one for which they were refused together. */
async function refusedRow(rows: readonly Row[], file: Comparison): Promise<void> {
  for (const row of rows) {
    const { curve, operation, method } = row;
    await compare({ curves: [curve], operation, methods: [method], quick: true }).catch((error: Error) =>
      refuse(`The file’s ${placeOf(row, file)} cannot be measured: ${error.message}`),
    );
  }
}

export async function raceNative(
  native: Comparison,
  onProgress: (progress: { fraction: number; pairs: Pair[] }) => void,
) {
  const [pairs, groups] = [[] as Pair[], heats(native)];
  const total = groups.flatMap(({ natives }) => natives).length;
  let wasm = native;
  for (const { natives, options } of groups) {
    const report = ({ fraction }: CompareProgress): void =>
      onProgress({ fraction: (pairs.length + fraction * natives.length) / total, pairs });
    wasm = await compare({ ...options, onProgress: report }).catch(async (error) => {
      await refusedRow(natives, native);
      throw error;
    });
    pairs.push(...wasm.rows.map((row, i) => ({ wasm: row, native: natives[i] })));
  }
  const marked = pairs.flatMap((pair) =>
    Object.entries(pair).map(([target, row]) => ({ ...row, label: `${target}: ${row.label}` })),
  );
  return {
    wasm: { ...wasm, rows: pairs.map((pair) => pair.wasm) },
    pairs,
    csv: toCsv({ ...wasm, rows: marked }),
  };
}
