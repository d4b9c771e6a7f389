import { listSweeps, type SweepOptions, type SweepProgress, sweep, toCode, toCsv } from 'fieldcurves/lab';
import { type OwnCurve, sourceOf } from '../own-curve.js';
import { curveFrom, summarise, summariseOwn } from './curves.js';
import { attempt, refuse } from './text.js';

interface Selection {
  readonly name: string | undefined;
  readonly curve: string | undefined;
  readonly own: OwnCurve;
}

function infoOf({ name = 'window' }: Selection) {
  return listSweeps().find((info) => info.name === name);
}

function optionsOf(selection: Selection) {
  const { name, defaultCurve } =
    infoOf(selection) ?? refuse(`There is no sweep “${selection.name}”. Choose one from the list`);
  const curve = defaultCurve
    ? curveFrom(sourceOf(selection.curve ?? defaultCurve, selection.own))
    : undefined;
  return { name, ...(curve && { curve }) } satisfies SweepOptions;
}

export function planSweep(selection: Selection) {
  const options = attempt(() => optionsOf(selection)).value;
  const { value: code = '', refusal } = attempt(() => toCode(optionsOf(selection)));
  return {
    sweeps: listSweeps(),
    info: infoOf(selection),
    curve: options?.curve && summarise(options.curve),
    own: summariseOwn(selection.own),
    code,
    refusal,
  };
}

export async function sweepTask(selection: Selection, onProgress: (progress: SweepProgress) => void) {
  const result = await sweep({ ...optionsOf(selection), onProgress });
  return { result, csv: toCsv(result) };
}
