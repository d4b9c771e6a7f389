// Affine coordinates, from the steps in affine_steps.h.
#include "point/affine_steps.h"
#include "point/direct.h"

void affine_copy(const curve *E, word *r, const word *p) {
  point_copy(E, &affine_coordinates, r, p);
}

void affine_set_infinity(const curve *E, word *r) { point_set_infinity(E, &affine_coordinates, r); }

void affine_negated_y(const curve *E, word *y, const word *p) {
  if (E->F->kind == FIELD_BINARY) {
    fe_add(E->F->plain, y, Y_OF(p), X_OF(p));
  } else {
    fe_neg(E->F->plain, y, Y_OF(p));
  }
}

void point_negate_affine(const curve *E, word *r, const word *p) {
  affine_copy(E, r, p);
  affine_negated_y(E, Y_OF(r), r);
}

static void dbl(const curve *E, word *r, const word *p) {
  ELEMENT(E->F, slope);
  tangent_denominator(E, slope, p);
  fe_inv(E->F, slope, slope);
  tangent_slope(E, slope, p, slope);
  finish(E, r, p, p, slope);
}

static void add(const curve *E, word *r, const word *p, const word *q, word *gap) {
  const field *F = E->F;
  word *run = gap, *rise = gap + F->words;
  ELEMENT(F, slope);
  fe_sub(F, run, X_OF(q), X_OF(p));
  fe_sub_lazy(F, rise, Y_OF(q), Y_OF(p));
  fe_inv(F, slope, run);
  fe_mul(F, slope, slope, rise);
  finish(E, r, p, q, slope);
}

static void lift(const curve *E, word *r, const word *p) {
  fe_copy(E->F, X_OF(r), X_OF(p));
  fe_copy(E->F, Y_OF(r), Y_OF(p));
}

static bool fits(UNUSED const curve *E) { return true; }

const description affine_coordinates_description = {
    .name = "affine",
    .requirement = "",
    EXPLANATION(
        "Plain (x, y). It takes the fewest products, but one inversion in every step, so it "
        "wins only where inversion is cheap.",
        HANKERSON_MENEZES_VANSTONE)};

const coordinates affine_coordinates = {.size = 2,
                                        .labels = "x y",
                                        .fits = fits,
                                        .lift = lift,
                                        .dbl = dbl,
                                        .add = add,
                                        .add_mixed = add};

// The older doubling of a binary curve, which Li, Higgins and Clement time. It finds the new y as
// x^2 + (slope + 1) x', at I + 2M + 2S.
static void dbl_with_two_squares(const curve *E, word *r, const word *p) {
  const field *F = E->F;
  ELEMENT(F, slope);
  ELEMENT(F, old_x_squared);
  fe_inv(F, slope, X_OF(p));
  tangent_slope(E, slope, p, slope);
  fe_sqr(F, old_x_squared, X_OF(p));
  fe_sqr(F, X_OF(r), slope);
  fe_add(F, X_OF(r), X_OF(r), slope);
  if (E->a_shape != CONSTANT_ZERO) fe_add(F, X_OF(r), X_OF(r), E->a.value);
  fe_add(F, slope, slope, F->one);
  fe_mul(F, slope, slope, X_OF(r));
  fe_add(F, Y_OF(r), slope, old_x_squared);
}

const description affine_two_squares_description = {
    .name = "affine-2s",
    .requirement = "a binary field",
    EXPLANATION(
        "For binary curves: plain (x, y) with the older doubling. That takes two squarings, "
        "where one is enough.",
        "Li, Higgins and Clement, Performance of Finite Field Arithmetic in an Elliptic "
        "Curve Cryptosystem")};

const coordinates affine_two_squares = {.size = 2,
                                        .labels = "x y",
                                        .fits = curve_is_binary,
                                        .lift = lift,
                                        .dbl = dbl_with_two_squares,
                                        .add = add,
                                        .add_mixed = add};

// Chord and tangent share the inversion. It counts as one addition.
void point_add_affine(const curve *E, word *r, const word *p, const word *q) {
  E = E->secret;
  const field *F = E->F;
  ELEMENTS(F, t, 3);
  word *inverse = t[0], *slope = t[1], *tangent = t[2];
  AFFINE_POINT(E, sum);
  count_point_operation(E, COUNT_POINT_ADD, 1);
  fe_sub(F, inverse, X_OF(q), X_OF(p));
  mask same_x = fe_is_zero(F, inverse), same = same_x & fe_equal(F, Y_OF(p), Y_OF(q));
  tangent_denominator(E->plain, tangent, p);
  fe_move_if(F, inverse, tangent, same);
  point_mark(sum, fe_is_zero(F, inverse));
  fe_inv(F, inverse, inverse);
  chord_slope(E, slope, p, q, inverse);
  tangent_slope(E->plain, tangent, p, inverse);
  fe_move_if(F, slope, tangent, same);
  finish(E, sum, p, q, slope);
  point_move_if(E, &affine_coordinates, sum, q, point_at_infinity(p));
  point_move_if(E, &affine_coordinates, sum, p, point_at_infinity(q));
  affine_copy(E, r, sum);
}

void affine_add_batch_vartime(const curve *E, const affine_sum *sums, uint32_t count) {
  batch_adder *direct = E->direct ? E->direct->add_batch_vartime : NULL;
  (direct ? direct : add_batch_vartime)(E, sums, count);
}

void affine_add_batch_distinct(const curve *E, const affine_sum *sums, uint32_t count) {
  batch_adder *direct = E->direct ? E->direct->add_batch_distinct : NULL;
  (direct ? direct : add_batch_distinct)(E, sums, count);
}
