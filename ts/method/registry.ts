// The core's registries of algorithms and coordinate systems.

import type { Group } from '../group/group.js';
import { checkChoice } from '../runtime/checks.js';
import type { Core } from '../runtime/core.js';
import type { Address } from '../runtime/instance.js';

/** As in wasm-src/multiply/algorithm.h. */
export const TRAITS = {
  constantTime: 1,
  fixedBase: 2,
  needsSubgroup: 4,
  window: 8,
  h: 16,
  v: 32,
  order: 64,
  stepsByTau: 128,
} as const;

interface Entry {
  readonly name: string;
  /** What a curve or method must be like to use it. */
  readonly requirement: string;
  readonly index: number;
}

export interface AlgorithmEntry extends Entry {
  readonly traits: number;
}

export interface CoordinatesEntry extends Entry {
  /** The names of a point's coordinates; empty in a module that lacks the system. */
  readonly labels: readonly string[];
}

export interface Registry {
  readonly algorithms: readonly AlgorithmEntry[];
  readonly coordinates: readonly CoordinatesEntry[];
}

/** wasm-src/wasm/method.c */
interface RegistryExports {
  algorithm_entry(index: number, facts: Address): void;
  coordinates_entry(index: number, facts: Address): void;
  method_fits(curve: Address, algorithm: number, coordinates: number): number;
}

const registries = /* @__PURE__ */ new Map<Core, Registry>();

function readRegistry(core: Core): Registry {
  return core.call([], (wasm) => {
    const c = wasm.exports<RegistryExports>();
    const facts = wasm.take(12);
    const read = <T>(describe: typeof c.algorithm_entry, detail: (word: number) => T): (Entry & T)[] => {
      const entries: (Entry & T)[] = [];
      for (let index = 0; ; index++) {
        describe(index, facts);
        const [name, requirement, more] = wasm.getWords(facts, 3);
        if (name === 0) return entries;
        entries.push({
          name: wasm.getString(name),
          requirement: wasm.getString(requirement),
          index,
          ...detail(more),
        });
      }
    };
    return {
      algorithms: read(c.algorithm_entry, (traits) => ({ traits })),
      coordinates: read(c.coordinates_entry, (text) => ({
        labels: wasm.getString(text).match(/\S+/g) ?? [],
      })),
    };
  });
}

export function registryOf({ core }: Group): Registry {
  if (!registries.has(core)) registries.set(core, readRegistry(core));
  return registries.get(core) as Registry;
}

/** Every pair that the curve allows. */
export function fittingPairs(group: Group): { algorithm: AlgorithmEntry; coordinates: CoordinatesEntry }[] {
  const registry = registryOf(group);
  return group.call((c: RegistryExports, curve) =>
    registry.algorithms.flatMap((algorithm) =>
      registry.coordinates
        .filter((coordinates) => c.method_fits(curve, algorithm.index, coordinates.index))
        .map((coordinates) => ({ algorithm, coordinates })),
    ),
  );
}

export function namesOf(entries: readonly Entry[]): string[] {
  return [...new Set(entries.map((entry) => entry.name))];
}

export function findAlgorithm(group: Group, name: unknown): AlgorithmEntry {
  const { algorithms } = registryOf(group);
  const found = algorithms.find((entry) => entry.name === name);
  if (!found) checkChoice('algorithm', name, namesOf(algorithms));
  return found as AlgorithmEntry;
}

/** A name may have an entry for each family; this module's own is preferred. */
export function findCoordinates(group: Group, name: unknown): CoordinatesEntry {
  const { coordinates } = registryOf(group);
  checkChoice('coordinates', name, namesOf(coordinates));
  const named = coordinates.filter((entry) => entry.name === name);
  return named.find((entry) => entry.labels.length > 0) ?? named[0];
}
