// The worker: it runs the tasks that the page names. Only this folder calls the library.
import { compareTask } from './compare.js';
import { catalogue } from './curves.js';
import { planFormulas, timeFormulas } from './formulas.js';
import { latexOf } from './latex.js';
import { ownTasks } from './own-tasks.js';
import { planReproduction, reproduceTask } from './papers.js';
import { planComparison } from './plan.js';
import { raceCurves, raceNative, raceRivals, readNative } from './race.js';
import { planSweep, sweepTask } from './sweeps.js';

const tasks = {
  catalogue,
  planComparison,
  compare: compareTask,
  planFormulas,
  timeFormulas,
  latex: latexOf,
  planSweep,
  sweep: sweepTask,
  planReproduction,
  reproduce: reproduceTask,
  raceCurves,
  raceRivals,
  readNative,
  raceNative,
  ...ownTasks,
};

/** Each takes plain data and a function that reports progress, and gives plain data. */
export type Tasks = typeof tasks;

export interface Request {
  readonly id: number;
  readonly name: keyof Tasks;
  readonly input: unknown;
}

export interface Reply {
  readonly id: number;
  readonly kind: 'progress' | 'result' | 'error';
  readonly value: unknown;
}

/** In milliseconds. Drawing competes with the measurement for the processor. */
const REPORT_EVERY = 250;

addEventListener('message', async ({ data: { id, name, input } }: MessageEvent<Request>) => {
  const reply = (kind: Reply['kind'], value: unknown): void =>
    postMessage({ id, kind, value } satisfies Reply);
  let reported = -Infinity;
  const report = (progress: unknown): void => {
    if (performance.now() - reported < REPORT_EVERY) return;
    reported = performance.now();
    reply('progress', progress);
  };
  try {
    reply('result', await tasks[name](input as never, report));
  } catch (error) {
    reply('error', error instanceof Error ? error.message : String(error));
  }
});
