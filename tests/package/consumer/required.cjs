const { getCurve } = require('fieldcurves');
const { sect233k1 } = require('fieldcurves/binary');
const { hoshinoP5 } = require('fieldcurves/extension');
const { p256 } = require('fieldcurves/prime');
const { exercise } = require('./exercise.js');

for (const entry of ['analysis', 'keys', 'lab', 'pool']) require(`fieldcurves/${entry}`);
import('fieldcurves/prime').then((imported) => {
  if (imported.p256 !== p256 || getCurve('P-256') !== p256) throw new Error('two copies of a curve');
  console.log(exercise([p256, hoshinoP5, sect233k1]));
});
