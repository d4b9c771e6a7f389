import { count, explain, parseInteger, recode, step } from 'fieldcurves/lab';
import type { CurveSource } from '../own-curve.js';
import { curveFrom } from './curves.js';
import { elementText, labelled, pointText, refuse } from './text.js';

/** More digits than these do not fit a page. */
const MOST_SCALAR_BITS = 1024n;

export function recodeTask(input: { source: CurveSource; k: string; algorithm: string; window?: string }) {
  const curve = curveFrom(input.source);
  const k = labelled('Scalar k', () => parseInteger(input.k));
  if (k * k >= 4n ** MOST_SCALAR_BITS) refuse(`Scalar k: at most ${MOST_SCALAR_BITS} bits are shown`);
  const { algorithm, window: width } = input;
  const method = {
    algorithm,
    window: width ? labelled('Window', () => Number(parseInteger(width))) : undefined,
  };
  const recoding = recode(curve, k, method);
  const length = 1 + Math.max(0, ...recoding.digits.map((row) => row.findLastIndex(Boolean)));
  return {
    recoding: { ...recoding, digits: recoding.digits.map((row) => row.slice(0, length)) },
    point: count(() => curve.Point.BASE.multiplyUnsafe(k, method)).point,
    explanation: explain('algorithm', algorithm),
  };
}

export function stepTask({
  source,
  formula,
  coordinates,
}: {
  source: CurveSource;
  formula: string;
  coordinates: string;
}) {
  if (!['double', 'add', 'mixed'].includes(formula))
    refuse('The link’s formula must be double, add or mixed');
  const { BASE } = curveFrom(source).Point;
  const isDouble = formula === 'double';
  const run = isDouble
    ? step('double', [BASE], { coordinates })
    : step('add', [BASE.double(), BASE], { coordinates, mixed: formula === 'mixed' });
  const names = isDouble ? ['P = G', '2P'] : ['P = 2G', 'Q = G', 'P + Q'];
  const tuple = (values: typeof run.coordinates): string =>
    values.map((value, i) => `${run.labels[i]} = ${elementText(value)}`).join(', ') || 'infinity';
  const lines = [...run.inputs, run.coordinates].map((values, i) => [names[i], tuple(values)] as const);
  return {
    lines: [...lines, ['As (x, y)', pointText(run.result)] as const],
    counts: run.counts,
    explanation: explain('coordinates', coordinates),
  };
}
