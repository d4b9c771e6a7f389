// Rewrites a Wasm module so that each function hashes whatever its running time could depend on: the conditions of
// branches and selects, the targets of calls, addresses, and the operands of divisions.

const [I32, I64, F32, F64, V128] = [0x7f, 0x7e, 0x7d, 0x7c, 0x7b];
const [GLOBALS, EXPORTS, CODE] = [6, 7, 10];
const [GLOBAL_GET, GLOBAL_SET, END] = [0x23, 0x24, 0x0b];

/** The constant zero of each type, for the globals in which operands wait. */
const ZEROS = new Map([
  [I32, [0x41, 0]],
  [I64, [0x42, 0]],
  [F32, [0x43, ...Array(4).fill(0)]],
  [F64, [0x44, ...Array(8).fill(0)]],
  [V128, [0xfd, 12, ...Array(16).fill(0)]],
]);
const MOST_OPERANDS = 3;
const SPARES = [...ZEROS.keys()].flatMap((type) => Array<number>(MOST_OPERANDS).fill(type));

function leb(value: number): number[] {
  return value < 128 ? [value] : [(value & 127) | 128, ...leb(value >>> 7)];
}

class Reader {
  at = 0;

  constructor(readonly bytes: Uint8Array) {}

  get isDone(): boolean {
    return this.at === this.bytes.length;
  }

  take(count: number): Uint8Array {
    this.at += count;
    return this.bytes.subarray(this.at - count, this.at);
  }

  /** Also skips a signed number. */
  number(): number {
    const byte = this.bytes[this.at++];
    return byte < 128 ? byte : byte - 128 + 128 * this.number();
  }

  skipNumbers(count: number): void {
    for (let i = 0; i < count; i++) this.number();
  }
}

/** The types at the top of the stack, deepest first: those that are hashed, and those above them that are not. */
type Operands = readonly [hashed: readonly number[], others: readonly number[]];
const NONE: Operands = [[], []];
const TOP: Operands = [[I32], []];
/** Only whether it is zero counts. */
const CONDITION: Operands = [[I32], []];
const STORED = [I32, I64, F32, F64, I32, I32, I64, I64, I64];

const within = (value: number, least: number, most: number): boolean => value >= least && value <= most;

function readVectorInstruction(code: Reader): Operands {
  const op = code.number();
  const isLaneAccess = within(op, 84, 91);
  const isAccess = op <= 11 || within(op, 84, 93);
  if (isAccess) code.skipNumbers(2);
  if (isLaneAccess || within(op, 21, 34)) code.take(1);
  if (op === 12 || op === 13) code.take(16);
  if (op === 11 || isLaneAccess) return [[I32], [V128]];
  return isAccess ? TOP : NONE;
}

function readInstruction(code: Reader): Operands {
  const [op] = code.take(1);
  if (op === 0xfd) return readVectorInstruction(code);
  if (op === 0xfc) {
    const bulk = code.number();
    if (bulk !== 10 && bulk !== 11) throw new Error(`unknown instruction fc ${bulk}`);
    code.skipNumbers(12 - bulk);
    return [[I32, I32, I32], []]; // memory.copy and memory.fill
  }
  if (op === 0x0e) code.skipNumbers(code.number() + 1);
  else if (op === 0x11 || within(op, 0x28, 0x3e)) code.skipNumbers(2);
  else if ([2, 3, 4, 0x0c, 0x0d, 0x10].includes(op) || within(op, 0x20, 0x24) || within(op, 0x3f, 0x42))
    code.number();
  else if (op === 0x43 || op === 0x44) code.take(4 * (op - 0x42));
  else if (![0, 1, 5, END, 0x0f, 0x1a, 0x1b].includes(op) && !within(op, 0x45, 0xc4)) {
    throw new Error(`unknown instruction ${op.toString(16)}`);
  }
  if ([4, 0x0d, 0x1b].includes(op)) return CONDITION; // if, br_if and select
  if (op === 0x0e || op === 0x11 || within(op, 0x28, 0x35)) return TOP; // br_table, call_indirect and loads
  if (within(op, 0x36, 0x3e)) return [[I32], [STORED[op - 0x36]]];
  if (within(op, 0x6d, 0x70)) return [[I32, I32], []];
  return within(op, 0x7f, 0x82) ? [[I64, I64], []] : NONE;
}

/** Leaves the stack as it was. Each hashed operand makes trace = rotl((trace ^ operand) * 0x1234567, 29). */
function probe(operands: Operands, firstSpare: number, trace: number[]): number[] {
  const [hashed, others] = operands;
  const widen = operands === CONDITION ? [0x45, 0xad] : [0xad];
  const spares = [...hashed, ...others].map((type, i) => leb(firstSpare + SPARES.indexOf(type) + i));
  const mix = [0x85, 0x42, ...leb(0x1234567), 0x7e, 0x42, 29, 0x89];
  return [
    ...[...spares].reverse().flatMap((spare) => [GLOBAL_SET, ...spare]),
    ...hashed.flatMap((type, i) => [
      ...[GLOBAL_GET, ...trace, GLOBAL_GET, ...spares[i], ...(type === I32 ? widen : [])],
      ...[...mix, GLOBAL_SET, ...trace],
    ]),
    ...spares.flatMap((spare) => [GLOBAL_GET, ...spare]),
  ];
}

function traceFunction(code: Reader, firstSpare: number, trace: number[]): Buffer {
  code.skipNumbers(2 * code.number()); // the locals
  const parts: Uint8Array[] = [];
  const probes = new Map<string, Uint8Array>();
  let copied = 0;
  while (!code.isDone) {
    const start = code.at;
    const operands = readInstruction(code);
    if (operands === NONE) continue;
    const key = `${operands === CONDITION} ${operands.join(';')}`;
    const inserted = probes.get(key) ?? Uint8Array.from(probe(operands, firstSpare, trace));
    probes.set(key, inserted);
    parts.push(code.bytes.subarray(copied, start), inserted);
    copied = start;
  }
  return sized([...parts, code.bytes.subarray(copied)]);
}

function sized(parts: readonly (Uint8Array | number[])[]): Buffer {
  const body = Buffer.concat(parts.map((part) => (Array.isArray(part) ? Uint8Array.from(part) : part)));
  return Buffer.concat([Uint8Array.from(leb(body.length)), body]);
}

/** The module must have no imports. The hash of function i is the exported global `trace i`. */
export function tracedModule(wasm: Uint8Array): WebAssembly.Module {
  const file = new Reader(wasm);
  const header = file.take(8);
  const sections: [id: number, body: Uint8Array][] = [];
  while (!file.isDone) sections.push([file.number(), file.take(file.number())]);
  const countOf = (wanted: number): number =>
    new Reader(sections.filter(([id]) => id === wanted)[0][1]).number();
  const firstSpare = countOf(GLOBALS);
  const traces = Array.from({ length: countOf(CODE) }, (_, i) => leb(firstSpare + SPARES.length + i));

  const rewrite = (id: number, section: Reader): (Uint8Array | number[])[] => {
    if (![GLOBALS, EXPORTS, CODE].includes(id)) return [section.bytes];
    const count = section.number();
    if (id === CODE) {
      const next = (): Reader => new Reader(section.take(section.number()));
      return [leb(count), ...traces.map((trace) => traceFunction(next(), firstSpare, trace))];
    }
    const added =
      id === GLOBALS
        ? [...SPARES, ...traces.map(() => I64)].map((type) => [
            type,
            1,
            ...(ZEROS.get(type) as number[]),
            END,
          ])
        : traces.map((trace, i) => [...sized([Buffer.from(`trace ${i}`)]), 3, ...trace]);
    return [leb(count + added.length), section.bytes.subarray(section.at), ...added];
  };
  const rewritten = sections.flatMap(([id, body]) => [
    Uint8Array.of(id),
    sized(rewrite(id, new Reader(body))),
  ]);
  return new WebAssembly.Module(Buffer.concat([header, ...rewritten]));
}
