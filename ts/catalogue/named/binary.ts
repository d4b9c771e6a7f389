import { BinaryField } from '../../field/binary.js';
import { PRIME_ORDER } from '../../group/facts.js';

import type { BinaryRecord } from '../data/record.js';
import { type NamedCurve, namedCurve } from './instance.js';

export function binaryCurve(record: BinaryRecord): NamedCurve<BinaryField> {
  return namedCurve(record, (definition) => new BinaryField(definition), PRIME_ORDER);
}
