// Operations that are linear over GF(p), and the subfield's. `count` is the degree, or 1 for the
// subfield.
#ifndef FC_FIELD_EXTENSION_TEMPLATE_LINEAR_H
#define FC_FIELD_EXTENSION_TEMPLATE_LINEAR_H

#include "field/extension/template/common.h"

#ifndef ELEMENTS_ADD

STEP void add_or_sub(CONSTANTS, word *r, const word *a, const word *b, uint32_t count,
                     bool subtract) {
  EACH for (uint32_t i = 0; i < count; i++) {
    coef x, y;
    coef_load(K, &x, a, i);
    coef_load(K, &y, b, i);
    if (subtract) {
      coef_sub(K, &x, &x, &y);
    } else {
      coef_add(K, &x, &x, &y);
    }
    coef_store(K, r, i, &x);
  }
  clear_padding(K, r, count);
}

STEP void elements_add(CONSTANTS, word *r, const word *a, const word *b, uint32_t count) {
  add_or_sub(K, r, a, b, count, false);
}

STEP void elements_sub(CONSTANTS, word *r, const word *a, const word *b, uint32_t count) {
  add_or_sub(K, r, a, b, count, true);
}

#endif

#ifdef ELEMENTS_COMBINE

STEP void combine_in(const field *F, word *r, int32_t ka, const word *a, int32_t kb, const word *b,
                     uint32_t count) {
  elements_combine(extension_of(F), r, ka, a, kb, b, count);
#ifndef ELEMENTS_ADD
  clear_padding(extension_of(F), r, count);
#endif
}

#else

STEP void add_if_set(CONSTANTS, word *r, int32_t k, uint32_t bit, const word *a, uint32_t count) {
  if (k > 0 && ((uint32_t)k & bit)) elements_add(K, r, r, a, count);
  if (k < 0 && ((uint32_t)-k & bit)) elements_sub(K, r, r, a, count);
}

// Doubles and adds, for both multiples at once.
STEP void combine_in(const field *F, word *r, int32_t ka, const word *a, int32_t kb, const word *b,
                     uint32_t count) {
  const extension *K = extension_of(F);
  ELEMENT(F, total);
  fe_zero(F, total);
  uint32_t bits = (uint32_t)((ka < 0 ? -ka : ka) | (kb < 0 ? -kb : kb) | 1);
  NO_UNROLL for (uint32_t bit = 1U << (31 - __builtin_clz(bits)); bit > 0; bit >>= 1) {
    add_if_set(K, total, ka, bit, a, count);
    add_if_set(K, total, kb, bit, b, count);
    if (bit > 1) elements_add(K, total, total, total, count);
  }
  fe_copy(F, r, total);
}

#endif

static void add(const field *F, word *r, const word *a, const word *b) {
  const extension *K = extension_of(F);
  elements_add(K, r, a, b, DEGREE);
}

static void sub(const field *F, word *r, const word *a, const word *b) {
  const extension *K = extension_of(F);
  elements_sub(K, r, a, b, DEGREE);
}

static void combine(const field *F, word *r, int32_t ka, const word *a, int32_t kb, const word *b) {
  UNUSED const extension *K = extension_of(F);
  combine_in(F, r, ka, a, kb, b, DEGREE);
}

// These serve the subfield too.

static void neg(const field *F, word *r, const word *a) {
  ELEMENT(F, zero);
  fe_zero(F, zero);
  fe_sub(F->plain, r, zero, a);
}

static void from_canonical(const field *F, word *r, const word *canonical) {
  fe_zero(F, r);
  NO_UNROLL for (uint32_t i = 0, size = F->coefficient_words; i < F->coefficients; i++) {
    coef c;
    coef_from_canonical(extension_of(F), &c, canonical + i * size, size);
    coef_store(extension_of(F), r, i, &c);
  }
}

static void to_canonical(const field *F, word *canonical, const word *a) {
  NO_UNROLL for (uint32_t i = 0, size = F->coefficient_words; i < F->coefficients; i++) {
    coef c;
    coef_load(extension_of(F), &c, a, i);
    coef_to_canonical(extension_of(F), canonical + i * size, size, &c);
  }
}

STEP void scale_all(CONSTANTS, word *r, const word *a, const word *c, uint32_t count) {
  coef factor;
  coef_load(K, &factor, c, 0);
  EACH for (uint32_t i = 0; i < count; i++) {
    coef t;
    coef_load(K, &t, a, i);
    coef_mul(K, &t, &t, &factor);
    coef_store(K, r, i, &t);
  }
  clear_padding(K, r, count);
}

static UNUSED void mul_subfield(const field *F, word *r, const word *a, const word *c) {
  const extension *K = extension_of(F);
  scale_all(K, r, a, c, DEGREE);
}

// Under a binomial each power of x goes to a multiple of another: n - 1 products.
STEP void frobenius_of_binomial(CONSTANTS, word *r, const word *a, uint32_t power) {
#ifdef FIXED_DEGREE
  const uint32_t step = 1; // as p = 1 modulo n
#else
  const uint32_t step = K->frobenius_step[power];
#endif
  const word *factors = K->frobenius[power];
  SCRATCH(coef, image, DEGREE);
  coef_load(K, &image[0], a, 0);
  EACH for (uint32_t j = 1, to = step; j < DEGREE; j++, to = (to + step) % DEGREE) {
    coef factor;
    coef_load(K, &factor, factors, j);
    coef_load(K, &image[to], a, j);
    coef_mul(K, &image[to], &image[to], &factor);
  }
  store_all(K, r, image);
}

// `images` are those of 1, x, ..., and 1 stays: n (n - 1) products.
STEP void frobenius_by_matrix(const field *F, word *r, const word *a, const word *images) {
  const extension *K = extension_of(F);
  SCRATCH(coef, x, DEGREE);
  load_all(K, x, a);
  for (uint32_t i = 0; i < DEGREE; i++) {
    sum s;
    coef t;
    sum_zero(K, &s);
    for (uint32_t j = 1; j < DEGREE; j++) {
      coef_load(K, &t, images + j * F->words, i);
      sum_add_product(K, &s, &x[j], &t);
    }
    sum_reduce(K, &t, &s);
    if (i == 0) coef_add(K, &t, &t, &x[0]);
    coef_store(K, r, i, &t);
  }
  clear_padding(K, r, DEGREE);
}

static UNUSED void frobenius(const field *F, word *r, const word *a, uint32_t power) {
  const extension *K = extension_of(F);
  if (power == 0) {
    fe_copy(F, r, a);
  } else if (IS_BINOMIAL) {
    frobenius_of_binomial(K, r, a, power);
  } else {
    for (uint32_t part = power; power > 0; power -= part, part = power, a = r) {
      while (!K->frobenius[part]) part--;
      frobenius_by_matrix(F, r, a, K->frobenius[part]);
    }
  }
}

static void subfield_add(const field *F, word *r, const word *a, const word *b) {
  elements_add(extension_of(F), r, a, b, 1);
}

static void subfield_sub(const field *F, word *r, const word *a, const word *b) {
  elements_sub(extension_of(F), r, a, b, 1);
}

static void subfield_combine(const field *F, word *r, int32_t ka, const word *a, int32_t kb,
                             const word *b) {
  combine_in(F, r, ka, a, kb, b, 1);
}

static void subfield_mul(const field *F, word *r, const word *a, const word *b) {
  scale_all(extension_of(F), r, a, b, 1);
}

static void subfield_sqr(const field *F, word *r, const word *a) {
  scale_all(extension_of(F), r, a, a, 1);
}

#endif
