// Lambda coordinates on binary curves (Oliveira, López, Aranha and Rodríguez-Henríquez): x = X/Z
// and x + y/x = L/Z. Addends are (x, x + y/x). The point of order 2 has x = 0 and no such form.
//
//   addition 11M + 2S     mixed 8M + 2S     doubling 4M + 4S, and a product by a unless it is 0 or
//   1
#include "base/arena.h"
#include "field/inversion/simultaneous.h"
#include "point/coordinates.h"

#define L_OF(point) Y_OF(point)

static void dbl(const curve *E, word *r, const word *p) {
  const field *F = E->F;
  ELEMENTS(F, temporary, 4);
  word *lz = temporary[0], *zz = temporary[1], *xz = temporary[2], *t = temporary[3];
  fe_mul(F, lz, L_OF(p), Z_OF(p));
  fe_mul(F, xz, X_OF(p), Z_OF(p));
  fe_sqr(F, zz, Z_OF(p));
  fe_sqr(F, t, L_OF(p));
  fe_add(F, t, t, lz);
  curve_add_a_times(E, t, t, zz); // T = L^2 + LZ + a Z^2
  fe_sqr(F, X_OF(r), t);
  fe_mul(F, Z_OF(r), t, zz);
  fe_mul_sub(F, t, t, lz, xz, xz);
  fe_add(F, t, t, X_OF(r));
  fe_add(F, L_OF(r), t, Z_OF(r)); // T LZ + (XZ)^2 + X' + Z'
}

// u1 and l1 are p's X and L times q's Z, which is NULL for an addend.
static void chord(const curve *E, word *r, const word *p, const word *q, const word *u1,
                  const word *l1, const word *q_z, word *gap) {
  const field *F = E->F;
  word *run = gap, *a = gap + F->words;
  ELEMENTS(F, t, 4);
  word *u2 = t[0], *b = t[1], *ab = t[2], *l_z = t[3];
  fe_mul(F, u2, X_OF(q), Z_OF(p));
  fe_mul(F, a, L_OF(q), Z_OF(p));
  fe_add(F, run, u1, u2);
  fe_add(F, a, a, l1);
  fe_add(F, l_z, L_OF(p), Z_OF(p));
  fe_sqr(F, b, run);
  fe_mul(F, u2, u2, a);
  fe_mul(F, X_OF(r), u1, a);
  fe_mul(F, ab, a, b);
  fe_mul(F, X_OF(r), X_OF(r), u2); // A u1 A u2
  if (q_z) fe_mul(F, ab, ab, q_z);
  fe_add(F, u2, u2, b);
  fe_mul(F, Z_OF(r), ab, Z_OF(p));
  fe_mul_sub(F, L_OF(r), ab, l_z, u2, u2); // AB Z2 (L1 + Z1) + (A u2 + B)^2
}

static void add(const curve *E, word *r, const word *p, const word *q, word *gap) {
  ELEMENTS(E->F, t, 2);
  fe_mul(E->F, t[0], X_OF(p), Z_OF(q));
  fe_mul(E->F, t[1], L_OF(p), Z_OF(q));
  chord(E, r, p, q, t[0], t[1], Z_OF(q), gap);
}

static void add_mixed(const curve *E, word *r, const word *p, const word *q, word *gap) {
  chord(E, r, p, q, X_OF(p), L_OF(p), NULL, gap);
}

// y = x (x + lambda).
static void to_affine(const curve *E, word *r, const word *p, const word *z_inverse) {
  const field *F = E->F;
  fe_add(F, Y_OF(r), X_OF(p), L_OF(p));
  fe_mul(F, X_OF(r), X_OF(p), z_inverse);
  fe_mul(F, Y_OF(r), Y_OF(r), z_inverse);
  fe_mul(F, Y_OF(r), Y_OF(r), X_OF(r));
}

static void to_addends(const curve *E, word *points, uint32_t count) {
  const field *F = E->F->plain;
  word *inverses = arena_words((size_t)count * F->words);
  for (uint32_t i = 0; i < count; i++) {
    fe_copy(F, inverses + i * F->words, X_OF(points + i * AFFINE_WORDS(E)));
  }
  fe_inv_batch(F, inverses, count);
  for (uint32_t i = 0; i < count; i++, points += AFFINE_WORDS(E)) {
    fe_mul(F, L_OF(points), Y_OF(points), inverses + i * F->words);
    fe_add(F, L_OF(points), L_OF(points), X_OF(points));
  }
  arena_release(inverses);
}

static void negate_addend_if(const curve *E, word *addend, mask negate) {
  ELEMENT(E->F, opposite);
  fe_add(E->F, opposite, L_OF(addend), E->F->one);
  fe_move_if(E->F, L_OF(addend), opposite, negate);
}

static bool fits(const curve *E) { return curve_is_binary(E) && curve_has_odd_subgroup(E); }

const description lambda_projective_description = {
    .name = "lambda",
    .requirement = "a binary field and a known odd order",
    EXPLANATION("For binary curves: keeps the slope x + y/x in place of y. Additions take fewer "
                "products and squarings.",
                "Oliveira, López, Aranha and Rodríguez-Henríquez, Lambda Coordinates for Binary "
                "Elliptic Curves")};

const coordinates lambda_projective = {
    .size = 3,
    .labels = "X L Z",
    .fits = fits,
    .needs_odd_order = true,
    .x_weight = 1,
    .lift = lift_with_unit_z,
    .dbl = dbl,
    .add = add,
    .add_mixed = add_mixed,
    .to_affine = to_affine,
    .to_addends = to_addends,
    .negate_addend_if = negate_addend_if,
};
