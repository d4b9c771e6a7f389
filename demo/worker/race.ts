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
import { RACE_CURVES, type RaceCurve, race } from './rivals.js';
import { refuse } from './text.js';

export interface NativeFile {
  readonly comparison: Comparison;
  readonly code: string;
}

export interface Pair {
  readonly wasm: Row;
  readonly native: Row;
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
  for (const row of rows) {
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

export function readNative(text: string): NativeFile {
  const saved = readComparison(text);
  // Another library's row has no counterpart in WebAssembly.
  const comparison = { ...saved, rows: saved.rows.filter((row) => !row.rival) };
  if (comparison.machine.target !== 'native')
    refuse('it was measured in WebAssembly, not by the native benchmark');
  if (comparison.rows.length === 0) refuse('it has no rows');
  for (const { curve } of comparison.rows) getCurve(curve);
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

export async function raceNative(
  native: Comparison,
  onProgress: (progress: { fraction: number; pairs: Pair[] }) => void,
) {
  const pairs: Pair[] = [];
  let wasm = native;
  for (const { natives, options } of heats(native)) {
    const report = ({ fraction }: CompareProgress): void =>
      onProgress({ fraction: (pairs.length + fraction * natives.length) / native.rows.length, pairs });
    wasm = await compare({ ...options, onProgress: report });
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
