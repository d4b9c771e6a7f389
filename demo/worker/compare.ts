import {
  type CompareProgress,
  compare,
  conclude,
  type Explanation,
  explain,
  type Row,
  type Topic,
  toCsv,
} from 'fieldcurves/lab';
import { interpret, type Selection } from './plan.js';

export interface Note extends Explanation {
  readonly name: string;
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
  const { operation, request } = interpret(selection);
  const result = await compare({ ...request(), onProgress });
  return {
    result,
    csv: toCsv(result),
    conclusion: conclude(result),
    explanations: notesOn(result.rows, operation.level === 'field'),
  };
}
