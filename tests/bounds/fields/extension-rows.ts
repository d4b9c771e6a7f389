// The extreme fields of each extension row of the kernel table.
import { EXTENSION_ROWS, type ExtensionRow } from '../../../scripts/build/kernel-table.js';
import { isPrime, powMod } from '../../../ts/field/primality.js';
import { bitLength, mod } from '../../../ts/runtime/integers.js';
import { indices, times } from '../contract/layout.js';
import type { Core, Definition } from '../core.js';
import { power } from '../domain/form.js';
import { binomial, type Chosen, type Job, kernelFor } from './job.js';

/** `word-looped` takes every field that `limbs1-looped` could, so that row only completes the tuned ones. */
export const CHOSEN_EXTENSION_ROWS = EXTENSION_ROWS.filter(({ name }) => name !== 'limbs1-looped');

const MERSENNE_BITS = [61, 89, 107, 127];

/** In degree 2 its top limb is always 0 and straddles the last word of the canonical form, which the prover cannot follow. */
const UNPROVED_PRIME = power(61) + 15n;

const primeFactors = (n: number): bigint[] =>
  indices(n + 1)
    .map(BigInt)
    .filter((d) => isPrime(d) && BigInt(n) % d === 0n);

/** From `start` in the given direction, the first prime over which a binomial of this degree can be irreducible. */
function primeFrom(start: bigint, direction: bigint, degree: number): bigint | undefined {
  const step = primeFactors(2 * degree).reduce((all, d) => all * d, degree % 4 === 0 ? 2n : 1n);
  let p = start + direction * mod(direction * (1n - start), step);
  while (p > 1n && !isPrime(p)) p += direction * step;
  return p > 1n ? p : undefined;
}

/** From `start` in the given direction, the first omega for which x^degree - omega is irreducible. */
function binomialFrom(p: bigint, degree: number, start: bigint, direction: bigint): Definition {
  const isPower = (omega: bigint) =>
    primeFactors(degree).some((d) => powMod(mod(omega, p), (p - 1n) / d, p) <= 1n);
  let omega = start;
  while (isPower(omega)) omega += direction;
  return binomial(p, degree, omega);
}

/** The magnitudes of omega at which products change their path: the greatest that vectors, and that sums, take as an integer. */
function limitsOfOmega(core: Core, p: bigint, degree: number): { ofVectors: bigint; ofSums: bigint } {
  const field = core.create(binomialFrom(p, degree, 2n, 1n));
  const ofSums = BigInt(Math.floor((core.call('sum_capacity', field) - 2) / (degree - 1)));
  let [taken, refused] = [1n, ofSums + 1n];
  for (let omega = taken + 1n; omega < refused; omega = (taken + refused + 1n) / 2n) {
    const isTaken = core.call('vectors_scale_by_omega', core.create(binomialFrom(p, degree, omega, 1n)));
    if (isTaken) taken = omega;
    else refused = omega;
  }
  return { ofVectors: taken, ofSums };
}

/** A p of the same length whose lower limbs are nearly as great in magnitude as centred limbs can be. */
function densePrime(core: Core, p: bigint, degree: number): bigint {
  const width = core.call('plane_bits', core.create(binomialFrom(p, degree, 2n, 1n)));
  const bits = bitLength(p);
  const halves = indices(width ? Math.floor((bits - 2) / width) : 0).map((limb) =>
    power(width * (limb + 1) - 1),
  );
  return halves.length > 0
    ? (primeFrom(
        halves.reduce((rest, half) => rest - half, power(bits)),
        1n,
        degree,
      ) ?? p)
    : p;
}

/** The first has the greatest omega that vectors take. The others reach the other paths of a product. */
function extremeBinomials(core: Core, p: bigint, degree: number, isFull: boolean): Chosen[] {
  const { ofVectors, ofSums } = limitsOfOmega(core, p, degree);
  const first = binomialFrom(p, degree, ofVectors, -1n);
  const others = [
    binomialFrom(densePrime(core, p, degree), degree, -ofVectors, 1n),
    binomialFrom(p, degree, ofSums, -1n),
  ];
  const large = binomialFrom(p, degree, p / 2n, -1n);
  if (isFull) {
    const small = [
      binomialFrom(p, degree, 2n, 1n),
      binomialFrom(p, degree, -1n, -1n),
      binomialFrom(p, degree, -ofSums, 1n),
    ];
    return [first, ...others, large, ...small];
  }
  // A large omega may have a kernel of its own.
  const ownKernel = kernelFor(core, large) === kernelFor(core, first) ? [] : [large];
  return [first, ...ownKernel, ...others.map((other): Chosen => ({ ...other, reach: 'products' }))];
}

/** What decides the code that the greatest p of this length runs, or undefined if no row is tuned for it. */
function routeOf(core: Core, bits: number, degree: number): string | undefined {
  const p = primeFrom(power(bits) - 1n, -1n, degree);
  const field = p ? core.create(binomialFrom(p, degree, 5n, 1n)) : 0;
  const row = field === 0 ? undefined : EXTENSION_ROWS.find(({ name }) => name === core.kernelName(field));
  if (!row?.degree) return undefined;
  const traits = row.form === 'planes' ? ['needs_settling', 'has_long_top'] : [];
  return [row.name, ...traits.map((name) => core.call(name, field))].join();
}

/** The greatest length of p on each route that a degree has, found by halving. */
function endsOfRoutes(core: Core, degree: number): number[] {
  const between = (low: number, lowRoute: string | undefined, high: number, highRoute?: string): number[] => {
    if (lowRoute === highRoute) return [];
    if (high === low + 1) return [low];
    const middle = (low + high) >> 1;
    const route = routeOf(core, middle, degree);
    return [...between(low, lowRoute, middle, route), ...between(middle, route, high, highRoute)];
  };
  // Every p below 2^14 has the same route.
  const longest = Math.max(...EXTENSION_ROWS.filter((row) => row.degree === degree).map(({ bits }) => bits));
  return between(14, routeOf(core, 14, degree), longest + 1);
}

function fieldsOfDegree(core: Core, degree: number, isFull: boolean): Chosen[] {
  const ends = endsOfRoutes(core, degree);
  const greatest = ends.map((bits) => primeFrom(power(bits) - 1n, -1n, degree));
  const least = [1, ...ends.slice(0, -1)].map((bits) => primeFrom(power(bits), 1n, degree) as bigint);
  // A Mersenne prime has a reduction of its own.
  const mersenne = MERSENNE_BITS.filter((bits) => bits <= Math.max(...ends)).map((bits) => power(bits) - 1n);
  return [
    ...greatest.flatMap((p) => (p ? extremeBinomials(core, p, degree, isFull) : [])),
    // A short p strains the estimates of quotients and not the sums, so one omega tells most.
    ...least
      .flatMap((p) => extremeBinomials(core, p, degree, isFull).slice(0, isFull ? undefined : 1))
      .map((field) =>
        field.p === UNPROVED_PRIME && degree === 2 ? { ...field, without: 'to_canonical' } : field,
      ),
    ...mersenne
      .filter((p) => degree <= 3 && primeFrom(p, 1n, degree) === p)
      .map((p) => binomialFrom(p, degree, 5n, 1n)),
  ];
}

/** An irreducible x^degree - x^(degree-1) - ... - x - c, which no tuned kernel takes. */
function denseModulus(core: Core, p: bigint, degree: number): Definition {
  for (let c = 1n; ; c++) {
    const definition = { p, modulus: [-c, ...times(degree - 1, -1n)] };
    if (kernelFor(core, definition)) return definition;
  }
}

/** A looped row at its greatest p. Its greatest degree, 32, is out of reach for the longest coefficients. */
function fieldsOfLoopedRow(core: Core, row: ExtensionRow, isFull: boolean): Chosen[] {
  const degree = row.form === 'montgomery' ? 2 : 3;
  let dense: Definition | undefined;
  for (let bits = row.bits; !dense || kernelFor(core, dense) !== row.name; bits--) {
    dense = denseModulus(core, primeFrom(power(bits) - 1n, -1n, 2) as bigint, degree);
  }
  if (!isFull || row.form === 'montgomery') return [dense];
  const most = 32;
  const p = primeFrom(power(bitLength(dense.p)) - 1n, -1n, most) as bigint;
  return [dense, ...extremeBinomials(core, p, most, false)];
}

export function extensionRowJobs(isFull: boolean): Job[] {
  const degrees = [...new Set(EXTENSION_ROWS.flatMap(({ degree }) => degree ?? []))].sort((a, b) => b - a);
  const job = (name: string, fields: Job['fields']): Job => ({
    name: `extension ${name}`,
    reach: 'extreme',
    fields,
  });
  return [
    ...degrees.map((degree) =>
      job(`rows of degree ${degree}`, (core) => fieldsOfDegree(core, degree, isFull)),
    ),
    ...CHOSEN_EXTENSION_ROWS.flatMap((row) => {
      const { name, degree, bits, offset, omega = 0 } = row;
      if (!degree) return job(`row ${name}`, (core) => fieldsOfLoopedRow(core, row, isFull));
      return offset
        ? job(`row ${name}`, () => [binomial(power(bits) - BigInt(offset), degree, BigInt(omega))])
        : [];
    }),
  ];
}
