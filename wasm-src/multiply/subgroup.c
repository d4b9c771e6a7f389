#include "multiply/subgroup.h"

#include "base/arena.h"
#include "base/families.h"
#include "base/words.h"
#include "multiply/frobenius.h"
#include "multiply/ladder.h"
#include "point/encoding.h"
#include "point/model/model.h"
#include "scalar/endomorphism.h"

const point_table *base_table_create(const curve *E, const word *point) {
  method m = method_default(E, FOR_SECRET_FIXED_BASE, true, 0);
  return point_table_create(E, &m, point);
}

// A table that lasts can afford a wide window. A base-phi table is cheap, and made for each scalar.
const point_table *mul_add_table_create(const curve *E, const word *point) {
  method m = method_default(E, FOR_SUMS, true, 0);
  if (!method_has(&m, TAKES_WINDOW)) {
    point_table bare = without_table(&m, arena_copy(point, AFFINE_WORDS(E) * sizeof(word)));
    return arena_copy(&bare, sizeof bare);
  }
  m.window = min_u32(method_has(&m, STEPS_BY_TAU) ? 7 : 10, m.bits);
  m.algorithm->settle(E, &m);
  return point_table_create(E, &m, point);
}

void subgroup_mul(const curve *E, word *r, const word *point, const word *k) {
  point_table base = {method_default(E, FOR_SECRET, true, 0), point, NULL};
  multiply(E, r, &base, k, E->scalar_words, 1, true);
}

void subgroup_mul_base(const curve *E, word *r, const point_table *base, const word *k,
                       uint32_t count) {
  multiply(E, r, base, k, E->scalar_words, count, true);
}

void point_mul_vartime(const curve *E, word *r, const word *point, const word *k,
                       uint32_t k_words) {
  uint32_t bits = max_u32(1, words_bit_length_vartime(k, k_words));
  point_table base = {method_default(E, FOR_PUBLIC, false, bits), point, NULL};
  multiply(E, r, &base, k, k_words, 1, false);
}

static void mul_add(const curve *E, word *r, const point_table *table, const word *a, const word *q,
                    const word *b) {
  point_table bases[] = {*table, {method_default(E, FOR_SUMS, true, 0), q, NULL}};
  scalar scalars[] = {{a, E->scalar_words}, {b, E->scalar_words}};
  multiply_and_sum_vartime(E, r, bases, scalars, 2);
}

void subgroup_mul_add_vartime(const curve *E, word *r, const point_table *table, const word *a,
                              const word *q, const word *b, uint32_t count) {
  uint32_t stride = point_words(E, table->m.C), n = E->scalar_words;
  word *sums = arena_words((size_t)count * stride);
  for (uint32_t i = 0; i < count; i++) {
    mul_add(E, sums + i * stride, table, a + i * n, q + i * AFFINE_WORDS(E), b + i * n);
  }
  points_to_affine(E, table->m.C, r, sums, count);
  arena_release(sums);
}

bool subgroup_mul_add_has_x_vartime(const curve *E, const point_table *table, const word *a,
                                    const word *q, const word *b, const word *xs, uint32_t count) {
  POINT(E, sum);
  ELEMENT(E->F, x);
  mul_add(E, sum, table, a, q, b);
  for (uint32_t i = 0; i < count; i++) {
    point_x_from_form(E, x, xs + i * E->F->words);
    if (point_has_x(E, table->m.C, sum, x)) return true;
  }
  return false;
}

static bool has_cofactor(const curve *E, word cofactor) {
  return E->cofactor && E->cofactor[0] == cofactor &&
         words_is_zero(E->cofactor + 1, E->cofactor_words - 1);
}

static bool conjugates_cancel(const curve *E, const word *point) {
  const coordinates *C = method_default(E, FOR_SUMS, false, 0).C;
  POINT(E, sum);
  AFFINE_POINT(E, conjugate);
  point_set_infinity(E, C, sum);
  for (uint32_t i = 0; i < E->F->degree; i++) {
    affine_frobenius(E, conjugate, point, i);
    points_to_addends(E, C, conjugate, 1);
    point_add_mixed_vartime(E, C, sum, sum, conjugate);
  }
  return point_at_infinity(sum);
}

bool subgroup_contains_vartime(const curve *E, const word *point) {
  E = E->plain;
  if (point_at_infinity(point) || has_cofactor(E, 1)) return true;
  if (law_of(E)->in_subgroup_is_quick && curve_has_odd_subgroup(E) &&
      (has_cofactor(E, 2) || has_cofactor(E, 4))) {
    return law_of(E)->in_subgroup(E, point);
  }
  if (HAS_EXTENSION && curve_has_endomorphism(E, ENDOMORPHISM_FROBENIUS) &&
      E->endomorphism->kernel_is_subgroup) {
    return conjugates_cancel(E, point);
  }
  AFFINE_POINT(E, multiple);
  point_mul_vartime(E, multiple, point, E->order, E->scalar_words);
  return point_at_infinity(multiple);
}

void montgomery_mul_u(const curve *E, word *r, const word *u, const word *k, uint32_t bits) {
  method m = {.algorithm = &ladder};
  method_complete(E, &m, FOR_SECRET, false);
  ladder_x(E->secret, m.C, r, u, (scalar){k, words_for_bits(bits)}, bits);
}
