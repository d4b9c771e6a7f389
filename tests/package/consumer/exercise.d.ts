import type { Curve } from 'fieldcurves';

export function exercise(curves: readonly Curve[], Bytes?: Uint8ArrayConstructor): string;
