import { checkChoice, checkInteger } from '../runtime/checks.js';
import { type Core, Resident } from '../runtime/core.js';
import { runningTallies } from '../runtime/counters.js';
import { FieldCurvesError } from '../runtime/errors.js';
import type { Address, Instance } from '../runtime/instance.js';

/** In the order of `field_choice` in wasm-src/field/field.h. */
export const FIELD_OPERATIONS = ['mul', 'sqr', 'inv', 'pseudoInv'] as const;
export type FieldOperation = (typeof FIELD_OPERATIONS)[number];

export interface FieldAlgorithmOptions {
  readonly algorithm?: string;
  /** How many times `karatsuba` halves the operands. */
  readonly depth?: number;
}

export interface FieldAlgorithm {
  readonly operation: FieldOperation;
  readonly name: string;
  readonly index: number;
  readonly constantTime: boolean;
  readonly fits: boolean;
  /** Whether variable-time code uses it, and whether code that handles secrets does. */
  readonly isFastest: boolean;
  readonly isSecret: boolean;
}

/** wasm-src/wasm/field.c */
interface DescriptorExports {
  field_words(field: Address): number;
  field_view(field: Address, secret: boolean, counting: boolean): Address;
  field_algorithm(field: Address, index: number, facts: Address): Address;
  field_with(field: Address, index: number, parameter: number): Address;
}

const MOST_HALVINGS = 5;

/** The view of a field that a call should use. */
export function fieldView(wasm: Instance, field: Address, secret: boolean): Address {
  return wasm.exports<DescriptorExports>().field_view(field, secret, runningTallies().length > 0);
}

/** A field in the core, with one choice of algorithms. */
export class Descriptor {
  private knownWords = 0;
  private knownAlgorithms: readonly FieldAlgorithm[] | undefined;
  private readonly variants = new Map<string, Descriptor>();

  constructor(
    readonly core: Core,
    readonly resident: Resident,
  ) {}

  /** The size of an element in the kernel's own representation. */
  get words(): number {
    this.knownWords ||= this.core.call([this.resident], (wasm, [field]) =>
      wasm.exports<DescriptorExports>().field_words(field),
    );
    return this.knownWords;
  }

  /** The family's registry, with the entries that do not fit this field. */
  get algorithms(): readonly FieldAlgorithm[] {
    this.knownAlgorithms ??= this.core.call([this.resident], (wasm, [field]) => {
      const found: FieldAlgorithm[] = [];
      const facts = wasm.take(20);
      for (let index = 0; ; index++) {
        const name = wasm.exports<DescriptorExports>().field_algorithm(field, index, facts);
        if (name === 0) return found;
        const [operation, ...flags] = wasm.getWords(facts, 5);
        const [constantTime, fits, isFastest, isSecret] = flags.map(Boolean);
        const entry = { index, constantTime, fits, isFastest, isSecret };
        found.push({ operation: FIELD_OPERATIONS[operation], name: wasm.getString(name), ...entry });
      }
    });
    return this.knownAlgorithms;
  }

  offered(operation: FieldOperation): FieldAlgorithm[] {
    return this.algorithms.filter((entry) => entry.operation === operation && entry.fits);
  }

  /** The same field with another algorithm for one operation. Elements keep their representation. */
  with(operation: FieldOperation, { algorithm, depth }: FieldAlgorithmOptions): Descriptor {
    if (depth !== undefined) {
      checkInteger('depth', depth, 1, MOST_HALVINGS);
      if (algorithm !== 'karatsuba') {
        throw new FieldCurvesError('UNKNOWN_OPTION', "depth is an option of the algorithm 'karatsuba' only");
      }
    }
    if (algorithm === undefined) return this;
    const { index } = this.find(operation, algorithm);
    const key = `${index} ${depth}`;
    let variant = this.variants.get(key);
    if (!variant) {
      const build = (wasm: Instance, [field]: readonly Address[]): Address =>
        wasm.exports<DescriptorExports>().field_with(field, index, depth ?? 0);
      variant = new Descriptor(this.core, new Resident([this.resident], build));
      this.variants.set(key, variant);
    }
    return variant;
  }

  find(operation: FieldOperation, name: string): FieldAlgorithm {
    const offered = this.offered(operation);
    const names = offered.map((entry) => entry.name);
    const isKnown = this.algorithms.some((entry) => entry.operation === operation && entry.name === name);
    if (names.length === 0 || (isKnown && !names.includes(name))) {
      const choices = names.length > 0 ? `the choices are ${names.join(', ')}` : 'it has none';
      throw new FieldCurvesError(
        'UNSUPPORTED',
        `this field has no ${operation} algorithm '${name}'; ${choices}`,
      );
    }
    return offered[names.indexOf(checkChoice(`${operation} algorithm`, name, names))];
  }
}
