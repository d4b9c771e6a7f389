// The worker's tasks for the view "Your curve".
import { recodeTask, stepTask } from './inside.js';
import { inspect } from './inspect.js';
import { newSecrets, play } from './playground.js';

export const ownTasks = { inspect, newSecrets, play, recode: recodeTask, step: stepTask };
