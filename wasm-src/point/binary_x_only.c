// López and Dahab's formulas for x alone on binary curves.
//
//   addition 4M + S, with an affine difference     doubling M + 3S, and a product by sqrt(b) unless
//   1
#include "point/coordinates.h"

static void dbl(const curve *E, word *r, const word *p) {
  const field *F = E->F;
  ELEMENT(F, xx);
  ELEMENT(F, zz);
  fe_sqr(F, xx, X_OF(p));
  fe_sqr(F, zz, X_ONLY_Z_OF(p));
  fe_mul(F, X_ONLY_Z_OF(r), xx, zz);
  if (E->b_shape != CONSTANT_ONE) fe_mul_const(F, zz, zz, &E->root_b);
  fe_add(F, xx, xx, zz);
  fe_sqr(F, X_OF(r), xx); // X^4 + b Z^4
}

static void step(const curve *E, word *p, word *q, const word *x, bool and_double) {
  const field *F = E->F;
  ELEMENT(F, left);
  ELEMENT(F, right);
  word *z = X_ONLY_Z_OF(q);
  fe_mul(F, left, X_OF(p), z);
  fe_mul(F, right, X_OF(q), X_ONLY_Z_OF(p));
  fe_add(F, z, left, right);
  fe_sqr(F, z, z);
  fe_mul_sub(F, X_OF(q), x, z, left, right);
  if (and_double) dbl(E, p, p);
}

// y_p = (x_p + x) ((x_p + x)(x_q + x) + x^2 + y) / x + y.
static void recover(const curve *E, word *p_x, word *p_y, const word *p, const word *q,
                    const word *x, const word *y) {
  const field *F = E->F;
  ELEMENTS(F, t, 4);
  word *left = t[0], *right = t[1], *zz = t[2], *u = t[3];
  fe_mul(F, left, x, X_ONLY_Z_OF(p));
  fe_mul(F, right, x, X_ONLY_Z_OF(q));
  fe_mul(F, p_x, right, X_OF(p));
  fe_add(F, left, left, X_OF(p));
  fe_add(F, right, right, X_OF(q));
  fe_mul(F, zz, X_ONLY_Z_OF(p), X_ONLY_Z_OF(q));
  fe_sqr(F, u, x);
  fe_add(F, u, u, y);
  fe_mul_sub(F, p_y, left, right, u, zz);
  fe_mul(F, zz, zz, x); // x Z_p Z_q, the denominator of both
  fe_inv(F, zz, zz);
  fe_mul(F, p_x, p_x, zz);
  fe_mul(F, p_y, p_y, zz);
  fe_add(F, u, p_x, x);
  fe_mul(F, p_y, p_y, u);
  fe_add(F, p_y, p_y, y);
}

static const x_only_formulas formulas = {step, recover};

const coordinates binary_x_only = {
    .size = 2,
    .labels = "X Z",
    .fits = curve_is_binary,
    .lift = lift_x_only,
    .dbl = dbl,
    .x_only = &formulas,
};
