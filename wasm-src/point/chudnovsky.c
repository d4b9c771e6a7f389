// Chudnovsky's Jacobian coordinates: X, Y, Z, Z^2 and Z^3.
//
//   addition 11M + 3S     mixed 8M + 3S     doubling 5M + 6S; 5M + 4S if a = -3; 4M + 5S if a = 0
#include "point/jacobian_steps.h"

#define ZZ_OF(point) COORDINATE(E, point, 3)
#define ZZZ_OF(point) COORDINATE(E, point, 4)

static void update_powers(const curve *E, word *r) {
  fe_sqr(E->F, ZZ_OF(r), Z_OF(r));
  fe_mul(E->F, ZZZ_OF(r), ZZ_OF(r), Z_OF(r));
}

static void dbl(const curve *E, word *r, const word *p) {
  ELEMENTS(E->F, t, 2);
  jacobian_slope_from_zz(E, t[0], X_OF(p), ZZ_OF(p));
  jacobian_finish_double(E, r, t[1], p, t[0]);
  update_powers(E, r);
}

// p over the further denominator of `other`.
static void rescale(const curve *E, word *u, word *s, const word *p, const word *other) {
  fe_mul(E->F, u, X_OF(p), ZZ_OF(other));
  fe_mul(E->F, s, Y_OF(p), ZZZ_OF(other));
}

static void add(const curve *E, word *r, const word *p, const word *q, word *gap) {
  ELEMENTS(E->F, t, 5);
  rescale(E, t[0], t[1], p, q);
  rescale(E, t[2], t[3], q, p);
  fe_mul(E->F, t[4], Z_OF(p), Z_OF(q));
  jacobian_finish_sum(E, r, &(jacobian_pair){t[0], t[1], t[2], t[3], t[4]}, gap);
  update_powers(E, r);
}

static void add_mixed(const curve *E, word *r, const word *p, const word *q, word *gap) {
  ELEMENTS(E->F, t, 2);
  rescale(E, t[0], t[1], q, p);
  jacobian_finish_sum(E, r, &(jacobian_pair){X_OF(p), Y_OF(p), t[0], t[1], Z_OF(p)}, gap);
  update_powers(E, r);
}

static void lift(const curve *E, word *r, const word *addend) {
  lift_with_unit_z(E, r, addend);
  fe_copy(E->F, ZZ_OF(r), E->F->one);
  fe_copy(E->F, ZZZ_OF(r), E->F->one);
}

const description chudnovsky_description = {
    .name = "chudnovsky",
    .requirement = NEEDS_SHORT_WEIERSTRASS,
    EXPLANATION(
        "Jacobian coordinates that also keep Z² and Z³. A general addition costs less, and a "
        "doubling more.",
        CHUDNOVSKY_SEQUENCES)};

const coordinates chudnovsky = {
    .size = 5,
    .labels = "X Y Z Z^2 Z^3",
    .fits = curve_is_short_weierstrass,
    .x_weight = 2,
    .lift = lift,
    .dbl = dbl,
    .add = add,
    .add_mixed = add_mixed,
    .to_affine = jacobian_to_affine,
};
