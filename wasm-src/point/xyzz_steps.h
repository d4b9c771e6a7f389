// The additions of xyzz.c that point/direct/ compiles again.
#ifndef FC_POINT_XYZZ_STEPS_H
#define FC_POINT_XYZZ_STEPS_H

#include "point/jacobian_steps.h"

#define ZZ_OF(point) COORDINATE(E, point, 2)
#define ZZZ_OF(point) COORDINATE(E, point, 3)

// (u, s) = (X ZZ', Y ZZZ'): p's coordinates over the product of its denominators and those of
// `other`.
static inline void xyzz_rescale(const curve *E, word *u, word *s, const word *p,
                                const word *other) {
  fe_mul(E->F, u, X_OF(p), ZZ_OF(other));
  fe_mul(E->F, s, Y_OF(p), ZZZ_OF(other));
}

// The sum of a pair whose common denominators are zz and zzz, at 6M + 2S.
static inline void xyzz_chord(const curve *E, word *r, const jacobian_pair *pair, const word *zz,
                              const word *zzz, word *gap) {
  ELEMENTS(E->F, powers, 2);
  jacobian_sum_x_and_y(E, r, pair, gap, powers[0]);
  fe_mul(E->F, ZZ_OF(r), zz, powers[0]);
  fe_mul(E->F, ZZZ_OF(r), zzz, powers[1]);
}

static inline void xyzz_add_mixed(const curve *E, word *r, const word *p, const word *q,
                                  word *gap) {
  ELEMENT(E->F, u2);
  ELEMENT(E->F, s2);
  xyzz_rescale(E, u2, s2, q, p);
  xyzz_chord(E, r, &(jacobian_pair){X_OF(p), Y_OF(p), u2, s2, NULL}, ZZ_OF(p), ZZZ_OF(p), gap);
}

#endif
