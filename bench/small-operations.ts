// Operations so small that a call into Wasm would be most of their cost, beside @noble/curves.
import { p256 as noble } from '@noble/curves/nist.js';
import { p256 } from 'fieldcurves/prime';
import { mustAgree, type Race } from './race.js';

/** `draw` makes an input of plain values, `load` turns it into a library's own, and only `run` is timed. */
function smallRace(work, target, { draw, load = (_, input) => input, run, items = 1 }): Race {
  return {
    work: `P-256 ${work}`,
    peer: '@noble/curves',
    target,
    prepare() {
      const sample = draw();
      mustAgree(work, ...[p256, noble].map(({ Point }) => run(Point, load(Point, sample))));
      const [ours, theirs] = [p256, noble].map(({ Point }) => ({
        input: () => load(Point, draw()),
        run: (input) => run(Point, input),
        items,
      }));
      return { ours, theirs };
    },
  };
}

function fieldRace(field, operation): Race {
  const items = 100;
  const values = Array.from({ length: items }, () => p256.Point[field].random());
  const run = (Point, operands) => operands.reduce((total, each) => Point[field][operation](total, each), 1n);
  return smallRace(`${field}.${operation}`, 0.6, { draw: () => values, run, items });
}

export const SMALL_RACES: Race[] = [
  smallRace('sum of ten points, and its x', 3, {
    draw: () => Array.from({ length: 10 }, () => p256.Point.random().toAffine()),
    load: (Point, points) => points.map(Point.fromAffine),
    run: (_, points) => points.reduce((sum, point) => sum.add(point)).x,
  }),
  fieldRace('Fp', 'mul'),
  fieldRace('Fn', 'add'),
];
