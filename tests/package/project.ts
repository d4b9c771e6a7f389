// A user's project, outside the checkout.
import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { sect233k1 } from '../../ts/binary.js';
import { hoshinoP5 } from '../../ts/extension.js';
import { p256 } from '../../ts/prime.js';
import { exercise } from './consumer/exercise.js';

export const CHECKOUT = process.cwd();

/** What every consumer must print. */
export const EXPECTED: string = exercise([p256, hoshinoP5, sect233k1]);

/** Without the settings that npm and Vitest hand down. */
const ENVIRONMENT = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_config_local_prefix|NODE_ENV|NODE_PATH)$/.test(name),
  ),
);

export class Project {
  readonly folder = realpathSync(mkdtempSync(join(tmpdir(), 'fieldcurves-consumer-')));

  /** `parts` are the folders of tests/package that it is made of. */
  constructor(parts = ['consumer', 'tools']) {
    for (const part of parts) cpSync(`tests/package/${part}`, this.folder, { recursive: true });
    this.write('package.json', JSON.stringify({ ...JSON.parse(this.read('package.json')), type: 'module' }));
  }

  path(name: string): string {
    return join(this.folder, name);
  }

  read(name: string): string {
    return readFileSync(this.path(name), 'utf8');
  }

  write(name: string, text: string): void {
    writeFileSync(this.path(name), text);
  }

  /** The standard output of a program, which must succeed. */
  async run(program: string, ...args: string[]): Promise<string> {
    try {
      const { stdout } = await promisify(execFile)(program, args, { cwd: this.folder, env: ENVIRONMENT });
      return stdout.trim();
    } catch (error) {
      throw new Error(`${(error as Error).message}\n${(error as { stdout?: string }).stdout}`);
    }
  }

  /** Packs the checkout and installs it with the project's other packages. Gives the tarball's name. */
  async installTarball(): Promise<string> {
    const tarball = (await this.run('npm', 'pack', '--silent', CHECKOUT)).split('\n').at(-1) as string;
    // Without scripts, so that no compiler can be involved.
    await this.run('npm', 'install', '--ignore-scripts', '--no-audit', '--prefer-offline', `./${tarball}`);
    return tarball;
  }

  /** Runs the project's own webpack, which must have no complaint. */
  async webpack(config: object): Promise<void> {
    const script = `require('webpack')(${JSON.stringify(config)}, (error, stats) => console.log(error ?? stats.toString('errors-warnings')))`;
    const report = await this.run('node', '--input-type=commonjs', '-e', script);
    if (report !== 'webpack compiled successfully') throw new Error(report);
  }

  remove(): void {
    rmSync(this.folder, { recursive: true, force: true });
  }
}
