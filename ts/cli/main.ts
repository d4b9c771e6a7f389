#!/usr/bin/env node
import { FieldCurvesError } from '../runtime/errors.js';
import { run } from './commands.js';

// A reader such as `head` may stop early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') console.error(`fieldcurves: cannot write the output: ${error.message}`);
  process.exit(error.code === 'EPIPE' ? 0 : 1);
});

try {
  process.stdout.write(await run(process.argv.slice(2)));
} catch (error) {
  if (!(error instanceof FieldCurvesError)) throw error;
  console.error(`fieldcurves: ${error.message.replace(/\s*\n\s*/g, ' ')}`);
  // Shells expect 130 of a program that Ctrl-C stopped.
  process.exitCode = error.code === 'ABORTED' ? 130 : error.code === 'INTERNAL' ? 1 : 2;
}
