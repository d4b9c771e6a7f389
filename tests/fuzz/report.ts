/** What fuzzing one target came to. */
export interface Report {
  readonly target: string;
  readonly executions: number;
  readonly coverage: string;
  /** Each says what went wrong, and with which input. */
  readonly findings: readonly string[];
}
