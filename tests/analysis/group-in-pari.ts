// What PARI/GP says of a curve's group and of its points.
import { defineField } from '../../ts/index.js';
import { curveInPari, inPari, runPari } from './counted-by-pari.js';

/** The parameters and a map of elements into a polynomial basis, which is the only kind that PARI/GP has. */
function inPolynomialBasis({ field, a, b, form }) {
  const target = field.basis === 'normal' ? defineField({ kind: 'binary', degree: field.degree }) : field;
  const convert = (element) => (target === field ? element : field.convert(element, target));
  return { sample: { field: target, a: convert(a), b: convert(b), form }, convert };
}

const TO_WEIERSTRASS = {
  weierstrass: '[u, v]',
  montgomery: '[b * u, b^2 * v]',
  edwards: 'if(u == 0, [u, u], my(w = (a - b) * (1 + v) / (1 - v)); [w, 2 * w / u])',
};

/** Statements that set the curve `E` and the points `P[1]`, `P[2]`, ... */
function setUp(curve, points): string {
  const { sample, convert } = inPolynomialBasis(curve.params);
  const [, write] = inPari(sample.field);
  const list = points.map((P) =>
    P.is0() ? '[0]' : `lifted(${write(convert(P.x))}, ${write(convert(P.y))})`,
  );
  return `${curveInPari(sample)}; lifted = ((u, v) -> ${TO_WEIERSTRASS[sample.form]}); P = [${list}]`;
}

/** For each case, the integers in the value of `expression`, which may use E, P, the size q and the count N. */
export function askPari(cases: readonly { curve; points? }[], expression: string): bigint[][] {
  const lines = cases.map(
    ({ curve, points = [] }) =>
      `${setUp(curve, points)}; q = ${curve.field.ORDER}; N = ellcard(E); print(${expression})`,
  );
  const answers = runPari(lines.join('\n')).map((line) => (line.match(/-?\d+/g) ?? []).map(BigInt));
  if (answers.length !== cases.length) throw new Error('PARI/GP failed on a case');
  return answers;
}
