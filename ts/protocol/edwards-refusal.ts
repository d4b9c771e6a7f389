import type { Group } from '../group/group.js';
import { FieldCurvesError } from '../runtime/errors.js';

/** ECDSA, MQV and ElGamal take P and -P to share their x, which on an Edwards curve they do not. */
export function refuseEdwards({ params }: Group, what: string): void {
  if (params.form === 'edwards') throw new FieldCurvesError('UNSUPPORTED', `Edwards curves have no ${what}`);
}
