/** Three significant digits, or more where the number is whole and large. */
export function formatNumber(value: number): string {
  const digits = Math.abs(value) >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 };
  return value.toLocaleString('en-US', digits);
}

function scaled(value: number, step: number, units: readonly string[]): string {
  let [rest, index] = [value, 0];
  for (; rest >= step - 0.5 && index < units.length - 1; index++) rest /= step;
  return `${formatNumber(rest)}\u00a0${units[index]}`;
}

export function formatTime(nanoseconds: number): string {
  return scaled(nanoseconds, 1000, ['ns', 'µs', 'ms', 's']);
}

export function formatBytes(bytes: number): string {
  return scaled(bytes, 1024, ['B', 'KiB', 'MiB']);
}

export function formatRatio(ratio: number): string {
  return `${ratio.toFixed(ratio < 10 ? 2 : ratio < 100 ? 1 : 0)}×`;
}

export function plural(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
