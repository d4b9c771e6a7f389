// Lays a system's programs out in Wasm memory, with their constants and their work space.
import type { Field } from '../../field/field.js';
import {
  FORMULA_ADD,
  FORMULA_ADD_LAZY,
  FORMULA_COMBINE,
  FORMULA_COPY,
  FORMULA_END,
  FORMULA_INSTRUCTION_LAYOUT,
  FORMULA_INV,
  FORMULA_MUL,
  FORMULA_MUL_CONST,
  FORMULA_MUL_SUB,
  FORMULA_REQUIRE_NONZERO,
  FORMULA_SQR,
  FORMULA_STOP_COUNTING,
  FORMULA_SUB,
  FORMULA_SUB_LAZY,
  FORMULA_SYSTEM_LAYOUT,
  type FormulaInstructionStruct,
  type FormulaOperation,
  POINT_HEADER_WORDS,
  POINT_MOST_COORDINATES,
} from '../../runtime/generated/boundary.js';
import type { Instance } from '../../runtime/instance.js';
import { type Address, wordsOfStruct } from '../../runtime/memory.js';
import type { Program, Programs } from './compile.js';
import type { Operation, Value } from './graph.js';
import type { System } from './system.js';

const CODES = {
  mul: FORMULA_MUL,
  sqr: FORMULA_SQR,
  mulSub: FORMULA_MUL_SUB,
  mulConst: FORMULA_MUL_CONST,
  inv: FORMULA_INV,
} as const;

function codeOf({ kind, terms }: Operation, isLazy: boolean): FormulaOperation {
  if (kind !== 'sum') return CODES[kind];
  const factors = terms.map(([factor]) => factor).join();
  if (factors === '1,1') return isLazy ? FORMULA_ADD_LAZY : FORMULA_ADD;
  if (factors === '1,-1') return isLazy ? FORMULA_SUB_LAZY : FORMULA_SUB;
  return FORMULA_COMBINE;
}

function instruction(
  operation: FormulaOperation,
  members?: Partial<FormulaInstructionStruct>,
): FormulaInstructionStruct {
  return { operation, r: 0, a: 0, b: 0, c: 0, d: 0, ka: 0, kb: 0, ...members };
}

class Assembler {
  readonly points: Readonly<Record<'first' | 'second' | 'result', Address>>;
  /** Elements for intermediate values. One program runs at a time, so all share them. */
  private readonly temporaries: Address[] = [];
  private readonly elementWords: number;

  constructor(
    private readonly wasm: Instance,
    private readonly field: Field,
    private readonly fieldAddress: Address,
  ) {
    this.elementWords = wasm.exports.field_words(fieldAddress);
    const point = (): Address =>
      wasm.putWords(new Uint32Array(POINT_HEADER_WORDS + POINT_MOST_COORDINATES * this.elementWords));
    this.points = { first: point(), second: point(), result: point() };
  }

  private coordinate(point: Address, index: number): Address {
    return point + 4 * (POINT_HEADER_WORDS + index * this.elementWords);
  }

  put({ operations, lazy, outputs, test }: Program): Address {
    const { wasm, points } = this;
    // Each value has a place of its own, which for an output is in the result.
    const places = new Map<Value, Address>();
    let used = 0;
    const newPlace = (value: Value): Address => {
      if (value.kind === 'input') return this.coordinate(points[value.point], value.index);
      if (value.kind === 'constant') return this.field.write(wasm, this.fieldAddress, [value.element]);
      if (outputs.includes(value)) return this.coordinate(points.result, outputs.indexOf(value));
      this.temporaries[used] ??= wasm.take(4 * this.elementWords);
      return this.temporaries[used++];
    };
    const placeOf = (value: Value): Address => {
      if (!places.has(value)) places.set(value, newPlace(value));
      return places.get(value) as Address;
    };
    const encode = (operation: Operation): FormulaInstructionStruct[] => {
      const [a, b = a, c = 0, d = 0] = operation.terms.map(([, value]) => placeOf(value));
      const [ka, factor = 0] = operation.terms.map(([k]) => k);
      const kb =
        operation.kind === 'mulConst' ? wasm.part('family').formula_small(this.fieldAddress, b) : factor;
      const code = codeOf(operation, lazy.has(operation) || test.lazy.has(operation));
      const guard = code === FORMULA_INV ? [instruction(FORMULA_REQUIRE_NONZERO, { a })] : [];
      return [...guard, instruction(code, { r: placeOf(operation), a, b, c, d, ka, kb })];
    };
    const deliver = (value: Value, i: number): FormulaInstructionStruct[] => {
      const [r, a] = [this.coordinate(points.result, i), placeOf(value)];
      return r === a ? [] : [instruction(FORMULA_COPY, { r, a })];
    };
    const instructions = [
      ...operations.flatMap(encode),
      ...outputs.flatMap(deliver),
      ...(test.operations.length > 0 ? [instruction(FORMULA_STOP_COUNTING)] : []),
      ...test.operations.flatMap(encode),
      ...test.divisors.map((divisor) => instruction(FORMULA_REQUIRE_NONZERO, { a: placeOf(divisor) })),
      instruction(FORMULA_END),
    ];
    return wasm.putRows(instructions.map((each) => wordsOfStruct(FORMULA_INSTRUCTION_LAYOUT, each)));
  }
}

/** Gives a new curve in the core the programs of a system. */
export function attachPrograms(
  wasm: Instance,
  curve: Address,
  field: Field,
  { form, variables, add }: System,
  programs: Programs,
): void {
  const c = wasm.part('family');
  const assembler = new Assembler(wasm, field, wasm.exports.curve_field(curve));
  const addresses = Object.entries(programs).map(([name, program]) => [
    name,
    program ? assembler.put(program) : 0,
  ]);
  const system = wasm.putStruct(FORMULA_SYSTEM_LAYOUT, {
    ...(Object.fromEntries(addresses) as Record<keyof Programs, Address>),
    ...assembler.points,
    C: c.formula_coordinates(variables.length),
    makes_tables: Number(form === 'edwards' && variables.length > 2 && add !== undefined),
    has_failed: 0,
  });
  c.formula_attach(curve, system);
}
