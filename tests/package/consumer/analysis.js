import { defineCurve, defineField } from 'fieldcurves';
import { countPoints } from 'fieldcurves/analysis';

/** The field is large enough to need the analysis module. The number is that of PARI/GP. */
export async function useAnalysis() {
  const curve = defineCurve({ field: defineField({ kind: 'prime', p: 2n ** 61n - 1n }), a: 2n, b: 3n });
  if ((await countPoints(curve)) !== 2305843011631544440n) throw new Error('the count is wrong');
}
