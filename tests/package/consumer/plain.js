// No bundler and no import map: a page, or a worker, names the package's files.
import { exercise } from './exercise.js';
import { sect233k1 } from './node_modules/fieldcurves/dist/binary.js';
import { hoshinoP5 } from './node_modules/fieldcurves/dist/extension.js';
import { p256 } from './node_modules/fieldcurves/dist/prime.js';

const report = globalThis.document ? console.log : postMessage;
try {
  report(exercise([p256, hoshinoP5, sect233k1]));
} catch (error) {
  report(`${error.code}: ${error.message}`);
}
