// Runs before the tests, so that no two of them install a program at once or time out waiting for it.
import { execSync } from 'node:child_process';
import { aptCommands, ensureChromium } from '../tests/browser/chromium.js';
import { findProgram } from './build/process.js';

ensureChromium();

if (!findProgram('openssl')) {
  const [install] = aptCommands('openssl');
  if (!install) throw new Error('The tests of key files need the openssl command: put one on PATH');
  execSync(install, { stdio: 'inherit' });
}
