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
  | 'INVALID_FORMULA'
  | 'DIVISION_BY_ZERO'
  | 'NO_SOLUTION'
  | 'ABORTED'
  | 'WORKER_FAILED'
  | 'WASM_UNAVAILABLE'
  | 'INTERNAL';

/** What every bad input throws. `code` is stable; the message names the cause and never holds a secret. */
export class FieldCurvesError extends Error {
  override readonly name = 'FieldCurvesError';

  /** Where a name or an option was refused and the message lists others: those that would have been taken. */
  declare readonly choices?: readonly string[];

  constructor(
    readonly code: ErrorCode,
    message: string,
    options?: { readonly cause?: unknown; readonly choices?: readonly string[] },
  ) {
    super(message, options);
    if (options?.choices) this.choices = [...options.choices];
  }
}

/** @internal A name that is none of the choices. It keeps its parts, so that several such errors can be joined. */
export class UnknownName extends FieldCurvesError {
  declare readonly choices: readonly string[];

  /** `hint` is a sentence with a space before it, or empty, and makes the choices a sentence of their own. */
  constructor(
    readonly what: string,
    readonly given: string,
    choices: readonly string[],
    hint?: string,
  ) {
    const lead = hint === undefined ? '; the' : `.${hint} The`;
    super('UNKNOWN_NAME', `unknown ${what} '${given}'${lead} choices are ${choices.join(', ')}`, { choices });
  }
}

/** @internal For a known name that cannot be used here. `curve` names the curve that the choices hold for. */
export function unsupported(cause: string, choices: readonly string[], curve?: string): FieldCurvesError {
  const where = curve === undefined ? '' : ` on ${curve}`;
  return new FieldCurvesError('UNSUPPORTED', `${cause}; the choices${where} are ${choices.join(', ')}`, {
    choices,
  });
}

/** @internal For what only the curves of a family's entry can do. */
export function leftOut(): FieldCurvesError {
  return new FieldCurvesError(
    'UNSUPPORTED',
    'a single-curve entry leaves out named methods and counting; import the curve from fieldcurves/prime',
  );
}
