import { ExtensionField } from '../../field/extension.js';
import { PRIME_ORDER } from '../../group/facts.js';

import type { ExtensionRecord } from '../data/record.js';
import { type NamedCurve, namedCurve } from './instance.js';

export function extensionCurve(record: ExtensionRecord): NamedCurve<ExtensionField> {
  return namedCurve(record, (definition) => new ExtensionField(definition), PRIME_ORDER);
}
