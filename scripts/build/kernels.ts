// Turns the table of kernels into C: a few definitions and a template for each row, and the lists for the registries.
import {
  BINARY_ROWS,
  type BinaryRow,
  EXTENSION_ROWS,
  type ExtensionRow,
  PRIME_ROWS,
  type PrimeRow,
} from './kernel-table.js';
import { BuildError } from './process.js';

const FOLDER = 'build/generated';
const HEADING = '// Written by build.sh, from scripts/build/kernel-table.ts.';

type Definitions = Readonly<Record<string, string | number | undefined>>;

function identifier(name: string): string {
  return name.replaceAll('-', '_');
}

function instantiation(definitions: Definitions, templates: readonly string[]): string {
  const given = Object.entries(definitions).filter(([, value]) => value !== undefined);
  const lines = [
    HEADING,
    ...given.map(([name, value]) => `#define ${name} ${value}`),
    ...templates.map((template) => `#include "${template}"`),
  ];
  return `${lines.join('\n')}\n`;
}

/** Reads p = 2^k - c, and gives k and the terms of c as C initialisers, lowest first. */
function readModulus(p: string): { bits: number; terms: string } {
  const match = /^2\^(\d+)((?: [+-] (?:2\^)?\d+)+)$/.exec(p);
  if (!match) throw new BuildError(`the kernel table has the modulus ${p}; write it like 2^192 - 2^64 - 1`);
  const terms = [...match[2].matchAll(/([+-]) (2\^)?(\d+)/g)].map(([, sign, isPower, number]) => {
    const [factor, exponent] = isPower ? [1, number] : [number, 0];
    return `{${sign === '+' ? '-' : ''}${factor}, ${exponent}}`;
  });
  return { bits: Number(match[1]), terms: terms.reverse().join(', ') };
}

const primeKernel = ({ name }: PrimeRow): string => `prime_kernel_${identifier(name)}`;
const primeFormulas = ({ name }: PrimeRow): string => `${identifier(name)}_formulas`;

function primeFile(row: PrimeRow): [string, string] {
  const modulus = row.p === undefined ? undefined : readModulus(row.p);
  const definitions = {
    KERNEL: primeKernel(row),
    KERNEL_NAME: `"${row.name}"`,
    KERNEL_BITS: modulus?.bits ?? row.bits,
    KERNEL_LIMB_BITS: row.width,
    KERNEL_ROLLED: row.rolled ? 1 : undefined,
    KERNEL_TERMS: modulus?.terms,
    KERNEL_REDUCTION: row.reduction && `REDUCTION_${identifier(row.reduction).toUpperCase()}`,
    KERNEL_VARIANTS: row.calls?.map((name) => `${identifier(name).toUpperCase()}_VARIANT`).join(', '),
    KERNEL_FORMULAS: row.formulas && primeFormulas(row),
    FORMULAS_FOR_ANY_A: row.formulas === 'any-a' ? 1 : undefined,
  };
  const direct = row.formulas === 'edwards' ? 'point/direct/edwards_template.h' : 'point/direct/template.h';
  const templates = ['field/prime/template/kernel.h', ...(row.formulas ? [direct] : [])];
  return [`${FOLDER}/kernels/prime/${row.name}.c`, instantiation(definitions, templates)];
}

const binaryName = ({ exponents, degree }: BinaryRow): string =>
  exponents ? `gf2-${exponents[0]}-${exponents[1]}` : `sparse-${degree}`;
const binaryKernel = (row: BinaryRow): string => `binary_kernel_${identifier(binaryName(row))}`;

function binaryFile(row: BinaryRow): [string, string] {
  const { exponents, degree } = row;
  if (exponents && 4 * exponents[1] > 3 * exponents[0]) {
    throw new BuildError(`the kernel table has the exponents ${exponents}, whose second is too large`);
  }
  const definitions = {
    KERNEL: binaryKernel(row),
    KERNEL_NAME: `"${binaryName(row)}"`,
    KERNEL_DEGREE: exponents?.[0] ?? degree,
    KERNEL_EXPONENTS: exponents?.join(', '),
  };
  const text = instantiation(definitions, ['field/binary/template/kernel.h']);
  return [`${FOLDER}/kernels/binary/${binaryName(row)}.c`, text];
}

const extensionKernel = (name: string): string => `extension_kernel_${identifier(name)}`;
const extensionFormulas = ({ name }: ExtensionRow): string => `${identifier(name)}_formulas`;

function extensionFiles(row: ExtensionRow): [string, string][] {
  const definitions = {
    KERNEL: extensionKernel(row.name),
    KERNEL_NAME: `"${row.name}"`,
    KERNEL_BITS: row.bits,
    KERNEL_DEGREE: row.degree,
    KERNEL_OFFSET: row.offset,
    KERNEL_OMEGA: Number(row.omega) < 0 ? `(${row.omega})` : row.omega,
    KERNEL_LIMBS: row.limbs,
    KERNEL_WIDTH: row.width,
    KERNEL_REST: row.rest && extensionKernel(row.rest),
  };
  const form = `field/extension/coefficient/${row.form}.h`;
  const hasVectors = row.degree !== undefined && row.offset === undefined;
  const vectors = hasVectors ? [`field/extension/template/${row.form}_vector.h`] : [];
  const path = `${FOLDER}/kernels/extension/${row.name}`;
  const kernel = instantiation(definitions, [form, ...vectors, 'field/extension/template/kernel.h']);
  if (!row.formulas) return [[`${path}.c`, kernel]];
  const direct = { ...definitions, KERNEL_FORM: `"${form}"`, KERNEL_FORMULAS: extensionFormulas(row) };
  return [
    [`${path}.c`, kernel],
    [`${path}-formulas.c`, instantiation(direct, [`point/direct/extension_${row.formulas}.h`])],
  ];
}

function listed(names: readonly string[]): string {
  return names.map((name) => `X(${name})`).join(' ');
}

function primeLists(rows: readonly PrimeRow[]): { kernels: string; formulas: string } {
  return {
    kernels: listed(rows.map(primeKernel)),
    formulas: listed(rows.filter((row) => row.formulas).map(primeFormulas)),
  };
}

/** Compiler flags for the registries of a module with two prime kernels: one for points, and one for scalars. */
export function onlyPrimeKernels(ofField: string, ofOrder: string): string[] {
  const [field, order] = [ofField, ofOrder].map((name) => {
    const row = PRIME_ROWS.find((each) => each.name === name);
    if (!row) throw new BuildError(`the kernel table has no prime row '${name}'`);
    return row;
  });
  const { kernels, formulas } = primeLists([field]);
  const forScalars = listed([`${primeKernel(order)}_for_scalars`]);
  return [`-DPRIME_KERNELS(X)=${kernels} ${forScalars}`, `-DPRIME_FORMULAS(X)=${formulas}`];
}

/** Compiler flags for the registries of a module whose extension fields all run on the looped kernels. */
export function fewExtensionKernels(): string[] {
  const rows = EXTENSION_ROWS.filter((row) => row.degree === undefined);
  return [
    `-DEXTENSION_KERNELS(X)=${listed(rows.map(({ name }) => extensionKernel(name)))}`,
    '-DDIRECT_FORMULAS(X)=',
  ];
}

/**
 * The text of kernels.h. Each list is a macro that applies X to every name. Every module gets Montgomery kernels, since
 * scalars are residues modulo a prime on a curve of any family.
 */
function listsHeader(): string {
  const all = primeLists(PRIME_ROWS);
  const forOrders = primeLists(PRIME_ROWS.filter((row) => !row.p && row.reduction === 'montgomery'));
  return `${HEADING}
#if defined(PRIME_KERNELS)
#elif defined(FC_WITH_PRIME)
#define WITH_EVERY_PRIME_KERNEL
#define PRIME_KERNELS(X) ${all.kernels}
#define PRIME_FORMULAS(X) ${all.formulas}
#else
#define PRIME_KERNELS(X) ${forOrders.kernels}
#define PRIME_FORMULAS(X)
#endif

#ifndef EXTENSION_KERNELS
#define EXTENSION_KERNELS(X) ${listed(EXTENSION_ROWS.map(({ name }) => extensionKernel(name)))}
#endif
#define BINARY_KERNELS(X) ${listed(BINARY_ROWS.map(binaryKernel))}

#if defined(DIRECT_FORMULAS)
#elif defined(FC_WITH_EXTENSION)
#define DIRECT_FORMULAS(X) PRIME_FORMULAS(X) ${listed(EXTENSION_ROWS.filter((row) => row.formulas).map(extensionFormulas))}
#else
#define DIRECT_FORMULAS(X) PRIME_FORMULAS(X)
#endif
`;
}

/** The text of every generated file, by its path. */
export function kernelFiles(): Map<string, string> {
  return new Map([
    [`${FOLDER}/kernels.h`, listsHeader()],
    ...PRIME_ROWS.map(primeFile),
    ...EXTENSION_ROWS.flatMap(extensionFiles),
    ...BINARY_ROWS.map(binaryFile),
  ]);
}
