// Jacobian coordinates: x = X/Z^2, y = Y/Z^3.
//
//   addition 12M + 4S     mixed 8M + 3S     doubling 4M + 6S; 4M + 4S if a = -3; 3M + 4S if a = 0
//
// Here and in the related systems, a product by a is one of the M.
#include "point/jacobian_steps.h"

void jacobian_finish_sum(const curve *E, word *r, const jacobian_pair *pair, word *gap) {
  const field *F = E->F;
  word *run = gap, *rise = gap + F->words;
  ELEMENTS(F, t, 2);
  word *cube = t[0], *v = t[1];
  fe_sub_lazy(F, run, pair->u2, pair->u1);
  fe_sub_lazy(F, rise, pair->s2, pair->s1);
  fe_sqr(F, cube, run);
  fe_mul(F, Z_OF(r), pair->z, run);
  fe_mul(F, v, pair->u1, cube); // u1 run^2
  fe_mul(F, cube, cube, run);
  fe_sqr(F, X_OF(r), rise);
  fe_sub(F, X_OF(r), X_OF(r), cube);
  fe_combine(F, X_OF(r), 1, X_OF(r), -2, v); // rise^2 - run^3 - 2v
  fe_sub_lazy(F, v, v, X_OF(r));
  fe_mul_sub(F, Y_OF(r), rise, v, pair->s1, cube); // rise (v - X) - s1 run^3
}

void jacobian_finish_double(const curve *E, word *r, word *y4, const word *p, const word *slope) {
  const field *F = E->F;
  ELEMENT(F, t);
  fe_sqr(F, y4, Y_OF(p));
  fe_add_lazy(F, t, Y_OF(p), Y_OF(p));
  fe_mul(F, Z_OF(r), t, Z_OF(p)); // 2YZ
  fe_mul(F, t, X_OF(p), y4);      // X Y^2
  fe_sqr(F, X_OF(r), slope);
  fe_sqr(F, y4, y4);
  fe_combine(F, X_OF(r), 1, X_OF(r), -8, t); // slope^2 - 8 X Y^2
  fe_combine(F, t, 4, t, -1, X_OF(r));
  fe_mul(F, t, t, slope);
  fe_combine(F, Y_OF(r), 1, t, -8, y4); // slope (4 X Y^2 - X') - 8 Y^4
}

void jacobian_to_affine(const curve *E, word *r, const word *p, const word *z_inverse) {
  jacobian_rescale(E, X_OF(r), Y_OF(r), p, z_inverse);
}

static void dbl(const curve *E, word *r, const word *p) {
  ELEMENTS(E->F, t, 2);
  jacobian_slope(E, t[0], p);
  jacobian_finish_double(E, r, t[1], p, t[0]);
}

static void add(const curve *E, word *r, const word *p, const word *q, word *gap) {
  jacobian_add_with(jacobian_finish_sum, E, r, p, q, gap);
}

static void add_mixed(const curve *E, word *r, const word *p, const word *q, word *gap) {
  jacobian_add_mixed_with(jacobian_finish_sum, E, r, p, q, gap);
}

const coordinates jacobian = {
    .size = 3,
    .labels = "X Y Z",
    .fits = curve_is_short_weierstrass,
    .x_weight = 2,
    .lift = lift_with_unit_z,
    .dbl = dbl,
    .add = add,
    .add_mixed = add_mixed,
    .to_affine = jacobian_to_affine,
};
