import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { BuildError, findProgram, run } from './process.js';

const PINNED_VERSION = '4.0.9';

export interface Emscripten {
  readonly emcc: string;
  /** For the compiler's processes only: an installation's own Node must not shadow the user's. */
  readonly env: NodeJS.ProcessEnv;
}

export function cacheFolder(): string {
  return (
    process.env.FIELDCURVES_CACHE ??
    join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'fieldcurves')
  );
}

/** Runs `install` unless an earlier run finished it. An interrupted installation starts again. */
async function installOnce(folder: string, install: () => Promise<unknown>): Promise<void> {
  const finished = join(folder, '.fieldcurves-installed');
  if (existsSync(finished)) return;
  console.error(`Installing Emscripten ${PINNED_VERSION} into ${folder}`);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(cacheFolder(), { recursive: true });
  await install();
  writeFileSync(finished, '');
}

async function fromCondaForge(conda: string): Promise<Emscripten> {
  const folder = join(cacheFolder(), `emscripten-${PINNED_VERSION}`);
  const channel = ['--override-channels', '-c', 'conda-forge'];
  await installOnce(folder, () =>
    run([conda, 'create', '-y', '-p', folder, ...channel, `emscripten=${PINNED_VERSION}`]),
  );
  const bin = join(folder, 'bin');
  return { emcc: join(bin, 'emcc'), env: { ...process.env, PATH: bin + delimiter + process.env.PATH } };
}

async function fromEmsdk(): Promise<Emscripten> {
  const folder = join(cacheFolder(), `emsdk-${PINNED_VERSION}`);
  await installOnce(folder, async () => {
    const repository = 'https://github.com/emscripten-core/emsdk.git';
    await run(['git', 'clone', '--depth', '1', '--branch', PINNED_VERSION, repository, folder]);
    for (const step of ['install', 'activate']) await run([join(folder, 'emsdk'), step, PINNED_VERSION]);
  });
  const env = { ...process.env, EM_CONFIG: join(folder, '.emscripten') };
  return { emcc: join(folder, 'upstream', 'emscripten', 'emcc'), env };
}

/** The `emcc` on PATH, or else a pinned one in a cache outside the checkout. */
export async function findEmscripten(): Promise<Emscripten> {
  const emcc = findProgram('emcc');
  if (emcc) return { emcc, env: process.env };
  const conda = ['micromamba', 'mamba', 'conda'].map(findProgram).find(Boolean);
  let cause = 'neither micromamba, mamba or conda, nor git with python3, is on PATH';
  try {
    if (conda) return await fromCondaForge(conda);
    if (findProgram('git') && findProgram('python3')) return await fromEmsdk();
  } catch (error) {
    cause = (error as Error).message;
  }
  throw new BuildError(
    `Emscripten could not be installed: ${cause}.\n` +
      'Put emcc 3.1.6 or later on PATH (`apt install emscripten`, `brew install emscripten`) and build again.',
  );
}

/** The modules use no libc and no JavaScript glue, so the linker beside Emscripten's clang is called directly. */
export async function findLinker({ emcc, env }: Emscripten): Promise<string> {
  const about = await run(['sh', '-c', '"$0" -v 2>&1', emcc], env);
  const folder = /^InstalledDir: (.*)$/m.exec(about)?.[1] ?? '';
  const major = /clang version (\d+)/.exec(about)?.[1];
  // Debian numbers its LLVM programs.
  const linker = [`wasm-ld-${major}`, 'wasm-ld'].map((name) => join(folder, name)).find(existsSync);
  if (!linker) throw new BuildError(`${emcc} has no wasm-ld beside its clang:\n${about}`);
  return linker;
}
