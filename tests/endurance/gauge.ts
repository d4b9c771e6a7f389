// Measures and prints time and memory.
import assert from 'node:assert/strict';
import { MIB, wasmBytes } from '../robustness/memory.js';

const SAMPLES = 10;

const rounded = (value: number): number => Number(value.toFixed(1));

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

function sample(done: number) {
  (gc as () => void)();
  const { heapUsed, rss } = process.memoryUsage();
  const [heap, wasm, resident] = [heapUsed, wasmBytes(), rss].map((bytes) => rounded(bytes / MIB));
  return {
    done,
    'CPU s': rounded(cpuSeconds()),
    'heap MiB': heap,
    'Wasm MiB': wasm,
    'resident MiB': resident,
  };
}

/** Runs the steps without ever yielding, and requires that the second half leaves memory as the first did. */
export function runFlat(steps: number, step: (index: number) => void): void {
  const samples = [];
  for (let index = 0; index < steps; index++) {
    step(index);
    if ((index + 1) % (steps / SAMPLES) === 0) samples.push(sample(index + 1));
  }
  console.table(samples);
  const [middle, last] = [samples[SAMPLES / 2 - 1], samples[SAMPLES - 1]];
  assert(last['heap MiB'] < middle['heap MiB'] + 1, 'the heap grows');
  assert(last['Wasm MiB'] < middle['Wasm MiB'] + 4, 'Wasm memory grows');
  assert(last['Wasm MiB'] < 64, 'the three modules take 64 MiB or more');
}

export function timed<T>(what: string, body: () => T): T {
  const start = cpuSeconds();
  const result = body();
  console.log(`${what}: ${rounded(cpuSeconds() - start)} s, Wasm memory ${rounded(wasmBytes() / MIB)} MiB`);
  return result;
}
