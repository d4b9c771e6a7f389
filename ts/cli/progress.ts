const BAR_WIDTH = 24;
const CLEAR_LINE = '\r\x1b[K';

/** Runs `work` under a bar on standard error, if that is a terminal. */
export async function withProgress<T>(
  work: (show: (fraction: number, label: string) => void) => Promise<T>,
): Promise<T> {
  const { stderr } = process;
  if (!stderr.isTTY || process.env.TERM === 'dumb') return work(() => undefined);
  const show = (fraction: number, label: string): void => {
    const bar = '#'.repeat(Math.round(fraction * BAR_WIDTH)).padEnd(BAR_WIDTH, '.');
    const line = `[${bar}] ${`${Math.floor(100 * fraction)}`.padStart(3)}% ${label}`;
    stderr.write(CLEAR_LINE + line.slice(0, (stderr.columns || 80) - 1));
  };
  try {
    return await work(show);
  } finally {
    stderr.write(CLEAR_LINE);
  }
}
