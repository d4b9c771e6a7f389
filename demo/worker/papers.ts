import {
  listPapers,
  type ReproduceOptions,
  type ReproduceProgress,
  reproduce,
  tallyClaims,
  toCsv,
} from 'fieldcurves/lab';

type Selection = Pick<ReproduceOptions, 'paper' | 'table' | 'quick'>;

export function planReproduction(selection: Selection) {
  const code = `import { reproduce, toText } from 'fieldcurves/lab';

const result = await reproduce(${JSON.stringify(selection, null, 2)});
console.log(toText(result));
`;
  return { listed: listPapers(), code };
}

export async function reproduceTask(selection: Selection, onProgress: (progress: ReproduceProgress) => void) {
  const result = await reproduce({ ...selection, onProgress });
  return { result, csv: toCsv(result), tally: tallyClaims(result.papers.flatMap((paper) => paper.claims)) };
}
