import {
  type CoordinatesDefinition,
  type OwnCoordinates,
  type OwnRecoding,
  ownJobMakers,
} from '../../method/own.js';
import { checkOptions, wrongType } from '../../runtime/checks.js';
import { checkOwnName, parseSystem } from '../formulas/system.js';
import { ownJob } from './job.js';
import { recoders, systems } from './methods.js';

export interface RecodingDefinition {
  readonly name: string;
  /** The digits of a positive k in radix 2, the lowest first. Each is zero or odd, and may be negative. */
  readonly digits: (k: bigint) => ArrayLike<number | bigint>;
}

class DefinedCoordinates implements OwnCoordinates {
  readonly kind = 'coordinates';
  constructor(
    readonly name: string,
    readonly definition: CoordinatesDefinition,
  ) {}
}

class DefinedRecoding implements OwnRecoding {
  readonly kind = 'recoding';
  constructor(readonly name: string) {}
}

/**
 * A coordinate system from the text of its formulas. A malformed text is refused here, with its line and column. The
 * formulas are checked against the affine law when they are first used on each curve. They then run in WebAssembly,
 * with every variable-time algorithm, and never meet a secret.
 */
export function defineCoordinates(definition: CoordinatesDefinition): OwnCoordinates {
  const system = parseSystem(definition);
  const coordinates = Object.freeze(new DefinedCoordinates(system.name, system.definition));
  systems.set(coordinates, system);
  ownJobMakers.set(coordinates, ownJob);
  return coordinates;
}

/**
 * An algorithm from a function that recodes a public scalar. The function runs outside any timing. The core builds the
 * odd multiples that the digits name, and walks them. Digits that do not add up to the scalar are refused.
 */
export function defineRecoding(definition: RecodingDefinition): OwnRecoding {
  if (definition === undefined) throw wrongType('the definition', 'an object', definition);
  const { name, digits } = checkOptions('defineRecoding', definition, ['name', 'digits']);
  const recoding = Object.freeze(new DefinedRecoding(checkOwnName(name)));
  if (typeof digits !== 'function') throw wrongType('digits', 'a function', digits);
  recoders.set(recoding, digits);
  ownJobMakers.set(recoding, ownJob);
  return recoding;
}
