// The worker's tasks for the view "Your curve".
import { chooseGenerator, examineTask, listFields, searchCurve, solveLogs } from './analysis.js';
import { runFormula } from './formula-run.js';
import { inspect } from './inspect.js';
import { newSecrets, play } from './playground.js';
import { addTwo, listSmallCurve } from './small-curve.js';
import { walk } from './walk.js';

export const ownTasks = {
  ...{ inspect, newSecrets, play, walk, runFormula, listSmallCurve, addTwo },
  ...{ examine: examineTask, chooseGenerator, listFields, searchCurve, solveLogs },
};
