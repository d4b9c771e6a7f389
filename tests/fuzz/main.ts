// npm run fuzz -- [seconds for each target] [part of a target's name]
import type { Profiler } from 'node:inspector';
import { Session } from 'node:inspector/promises';
import { basename } from 'node:path';
import { filesUnder } from '../../scripts/build/compile.js';
import { buildFuzzers } from '../../scripts/build/fuzz.js';
import type { Report } from './report.js';

const [duration = '30', filter = ''] = process.argv.slice(2);
const seconds = Number(duration);
if (!Number.isInteger(seconds) || seconds < 1) {
  console.error("Usage: npm run fuzz -- [seconds for each target] [part of a target's name]");
  process.exit(2);
}

// V8 counts blocks only in code that is loaded after this.
const profiler = new Session();
profiler.connect();
await profiler.post('Profiler.enable');
await profiler.post('Profiler.startPreciseCoverage', { callCount: false, detailed: true });
const { fuzzParser } = await import('./mutate.js');
const { fuzzProgram } = await import('./native.js');
const { PARSERS } = await import('./parsers.js');

/** The share of the scripts' text that ran. Inner ranges follow the ranges that hold them. */
function shareCovered(scripts: readonly Profiler.ScriptCoverage[]): string {
  const marks = scripts.flatMap(({ functions }) => {
    const ranges = functions.flatMap((entry) => entry.ranges);
    const ran = new Uint8Array(Math.max(...ranges.map((range) => range.endOffset)));
    for (const { count, startOffset, endOffset } of ranges)
      ran.fill(Math.sign(count), startOffset, endOffset);
    return [...ran];
  });
  return `${((100 * marks.filter(Boolean).length) / marks.length).toFixed(0)}% of the source`;
}

const seed = Number(process.env.FIELDCURVES_SEED ?? Date.now() % 2 ** 31);
console.log(`FIELDCURVES_SEED=${seed}`);
const runs = PARSERS.filter(({ name }) => `TS: ${name}`.includes(filter)).map((target) => {
  const end = performance.now() + 1000 * seconds;
  return { target, ...fuzzParser(target, seed, () => performance.now() < end) };
});
const { result: scripts } = await profiler.post('Profiler.takePreciseCoverage');
const reports: Report[] = runs.map(({ target, executions, outcomes, findings }) => ({
  target: `TS: ${target.name}`,
  executions,
  coverage: `${shareCovered(scripts.filter(({ url }) => target.sources.test(url)))}, ${outcomes} outcomes`,
  findings,
}));

const sources = filesUnder('tests/fuzz', '_fuzz.c').filter((path) =>
  `C: ${basename(path, '_fuzz.c')}`.includes(filter),
);
if (sources.length > 0) {
  for (const program of await buildFuzzers(sources)) reports.push(fuzzProgram(program, seconds, seed));
}

for (const { target, findings } of reports)
  for (const finding of findings) console.log(`\n${target}\n${finding}`);
console.table(reports.map((report) => ({ ...report, findings: report.findings.length })));
if (reports.length === 0) console.error(`no target's name contains '${filter}'`);
if (reports.length === 0 || reports.some(({ findings }) => findings.length > 0)) process.exitCode = 1;
