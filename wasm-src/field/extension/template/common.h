// What the algorithms build on a form of coefficient. A tuned kernel knows its degree and omega
// and unrolls its loops; a general one reads them from K.
#ifndef FC_FIELD_EXTENSION_TEMPLATE_COMMON_H
#define FC_FIELD_EXTENSION_TEMPLATE_COMMON_H

#include "base/arena.h"

#ifdef FIXED_DEGREE
#define DEGREE FIXED_DEGREE
#define SMALL_OMEGA FIXED_OMEGA
#define TERMS 1U
#define STEP ALWAYS_INLINE
#else
#define DEGREE (K->degree)
#define SMALL_OMEGA (K->small_omega)
#define TERMS (K->terms)
#define STEP static inline
#endif

// Work space until the end of the block. A form whose types are sized for the largest p defines
// OVERSIZED, and takes it from the arena.
#ifndef OVERSIZED
#define SCRATCH(type, name, count) type name[count]
#else
#define SCRATCH(type, name, count)                                                                 \
  __attribute__((cleanup(release_scratch))) void *name##_block =                                   \
      arena_take((count) * sizeof(type));                                                          \
  __typeof__(type) *const name = name##_block

ALWAYS_INLINE void release_scratch(void **block) { arena_release(*block); }
#endif

// Under sanitizers unrolling would only slow the compiler.
#if defined(FIXED_DEGREE) && !defined(FC_CHECK)
#define EACH UNROLL
#else
#define EACH NO_UNROLL
#endif

#define IS_BINOMIAL (TERMS == 1)

// Zeroes the end of a vector after `count` coefficients.
STEP void clear_padding(CONSTANTS, word *r, uint32_t count) {
  uint32_t size = COEFFICIENT_BYTES != 0 ? COEFFICIENT_BYTES : K->coefficient_bytes;
  uint32_t used = count * size, end = round_up(used, 16);
  if (used % 4 != 0) ((uint16_t *)r)[used / 2] = 0;
  EACH for (uint32_t i = divide_up(used, 4); i < end / 4; i++) r[i] = 0;
}

STEP void load_all(CONSTANTS, coef *r, const word *a) {
  EACH for (uint32_t i = 0; i < DEGREE; i++) coef_load(K, &r[i], a, i);
}

STEP void store_all(CONSTANTS, word *r, const coef *a) {
  EACH for (uint32_t i = 0; i < DEGREE; i++) coef_store(K, r, i, &a[i]);
  clear_padding(K, r, DEGREE);
}

// Writes an element of the subfield.
STEP void store_alone(CONSTANTS, word *r, const coef *a) {
  coef_store(K, r, 0, a);
  clear_padding(K, r, 1);
}

STEP void coef_neg(CONSTANTS, coef *r, const coef *a) {
  coef zero;
  coef_zero(K, &zero);
  coef_sub(K, r, &zero, a);
}

STEP void coef_mul(CONSTANTS, coef *r, const coef *a, const coef *b) {
  sum s;
  sum_zero(K, &s);
  sum_add_product(K, &s, a, b);
  sum_reduce(K, r, &s);
}

// r = ab - cd.
STEP void coef_mul_sub(CONSTANTS, coef *r, const coef *a, const coef *b, const coef *c,
                       const coef *d) {
  sum s;
  sum_zero(K, &s);
  sum_add_product(K, &s, a, b);
  sum_sub_product(K, &s, c, d);
  sum_reduce(K, r, &s);
}

// r += a times the coefficient of x^i in x^n modulo f. A small omega takes additions only.
STEP void coef_add_overflow(CONSTANTS, coef *r, const coef *a, uint32_t i) {
  if ((TERMS >> i & 1) == 0) return;
  coef t;
  if (SMALL_OMEGA == 0) {
    coef_load(K, &t, K->modulus, i);
    coef_mul(K, &t, &t, a);
    coef_sub(K, r, r, &t);
    return;
  }
  coef_copy(K, &t, a);
  for (int32_t rest = SMALL_OMEGA; rest != 0; rest /= 2) {
    if (rest % 2 > 0) coef_add(K, r, r, &t);
    if (rest % 2 < 0) coef_sub(K, r, r, &t);
    if (rest / 2 != 0) coef_add(K, &t, &t, &t);
  }
}

// Constant-time in a secret view.
static void coef_invert(const field *F, coef *r, const coef *a) {
  _Alignas(16) word alone[(sizeof(coef) + 15) / 16 * 4];
  store_alone(extension_of(F), alone, a);
  fe_inv(F->subfield, alone, alone);
  coef_load(extension_of(F), r, alone, 0);
}

// r = a / denominator, which is the last step of most inversions. a has `length` coefficients.
static void store_quotient(const field *F, word *r, const coef *a, uint32_t length,
                           const coef *denominator) {
  const extension *K = extension_of(F);
  coef inverse, t;
  coef_invert(F, &inverse, denominator);
  fe_zero(F, r);
  NO_UNROLL for (uint32_t i = 0; i < length; i++) {
    coef_mul(K, &t, &a[i], &inverse);
    coef_store(K, r, i, &t);
  }
}

#endif
