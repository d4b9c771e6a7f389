// Calls a function of ours and its original on the same arguments, and reports where they differ.
import { inspect } from 'node:util';
import { seeded } from '../protocol/support.js';

/** The values to try for each argument. The first of each list makes a valid call. */
export type Choices = readonly (readonly unknown[])[];

export const WRONG_TYPES = [undefined, null, 1, true, 'zz', [], {}];

/** Every value of each argument in an otherwise valid call, and then seeded mixtures of them all. */
export function argumentLists(label: string, choices: Choices, mixtures: number): unknown[][] {
  const valid = choices.map((values) => values[0]);
  const oneChanged = choices.flatMap((values, at) => values.map((value) => valid.with(at, value)));
  const mixed = Array.from({ length: choices.length > 1 ? mixtures : 0 }, (_, i) => {
    const draws = seeded(`${label} ${i}`, choices.length);
    return choices.map((values, at) => values[draws[at] % values.length]);
  });
  return [valid, ...oneChanged, ...mixed];
}

const show = (value: unknown) =>
  inspect(value, { depth: 4, sorted: true, breakLength: Infinity, maxArrayLength: 200, compact: true });

/** `describeError` gives what of an error must be the same. */
export function outcome(call: () => unknown, describeError: (error: Error) => string = () => ''): string {
  try {
    return show(call());
  } catch (error) {
    return `throws ${describeError(error as Error)}`;
  }
}

export function differences(lists: unknown[][], ours: (args) => string, theirs: (args) => string): string[] {
  return lists.flatMap((args) => {
    const [mine, original] = [ours(args), theirs(args)];
    return mine === original ? [] : `${show(args).slice(0, 700)}: ${mine}, not ${original}`;
  });
}
