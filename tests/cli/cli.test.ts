import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { run } from '../../ts/cli/commands.js';
import { listen, pageServer } from '../../ts/cli/demo.js';
import { listCurves } from '../../ts/index.js';
import { readComparison } from '../../ts/lab/index.js';

const print = (line: string): Promise<string> => run(line.split(' '));
const labels = async (line: string): Promise<string[]> =>
  readComparison(await print(`compare ${line} --quick --json`)).rows.map(
    (row) => `${row.curve} ${row.label}`,
  );

describe('commands', () => {
  test('list', async () => {
    expect(JSON.parse(await print('list --json')).map(({ name }: { name: string }) => name)).toEqual(
      listCurves(),
    );
    expect(await print('list --curve k163')).toMatch(/tau-naf +lambda +no +no +window/);
    expect(await print('list --curve p256 --operation field-inv --csv')).toContain('P-256,field-inv,safegcd');
    expect(await print('list papers')).toContain('hoshino');
  });

  test('compare aligns its table', async () => {
    const lines = (await print('compare P-192 --operation point-double --quick')).split('\n');
    const table = lines.slice(2, lines.indexOf('', 2));
    expect(table.length).toBeGreaterThan(6);
    const end = table[0].indexOf('time') + 4;
    for (const line of table.slice(2)) expect(line.slice(0, end)).toMatch(/\d [nµm]s$/);
  });

  test('compare runs each combination that a curve allows, once', async () => {
    expect(
      await labels(
        'p192 k163 --algorithm ladder,signed-window --coordinates jacobian --coordinates=x-only --window 2,3',
      ),
    ).toEqual([
      'P-192 signed-window, jacobian, w=2',
      'P-192 signed-window, jacobian, w=3',
      'sect163k1 ladder, x-only',
    ]);
    expect(
      await labels('limhwang-p7 --operation field-mul,field-add --algorithm lazy,karatsuba --depth 2'),
    ).toEqual(['limhwang-p7 lazy', 'limhwang-p7 karatsuba, depth=2', 'limhwang-p7 default']);
  });

  test('sweep and reproduce', async () => {
    expect(await print('sweep window --curve secp112r1 --quick')).toMatch(/The best width is|Other load/);
    expect(await print('reproduce --paper smart --table 1 --quick --csv')).toMatch(
      /^paper,table.*\nsmart,1,/,
    );
  });

  test.each(['list', 'compare', 'sweep', 'reproduce', 'demo'])(
    'the help of %s has examples',
    async (name) => {
      expect(await print(`${name} --help`)).toContain(`Examples:\n  fieldcurves ${name}`);
      expect(await print('--help')).toContain(`  ${name} `);
    },
  );

  test.each([
    ['comprae', /Did you mean compare/],
    ['compare --curv P-256', /Did you mean --curve/],
    ['compare --curve secp256k', /Did you mean secp256k1/],
    ['compare --curve', /needs a value/],
    ['compare --curve --json', /needs a value/],
    ['compare --json --csv', /choose one/],
    ['compare --window wide', /whole number/],
    ['compare --operation sign --algorithm naf', /does not apply to sign/],
    ['compare P-256 --algorithm naf,tau-naf', /Koblitz/],
    ['compare --operation field-inv --algorithm fermt', /Did you mean fermat/],
    ['list methods', /add --curve/],
    ['reproduce --paper smrt', /smart/],
    ['sweep', /name a sweep/],
    ['demo --port 70000', /65535/],
  ])('%s is refused', (line, message) => expect(print(line)).rejects.toThrow(message));
});

describe('the built program', () => {
  const execute = (...args: string[]) =>
    spawnSync(process.execPath, ['dist/cli.js', ...args], { encoding: 'utf8' });

  test('prints only the result, and one line for an error', () => {
    const { stdout, stderr, status } = execute(
      'compare',
      '--curve',
      'P-192',
      '--operation',
      'field-add',
      '--quick',
      '--json',
    );
    expect([readComparison(stdout).rows.length, stderr, status]).toEqual([1, '', 0]);
    expect(execute('compare', '--curve', 'P-255')).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(/^fieldcurves: .*\n$/),
    });
    expect(execute('--version').stdout).toMatch(/^\d+\.\d+\.\d+/);
  });

  test('ends quietly when its reader has gone', async () => {
    const child = spawn(process.execPath, ['dist/cli.js', 'list', 'operations']);
    child.stdout.destroy();
    const [errors, [status]] = await Promise.all([child.stderr.toArray(), once(child, 'exit')]);
    expect([errors, status]).toEqual([[], 0]);
  });

  test('serves the page', async () => {
    const child = spawn(process.execPath, ['dist/cli.js', 'demo', '--port', '0']);
    onTestFinished(() => void child.kill());
    const [address] = /http:\/\/127\.0\.0\.1:\d+\//.exec(`${await once(child.stdout, 'data')}`) as string[];
    expect(await (await fetch(address)).text()).toContain('<title>');
  });
});

test('the server gives the files of its folder and no others', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'fieldcurves-'));
  mkdirSync(join(folder, 'page/assets'), { recursive: true });
  for (const name of ['page/index.html', 'page/assets/a b.js', 'outside.txt'])
    writeFileSync(join(folder, name), name);
  const server = pageServer(join(folder, 'page'));
  onTestFinished(() => {
    server.close();
    rmSync(folder, { recursive: true });
  });
  const { hostname, port } = new URL(await listen(server, 0));
  const get = async (path: string, method = 'GET') => {
    const [response] = await once(request({ hostname, port, path, method, agent: false }).end(), 'response');
    return `${response.statusCode} ${response.headers['content-type']} ${await response.toArray()}`;
  };
  expect(server.address()).toMatchObject({ address: '127.0.0.1' });
  expect(await get('/?curve=P-256')).toMatch(/^200 text\/html.*index.html$/);
  expect(await get('/assets/a%20b.js')).toMatch(/^200 text\/javascript/);
  for (const path of ['/../outside.txt', '/%2e%2e/outside.txt', '/assets/', '/%'])
    expect(await get(path)).toMatch(/^404/);
  expect(await get('/', 'POST')).toMatch(/^405/);
  await expect(listen(pageServer(join(folder, 'page')), Number(port))).rejects.toThrow(/in use/);
  expect(() => pageServer(folder)).toThrow(/build/);
});
