import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig, type Plugin, transformWithOxc } from 'vite';

const path = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

/** `import text from './file.ts?script'` gives the file as JavaScript, so that code to copy is the code that ran. */
const scriptText: Plugin = {
  name: 'script-text',
  async load(id) {
    if (!id.endsWith('?script')) return null;
    const file = id.slice(0, -'?script'.length);
    const { code } = await transformWithOxc(readFileSync(file, 'utf8'), file);
    return `export default ${JSON.stringify(code.replaceAll('\t', '  '))};`;
  },
};

/** On a busy machine the bundler would warn of its own slowness. */
const rolldownOptions = { checks: { bundlerTimings: false } };

export default defineConfig({
  root: path('.'),
  base: './',
  plugins: [scriptText],
  resolve: {
    alias: [
      { find: /^fieldcurves$/, replacement: path('../ts/index.ts') },
      { find: /^fieldcurves\/keys$/, replacement: path('../ts/keys/index.ts') },
      { find: /^fieldcurves\/lab$/, replacement: path('../ts/lab/index.ts') },
      { find: /^fieldcurves\/analysis$/, replacement: path('../ts/analysis/index.ts') },
    ],
  },
  // Isolation gives the page a finer clock. It works without, in longer rounds.
  preview: {
    headers: { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' },
  },
  worker: { format: 'es', rolldownOptions },
  build: {
    outDir: path('../dist/demo'),
    emptyOutDir: true,
    modulePreload: false,
    rolldownOptions,
    reportCompressedSize: false,
    license: { fileName: 'licenses.md' },
  },
});
