// A built-in formula beside the same one typed in as text. The lab times both, in loops inside the core.
import { compare, defineCoordinates } from 'fieldcurves/lab';
import { EXTENDED, JACOBIAN, JACOBIAN_0, JACOBIAN_3, XYZZ } from '../demo/views/formulas/examples.js';
import type { Measurement } from './own.js';
import { summarise } from './race.js';

/** The text may take 1.3 times as long. */
const TARGET = 0.77;
const RUNS = 3;

/** The library's own formulas for a = -1. Its mixed addition takes a form of point that a definition cannot name. */
const EXTENDED_1 = {
  ...EXTENDED,
  double: `YY = Y1^2; XX = X1^2; S = (X1 - Y1)^2; H = YY + XX; G = XX - YY; F = 2 Z1^2 + XX - YY; E = S - H
    Z3 = F G; Y3 = G H; X3 = E F; T3 = E H`,
  add: `D = 2 (Z1 Z2); P = (Y1 + X1) (Y2 + X2); K = T1 (2 (d T2)); M = (Y1 - X1) (Y2 - X2)
    E = P - M; H = P + M; G = D + K; F = D - K
    Z3 = F G; Y3 = G H; X3 = E F; T3 = E H`,
};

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

export const FORMULA_MEASUREMENTS: Measurement[] = [
  ...CASES.flatMap((each) =>
    ['point-double', 'point-add', 'point-add-mixed', 'multiply'].map((operation) =>
      typedIn(...each, operation),
    ),
  ),
  ...['point-double', 'point-add'].map((operation) =>
    typedIn('edwards25519', 'extended', EXTENDED_1, operation),
  ),
];
