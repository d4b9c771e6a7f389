import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { CHECKOUT, EXPECTED, Project } from './project.js';

test('an install from a git URL builds the last commit', { timeout: 1_200_000 }, async () => {
  const project = new Project();
  onTestFinished(() => project.remove());
  project.write('package.json', '{ "type": "module" }');
  await project.run('npm', 'install', '--no-package-lock', `git+${pathToFileURL(CHECKOUT)}`);
  expect(await project.run('node', 'app.js')).toBe(EXPECTED);
});
