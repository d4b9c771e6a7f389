// A curve that is small enough to draw: all its points, and the sum of any two.
import type { Curve, FieldElement, Point } from 'fieldcurves';
import { type Construction, construct, type Shape, workingText, type Xy } from '../equation.js';
import type { CurveSource } from '../own-curve.js';
import { analysis } from './analysis.js';
import { curveFrom } from './curves.js';
import { elementText, pointText } from './text.js';
import { equationOf } from './whole-point.js';

export interface ListedPoint {
  /** In links: `x,y`, with each element as its integer, or `O`. */
  readonly id: string;
  readonly text: string;
  /** Absent for the point at infinity. */
  readonly at: Xy<number> | undefined;
  readonly order: number;
  /** The k for which it is kG, if there is one. */
  readonly multiple: number | undefined;
}

export interface SmallCurve {
  readonly size: number;
  readonly shape: Shape;
  /** Over a prime field: the integers nearest to zero that stand for the coefficients. */
  readonly coefficients: readonly [number, number] | undefined;
  readonly points: readonly ListedPoint[];
}

export interface SumShown {
  /** With `neutral`, one of the two is the neutral element, and nothing is drawn. */
  readonly kind: Construction<unknown>['kind'] | 'neutral';
  readonly workings: readonly (readonly [string, string])[];
  /** The ids of the sum and of its negative. */
  readonly sum: string;
  readonly third: string;
  /** Every point of the plane that lies on the line or hyperbola. */
  readonly through: readonly Xy<number>[];
}

function placeOf({ field, params }: Curve, point: Point): Xy<number> | undefined {
  if (point.is0()) return params.form === 'edwards' ? { x: 0, y: 1 } : undefined;
  return { x: Number(field.toInteger(point.x)), y: Number(field.toInteger(point.y)) };
}

function idOf(curve: Curve, point: Point): string {
  const at = placeOf(curve, point);
  return at ? `${at.x},${at.y}` : 'O';
}

function pointWithId({ field, Point }: Curve, id: string): Point {
  if (id === 'O') return Point.ZERO;
  const [x, y] = id.split(',').map((digits) => field.fromInteger(BigInt(digits)));
  return Point.fromAffine({ x, y });
}

export async function listSmallCurve(source: CurveSource): Promise<SmallCurve> {
  const { listPoints, orderOf } = await analysis();
  const curve = curveFrom(source);
  const { field, Point, params } = curve;
  const multiples = new Map<string, number>();
  for (let P = Point.ZERO; !multiples.has(idOf(curve, P)); P = P.add(Point.BASE))
    multiples.set(idOf(curve, P), multiples.size);
  const points: ListedPoint[] = [];
  for (const point of listPoints(curve)) {
    const [id, order] = [idOf(curve, point), Number(await orderOf(point))];
    points.push({
      id,
      text: pointText(curve, point),
      at: placeOf(curve, point),
      order,
      multiple: multiples.get(id),
    });
  }
  const size = Number(field.ORDER);
  const nearestToZero = (value: FieldElement): number =>
    Number(value) - (2 * Number(value) > size ? size : 0);
  const coefficients =
    field.kind === 'prime' ? ([nearestToZero(params.a), nearestToZero(params.b)] as const) : undefined;
  return { size, shape: equationOf(params).shape, coefficients, points };
}

/** The sum is the library's, and the workings are those of the board. */
export function addTwo({ source, ids }: { source: CurveSource; ids: readonly string[] }): SumShown {
  const curve = curveFrom(source);
  const { field } = curve;
  const [P, Q] = ids.map((id) => pointWithId(curve, id));
  const named = { sum: idOf(curve, P.add(Q)), third: idOf(curve, P.add(Q).negate()) };
  if (P.is0() || Q.is0()) return { kind: 'neutral', workings: [], through: [], ...named };
  const { kind, workings, upright, at } = construct(equationOf(curve.params), P, Q);
  const through = Array.from({ length: Number(field.ORDER) }, (_, i) => {
    const y = at(field.fromInteger(BigInt(i)));
    return [
      ...(y === undefined ? [] : [{ x: i, y: Number(field.toInteger(y)) }]),
      ...(upright === undefined ? [] : [{ x: Number(field.toInteger(upright)), y: i }]),
    ];
  });
  return {
    kind,
    workings: workings.map((line) => [line.name, workingText(line, (value) => elementText(field, value))]),
    through: through.flat(),
    ...named,
  };
}
