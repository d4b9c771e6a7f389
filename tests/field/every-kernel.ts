// Fields that between them run every row of the table of kernels.
import { BINARY_ROWS, EXTENSION_ROWS, PRIME_ROWS } from '../../scripts/build/kernel-table.js';
import { defineField } from '../../ts/index.js';
import { parseInteger } from '../../ts/lab/index.js';
import { binomialFrom, greatestPrime } from '../model/binomials.js';
import { Random, randomField } from '../model/extension-samples.js';
import { firstPrime, power } from './prime/support.js';

function primeFields({ p, bits = 700, reduction, calls }) {
  const modulus = p ? parseInteger(p) : firstPrime(power(bits) - 1001n, -2n);
  const solinas = { kind: 'prime', p: power(448) - power(224) - 1n, reduction: 'solinas' };
  return (calls ?? [reduction]).map((each) =>
    each === 'solinas' && !p ? solinas : { kind: 'prime', p: modulus, reduction: each },
  );
}

/** The longest p whose field gets this row, under omegas that vectors take in each of their ways. */
function extensionFields({ name, bits, degree, offset, omega }) {
  const kind = 'extension';
  if (offset) return [{ kind, p: power(bits) - BigInt(offset), degree, omega: BigInt(omega) }];
  if (!degree) return [{ kind, ...randomField(new Random(bits), Math.min(bits - 1, 200), 3, 'trinomial') }];
  for (let length = bits; ; length--) {
    const p = greatestPrime(length, degree);
    const fields = [2n, 40n, p / 2n].map((start) => ({ kind, ...binomialFrom(p, degree, start, 1n) }));
    if (fields.some((field) => defineField(field).kernel.name === name)) return fields;
  }
}

function binaryFields({ exponents, degree }) {
  if (exponents) return [{ kind: 'binary', degree: exponents[0], exponents }];
  const standard = [degree, degree - 1, degree - 7].map(
    (m) => defineField({ kind: 'binary', degree: m }).definition,
  );
  const reversed = standard[0].exponents.map((exponent) => degree - exponent).reverse();
  return [...standard, { kind: 'binary', degree, exponents: reversed }];
}

/** For each row, its name and a function that makes its fields. */
export const EVERY_KERNEL = [
  ...PRIME_ROWS.map((row) => [`prime ${row.name}`, () => primeFields(row)]),
  ...EXTENSION_ROWS.map((row) => [`extension ${row.name}`, () => extensionFields(row)]),
  ...BINARY_ROWS.map((row) => [`binary ${row.exponents ?? row.degree}`, () => binaryFields(row)]),
].map(([name, definitions]) => ({ name, fields: () => definitions().map((each) => defineField(each)) }));
