// Runs before the tests, so that no two of them install a program at once or time out waiting for it.
import { execSync } from 'node:child_process';
import { aptCommands, BROWSERS, ensureBrowser } from '../tests/browser/launch.js';
import { ensureLatex } from '../tests/lab/pdflatex.js';
import { findProgram } from './build/process.js';

for (const name of BROWSERS) ensureBrowser(name);
ensureLatex();

if (!findProgram('openssl')) {
  const [install] = aptCommands('openssl');
  if (!install) throw new Error('The tests of key files need the openssl command: put one on PATH');
  execSync(install, { stdio: 'inherit' });
}
