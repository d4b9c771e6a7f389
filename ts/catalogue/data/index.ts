import * as binary from './binary/index.js';
import * as extension from './extension/index.js';
import * as prime from './prime/index.js';
import type { CurveRecord } from './record.js';

/** Numbers compare by value: limhwang-p2 comes before limhwang-p10. */
function sortKey({ name }: CurveRecord): string {
  return name.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(5, '0'));
}

/** Every record: the prime curves, then the extension curves, then the binary ones, each sorted by name. */
export function allRecords(): CurveRecord[] {
  return [prime, extension, binary].flatMap((family) =>
    Object.values<CurveRecord>(family)
      .map((record) => ({ record, key: sortKey(record) }))
      .sort((a, b) => (a.key < b.key ? -1 : 1))
      .map(({ record }) => record),
  );
}
