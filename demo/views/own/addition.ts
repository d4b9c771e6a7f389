// All the points of a small curve, and the line that adds two of them.
import type { Xy } from '../../equation.js';
import { field, select } from '../../ui/controls.js';
import { type Child, card, div, el, facts, fill, hint, math, messageOf, notice } from '../../ui/dom.js';
import { plural } from '../../ui/format.js';
import { plainTable } from '../../ui/table.js';
import { bench, Stopped } from '../../worker/client.js';
import type { ListedPoint, SmallCurve, SumShown } from '../../worker/small-curve.js';
import type { Context } from './context.js';
import { Plane, type Range } from './plane.js';
import { RealCurve } from './real-curve.js';

export const ADDITION_KEYS = ['P', 'Q'];
export const LARGEST_PLOTTED_FIELD = 2048n;

/** A line that wraps around more often than this would hatch the whole picture. */
const MOST_WRAPS = 30;

const STORIES: Readonly<Record<SumShown['kind'], string>> = {
  chord: 'The line through P and Q, of slope λ, meets the curve again at R. The sum is the negative of R.',
  tangent:
    'P and Q are one point, so the line is the tangent, of slope λ. It meets the curve again at R. The sum is the negative of R.',
  vertical:
    'Q is the negative of P, so the line is vertical and has no slope. The sum is the point at infinity.',
  hyperbola:
    'On an Edwards curve a hyperbola through P, Q and (0, −1) takes the place of the line. It meets the curve again at R. The sum is the negative of R.',
  neutral: 'The neutral element changes nothing, so no line is needed.',
};

/** Over a prime field a line leaves at the top and comes back at the bottom. `through` has its point for each x. */
function drawWrapped(plane: Plane, [first, second]: readonly Xy<number>[], size: number): void {
  const rise = (second.y - first.y + size) % size;
  const slope = 2 * rise > size ? rise - size : rise;
  if (Math.abs(slope) > MOST_WRAPS) return;
  for (let wraps = -1; wraps <= Math.abs(slope) + 1; wraps++) {
    const start = first.y - (slope < 0 ? -wraps : wraps) * size;
    plane.path(
      plane.xs.map((x) => ({ x, y: start + slope * x })),
      'top line wrapped',
    );
  }
}

function drawSum(
  plane: Plane,
  curve: SmallCurve,
  [P, Q, sum, third]: readonly ListedPoint[],
  shown: SumShown,
): void {
  const { kind, through } = shown;
  const hasThird = kind !== 'neutral' && kind !== 'vertical';
  plane.clear();
  if (kind === 'vertical')
    plane.path(
      plane.ys.map((y) => ({ x: through[0].x, y })),
      'top line wrapped',
    );
  else if (curve.coefficients && (kind === 'chord' || kind === 'tangent'))
    drawWrapped(plane, through, curve.size);
  for (const point of through) plane.dot(point, 'top on-line', 0.55 * radiusFor(curve));
  if (hasThird && third.at && sum.at) plane.path([third.at, sum.at], 'top mirror');
  plane.mark([
    ['P', 'operand', P.at],
    ['Q', 'operand', Q.at],
    ['P + Q', 'sum', sum.at],
    ['R', 'third', hasThird ? third.at : undefined],
  ]);
}

const radiusFor = ({ size }: SmallCurve): number => (size < 40 ? 4.5 : size < 300 ? 3 : 1.8);

const multipleText = ({ multiple }: ListedPoint): string | undefined =>
  multiple === undefined ? undefined : `${multiple === 1 ? '' : multiple}G`;

const pointLabel = (point: ListedPoint): string =>
  [point.text, multipleText(point)].filter(Boolean).join(' = ');

function pointList({ points }: SmallCurve): Child {
  const rows = points.map((point) => [
    el('code', {}, math(point.text)),
    multipleText(point) ?? 'none',
    `${point.order}`,
  ]);
  return el(
    'details',
    { class: 'points' },
    el('summary', {}, `List all ${plural(points.length, 'point')}`),
    plainTable('All points', ['Point', 'Multiple of G', 'Order'], rows),
  );
}

function board(context: Context, curve: SmallCurve): Child {
  const { points, size } = curve;
  const withId = (id: string | undefined): ListedPoint | undefined => points.find((point) => point.id === id);
  // G and 3G, or what comes nearest in a tiny group.
  const sample = (i: number): ListedPoint =>
    points.find(({ multiple }) => multiple === 2 * i + 1) ?? points[points.length - 1];
  const chosen = ADDITION_KEYS.map((key, i) => withId(context.read(key)) ?? sample(i));
  const strangers = ADDITION_KEYS.filter((key) => context.read(key) && !withId(context.read(key)));
  const output = el('div', { class: 'stack tight sum-worked', 'aria-live': 'polite' });
  const prompt = hint();
  const range: Range = [-0.5 - size / 60, size - 0.5 + size / 60];
  const plane = new Plane(
    `The ${plural(points.length, 'point')} of the curve, with the sum of P and Q`,
    range,
    range,
    1,
  );
  const real = new RealCurve(curve);
  let turn = 0;

  const update = async (): Promise<void> => {
    const [P, Q] = chosen;
    fill(
      prompt,
      `Click a point to choose ${ADDITION_KEYS[turn]}. The small dots are the other pairs (x, y) of the ${curve.shape === 'edwards' ? 'hyperbola' : 'line'}.`,
      !curve.coefficients && ' An element stands at the integer whose digits are its coefficients.',
    );
    const shown = await bench.call('addTwo', { source: context.source, ids: [P.id, Q.id] });
    const [sum, third] = [shown.sum, shown.third].map(withId) as ListedPoint[];
    drawSum(plane, curve, [P, Q, sum, third], shown);
    const lines = [
      ...shown.workings,
      ...(shown.workings.length > 0 ? [['R', third.text]] : []),
      ['P + Q', pointLabel(sum)],
    ];
    fill(
      output,
      facts(lines.map(([name, text]) => [name, el('code', {}, math(text))])),
      el('p', {}, STORIES[shown.kind]),
    );
    if (shown.kind !== 'neutral') real.choose(sum.order === 1 ? 'opposite' : P === Q ? 'equal' : 'distinct');
  };
  const refresh = (): Promise<void> =>
    update().catch((error) =>
      error instanceof Stopped ? undefined : fill(output, notice(messageOf(error), 'warn')),
    );
  const choose = (i: number, point: ListedPoint): void => {
    chosen[i] = point;
    selects[i].value = point.id;
    turn = 1 - i;
    context.write({ [ADDITION_KEYS[i]]: point.id });
    refresh();
  };
  const options = points.map((point) => ({ value: point.id, label: pointLabel(point) }));
  const selects = chosen.map(({ id }, i) =>
    select(options, id, (value) => choose(i, withId(value) as ListedPoint)),
  );
  for (const { at, id } of points) if (at) plane.dot(at, 'point', radiusFor(curve)).dataset.point = id;
  plane.onPick(
    points.map(({ at }) => at),
    (index) => choose(turn, points[index]),
  );
  real.choose('distinct');
  refresh();

  return [
    strangers.map((key) =>
      notice(`The link’s ${key} is no point of this curve, so another is shown.`, 'warn'),
    ),
    div(
      'columns',
      div(
        'stack tight',
        el('h3', {}, math(`Over ${context.inspection.summary.field}`)),
        div('fields', field('P = (x₁, y₁)', selects[0]), field('Q = (x₂, y₂)', selects[1])),
        plane.element,
        output,
        prompt,
      ),
      real.element,
    ),
    pointList(curve),
  ];
}

export function additionCard(context: Context): HTMLElement {
  const content = div('stack tight', hint('Listing the points…'));
  bench.call('listSmallCurve', context.source).then(
    (curve) => fill(content, board(context, curve)),
    (error) => error instanceof Stopped || fill(content, notice(messageOf(error), 'warn')),
  );
  return card('Add two points', content);
}
