import { PrimeField } from '../../field/prime.js';
import { primeCore } from '../../runtime/prime-core.js';
import type { PrimeRecord } from '../data/record.js';
import { type CurveOver, namedCurve } from './instance.js';

export function primeCurve(record: PrimeRecord): CurveOver<PrimeField> {
  return namedCurve(record, (definition) => new PrimeField(primeCore, definition));
}
