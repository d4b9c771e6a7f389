// Small curves over prime fields, with a BigInt group law of their own. PARI/GP gave the orders.
import { type Curve, defineCurve, defineField } from '../../ts/index.js';
import { invert, mod, power } from './support.js';

type Affine = readonly [bigint, bigint] | undefined;

/** y^2 = x^3 + a2 x^2 + ax + b. With a2 it is a Montgomery curve, and has a = 1 and b = 0. */
export class SmallCurve {
  readonly curve: Curve;

  constructor(
    readonly p: bigint,
    readonly a: bigint,
    readonly b: bigint,
    readonly generator: readonly [bigint, bigint],
    readonly order: bigint,
    readonly cofactor: bigint,
    readonly a2 = 0n,
  ) {
    const [x, y] = generator;
    const shape = a2 === 0n ? { a, b } : ({ a: a2, b: 1n, form: 'montgomery' } as const);
    this.curve = defineCurve({
      field: defineField({ kind: 'prime', p }),
      generator: { x, y },
      order,
      cofactor,
      ...shape,
    });
  }

  add(P: Affine, Q: Affine): Affine {
    if (!P || !Q) return P ?? Q;
    const { p, a, a2 } = this;
    const [[x1, y1], [x2, y2]] = [P, Q];
    if (x1 === x2 && (y1 + y2) % p === 0n) return undefined;
    const slope =
      x1 === x2 ? (3n * x1 * x1 + 2n * a2 * x1 + a) * invert(2n * y1, p) : (y2 - y1) * invert(x2 - x1, p);
    const x = mod(slope * slope - a2 - x1 - x2, p);
    return [x, mod(slope * (x1 - x) - y1, p)];
  }

  multiply(k: bigint, P: Affine = this.generator): Affine {
    let sum: Affine;
    for (const bit of k.toString(2)) sum = this.add(this.add(sum, sum), bit === '1' ? P : undefined);
    return sum;
  }

  /** A point with this x, for p = 3 mod 4. */
  lift(x: bigint): Affine {
    const { p } = this;
    const square = mod(((x + this.a2) * x + this.a) * x + this.b, p);
    const y = power(square, (p + 1n) / 4n, p);
    return (y * y) % p === square ? [x, y] : undefined;
  }

  /** ECDSA's verdict on a reduced digest. */
  verifies(r: bigint, s: bigint, digest: bigint, key: Affine): boolean {
    const n = this.order;
    if (r < 1n || r >= n || s < 1n || s >= n) return false;
    const inverse = invert(s, n);
    const sum = this.add(this.multiply((digest * inverse) % n), this.multiply((r * inverse) % n, key));
    return sum !== undefined && sum[0] % n === r;
  }
}

const P40 = 1099511627791n;

/** Every structure that a cofactor of at most 4 allows. */
export const MEDIUM_CURVES: Record<string, SmallCurve> = {
  'cofactor 1': new SmallCurve(
    P40,
    590210518780n,
    30459559858n,
    [21140491076n, 2238781821n],
    1099511166979n,
    1n,
  ),
  'cofactor 2': new SmallCurve(
    P40,
    1053524174995n,
    738246644765n,
    [229101272753n, 315502039332n],
    549754923463n,
    2n,
  ),
  'cofactor 3': new SmallCurve(
    P40,
    248488349831n,
    174840767619n,
    [104684331140n, 732437578388n],
    366504016961n,
    3n,
  ),
  'cofactor 4, cyclic': new SmallCurve(
    P40,
    1014861870449n,
    355036203657n,
    [520333536403n, 361250715229n],
    274878150221n,
    4n,
  ),
  'cofactor 4, not cyclic': new SmallCurve(
    P40,
    366628779150n,
    726302000470n,
    [297269721065n, 738343699678n],
    274877824783n,
    4n,
  ),
  'Montgomery form': new SmallCurve(P40, 1n, 0n, [823540469254n, 470506423304n], 274878243061n, 4n, 52n),
};

export const TINY_CURVES: Record<string, SmallCurve> = {
  'order 19 over GF(17)': new SmallCurve(17n, 2n, 2n, [5n, 1n], 19n, 1n),
  'order 7 over GF(23)': new SmallCurve(23n, 1n, 1n, [17n, 3n], 7n, 4n),
  'order 5 over GF(97)': new SmallCurve(97n, 2n, 3n, [3n, 6n], 5n, 20n),
};
