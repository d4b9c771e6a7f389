// Finds Chromium for the browser tests, and installs one where there is none.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { type Browser, chromium } from 'playwright-core';
import { findProgram } from '../../scripts/build/process.js';

const PROGRAMS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const MAC_CHROME = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

/** Ubuntu's package is a stub that only asks for a snap, so a program must also run. */
function runs(path: string | undefined): boolean {
  if (path === undefined || !existsSync(path)) return false;
  try {
    execFileSync(path, ['--version'], { stdio: 'ignore' });
    return true;
  } catch {
    return false;
  }
}

function findChromium(): string | undefined {
  const setting = process.env.FIELDCURVES_CHROMIUM;
  if (setting && !runs(setting)) throw new Error(`FIELDCURVES_CHROMIUM is ${setting}, which does not run`);
  return setting || [...PROGRAMS.map(findProgram), MAC_CHROME, chromium.executablePath()].find(runs);
}

/** The shell command that installs a Debian package, if this process may run it. */
export function aptCommands(name: string): string[] {
  const command = `apt-get update -qq && apt-get install -y -qq --no-install-recommends ${name}`;
  return process.getuid?.() === 0 && findProgram('apt-get') ? [command] : [];
}

/** The path of a Chromium: the one in FIELDCURVES_CHROMIUM, one on PATH, or one from apt or Playwright. */
export function ensureChromium(): string {
  const installers = [
    ...aptCommands('chromium'),
    'node_modules/.bin/playwright-core install --no-shell chromium',
  ];
  let path = findChromium();
  for (const installer of installers) {
    if (path) break;
    console.error(`Installing Chromium for the browser tests: ${installer}`);
    try {
      execFileSync('sh', ['-c', `export DEBIAN_FRONTEND=noninteractive; ${installer}`], { stdio: 'inherit' });
    } catch (error) {
      console.error((error as Error).message);
    }
    path = findChromium();
  }
  if (!path) throw new Error('Chromium could not be installed: put one on PATH or in FIELDCURVES_CHROMIUM');
  return path;
}

/** A headless Chromium, which the caller closes. */
export function launchChromium(args: readonly string[] = []): Promise<Browser> {
  return chromium.launch({ executablePath: ensureChromium(), args: [...args] });
}
