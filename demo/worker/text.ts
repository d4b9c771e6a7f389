// Numbers and refusals, as the page words them.
import { FieldCurvesError, type FieldElement, type Point } from 'fieldcurves';

export function numberText(value: bigint): string {
  return value < 2n ** 32n ? `${value}` : `0x${value.toString(16)}`;
}

export function polynomialText(coefficients: readonly bigint[]): string {
  const term = (c: bigint, i: number): string =>
    `${c === 1n && i > 0 ? '' : c}${i > 1 ? `x^${i}` : 'x'.repeat(i)}`;
  return (
    coefficients
      .flatMap((c, i) => (c === 0n ? [] : [term(c, i)]))
      .reverse()
      .join(' + ') || '0'
  );
}

export function elementText(element: FieldElement): string {
  return typeof element === 'bigint' ? numberText(element) : polynomialText(element);
}

export function pointText(point: Point): string {
  return point.is0() ? 'infinity' : `(${elementText(point.x)}, ${elementText(point.y)})`;
}

/** Turns the library's refusal into data. Any other error is a bug, and passes. */
export function attempt<T>(
  body: () => T,
): { value: T; refusal?: undefined } | { value?: undefined; refusal: string } {
  try {
    return { value: body() };
  } catch (error) {
    if (!(error instanceof FieldCurvesError)) throw error;
    return { refusal: error.message };
  }
}

export function refuse(message: string): never {
  throw new FieldCurvesError('INVALID_ARGUMENT', message);
}

/** Names the input that a refusal is about. */
export function labelled<T>(label: string, body: () => T): T {
  const { value, refusal } = attempt(body);
  return refusal === undefined ? value : refuse(`${label}: ${refusal}`);
}
