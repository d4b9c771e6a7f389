// Figures as sentences and tables give them.
import type { Machine } from '../types.js';

function scaled(amount: number, step: number, units: readonly string[]): string {
  const power = Math.max(0, Math.min(units.length - 1, Math.floor(Math.log(amount) / Math.log(step))));
  const figure = amount / step ** power;
  return `${figure.toFixed(figure < 10 ? 2 : figure < 100 ? 1 : 0)} ${units[power]}`;
}

export function formatTime(nanoseconds: number | undefined): string {
  return nanoseconds === undefined ? '' : scaled(nanoseconds, 1000, ['ns', 'µs', 'ms', 's']);
}

export function formatBytes(bytes: number): string {
  return bytes < 1024 ? `${bytes} B` : scaled(bytes, 1024, ['B', 'KiB', 'MiB']);
}

/** A ratio to two or three figures. */
export function formatRatio(ratio: number): string {
  return ratio.toFixed(ratio < 2 ? 2 : ratio < 20 ? 1 : 0);
}

/** A small figure has three significant digits, and a large one at least its whole part. */
export function formatFigure(figure: number): string {
  const size = Math.abs(figure);
  return String(Number(size >= 100 ? figure.toFixed(size >= 1000 ? 0 : 1) : figure.toPrecision(3)));
}

export function formatMachine({ target, runtime, platform, cpu }: Machine): string {
  return [target === 'wasm' ? 'WebAssembly' : 'native', runtime, platform, ...(cpu ? [cpu] : [])].join(', ');
}

/** Such as `a, b and c`. */
export function listed(items: readonly (string | number)[]): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;
}
