// Curves, methods and scalars that between them reach every algorithm of the registry.
import { type Curve, defineCurve, defineField, getCurve, type MethodOptions } from '../../ts/index.js';
import { listMethods } from '../../ts/lab/index.js';

export const textbook = defineCurve({
  ...{ name: 'the textbook curve', field: defineField({ kind: 'prime', p: 17n }), a: 2n, b: 2n },
  ...{ generator: { x: 5n, y: 1n }, order: 19n },
});

export const CURVES: Curve[] = [
  textbook,
  ...['secp160k1', 'sect163k1', 'limhwang-p7', 'FourQ'].map(getCurve),
];

/** Each algorithm with its default parameters, and with others. */
export function methodsOf(curve: Curve): MethodOptions[] {
  const algorithms = new Set(listMethods(curve).map(({ algorithm }) => algorithm));
  return [...algorithms].flatMap((algorithm) => [{ algorithm }, { algorithm, window: 3, h: 3, v: 2 }]);
}

export function scalarsOf({ order = 0n }: Curve): bigint[] {
  return [100n, (5n * order) / 7n, 0n, -6n, order - 1n, 1n, order, 3n * order + 2n];
}
