import { BinaryField } from '../../field/binary.js';

import type { BinaryRecord } from '../data/record.js';
import { type CurveOver, namedCurve } from './instance.js';

export function binaryCurve(record: BinaryRecord): CurveOver<BinaryField> {
  return namedCurve(record, (definition) => new BinaryField(definition));
}
