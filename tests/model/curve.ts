// The chord-and-tangent law over a BigInt field model. It shares no code with the library.
import { NormalBasisModel, PolynomialBasisModel } from './binary-field.js';
import { ExtensionFieldModel } from './extension-field.js';
import { PrimeFieldModel } from './prime-field.js';

export function fieldModel(definition) {
  if (definition.kind === 'prime') return new PrimeFieldModel(definition.p);
  if (definition.kind === 'extension') return new ExtensionFieldModel(definition);
  if (definition.basis === 'normal') return new NormalBasisModel(definition.degree, definition.type);
  return new PolynomialBasisModel(definition.exponents);
}

/** Every element of a tiny field. */
export function allElements({ kind, p = 2n, degree = 1 }) {
  return Array.from({ length: Number(p) ** degree }, (_, n) =>
    kind === 'extension'
      ? Array.from({ length: degree }, (_, i) => (BigInt(n) / p ** BigInt(i)) % p)
      : BigInt(n),
  );
}

/** c y^2 + a1 xy = x^3 + a2 x^2 + a4 x + a6. Points are { x, y }, and infinity is null. */
export class CurveModel {
  constructor({ field, a, b, form }) {
    const F = fieldModel(field.definition);
    const { ZERO, ONE } = F;
    this.F = F;
    this.definition = field.definition;
    if (field.kind === 'binary') Object.assign(this, { c: ONE, a1: ONE, a2: a, a4: ZERO, a6: b });
    else if (form === 'montgomery') Object.assign(this, { c: b, a1: ZERO, a2: a, a4: ONE, a6: ZERO });
    else Object.assign(this, { c: ONE, a1: ZERO, a2: ZERO, a4: a, a6: b });
  }

  #sum(...terms) {
    return terms.reduce((total, term) => this.F.add(total, term));
  }

  contains({ x, y }) {
    const { F } = this;
    const left = F.mul(y, F.add(F.mul(this.c, y), F.mul(this.a1, x)));
    return F.eql(left, F.add(F.mul(F.add(F.mul(F.add(x, this.a2), x), this.a4), x), this.a6));
  }

  /** The finite points of a tiny curve. */
  points() {
    const elements = allElements(this.definition);
    return elements.flatMap((x) => elements.map((y) => ({ x, y })).filter((point) => this.contains(point)));
  }

  negate(p) {
    return p && { x: p.x, y: this.F.neg(this.F.add(p.y, this.F.mul(this.a1, p.x))) };
  }

  add(p, q) {
    const { F } = this;
    if (!p || !q) return p ?? q;
    let [rise, run] = [F.sub(q.y, p.y), F.sub(q.x, p.x)];
    if (F.eql(p.x, q.x)) {
      if (F.eql(q.y, this.negate(p).y)) return null;
      const [xx, a2x, cy] = [F.mul(p.x, p.x), F.mul(this.a2, p.x), F.mul(this.c, p.y)];
      rise = F.sub(this.#sum(xx, xx, xx, a2x, a2x, this.a4), F.mul(this.a1, p.y));
      run = this.#sum(cy, cy, F.mul(this.a1, p.x));
    }
    const slope = F.mul(rise, F.inv(run));
    const x = F.sub(F.mul(slope, F.add(F.mul(this.c, slope), this.a1)), this.#sum(this.a2, p.x, q.x));
    return this.negate({ x, y: F.add(p.y, F.mul(slope, F.sub(x, p.x))) });
  }

  multiply(p, k) {
    if (k < 0n) return this.multiply(this.negate(p), -k);
    if (k === 0n) return null;
    const half = this.multiply(p, k / 2n);
    return this.add(this.add(half, half), k % 2n === 1n ? p : null);
  }
}

/** a x^2 + y^2 = 1 + d x^2 y^2. The neutral element (0, 1) is null, as infinity is on the other curves. */
export class EdwardsModel extends CurveModel {
  constructor(params) {
    super(params);
    Object.assign(this, { a: params.a, d: params.d });
  }

  contains({ x, y }) {
    const { F } = this;
    const [xx, yy] = [F.mul(x, x), F.mul(y, y)];
    return F.eql(F.add(F.mul(this.a, xx), yy), F.add(F.ONE, F.mul(this.d, F.mul(xx, yy))));
  }

  points() {
    return super.points().filter((point) => !this.F.eql(point.y, this.F.ONE));
  }

  negate(p) {
    return p && { x: this.F.neg(p.x), y: p.y };
  }

  add(p, q) {
    const { F } = this;
    if (!p || !q) return p ?? q;
    const [xx, yy] = [F.mul(p.x, q.x), F.mul(p.y, q.y)];
    const k = F.mul(this.d, F.mul(xx, yy));
    const x = F.mul(F.add(F.mul(p.x, q.y), F.mul(p.y, q.x)), F.inv(F.add(F.ONE, k)));
    const y = F.mul(F.sub(yy, F.mul(this.a, xx)), F.inv(F.sub(F.ONE, k)));
    return F.eql(x, F.ZERO) && F.eql(y, F.ONE) ? null : { x, y };
  }
}

/** The model for a curve's parameters, in any form. */
export function curveModel(params) {
  return params.form === 'edwards' ? new EdwardsModel(params) : new CurveModel(params);
}

/** A library point in the model's form. */
export function plain(point) {
  return point.is0() ? null : point.toAffine();
}

/** A model point as a library point. */
export function lifted(curve, point) {
  return point ? curve.Point.fromAffine(point) : curve.Point.ZERO;
}
