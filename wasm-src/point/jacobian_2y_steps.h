// Lim and Hwang's form of Jacobian coordinates: x = X/Z^2, y = Y/2Z^3, and addends are (x, 2y).
//
//   addition 12M + 4S + 9A     mixed 8M + 3S + 9A
//   doubling 4M + 6S + 8A; 4M + 4S + 9A if a = -3; 3M + 4S + 7A if a = 0
//
// In a run of doublings with any other a, each but the first takes 4M + 4S.
#ifndef FC_POINT_JACOBIAN_2Y_STEPS_H
#define FC_POINT_JACOBIAN_2Y_STEPS_H

#include "point/jacobian_steps.h"

// The letters are the paper's.
static inline void jacobian_2y_chord(const curve *E, word *r, const jacobian_pair *pair,
                                     word *gap) {
  const field *F = E->F;
  word *b = gap, *d = gap + F->words;
  ELEMENTS(F, t, 3);
  word *a = t[0], *c = t[1], *e = t[2];
  fe_sub(F, b, pair->u1, pair->u2);
  fe_add_lazy(F, a, pair->u1, pair->u2);
  fe_add_lazy(F, c, pair->s1, pair->s2);
  fe_sub_lazy(F, d, pair->s1, pair->s2);
  fe_add(F, e, b, b);
  fe_mul(F, Z_OF(r), pair->z, e);
  fe_sqr(F, e, e);
  fe_sqr(F, X_OF(r), d);
  fe_mul(F, a, a, e); // A E^2
  fe_mul(F, c, c, e); // C E^2
  fe_sub(F, X_OF(r), X_OF(r), a);
  fe_combine(F, a, 1, a, -2, X_OF(r));
  fe_mul_sub(F, Y_OF(r), d, a, c, b); // D (A E^2 - 2X) - E^2 B C
}

// With `w`, which holds aZ^4, that is updated too.
static inline void jacobian_2y_finish_double(const curve *E, word *r, const word *p,
                                             const word *slope, word *w) {
  const field *F = E->F;
  ELEMENT(F, yy);
  ELEMENT(F, t);
  fe_sqr(F, yy, Y_OF(p));
  fe_mul(F, Z_OF(r), Y_OF(p), Z_OF(p));
  fe_mul(F, t, X_OF(p), yy);
  fe_sqr(F, X_OF(r), slope);
  fe_combine(F, X_OF(r), 1, X_OF(r), -2, t); // slope^2 - 2 X Y^2
  fe_combine(F, t, 2, t, -2, X_OF(r));
  if (!w) {
    fe_mul_sub(F, Y_OF(r), slope, t, yy, yy); // slope (2 X Y^2 - 2X') - Y^4
    return;
  }
  fe_sqr(F, yy, yy);
  fe_mul(F, t, t, slope);
  fe_mul(F, w, w, yy);
  fe_sub(F, Y_OF(r), t, yy);
}

static inline void jacobian_2y_double(const curve *E, word *r, const word *p, uint32_t times) {
  ELEMENT(E->F, slope);
  ELEMENT(E->F, w);
  bool keeps_w = E->a_shape != CONSTANT_ZERO && E->a_shape != CONSTANT_MINUS_THREE;
  if (keeps_w) {
    fe_sqr(E->F, w, Z_OF(p));
    jacobian_w(E, w, w);
  }
  for (; times > 0; times--, p = r) {
    if (keeps_w) {
      jacobian_slope_from_w(E, slope, X_OF(p), w);
    } else {
      jacobian_slope(E, slope, p);
    }
    jacobian_2y_finish_double(E, r, p, slope, keeps_w && times > 1 ? w : NULL);
  }
}

static inline void jacobian_2y_add_mixed(const curve *E, word *r, const word *p, const word *q,
                                         word *gap) {
  jacobian_add_mixed_with(jacobian_2y_chord, E, r, p, q, gap);
}

#endif
