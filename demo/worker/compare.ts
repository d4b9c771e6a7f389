import {
  type CompareOptions,
  type CompareProgress,
  compare,
  type Explanation,
  explain,
  type Row,
  type Topic,
  toCsv,
} from 'fieldcurves/lab';
import { interpret, type Selection } from './plan.js';

const COSTS = ['mul', 'sqr', 'add', 'inv'] as const;

/** In nanoseconds. */
export type FieldCosts = { readonly curve: string } & Readonly<Record<(typeof COSTS)[number], number>>;

export interface Note extends Explanation {
  readonly name: string;
}

async function fieldCosts(curves: CompareOptions['curves']): Promise<FieldCosts[]> {
  const costs = new Map<string, object>();
  for (const cost of COSTS) {
    const { rows } = await compare({ curves, operation: `field-${cost}`, methods: [{}], quick: true });
    for (const { curve, nanoseconds } of rows)
      costs.set(curve, { ...costs.get(curve), curve, [cost]: nanoseconds.median });
  }
  return [...costs.values()] as FieldCosts[];
}

function notesOn(rows: readonly Row[], isField: boolean): Note[] {
  const notes = (topic: Topic, key: 'algorithm' | 'coordinates' | 'reduction', suffix: string): Note[] =>
    [...new Set(rows.flatMap(({ method }) => method[key] ?? []))].map((name) => ({
      name: name + suffix,
      ...explain(topic, name),
    }));
  return [
    ...notes(isField ? 'field-algorithm' : 'algorithm', 'algorithm', ''),
    ...notes('coordinates', 'coordinates', ' coordinates'),
    ...notes('reduction', 'reduction', ' reduction'),
  ];
}

export async function compareTask(selection: Selection, onProgress: (progress: CompareProgress) => void) {
  const { curves, operation, request } = interpret(selection);
  const result = await compare({ ...request(), onProgress });
  const isField = operation.level === 'field';
  return {
    result,
    csv: toCsv(result),
    costs: isField ? [] : await fieldCosts(curves),
    explanations: notesOn(result.rows, isField),
  };
}
