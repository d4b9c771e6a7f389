// Systems that try the corners of the compiler, beside the examples of the page.
import { EXTENDED, JACOBIAN } from '../../demo/views/formulas/examples.js';

const extend = (definition, lines) =>
  Object.fromEntries(
    ['double', 'add', 'addMixed'].map((it) => [it, definition[it] && `${definition[it]}\n${lines}`]),
  );

/** It carries a curve's constant, which may be zero. */
export const MODIFIED = {
  ...JACOBIAN,
  ...extend(JACOBIAN, 'W3 = a Z3^4'),
  name: 'modified',
  variables: ['X', 'Y', 'Z', 'W'],
  fromAffine: 'W = a',
  double: `${JACOBIAN.double.replace('a Z1^4', 'W1')}\nW3 = 16 YY^2 W1`,
};

/** It has the most variables, and more that depend on the point than an addend has room for. */
export const LARGEST = {
  ...JACOBIAN,
  ...extend(JACOBIAN, 'A3 = Z3^2; B3 = A3 Z3; C3 = X3 Y3; D3 = X3 + A3; E3 = -Y3'),
  name: 'largest',
  variables: ['X', 'Y', 'Z', 'A', 'B', 'C', 'D', 'E'],
  toAffine: 'x = (D - A)/A; y = -E/B',
  fromAffine: 'C = x y; D = x + 1; E = -y',
};

/** Its denominator is a sum, and it halves. */
export const SHIFTED = {
  name: 'shifted',
  variables: ['U', 'V', 'W'],
  toAffine: 'x = U/(W - U); y = V/(2 (W - U))',
  fromAffine: 'V = 2 y; W = x + 1',
  double: `X = U1; Y = V1/2; Z = W1 - U1
    n = 3 X^2 + a Z^2; s = 2 Y Z; B = 2 X Y s; h = n^2 - 2 B
    U3 = h s; V3 = 2 (n (B - h) - 2 (Y s)^2); W3 = s^3 + U3`,
  add: `A = W1 - U1; B = W2 - U2; u = half (V2 A - V1 B); v = U2 A - U1 B
    R = v^2 U1 B; C = u^2 A B - v^3 - 2 R
    U3 = v C; V3 = 2 u (R - C) - v^3 V1 B; W3 = v^3 A B + U3`,
};

/** It can be scaled in two independent ways. */
export const SPLIT = {
  ...EXTENDED,
  name: 'split',
  variables: ['X', 'Y', 'Z', 'E', 'H'],
  fromAffine: 'E = x; H = y',
  double: `${EXTENDED.double}\nE3 = Nx; H3 = Ny`,
  add: `T1 = E1 H1; T2 = E2 H2\n${EXTENDED.add}\nE3 = Nx; H3 = Ny`,
};

/** Its addition fails for equal points, and for some others. */
export const DEDICATED = {
  ...EXTENDED,
  name: 'dedicated',
  add: `Nx = T1 Z2 + Z1 T2; Ny = T1 Z2 - Z1 T2; Dx = Y1 Y2 + a X1 X2; Dy = X1 Y2 - Y1 X2
    X3 = Nx Dy; Y3 = Ny Dx; Z3 = Dx Dy; T3 = Nx Ny`,
};

/** It divides on the way in, and so has no coordinates for the point with x = 0. */
export const LAMBDA = {
  name: 'slopes',
  form: 'binary',
  variables: ['X', 'L', 'Z'],
  toAffine: 'x = X/Z; y = x (L/Z + x)',
  fromAffine: 'L = x + y/x',
  double: `LZ = L1 Z1; ZZ = Z1^2; T = L1^2 + LZ + a ZZ
    X3 = T^2; Z3 = T ZZ; L3 = T LZ + (X1 Z1)^2 + X3 + Z3`,
  addMixed: `U = X2 Z1; A = L2 Z1 + L1; B = (X1 + U)^2; AU = A U; AB = A B
    X3 = X1 A AU; Z3 = AB Z1; L3 = AB (L1 + Z1) + (AU + B)^2`,
};
