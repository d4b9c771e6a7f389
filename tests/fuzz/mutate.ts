// A mutation fuzzer. An input that meets a new outcome joins the corpus, so the search works its way inwards.
import { FieldCurvesError } from '../../ts/index.js';
import { Random } from './random.js';

export interface Target {
  readonly name: string;
  /** The parser's source files, whose coverage is reported. */
  readonly sources: RegExp;
  seeds(): readonly (Uint8Array | string)[];
  /** Pieces of its syntax. */
  readonly words: readonly (Uint8Array | string)[];
  /** Parses the input, asserts that what it accepts is right, and names the outcome. */
  check(input: Buffer): string;
}

const MOST_INPUT_BYTES = 8192;
const MOST_CORPUS = 2000;
const MOST_FINDINGS = 5;
const MOST_CPU_MICROSECONDS = 2e6;
const EDGE_BYTES = [0, 1, 2, 3, 4, 6, 0x30, 0x7f, 0x80, 0x81, 0x82, 0x84, 0xff];

function mutate(random: Random, input: Buffer, corpus: readonly Buffer[], target: Target): Buffer {
  const at = random.below(input.length + 1);
  const span = 1 + random.below(random.pick([1, 4, 64]));
  const other = random.pick(corpus);
  const splice = (removed: number, ...added: Uint8Array[]): Buffer =>
    Buffer.concat([input.subarray(0, at), ...added, input.subarray(at + removed)]);
  const mutations = [
    () => splice(1, Uint8Array.of(input[at] ^ (1 << random.below(8)))),
    () => splice(1, Uint8Array.of(input[at] + random.pick([-1, 1]))),
    () => splice(span, new Uint8Array(span).fill(random.pick(EDGE_BYTES))),
    () => splice(random.below(2) * span, random.bytes(span)),
    () => splice(span),
    () => splice(input.length),
    () => splice(0, ...Array(random.pick([1, 1, 2, 200])).fill(input.subarray(at, at + span))),
    () => splice(input.length, other.subarray(random.pick([at, random.below(other.length + 1)]))),
    () => splice(random.below(2) * span, Buffer.from(random.pick(target.words))),
  ];
  return random.pick(mutations)().subarray(0, MOST_INPUT_BYTES);
}

/** The outcome, with a refusal's message cut down to its fixed words. Any other error goes through. */
function outcomeOf(target: Target, input: Buffer): string {
  try {
    return target.check(input);
  } catch (error) {
    if (!(error instanceof FieldCurvesError) || error.code === 'INTERNAL') throw error;
    return error.message.replace(/'.*'|\S*[^a-z\s]\S*/gs, '').replace(/\s+/g, ' ');
  }
}

/** Runs while `goesOn` holds for the number of executions so far. */
export function fuzzParser(target: Target, seed: number, goesOn: (executions: number) => boolean) {
  const random = new Random(seed);
  const corpus = target.seeds().map((input) => Buffer.from(input));
  // A seed must be accepted.
  const outcomes = new Set(corpus.map((input) => target.check(input)));
  const findings = new Map<string, string>();
  let executions = 0;
  for (; goesOn(executions) && findings.size < MOST_FINDINGS; executions++) {
    let input: Buffer = random.pick(corpus);
    for (let n = random.pick([1, 1, 2, 5]); n > 0; n--) input = mutate(random, input, corpus, target);
    try {
      const start = process.cpuUsage();
      const outcome = outcomeOf(target, input);
      if (process.cpuUsage(start).user > MOST_CPU_MICROSECONDS) throw new Error('the parser is too slow');
      if (!outcomes.has(outcome) && corpus.length < MOST_CORPUS) corpus.push(input);
      outcomes.add(outcome);
    } catch (error) {
      const account = `${(error as Error).stack}\ninput in hex: ${input.toString('hex')}`;
      findings.set(String(error).slice(0, 60), account);
    }
  }
  return { executions, outcomes: outcomes.size, findings: [...findings.values()] };
}
