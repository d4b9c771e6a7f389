import type { ChartConfiguration, Plugin, PointStyle } from 'chart.js';
import { colour } from '../ui/theme.js';
import { annotate, annotationsOf, type Drawing, font, type Key, keyColour, trace } from './figure.js';
import { placeLabels } from './marks.js';

/** Lines differ in their points' shape as well as in colour. */
const SHAPES: readonly (readonly [PointStyle, string])[] = [
  ['circle', '●'],
  ['rect', '■'],
  ['triangle', '▲'],
  ['rectRot', '◆'],
  ['circle', '●'],
];

export interface Line {
  readonly label: string;
  readonly points: readonly { readonly x: number; readonly y: number; readonly label?: string }[];
  /** Points without a line, or a thin line without points. By default both are drawn. */
  readonly style?: 'points' | 'guide';
}

/** A value of x to point out. */
export interface Mark {
  readonly x: number;
  readonly label: string;
}

export interface Scale {
  readonly title: string;
  readonly isLogarithmic?: boolean;
  /** Whether round numbers are powers of two, as for bytes. */
  readonly isBinary?: boolean;
  format(value: number): string;
}

const MOST_TICKS_AT_VALUES = 12;
/** Over a narrower span, a logarithmic axis has no round ticks. */
const LEAST_LOG_SPAN = 5;
const GUIDE_SERIES = 7;

function roundNumbers(least: number, most: number, isBinary?: boolean): number[] {
  const [base, steps] = isBinary ? [4, [1]] : [10, most > 1e4 * least ? [1] : [1, 2, 5]];
  const numbers: number[] = [];
  for (let power = Math.floor(Math.log(least) / Math.log(base)); base ** power <= most; power++) {
    numbers.push(...steps.map((step) => step * base ** power));
  }
  return numbers.filter((value) => value >= least && value <= most);
}

function axisFor({ title, format, ...scale }: Scale, values: readonly number[], isVertical: boolean) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const isLogarithmic = scale.isLogarithmic && least > 0 && most > LEAST_LOG_SPAN * least;
  const distinct = [...new Set(values)].sort((a, b) => a - b);
  const isWhole = !isVertical && distinct.length <= MOST_TICKS_AT_VALUES && distinct.every(Number.isInteger);
  return {
    type: isLogarithmic ? ('logarithmic' as const) : ('linear' as const),
    bounds: isVertical || !(isWhole || isLogarithmic) ? ('ticks' as const) : ('data' as const),
    beginAtZero: isVertical && !isLogarithmic,
    title: { display: true, text: isLogarithmic ? `${title} (log scale)` : title, color: colour('muted') },
    border: { display: false },
    grid: { color: colour('line') },
    ticks: {
      color: colour('muted'),
      maxRotation: 0,
      autoSkipPadding: 14,
      callback: (value: number | string) => (value === 0 ? '0' : format(Number(value))),
    },
    afterBuildTicks(axis: { min: number; max: number; ticks: { value: number }[] }) {
      if (!isWhole && !isLogarithmic) return;
      const ticks = isWhole ? distinct : roundNumbers(axis.min, axis.max, scale.isBinary);
      axis.ticks = ticks.map((value) => ({ value }));
    },
  };
}

const markings: Plugin = {
  id: 'annotations',
  afterDatasetsDraw(chart) {
    const { ctx, chartArea: area, scales } = chart;
    ctx.save();
    ctx.font = font(12, 600);
    ctx.strokeStyle = colour('muted');
    ctx.setLineDash([3, 3]);
    const marks = annotationsOf<Mark>(chart).map(({ x, label }) => ({
      at: scales.x.getPixelForValue(x),
      label,
    }));
    trace(ctx, ...marks.map(({ at }) => [area.top, area.bottom].map((y) => [at, y] as const)));
    ctx.stroke();
    const widthOf = (text: string): number => ctx.measureText(text).width;
    placeLabels(marks, area, widthOf).forEach(({ text, left }, index) => {
      const top = area.top + 4 + 18 * index;
      ctx.fillStyle = colour('card');
      ctx.fillRect(left - 2, top, widthOf(text) + 4, 16);
      ctx.fillStyle = colour('text');
      ctx.fillText(text, left, top + 12);
    });
    ctx.restore();
  },
};

function keyOf({ label, style }: Line, index: number): Required<Key> {
  if (style === 'guide') return { label, series: GUIDE_SERIES, symbol: '—' };
  return { label, series: index, symbol: SHAPES[index % SHAPES.length][1] };
}

function configure(lines: readonly Line[], x: Scale, y: Scale, marks: readonly Mark[]): ChartConfiguration {
  const points = lines.flatMap((line) => line.points);
  const datasets = lines.map((line, index) => ({
    label: line.label,
    data: [...line.points].sort((a, b) => a.x - b.x),
    borderColor: keyColour(keyOf(line, index)),
    backgroundColor: keyColour(keyOf(line, index)),
    pointStyle: SHAPES[index % SHAPES.length][0],
    pointRadius: line.style === 'guide' ? 0 : line.points.length > 40 ? 2 : 3.5,
    borderWidth: line.style ? 1 : 2,
    showLine: line.style !== 'points',
    clip: false as const,
  }));
  return {
    type: 'line',
    data: { datasets },
    plugins: [markings],
    options: {
      interaction: { mode: 'nearest', intersect: false },
      layout: { padding: { right: 6 } },
      scales: {
        x: axisFor(
          x,
          points.map((point) => point.x),
          false,
        ),
        y: axisFor(
          y,
          points.map((point) => point.y),
          true,
        ),
      },
      plugins: {
        ...annotate(marks),
        tooltip: {
          callbacks: {
            title: ([item]) => (item.raw as Line['points'][number]).label ?? item.dataset.label,
            label: ({ parsed }) => [
              ` ${x.title}: ${x.format(parsed.x ?? 0)}`,
              ` ${y.title}: ${y.format(parsed.y ?? 0)}`,
            ],
          },
        },
      },
    },
  };
}

export function lineDrawing(
  title: string,
  lines: readonly Line[],
  x: Scale,
  y: Scale,
  marks: readonly Mark[] = [],
): Drawing {
  return {
    title,
    description: `${y.title} against ${x.title}.`,
    keys: [...lines.map(keyOf), ...marks.map(({ label }, index) => ({ label, symbol: `${index + 1}:` }))],
    height: 380,
    configure: () => configure(lines, x, y, marks),
  };
}
