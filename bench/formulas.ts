// A built-in formula beside the same one typed in as text. The lab times both, in loops inside the core.
import { compare, defineCoordinates } from 'fieldcurves/lab';
import { JACOBIAN, JACOBIAN_0, JACOBIAN_3, XYZZ } from '../demo/views/formulas/examples.js';
import type { Measurement } from './own.js';
import { summarise } from './race.js';

/** The text may take 1.3 times as long. */
const TARGET = 0.77;
const RUNS = 3;

const CASES = [
  ['P-256', 'jacobian', JACOBIAN_3],
  ['secp256k1', 'jacobian', JACOBIAN_0],
  ['brainpoolP256r1', 'jacobian', JACOBIAN],
  ['brainpoolP256r1', 'xyzz', XYZZ],
  ['hoshino-p5', 'jacobian', JACOBIAN_3],
];

function typedIn(curve: string, builtIn: string, definition, operation): Measurement {
  const title = { work: `formula as text: ${curve} ${operation}`, peer: `built-in ${builtIn}` };
  const measure = async () => {
    const algorithm = operation === 'multiply' ? { algorithm: 'signed-window' } : {};
    const methods = [defineCoordinates(definition), builtIn].map((coordinates) => ({
      ...algorithm,
      coordinates,
    }));
    const rounds = [];
    for (let run = 0; run < RUNS; run++) {
      const { rows } = await compare({ curves: [curve], operation, methods, quick: true });
      rounds.push(rows.map((row) => row.nanoseconds.median / 1000));
    }
    return summarise({ ...title, target: TARGET }, rounds);
  };
  return { ...title, measure };
}

export const FORMULA_MEASUREMENTS: Measurement[] = CASES.flatMap((each) =>
  ['point-double', 'point-add', 'point-add-mixed', 'multiply'].map((operation) =>
    typedIn(...each, operation),
  ),
);
