import { ExtensionField } from '../../field/extension.js';

import type { ExtensionRecord } from '../data/record.js';
import { type CurveOver, namedCurve } from './instance.js';

export function extensionCurve(record: ExtensionRecord): CurveOver<ExtensionField> {
  return namedCurve(record, (definition) => new ExtensionField(definition));
}
