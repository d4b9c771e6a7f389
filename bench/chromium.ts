// Runs the portable races in Chromium.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { build } from 'esbuild';
import { launchChromium } from '../tests/browser/launch.js';
import type { Measurement } from './own.js';
import { PORTABLE_RACES } from './portable.js';

/** tiny-secp256k1 leaves it to the bundler to instantiate its module. */
const instantiateWasm = {
  name: 'instantiate-wasm',
  setup(bundler) {
    bundler.onLoad({ filter: /wasm_loader\.browser\.js$/ }, ({ path }) => {
      const bytes = readFileSync(path.replace('wasm_loader.browser.js', 'secp256k1.wasm')).toString('base64');
      const module = `new WebAssembly.Module(Uint8Array.from(atob('${bytes}'), (c) => c.charCodeAt(0)))`;
      return {
        contents: `import * as rand from './rand.js';
          export default new WebAssembly.Instance(${module}, { './rand.js': rand }).exports;`,
      };
    });
  },
};

export async function openChromium() {
  const contents = `import { PORTABLE_RACES } from './portable.js';
    import { runRace } from './race.js';
    globalThis.race = (index) => runRace(PORTABLE_RACES[index], 20);`;
  const stdin = { contents, resolveDir: import.meta.dirname };
  const bundle = await build({
    stdin,
    bundle: true,
    format: 'esm',
    write: false,
    plugins: [instantiateWasm],
  });
  const server = createServer((request, response) => {
    const isScript = request.url === '/races.js';
    response.setHeader('content-type', `text/${isScript ? 'javascript' : 'html'}; charset=utf-8`);
    response.end(
      isScript ? bundle.outputFiles[0].contents : '<script type="module" src="/races.js"></script>',
    );
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const browser = await launchChromium();
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  await page.waitForFunction('globalThis.race');
  const measurements: Measurement[] = PORTABLE_RACES.map((race, index) => ({
    ...race,
    measure: () => page.evaluate(`race(${index})`),
  }));
  const close = () => browser.close().finally(() => server.close());
  return { runtime: `Chromium ${browser.version()}`, measurements, close };
}
