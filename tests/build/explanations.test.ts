import { expect, test } from 'vitest';
import { readExplanations } from '../../scripts/build/explanations.js';

const HEADER = '#define BOOK   \\\n  "An author, " \\\n  "A title"\n';
const described = (rest: string): string =>
  `const description d = {\n  .name = "n", .requirement = "",\n  ${rest}};`;

test('joins literals, and looks up a cited work', () => {
  const source = described('EXPLANATION("x = X/Z², "\n "and \\"y\\" (too).",\n BOOK)');
  expect(readExplanations(source, HEADER)).toEqual({ n: ['x = X/Z², and "y" (too).', 'An author, A title'] });
});

test('a description without an explanation, or with an unknown source, stops the build', () => {
  expect(() => readExplanations(described(''), HEADER)).toThrow(/d needs a name, and then EXPLANATION/);
  expect(() => readExplanations(described('EXPLANATION("t", PAPER)'), HEADER)).toThrow(/PAPER is not a work/);
});
