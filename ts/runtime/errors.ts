export type ErrorCode =
  | 'INVALID_ARGUMENT'
  | 'UNKNOWN_OPTION'
  | 'UNKNOWN_NAME'
  | 'UNSUPPORTED'
  | 'LIMIT_EXCEEDED'
  | 'INVALID_FIELD'
  | 'INVALID_CURVE'
  | 'INVALID_ELEMENT'
  | 'INVALID_POINT'
  | 'INVALID_SCALAR'
  | 'INVALID_KEY'
  | 'INVALID_SIGNATURE'
  | 'INVALID_CIPHERTEXT'
  | 'DIVISION_BY_ZERO'
  | 'NO_SOLUTION'
  | 'ABORTED'
  | 'WORKER_FAILED'
  | 'WASM_UNAVAILABLE'
  | 'INTERNAL';

/** What every bad input throws. `code` is stable; the message names the cause and never holds a secret. */
export class FieldCurvesError extends Error {
  override readonly name = 'FieldCurvesError';

  constructor(
    readonly code: ErrorCode,
    message: string,
    options?: { readonly cause?: unknown },
  ) {
    super(message, options);
  }
}
