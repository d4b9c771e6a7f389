// Chord and tangent, for both shapes of curve.
//
//                        addition        doubling
//   odd characteristic   I + 2M + S      I + 2M + 2S
//   binary               I + 2M + S      I + 2M + S
#ifndef FC_POINT_AFFINE_STEPS_H
#define FC_POINT_AFFINE_STEPS_H

#include "field/inversion/simultaneous.h"
#include "point/affine.h"
#include "point/arithmetic.h"

// Zero just at a point of order 2.
static inline void tangent_denominator(const curve *E, word *r, const word *p) {
  if (field_is_binary(E->F)) {
    fe_copy(E->F, r, X_OF(p));
  } else {
    fe_add(E->F, r, Y_OF(p), Y_OF(p));
  }
}

// (3x^2 + 2 a2 x + a)/2y, or x + y/x in a binary field, from the inverse of the denominator.
static inline void tangent_slope(const curve *E, word *slope, const word *p, const word *inverse) {
  const field *F = E->F;
  ELEMENT(F, t);
  if (field_is_binary(F)) {
    fe_mul(F, t, Y_OF(p), inverse);
    fe_add(F, slope, t, X_OF(p));
    return;
  }
  if (E->a2) {
    fe_mul(F, t, X_OF(p), E->a2); // 3x^2 vanishes in characteristic 3
  } else {
    fe_sqr(F, t, X_OF(p));
  }
  fe_combine(F, t, E->a2 ? 2 : 3, t, E->a_shape != CONSTANT_ZERO, E->a.value);
  fe_mul(F, slope, t, inverse);
}

static inline void chord_slope(const curve *E, word *slope, const word *p, const word *q,
                               const word *inverse) {
  ELEMENT(E->F, rise);
  fe_sub_lazy(E->F, rise, Y_OF(q), Y_OF(p));
  fe_mul(E->F, slope, rise, inverse);
}

// The sum of p and q from the slope of the line through them.
static inline void finish(const curve *E, word *r, const word *p, const word *q,
                          const word *slope) {
  const field *F = E->F;
  ELEMENT(F, x);
  ELEMENT(F, t);
  fe_sqr(F, x, slope);
  if (field_is_binary(F)) {
    fe_add(F, x, x, slope);
    if (E->a_shape != CONSTANT_ZERO) fe_add(F, x, x, E->a.value);
    if (p != q) {
      fe_add(F->plain, t, X_OF(p), X_OF(q)); // the slope's denominator, and counted there
      fe_add(F, x, x, t);
    }
  } else if (p == q) {
    fe_combine(F, x, 1, x, -2, X_OF(p));
  } else {
    fe_sub(F, x, x, X_OF(p));
    fe_sub(F, x, x, X_OF(q));
  }
  if (E->a2) fe_sub(F, x, x, E->a2);
  fe_sub_lazy(F, t, X_OF(p), x);
  fe_mul(F, t, t, slope);
  if (field_is_binary(F)) fe_add(F, t, t, x);
  fe_sub(F, Y_OF(r), t, Y_OF(p));
  fe_copy(F, X_OF(r), x);
}

// ---- Batches ----

typedef enum { CHORD, TANGENT, JUST_P, JUST_Q, NOTHING } sum_case;

// Also gives the denominator of a chord or tangent.
static inline sum_case classify_vartime(const curve *E, word *denominator, const word *p,
                                        const word *q) {
  const field *F = E->F;
  if (point_at_infinity(q)) return JUST_P;
  if (point_at_infinity(p)) return JUST_Q;
  if (p != q) {
    fe_sub(F, denominator, X_OF(q), X_OF(p));
    if (!fe_is_zero(F, denominator)) return CHORD;
    if (!fe_equal(F, Y_OF(p), Y_OF(q))) return NOTHING;
  }
  tangent_denominator(E, denominator, p);
  return !E->has_odd_size && fe_is_zero(F, denominator) ? NOTHING : TANGENT;
}

// Overwrites `inverse`.
static inline void finish_sum(const curve *E, const affine_sum *sum, word *inverse, sum_case kind) {
  count_point_operation(E, kind == TANGENT ? COUNT_POINT_DOUBLE : COUNT_POINT_ADD, 1);
  if (kind == TANGENT) {
    tangent_slope(E, inverse, sum->p, inverse);
  } else {
    chord_slope(E, inverse, sum->p, sum->q, inverse);
  }
  finish(E, sum->r, sum->p, kind == TANGENT ? sum->p : sum->q, inverse);
  point_mark(sum->r, 0);
}

static inline void add_batch_vartime(const curve *E, const affine_sum *sums, uint32_t count) {
  uint32_t n = FIELD_WORDS(E->F), slopes = 0;
  word *inverses = arena_words((size_t)count * n);
  uint8_t *cases = arena_take(count);
  for (uint32_t i = 0; i < count; i++) {
    cases[i] = classify_vartime(E, inverses + slopes * n, sums[i].p, sums[i].q);
    slopes += cases[i] <= TANGENT;
  }
  fe_inv_batch_nonzero(E->F, inverses, slopes);
  for (uint32_t i = 0, slope = 0; i < count; i++) {
    if (cases[i] <= TANGENT) {
      finish_sum(E, &sums[i], inverses + n * slope++, cases[i]);
    } else if (cases[i] == NOTHING) {
      affine_set_infinity(E, sums[i].r);
    } else {
      affine_copy(E, sums[i].r, cases[i] == JUST_P ? sums[i].p : sums[i].q);
    }
  }
  arena_release(inverses);
}

static inline void add_batch_distinct(const curve *E, const affine_sum *sums, uint32_t count) {
  uint32_t n = FIELD_WORDS(E->F);
  word *inverses = arena_words((size_t)count * n);
  for (uint32_t i = 0; i < count; i++) {
    fe_sub(E->F, inverses + i * n, X_OF(sums[i].q), X_OF(sums[i].p));
  }
  fe_inv_batch_nonzero(E->F, inverses, count);
  for (uint32_t i = 0; i < count; i++) finish_sum(E, &sums[i], inverses + i * n, CHORD);
  arena_release(inverses);
}

#endif
