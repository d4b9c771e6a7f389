// Lays charts one under another with their titles and legends, so that the picture stands alone on a slide.
import { el } from '../ui/dom.js';
import { colour } from '../ui/theme.js';
import { type Figure, font, keyColour } from './figure.js';

const MARGIN = 20;
const LINE = 20;

/** Returns the height used. Drawing on too low a canvas is a way to measure it. */
function paint(context: CanvasRenderingContext2D, figures: readonly Figure[], width: number): number {
  let y = MARGIN;
  for (const { drawing, canvas } of figures) {
    context.font = font(15, 600);
    context.fillStyle = colour('text');
    context.fillText(drawing?.title ?? '', MARGIN, y + 14, width);
    y += 14 + LINE;
    context.font = font(12);
    let x = 0;
    for (const key of drawing?.keys ?? []) {
      const length = context.measureText(key.label).width + 16;
      if (x + length > width) [x, y] = [0, y + LINE];
      context.fillStyle = keyColour(key);
      context.fillText(key.symbol ?? '■', MARGIN + x, y);
      context.fillStyle = colour('muted');
      context.fillText(key.label, MARGIN + x + 16, y);
      x += length + 12;
    }
    context.drawImage(canvas, MARGIN, y + 12, canvas.clientWidth, canvas.clientHeight);
    y += 12 + canvas.clientHeight + MARGIN;
  }
  return y;
}

export function pictureOf(figures: readonly Figure[]): Promise<Blob> {
  const picture = el('canvas');
  const context = picture.getContext('2d') as CanvasRenderingContext2D;
  const width = Math.max(...figures.map(({ canvas }) => canvas.clientWidth));
  const height = paint(context, figures, width);
  picture.width = (width + 2 * MARGIN) * devicePixelRatio;
  picture.height = height * devicePixelRatio;
  context.fillStyle = colour('card');
  context.fillRect(0, 0, picture.width, picture.height);
  context.scale(devicePixelRatio, devicePixelRatio);
  paint(context, figures, width);
  return new Promise((resolve, reject) =>
    picture.toBlob((blob) =>
      blob ? resolve(blob) : reject(new Error('The charts are too large for one picture')),
    ),
  );
}
