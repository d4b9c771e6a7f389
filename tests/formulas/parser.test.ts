// The two notations, the places of errors, the limits, and formula files.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { JACOBIAN } from '../../demo/views/formulas/examples.js';
import { defineCurve, defineField, getCurve } from '../../ts/index.js';
import { parseFormula } from '../../ts/lab/formulas/parse.js';
import { evaluate } from '../../ts/lab/formulas/steps.js';
import { checkCoordinates, defineCoordinates, FormulaError, readFormulas, step } from '../../ts/lab/index.js';
import { PrimeFieldModel } from '../model/prime-field.js';
import { thrownBy } from './support.js';

const P = 2n ** 61n - 1n;
const F = new PrimeFieldModel(P);
const INPUTS = { X1: 1234567n, Y1: 987654321987n, Z1: 31337n, a: 271828n, b: 314159265n };
const MODEL = {
  ...Object.fromEntries(['add', 'sub', 'mul', 'neg', 'inv'].map((name) => [name, (u, v) => F[name](u, v)])),
  ...{ number: (value) => value % P, sqr: (u) => F.mul(u, u) },
};

function computed(text: string): bigint {
  const { steps, outputs } = parseFormula(text, {
    part: 'double',
    form: 'weierstrass',
    inputs: ['X1', 'Y1', 'Z1'],
    outputs: ['r'],
  });
  return evaluate(steps, MODEL, (name) => INPUTS[name])[outputs[0].step];
}

/** Trees of operations. A divisor is a name, which is never zero. */
const name = fc.constantFrom(...Object.keys(INPUTS));
const { tree } = fc.letrec((tie) => ({
  tree: fc.oneof(
    { maxDepth: 5, depthSize: 'medium' },
    fc.oneof(name, fc.integer({ min: 0, max: 20 }).map(String)),
    fc.tuple(fc.constantFrom('+', '-', '*'), tie('tree'), tie('tree')),
    fc.tuple(fc.constantFrom('+', '-', '*'), tie('tree'), tie('tree')),
    fc.tuple(fc.constant('/'), tie('tree'), name),
    fc.tuple(fc.constant('^'), tie('tree'), fc.integer({ min: 0, max: 5 }).map(String)),
    fc.tuple(fc.constant('neg'), tie('tree')),
  ),
}));

function meaning(node): bigint {
  if (typeof node === 'string') return INPUTS[node] ?? BigInt(node);
  const [u, v] = node.slice(1).map(meaning);
  const operations = {
    '+': () => u + v,
    '-': () => u - v,
    '*': () => u * v,
    '/': () => u * F.inv(v),
    '^': () => u ** v,
    neg: () => -u,
  };
  return ((operations[node[0]]() % P) + P) % P;
}

/** With no more brackets than it needs. `least` is the lowest rank of operator that may stand bare here. */
function written(node, times: string, least = 0): string {
  if (typeof node === 'string') return node;
  const [operator, left, right] = node;
  const rank = { '+': 0, '-': 0, neg: 0, '/': 1, '*': 2, '^': 3 }[operator];
  const texts = {
    neg: () => `-${written(left, times, 1)}`,
    '^': () => `${written(left, times, 4)}^${right}`,
    '*': () => `${written(left, times, times === ' ' ? 2 : 1)}${times}${written(right, times, 3)}`,
    '/': () => `${written(left, times, 1)}/${right}`,
  };
  const text = texts[operator]?.() ?? `${written(left, times)} ${operator} ${written(right, times, 1)}`;
  return rank < least ? `(${text})` : text;
}

/** One operation a line, which assigns a few names again and again. */
function threeOperand(node, depth = 0): string[] {
  if (typeof node === 'string') return [`t${depth} = ${node}`];
  const [operator, left, right] = node;
  const last =
    operator === 'neg' ? `-t${depth}` : `t${depth}${operator}${operator === '^' ? right : `t${depth + 1}`}`;
  return [
    ...threeOperand(left, depth),
    ...(right ? threeOperand(right, depth + 1) : []),
    `t${depth} = ${last}`,
  ];
}

describe('properties', () => {
  test('every way to write an expression has its value', () => {
    fc.assert(
      fc.property(tree, (node) => {
        const printed = written(node, '·')
          .replaceAll('-', '−')
          .replace(/\^(\d)/g, (_, digit) => '⁰¹²³⁴⁵'[digit]);
        const texts = [
          `compute r = ${written(node, ' ')}`,
          `r=${written(node, '*')} # so`,
          `r = ${printed};`,
        ];
        for (const text of [...texts, [...threeOperand(node), 'r = t0'].join('\r\n')])
          expect(computed(text), text).toBe(meaning(node));
      }),
      { numRuns: 300 },
    );
  });

  // The expression is added to an output in one notation and taken away in the other, so the doubling is still right.
  // The core runs both after different optimisations, and any slip in either shows in the result.
  test('the core computes an expression alike in both notations, at the same count', () => {
    const curves = [
      ...['secp160r1', 'smart-e2'].map(getCurve),
      defineCurve({ field: defineField({ kind: 'prime', p: 2n ** 255n - 19n }), a: 5n, b: 7n }),
    ];
    const points = curves.map((curve) => curve.Point.random());
    // The variables of a doubling in affine coordinates have no weights to respect.
    const affine = (lines) =>
      defineCoordinates({
        ...{ name: 'affine', variables: ['X', 'Y'], toAffine: 'x = X; y = Y' },
        double: `Z1 = X1 Y1\n${lines.join('\n')}\ns = (3 X1^2 + a)/(2 Y1); X3 = s^2 - 2 X1; Y3 = s (X1 - X3) - Y1 + u - v`,
      });
    fc.assert(
      fc.property(tree, fc.constantFrom(...points), (node, point) => {
        const kept = threeOperand(node).flatMap((line) => [line, `unused = ${line.split(' ')[0]} X1`]);
        const coordinates = affine([`u = ${written(node, ' ')}`, ...kept, 'v = t0']);
        expect(step('double', [point], { coordinates }).result.equals(point.double())).toBe(true);
        const [free, lined] = [[`u = ${written(node, ' ')}`], [...threeOperand(node), 'u = t0']].map(
          (lines) => step('double', [point], { coordinates: affine([...lines, 'v = u']) }).counts.field,
        );
        expect(free).toEqual(lined);
      }),
      { numRuns: 60 },
    );
  });

  test('a stray character is reported just where it stands', () => {
    fc.assert(
      fc.property(fc.nat(JACOBIAN.add.length), fc.constantFrom(...'$@!?[]{}"`\\&|\u0000é𝔽'), (at, stray) => {
        const before = JACOBIAN.add.slice(0, at);
        const error = thrownBy(() =>
          defineCoordinates({ ...JACOBIAN, add: before + stray + JACOBIAN.add.slice(at) }),
        );
        expect(error).toMatchObject({
          part: 'add',
          line: before.split('\n').length,
          column: before.split('\n').at(-1).length + 1,
        });
      }),
    );
  });

  test('any text is read, or refused with a FormulaError', () => {
    const word = fc.constantFrom(
      ...'X1 Y3 X3 Z3 a 2 0 = = ( ) ^ - / * ; \n assume parameter half __proto__ constructor'.split(' '),
    );
    fc.assert(
      fc.property(
        fc.oneof(
          fc.string({ unit: 'binary' }),
          fc.array(word).map((words) => words.join(' ')),
        ),
        (text) => {
          const read = () => defineCoordinates({ ...JACOBIAN, double: `${text}\n$` });
          expect(thrownBy(read)).toBeInstanceOf(FormulaError);
        },
      ),
      { numRuns: 300 },
    );
  });
});

test.each([
  ['X3 = (X1 + Y1', "line 1, column 14: expected ')' to close the bracket of column 6, but found the end"],
  ['t = X1\n  u = t + ', "line 2, column 10: expected a name, a number or '('"],
  ['t = 1; u = X1)', "line 1, column 14: expected an operator, ';' or a new line, but found ')'"],
  ['t X1', "line 1, column 3: expected '=' after t"],
  ['t = X2', 'line 1, column 5: X2 has no value here. The inputs are X1, Y1, Z1'],
  ['t = X1Z1', 'For a product, write X1 Z1.'],
  ['t = Y1/2Z1', 'column 9: it is unclear whether this is part of the divisor'],
  ['t = X1^Y1', 'expected a whole number as the exponent'],
  ['t = 0.5 X1', 'write a fraction such as 1/2'],
  ['parameter c\nt = c X1', 'line 2, column 5: the parameter c has no value'],
  ['assume u = v', 'cannot define both u and v'],
  ['assume Z1 = 1', 'nothing can be assumed of Z1'],
  ['X3 = X1; Y3 = Y1', 'double: nothing is assigned to Z3'],
  ['X3 = process.exit(1)', "unexpected '.'"],
])('%j is refused with its place and cause', (double, message) => {
  const error = thrownBy(() => defineCoordinates({ ...JACOBIAN, double }));
  expect(error).toMatchObject({ code: 'INVALID_FORMULA', message: expect.stringContaining(message) });
});

describe('limits', () => {
  const OPERATIONS = 19;
  const padded = (extra: number) => `${'t = X1 Y1\n'.repeat(extra)}${JACOBIAN.double}`;

  test('a formula at the limits runs', () => {
    const double = padded(1000 - OPERATIONS).padEnd(16 * 1024);
    expect(checkCoordinates(defineCoordinates({ ...JACOBIAN, double }), 'secp112r1').double.mul).toBe(
      1003 - OPERATIONS,
    );
  });

  // Each text ends in a stray character, which would be reported if the reading went on past the limit.
  test.each([
    ['bytes', { double: '$'.padStart(16 * 1024 + 1) }, /16 KiB/],
    ['bytes that are fewer characters', { double: `#${'é'.repeat(9000)}\n$` }, /16 KiB/],
    ['many bytes', { double: '$'.repeat(2 ** 27) }, /16 KiB/],
    [
      'operations',
      { double: `${padded(1001 - OPERATIONS)}\n$` },
      /line 98\d.*too many operations; the limit is 1000/,
    ],
    ['operations in one power', { double: `t = X1^${'9'.repeat(16000)}\n$` }, /too many operations/],
    ['brackets', { double: `t = ${'('.repeat(8000)}\n$` }, /nested too deeply/],
    ['variables', { variables: [...'ABCDEFGHI'] }, /number of variables is 9; the limit is 8/],
  ])('one with too many %s is refused before it is read further', (_, changes, message) => {
    expect(thrownBy(() => defineCoordinates({ ...JACOBIAN, ...changes }))).toMatchObject({
      code: 'LIMIT_EXCEEDED',
      message: expect.stringMatching(message),
    });
  });
});

describe('a file', () => {
  const trimmed = (definition) =>
    Object.fromEntries(Object.entries(definition).map(([key, it]) => [key, it.trim?.() ?? it]));

  test('has a head and sections, and errors give its own lines', () => {
    const text = `# Mine.\nname my Jacobian\nvariables X, Y, Z\ntoAffine ${JACOBIAN.toAffine}\n${['double', 'add', 'addMixed'].map((it) => `${it}:\n${JACOBIAN[it]}`).join('\n')}`;
    expect(trimmed(readFormulas(text))).toEqual({ ...JACOBIAN, form: 'weierstrass' });
    expect(() => defineCoordinates(readFormulas(text.replace('YY = Y1^2', 'YY = Y1^')))).toThrow(
      /^double, line 7, column 9/,
    );
    expect(() => defineCoordinates(readFormulas(text.replace('X/Z', 'X/W')))).toThrow(
      /^toAffine, line 4, column 16/,
    );
  });

  test("may be the database's files end to end, whose operations are told from their text", () => {
    const head =
      'name J\nvariable X\nvariable Y\nvariable Z\nneutral Z = 0\nsatisfying W = Z^2\nsatisfying x = X/W\nsatisfying y = Y/(W Z)';
    const formulas = ['addMixed', 'double', 'add'].map(
      (it) => `source us; "${it}"\nunified\n${JACOBIAN[it].replace(/^/gm, 'compute ')}`,
    );
    const costs = (definition) => checkCoordinates(defineCoordinates(definition), 'secp112r1');
    expect(costs(readFormulas([head, ...formulas].join('\n')))).toEqual(costs(JACOBIAN));
    expect(() => readFormulas([head, formulas[1], formulas[1]].join('\n'))).toThrow(
      /second formula for double/,
    );
  });

  test('says what a further variable is by a relation, and that it is for an Edwards curve by its neutral element', () => {
    const head =
      'variables X Y Z T\nneutral X = 0\nneutral Y = 1\nneutral Z = 1\nsatisfying x = X/Z\nsatisfying y = Y/Z\nsatisfying x*y = T/Z';
    expect(trimmed(readFormulas(`${head}\nX3 = X1`))).toMatchObject({
      form: 'edwards',
      fromAffine: 'T = (x*y) Z',
    });
  });

  test.each([
    ['X3 = X1', /variables are not named/],
    ['variables X Y', /no formula/],
    ['variables X Y\nX3 = X1', /x and y are not defined/],
    ['\nform hessian', /^line 2, column 1: unknown form 'hessian'/],
  ])('%j is refused', (text, message) => expect(() => readFormulas(text)).toThrow(message));
});
