// What the page tells of one curve.
import type { BinaryField, Curve, ExtensionField } from 'fieldcurves';
import { listChoices, toCode } from 'fieldcurves/lab';
import { type CurveSource, OWN_KEYS, OWN_LABELS, type OwnCurve, type OwnKey } from '../own-curve.js';
import type { Option } from '../ui/controls.js';
import { type CurveSummary, curveFrom, summarise } from './curves.js';
import { drawCoefficients } from './own-curve.js';
import { optionsOf } from './plan.js';
import { attempt, elementText, numberText, pointText, polynomialText } from './text.js';

export interface Inspection {
  readonly summary: CurveSummary;
  readonly details: readonly (readonly [string, string])[];
  readonly algorithms: readonly Option[];
  readonly coordinates: readonly Option[];
  readonly hasOrder: boolean;
  readonly sampleScalar: string;
  readonly sampleCoordinates: string;
  /** Over a small prime field. */
  readonly multiples?: readonly { x: number; y: number; label: string }[];
  readonly code: string;
}

export interface Problem {
  readonly message: string;
  /** The input to blame, if there is just one. */
  readonly key: OwnKey | undefined;
}

const LARGEST_PLOTTED_FIELD = 2000n;
/** The form has no such option. */
const ADVICE_FOR_CODE = /; leave exponents out.*/;
const SAMPLE_SCALAR = 2_718_281_828n;

function modulusText({ field }: Curve): string | undefined {
  if (field.kind === 'binary') {
    const { definition } = field as BinaryField;
    if (definition.basis === 'normal') return `Gaussian normal basis of type ${definition.type}`;
    return polynomialText(
      Array.from({ length: definition.degree + 1 }, (_, i) => BigInt(definition.exponents.includes(i))),
    );
  }
  if (field.kind === 'prime') return undefined;
  const { degree, omega = 0n, modulus } = (field as ExtensionField).definition;
  return modulus ? polynomialText(modulus) : `x^${degree} ${omega < 0n ? `+ ${-omega}` : `- ${omega}`}`;
}

function detailsOf(curve: Curve): Inspection['details'] {
  const { field, a, b, form, order, cofactor } = curve.params;
  const odd = form === 'montgomery' ? 'by^2 = x^3 + ax^2 + x' : 'y^2 = x^3 + ax + b';
  const details = {
    Modulus: modulusText(curve),
    Equation: field.kind === 'binary' ? 'y^2 + xy = x^3 + ax^2 + b' : odd,
    a: elementText(a),
    b: elementText(b),
    Generator: pointText(curve.Point.BASE),
    Order: order ? numberText(order) : 'unknown',
    Cofactor: cofactor && numberText(cofactor),
  };
  return Object.entries(details).flatMap(([name, text]) => (text ? [[name, text] as const] : []));
}

function multiplesOf({ field, Point }: Curve): Inspection['multiples'] {
  if (field.kind !== 'prime' || field.ORDER > LARGEST_PLOTTED_FIELD) return undefined;
  const points = [];
  for (let point = Point.BASE; !point.is0(); point = point.add(Point.BASE)) {
    points.push({ x: Number(point.x), y: Number(point.y), label: `${points.length + 1}G` });
  }
  return points;
}

function describe(curve: Curve): Inspection {
  const choices = listChoices(curve, 'multiply');
  const { order = SAMPLE_SCALAR + 1n, field } = curve;
  return {
    summary: summarise(curve),
    details: detailsOf(curve),
    hasOrder: curve.order !== undefined,
    algorithms: optionsOf(choices, 'algorithm', []),
    coordinates: optionsOf(choices, 'coordinates', []),
    sampleScalar: `${order > SAMPLE_SCALAR ? SAMPLE_SCALAR : (4n * order) / 5n}`,
    sampleCoordinates: field.kind === 'binary' ? 'lopez-dahab' : 'jacobian',
    multiples: multiplesOf(curve),
    code: toCode({ curves: [curve] }),
  };
}

/** A definition without coefficients is answered with the changes that complete it. */
export function inspect(source: CurveSource): Inspection | { problem: Problem } | { changes: OwnCurve } {
  const isFieldAlone = typeof source !== 'string' && !source.a && !source.b;
  const { value, refusal: message } = attempt(() =>
    isFieldAlone ? { changes: drawCoefficients(source) } : describe(curveFrom(source)),
  );
  return (
    value ?? {
      problem: {
        message: message.replace(ADVICE_FOR_CODE, ''),
        key: OWN_KEYS.find((key) => message.startsWith(`${OWN_LABELS[key]}:`)),
      },
    }
  );
}
