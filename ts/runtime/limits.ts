import { FieldCurvesError } from './errors.js';

export const LIMITS = {
  primeBits: 4096,
  binaryDegree: 2048,
  normalBasisType: 100,
  extensionDegree: 32,
  extensionPrimeBits: 521,
  tableBytes: 64 * 2 ** 20,
  scalarBits: 2 ** 20,
  batchItems: 2 ** 20,
  keyFileBytes: 64 * 2 ** 10,
} as const;

export function checkLimit(what: string, value: number, limit: number): void {
  if (value > limit)
    throw new FieldCurvesError('LIMIT_EXCEEDED', `${what} is ${value}; the limit is ${limit}`);
}
