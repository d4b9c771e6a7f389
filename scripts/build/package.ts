// Builds dist: the entries as ES modules, their declarations, and the forms for Node, for `require` and for workerd.

import { createHash } from 'node:crypto';
import { chmodSync, cpSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import type { Entries, ExportedNames } from './bundle.js';
import { filesUnder, writeIfChanged } from './compile.js';
import { MODULES } from './modules.js';
import { run } from './process.js';

/** `exports` in package.json has the same names, with `compat/` for `compat-`. */
const LIBRARY: Entries = {
  index: 'ts/index.ts',
  prime: 'ts/prime.ts',
  extension: 'ts/extension.ts',
  binary: 'ts/binary.ts',
  p256: 'ts/p256.ts',
  p384: 'ts/p384.ts',
  p521: 'ts/p521.ts',
  secp256k1: 'ts/secp256k1.ts',
  ed25519: 'ts/ed25519.ts',
  lab: 'ts/lab/index.ts',
  keys: 'ts/keys/index.ts',
  pool: 'ts/pool/index.ts',
  'compat-noble-v1': 'ts/compat/noble-v1/index.ts',
  'compat-tiny-secp256k1': 'ts/compat/tiny-secp256k1.ts',
  analysis: 'ts/analysis/index.ts',
};

const COMMAND: Entries = { cli: 'ts/cli/main.ts' };
const WORKER = 'ts/runtime/generated/worker.ts';
const SETTINGS = [
  'scripts/build/package.ts',
  'scripts/build/bundle.ts',
  'tsconfig.json',
  'package-lock.json',
];

/** Runs `build` unless it has made `output` from the same inputs before. */
async function whenChanged(
  step: string,
  output: string,
  inputs: readonly string[],
  build: () => Promise<void>,
): Promise<void> {
  const hash = createHash('sha256');
  for (const path of [...inputs, ...SETTINGS]) hash.update(path).update(readFileSync(path));
  const digest = hash.digest('hex');
  const record = `build/package/${step}.sha256`;
  if (existsSync(output) && existsSync(record) && readFileSync(record, 'utf8') === digest) return;
  rmSync(record, { force: true });
  await build();
  writeIfChanged(record, digest);
}

function remove(path: string): void {
  rmSync(path, { recursive: true, force: true });
}

async function embedWorker(): Promise<void> {
  const { bundleWorker } = await import('./bundle.js');
  const source = JSON.stringify(await bundleWorker());
  writeIfChanged(WORKER, `// Written by build.sh.\nexport const workerSource: string = ${source};\n`);
}

/**
 * A program that both imports and requires the package must get one copy of each class and core. Bundlers and Node
 * take the ES modules for both, by the conditions `module` and `module-sync`. Where a runtime of Node's kind knows
 * neither, its `import` leads to these files, which hand on whatever `require` gives.
 */
function writeImportsOfCommonJs(exported: ExportedNames): void {
  for (const name of Object.keys(LIBRARY)) {
    const specifier = name === 'index' ? 'fieldcurves' : `fieldcurves/${name.replace('compat-', 'compat/')}`;
    writeIfChanged(`dist/commonjs/required-${name}.cjs`, `exports.library = require('${specifier}');\n`);
    writeIfChanged(
      `dist/commonjs/${name}.mjs`,
      `import required from './required-${name}.cjs';\nexport const { ${exported[name].join(', ')} } = required.library;\n`,
    );
  }
}

async function buildModules(): Promise<void> {
  const { bundleForNode, bundlePacked, bundleWithWasmFiles } = await import('./bundle.js');
  for (const name of existsSync('dist') ? readdirSync('dist') : []) {
    if (/\.c?js$|^(workerd|node|commonjs)$/.test(name)) remove(`dist/${name}`);
  }
  const exported = await bundlePacked('dist', { ...LIBRARY, ...COMMAND });
  for (const name of Object.keys(COMMAND)) chmodSync(`dist/${name}.js`, 0o755);
  await bundleForNode('dist/node', LIBRARY, 'es');
  await bundleForNode('dist/commonjs', LIBRARY, 'cjs');
  writeImportsOfCommonJs(exported);
  await bundleWithWasmFiles('dist/workerd', LIBRARY);
  for (const { name } of MODULES) cpSync(`build/wasm/${name}.wasm`, `dist/workerd/${name}.wasm`);
}

async function buildDeclarations(): Promise<void> {
  const project = 'build/package/tsconfig.json';
  // The types are checked too, so that a change of the boundary in C that TypeScript does not follow stops the build.
  const compilerOptions = {
    noEmit: false,
    declaration: true,
    emitDeclarationOnly: true,
    rootDir: '../../ts',
    outDir: '../../dist/types',
  };
  const files = Object.values(LIBRARY).map((source) => `../../${source}`);
  writeIfChanged(
    project,
    JSON.stringify({ extends: '../../tsconfig.json', compilerOptions, files, include: [] }),
  );
  remove('dist/types');
  await run(['node_modules/.bin/tsc', '-p', project]);
  // Both kinds of module can refer to CommonJS declarations, so that each class is one type too.
  writeIfChanged('dist/types/package.json', '{ "type": "commonjs" }\n');
  for (const [name, source] of Object.entries(LIBRARY)) {
    writeIfChanged(
      `dist/${name}.d.ts`,
      `export * from '${source.replace(/^ts(.*)\.ts$/, './types$1.js')}';\n`,
    );
  }
}

async function buildPage(): Promise<void> {
  const { build } = await import('vite');
  await build({ configFile: 'demo/vite.config.ts', logLevel: 'warn' });
}

/** The Wasm modules must have been built. */
export async function buildPackage(): Promise<void> {
  const sources = filesUnder('ts', '.ts').filter(
    (path) => !path.includes('/generated/') || path.endsWith('/boundary.ts'),
  );
  const pageFiles = ['.ts', '.css', '.html', '.svg'].flatMap((ending) => filesUnder('demo', ending));
  await whenChanged('worker', WORKER, sources, embedWorker);
  await Promise.all([
    whenChanged('declarations', 'dist/types', sources, buildDeclarations),
    whenChanged('modules', 'dist/workerd', filesUnder('ts', '.ts'), buildModules),
    whenChanged('page', 'dist/demo/index.html', [...filesUnder('ts', '.ts'), ...pageFiles], buildPage),
  ]);
}
