// Finds pdflatex for the test of the LaTeX export, and installs it where it is missing.
import { execFileSync, spawnSync } from 'node:child_process';
import { findProgram } from '../../scripts/build/process.js';
import { aptCommands } from '../browser/launch.js';

const PACKAGE = 'texlive-latex-recommended';

function findLatex(): string | undefined {
  return spawnSync('kpsewhich', ['booktabs.sty']).status === 0 ? findProgram('pdflatex') : undefined;
}

/** The path of a pdflatex that has the package booktabs. */
export function ensureLatex(): string {
  for (const installer of findLatex() ? [] : aptCommands(PACKAGE)) {
    console.error(`Installing LaTeX for the tests: ${installer}`);
    execFileSync('sh', ['-c', `export DEBIAN_FRONTEND=noninteractive; ${installer}`], { stdio: 'inherit' });
  }
  const path = findLatex();
  if (!path) throw new Error(`the tests need pdflatex and booktabs on PATH; Debian has them in ${PACKAGE}`);
  return path;
}
