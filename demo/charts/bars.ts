// Horizontal bars, each under its own label, so that long names fit a phone.
import type { Chart, ChartConfiguration, Plugin } from 'chart.js';
import { colour } from '../ui/theme.js';
import { annotate, annotationsOf, type Drawing, font, type Key, seriesColour, trace } from './figure.js';

const ROW_HEIGHT = 38;
const AXIS_HEIGHT = 34;
const THICKNESS = 12;

export interface Bar {
  readonly name: string;
  readonly detail: string;
  /** Shown at the right. */
  readonly text: string;
  /** Stacked from the left. */
  readonly parts: readonly { readonly label: string; readonly value: number; readonly series: number }[];
  readonly range?: { readonly low: number; readonly high: number };
  /** Drawn as a diamond. */
  readonly marker?: number;
}

function shortened(context: CanvasRenderingContext2D, text: string, room: number): string {
  if (context.measureText(text).width <= room) return text;
  let kept = text.length;
  while (kept > 0 && context.measureText(`${text.slice(0, kept)}…`).width > room) kept--;
  return kept > 0 ? `${text.slice(0, kept).trimEnd()}…` : '';
}

function drawLabels({ ctx, chartArea }: Chart, bar: Bar, y: number): void {
  const write = (
    text: string,
    weight: number,
    ink: string,
    x: number,
    room: number,
    isRight = false,
  ): number => {
    ctx.font = font(12, weight);
    const shown = shortened(ctx, text, room);
    const { width } = ctx.measureText(shown);
    const left = isRight ? x - width : x;
    ctx.fillStyle = colour('card');
    ctx.fillRect(left - 2, y - 12, width + 8, 15);
    ctx.fillStyle = colour(ink);
    ctx.fillText(shown, left, y);
    return width + 7;
  };
  const room = chartArea.width - write(bar.text, 600, 'text', chartArea.right, chartArea.width, true);
  const used = write(bar.name, 600, 'text', chartArea.left, room);
  write(bar.detail, 400, 'muted', chartArea.left + used, room - used);
}

function drawMarks({ ctx, scales }: Chart, { range, marker }: Bar, y: number): void {
  ctx.strokeStyle = colour('text');
  ctx.lineWidth = 1;
  if (range) {
    const [low, high] = [range.low, range.high].map((value) => scales.x.getPixelForValue(value));
    const tick = (x: number): [number, number][] => [-3, 3].map((rise) => [x, y + rise]);
    trace(
      ctx,
      tick(low),
      tick(high),
      [low, high].map((x) => [x, y]),
    );
    ctx.stroke();
  }
  if (marker !== undefined) {
    const x = scales.x.getPixelForValue(marker);
    trace(ctx, [
      [x, y - 5],
      [x + 5, y],
      [x, y + 5],
      [x - 5, y],
    ]);
    ctx.closePath();
    ctx.fillStyle = colour('card');
    ctx.fill();
    ctx.stroke();
  }
}

const annotations: Plugin = {
  id: 'annotations',
  afterDatasetsDraw(chart) {
    chart.ctx.save();
    annotationsOf<Bar>(chart).forEach((bar, index) => {
      const y = chart.scales.y.getPixelForValue(index);
      drawLabels(chart, bar, y - THICKNESS / 2 - 5);
      drawMarks(chart, bar, y);
    });
    chart.ctx.restore();
  },
};

function configure(bars: readonly Bar[], format: (value: number) => string): ChartConfiguration {
  const depth = Math.max(0, ...bars.map((bar) => bar.parts.length));
  const datasets = Array.from({ length: depth }, (_, level) => ({
    data: bars.map((bar) => bar.parts[level]?.value ?? 0),
    backgroundColor: bars.map((bar) => seriesColour(bar.parts[level]?.series ?? 0)),
    barThickness: THICKNESS,
    borderRadius: 2,
  }));
  const plugins = {
    ...annotate(bars),
    tooltip: {
      callbacks: {
        label: ({ dataIndex, datasetIndex }: { dataIndex: number; datasetIndex: number }) => {
          const { label, value } = bars[dataIndex].parts[datasetIndex];
          return ` ${label}: ${format(value)}`;
        },
      },
    },
  };
  return {
    type: 'bar',
    data: { labels: bars.map((bar) => `${bar.name} ${bar.detail}`), datasets },
    plugins: [annotations],
    options: {
      indexAxis: 'y',
      layout: { padding: { top: 6 }, autoPadding: false },
      plugins,
      scales: {
        y: { stacked: true, display: false },
        x: {
          stacked: true,
          suggestedMax: Math.max(0, ...bars.flatMap((bar) => [bar.range?.high ?? 0, bar.marker ?? 0])),
          border: { display: false },
          grid: { color: colour('line'), tickLength: 4 },
          ticks: {
            color: colour('muted'),
            align: 'inner',
            maxRotation: 0,
            maxTicksLimit: 6,
            callback: (value) => (value === 0 ? '0' : format(Number(value))),
          },
        },
      },
    },
  };
}

export function barDrawing(
  title: string,
  bars: readonly Bar[],
  keys: readonly Key[],
  format: (value: number) => string,
): Drawing {
  return {
    title,
    description: bars.map((bar) => `${bar.name} ${bar.detail}: ${bar.text}`).join('; '),
    keys,
    height: ROW_HEIGHT * bars.length + AXIS_HEIGHT,
    configure: () => configure(bars, format),
  };
}
