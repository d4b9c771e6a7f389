// Text for a terminal.

/** Lines of cells in columns. Those for which `toRight` holds are set to the right. */
export function alignColumns(
  lines: readonly (readonly string[])[],
  toRight: (column: number) => boolean = () => false,
): string {
  const widths = lines[0].map((_, i) => Math.max(...lines.map((line) => line[i].length)));
  const pad = (cell: string, i: number): string =>
    toRight(i) ? cell.padStart(widths[i]) : cell.padEnd(widths[i]);
  return lines.map((line) => `${line.map(pad).join('  ').trimEnd()}\n`).join('');
}

/** Under a heading and a rule. Columns of figures are set to the right, and empty ones are left out. */
export function formatTable(header: readonly string[], body: readonly (readonly string[])[]): string {
  const columns = header
    .map((name, i) => [name, ...body.map((line) => line[i])])
    .filter((cells) => cells.slice(1).some(Boolean));
  const isFigures = (i: number): boolean =>
    columns[i].slice(1).every((cell) => /^(±?[\d.]+( ?\S{1,3})?)?$/.test(cell));
  const ruled = columns.map(([name, ...cells]) => [
    name,
    '-'.repeat(Math.max(...[name, ...cells].map((cell) => cell.length))),
    ...cells,
  ]);
  return alignColumns(
    ruled[0].map((_, i) => ruled.map((cells) => cells[i])),
    isFigures,
  );
}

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

export function formatJson(value: unknown): string {
  return `${JSON.stringify(value, undefined, 2)}\n`;
}
