// The extreme moduli of each prime row of the kernel table. They are odd, but need not be prime: no bound rests on that.
import { PRIME_ROWS, type PrimeRow } from '../../../scripts/build/kernel-table.js';
import { indices } from '../contract/layout.js';
import type { Core, PrimeDefinition } from '../core.js';
import { power } from '../domain/form.js';
import { type Job, kernelFor } from './job.js';

type Reduction = PrimeDefinition['reduction'];

/** The longest p of each size. Only Montgomery's reduction has the sizes in between. */
function sizesFor(reduction: PrimeRow['reduction']): number[] {
  const rows = PRIME_ROWS.filter(({ width }) => !width || reduction === 'montgomery');
  return [...new Set(rows.flatMap(({ bits }) => bits ?? []))].sort((a, b) => a - b);
}

/** The shortest and the longest p of each range that is tried. Limbs of 28 bits have the least room at 1,172 bits. */
function lengthsOf({ bits, reduction }: PrimeRow, isFull: boolean): [number, number][] {
  const sizes = sizesFor(reduction);
  // A limb has 29 bits in the smallest kernels.
  const belowTuned = sizes[0] - 29;
  if (bits) return [[(sizes[sizes.indexOf(bits) - 1] ?? belowTuned) + 1, bits]];
  const short: [number, number][] = [
    [2, belowTuned - 29],
    [belowTuned - 28, belowTuned],
  ];
  const aboveTuned = sizes[sizes.length - 1] + 1;
  return isFull ? [...short, [aboveTuned, 1172]] : [...short, [aboveTuned, aboveTuned + 27]];
}

/** Lists of moduli, each with the most extreme first. Of each list, the first that the kernel takes is proved. */
function candidates(reduction: Reduction, shortest: number, longest: number): bigint[][] {
  const [least, greatest] = [power(shortest - 1), power(longest)];
  if (reduction === 'pseudo-mersenne') {
    // The greatest c of each sign. Set-up judges c by its length and that of its square.
    const cs = indices(40).flatMap((i) => [power(40 - i) - 1n, ((power(40 - i) * 181n) >> 8n) | 1n]);
    const below = (limit: bigint): bigint[] => cs.filter((c) => c * c <= limit);
    return [below(greatest).map((c) => greatest - c), below(least).map((c) => least + c)];
  }
  if (reduction === 'solinas') {
    // The greatest weight, on the highest term that set-up allows, in units of 32 bits or else of 16.
    const heavy = (sign: bigint): bigint[] =>
      [32, 16].flatMap((unit) => {
        const degree = Math.floor((sign > 0n ? longest - 1 : longest) / unit);
        const terms = indices(Math.max(0, degree - 1)).map((i) => 15n * power(unit * (degree - 1 - i)));
        return terms.map((term) => power(unit * degree) + sign * (term + 1n));
      });
    return [heavy(-1n), heavy(1n)];
  }
  // The greatest has limbs of all ones. The last is almost as great, but has no pattern that makes -1/p short.
  return [
    [greatest - 1n],
    [least + 1n],
    ...(reduction === 'montgomery' ? [[(greatest - (greatest >> 20n) / 3n) | 1n]] : []),
  ];
}

/** Reads a sum of powers of two, as the table writes it. */
function modulusOf(sum: string): bigint {
  const terms = [...`+ ${sum}`.matchAll(/([+-]) (2\^)?(\d+)/g)];
  return terms.reduce(
    (p, [, sign, isPower, n]) => p + BigInt(`${sign}1`) * (isPower ? power(Number(n)) : BigInt(n)),
    0n,
  );
}

/** The reductions of a row, each with the name that `F.kernel` shows. */
function variantsOf(row: PrimeRow): { reduction: Reduction; kernel: string }[] {
  if (row.reduction) return [{ reduction: row.reduction, kernel: row.name }];
  // A tuned kernel takes Solinas's form only next to a power of 2^32, and one size has none.
  const [[shortest, longest]] = lengthsOf(row, false);
  const hasWholeWords = !row.bits || 32 * Math.floor(longest / 32) + 1 >= shortest;
  const reductions = (row.calls ?? []).filter((reduction) => reduction !== 'solinas' || hasWholeWords);
  return reductions.map((reduction) => ({ reduction, kernel: `${reduction}-${row.name}` }));
}

export const PRIME_KERNELS = PRIME_ROWS.flatMap(variantsOf).map(({ kernel }) => kernel);

function fieldsOf(core: Core, row: PrimeRow, isFull: boolean): PrimeDefinition[] {
  if (row.p && row.reduction) return [{ p: modulusOf(row.p), reduction: row.reduction }];
  return variantsOf(row).flatMap(({ reduction, kernel }) => {
    const isTaken = (p: bigint): boolean => p > 2n && kernelFor(core, { p, reduction }) === kernel;
    const lists = lengthsOf(row, isFull).flatMap((lengths) => candidates(reduction, ...lengths));
    const found = lists.map((list) => list.find(isTaken));
    // Solinas's form may exist on only one side of a power of two, and the shortest moduli have none.
    if (reduction !== 'solinas' && found.includes(undefined))
      throw new Error(`${kernel} takes no modulus of some kind`);
    return found.flatMap((p) => (p ? { p, reduction } : []));
  });
}

export function primeRowJobs(isFull: boolean): Job[] {
  return PRIME_ROWS.map((row) => ({
    name: `prime row ${row.name}`,
    reach: 'extreme',
    fields: (core) => fieldsOf(core, row, isFull),
  }));
}
