// A kernel's table of operations, made from its shape and its `reduce_product`. In an FC_CHECK
// build they enforce the contract of field/field.h.
#ifndef FC_FIELD_PRIME_TEMPLATE_OPERATIONS_H
#define FC_FIELD_PRIME_TEMPLATE_OPERATIONS_H

#include "field/prime/bounds.h"
#include "field/prime/common.h"
#include "field/prime/linear.h"
#include "field/sqrt.h"

// Inlining kernel_combine makes its factors constants. That is worth the code in a kernel for one
// modulus, and where point formulas call it directly.
#if defined(KERNEL_TERMS) || defined(KERNEL_FORMULAS)
#define COMBINE_STORAGE static inline
#else
#define COMBINE_STORAGE static NEVER_INLINE
#endif

COMBINE_STORAGE void kernel_combine(const field *F, word *r, int32_t ka, const word *a, int32_t kb,
                                    const word *b) {
  const prime_modulus *M = modulus_of(F);
  CHECK(magnitude(M, a) == REDUCED && magnitude(M, b) == REDUCED);
  limbs_combine(KERNEL_SHAPE, M, (limb *)r, ka, (const limb *)a, kb, (const limb *)b);
  CHECK(magnitude(M, r) == REDUCED);
}

static inline void kernel_add(const field *F, word *r, const word *a, const word *b) {
  kernel_combine(F, r, 1, a, 1, b);
}

static inline void kernel_sub(const field *F, word *r, const word *a, const word *b) {
  kernel_combine(F, r, 1, a, -1, b);
}

static inline void kernel_add_lazy(const field *F, word *r, const word *a, const word *b) {
  UNUSED const prime_modulus *M = modulus_of(F);
  limbs_add_lazy(KERNEL_SHAPE, (limb *)r, (const limb *)a, 1, (const limb *)b);
}

static inline void kernel_sub_lazy(const field *F, word *r, const word *a, const word *b) {
  UNUSED const prime_modulus *M = modulus_of(F);
  limbs_add_lazy(KERNEL_SHAPE, (limb *)r, (const limb *)a, -1, (const limb *)b);
}

// With `is_square`, b must be a.
ALWAYS_INLINE void multiply_and_reduce(shape S, const prime_modulus *M, limb *r, const limb *a,
                                       const limb *b, bool is_square) {
#ifdef VECTOR_LIMBS
  if (IS_INTERLEAVED) {
    montgomery_interleaved(S, M, r, a, b);
    return;
  }
  if (IS_FOLDED) {
    montgomery_folded(S, M, r, a, b, is_square);
    return;
  }
#endif
  _Alignas(16) wide t[column_count(S)];
  if (is_square)
    square(S, t, a);
  else
    multiply_band(S, t, a, b, 0, 2 * S.n);
  reduce_product(S, M, r, t);
}

static NEVER_INLINE void kernel_mul(const field *F, word *r, const word *a, const word *b) {
  const prime_modulus *M = modulus_of(F);
  const shape S = KERNEL_SHAPE;
  CHECK(magnitude(M, a) * magnitude(M, b) <= LARGEST_PRODUCT);
  multiply_and_reduce(S, M, (limb *)r, (const limb *)a, (const limb *)b, false);
  CHECK(magnitude(M, r) == REDUCED);
}

static NEVER_INLINE void kernel_sqr(const field *F, word *r, const word *a) {
  const prime_modulus *M = modulus_of(F);
  const shape S = KERNEL_SHAPE;
  CHECK(magnitude(M, a) <= LAZY_DIFFERENCE);
  if (IS_INTERLEAVED) {
    kernel_mul(F, r, a, a);
    return;
  }
  multiply_and_reduce(S, M, (limb *)r, (const limb *)a, (const limb *)a, true);
  CHECK(magnitude(M, r) == REDUCED);
}

// A square root modulo 2^k - c is one long run of squares, and where those are short their calls
// take a tenth of its time.
UNUSED static void kernel_sqr_times(const field *F, word *r, const word *a, uint32_t times) {
  const prime_modulus *M = modulus_of(F);
  CHECK(magnitude(M, a) <= LAZY_DIFFERENCE);
  NO_UNROLL for (; times > 0; times--, a = r) {
    multiply_and_reduce(KERNEL_SHAPE, M, (limb *)r, (const limb *)a, (const limb *)a, true);
    CHECK(magnitude(M, r) == REDUCED);
  }
}

#if defined(KERNEL_TERMS) && defined(KERNEL_REDUCTION)
#define HAS_SHORT_SQUARES                                                                          \
  ((int)BUILT_IN == REDUCTION_PSEUDO_MERSENNE && (int)KERNEL_LIMBS <= MOST_LIMBS_OF_SCALAR_SQUARE)
#else
#define HAS_SHORT_SQUARES false
#endif

static NEVER_INLINE void kernel_mul_sub(const field *F, word *r, const word *a, const word *b,
                                        const word *c, const word *d) {
  const prime_modulus *M = modulus_of(F);
  const shape S = KERNEL_SHAPE;
  CHECK(magnitude(M, a) <= LAZY_DIFFERENCE && magnitude(M, b) <= LAZY_DIFFERENCE);
  CHECK(magnitude(M, c) <= LAZY_DIFFERENCE && magnitude(M, d) <= LAZY_DIFFERENCE);
  // Summing two long products at once spills so many registers that a second reduction is cheaper.
  // A full shape has no room for their sum.
  if (S.full || (!S.looped && S.n > 10)) {
    _Alignas(16) word product[S.words];
    kernel_mul(F, product, c, d);
    kernel_mul(F, r, a, b);
    kernel_sub(F, r, r, product);
    return;
  }
  _Alignas(16) wide t[column_count(S)];
  multiply_subtract(S, t, (const limb *)a, (const limb *)b, (const limb *)c, (const limb *)d);
  reduce_product(S, M, (limb *)r, t);
  CHECK(magnitude(M, r) == REDUCED);
}

// In a rolled or looped kernel, the next two functions call shared code. They take so little of the
// time that a copy for each size would not pay.

static NEVER_INLINE void kernel_mul_const(const field *F, word *r, const word *a,
                                          const field_constant *c) {
  const prime_modulus *M = modulus_of(F);
  const shape S = KERNEL_SHAPE;
  CHECK(magnitude(M, a) <= LAZY_DIFFERENCE);
  if (!c->small)
    kernel_mul(F, r, a, c->value);
  else if (S.looped || S.rolled)
    prime_scale(M, (limb *)r, c->small, (const limb *)a);
  else
    limbs_scale(S, M, (limb *)r, c->small, (const limb *)a);
  CHECK(magnitude(M, r) == REDUCED);
}

static NEVER_INLINE mask kernel_is_zero(const field *F, const word *a) {
  const prime_modulus *M = modulus_of(F);
  const shape S = KERNEL_SHAPE;
  CHECK(magnitude(M, a) <= LAZY_DIFFERENCE);
  if (S.looped || S.rolled) return prime_is_zero(M, (const limb *)a);
  return limbs_is_zero(S, M, (const limb *)a);
}

#define REQUIRED_OPERATIONS                                                                        \
  .mul = kernel_mul, .neg = prime_neg, .inv = prime_inv, .is_zero = kernel_is_zero,                \
  .sqrt = sqrt_tonelli_shanks, .from_canonical = prime_from_canonical,                             \
  .to_canonical = prime_to_canonical, .combine = kernel_combine

static void square_by_product(const field *F, word *r, const word *a) { kernel_mul(F, r, a, a); }

// No protocol squares a scalar, and the optional operations only speed up the formulas for points.
// field_finish supplies general ones.
static const field_ops scalar_ops = {REQUIRED_OPERATIONS, .add = prime_add, .sub = prime_sub,
                                     .sqr = square_by_product};

static const field_ops kernel_ops = {
    REQUIRED_OPERATIONS,
    .add = kernel_add,
    .sub = kernel_sub,
    .sqr = kernel_sqr,
    .add_lazy = kernel_add_lazy,
    .sub_lazy = kernel_sub_lazy,
    .mul_sub = kernel_mul_sub,
    .mul_const = kernel_mul_const,
    .sqr_times = HAS_SHORT_SQUARES ? kernel_sqr_times : NULL,
};

#endif
