import { type Comparison, toLatex } from 'fieldcurves/lab';

/** Any view's result. That of a race against the native build holds a comparison for each side. */
export function latexOf(result: object): string {
  const { wasm, native } = result as Partial<Record<'wasm' | 'native', Comparison>>;
  return (wasm && native ? [wasm, native] : [result as Comparison]).map((part) => toLatex(part)).join('\n');
}
