// A template: the table KERNEL(ops), and those operations that are short enough to inline.
// Define KERNEL(name); KERNEL_SHAPE as a shape, which may depend on the prime_modulus M; and
// KERNEL_INLINE as the storage class of `combine`, which inlining specialises for its factors.
#include "field/prime/bounds.h"
#include "field/prime/common.h"
#include "field/prime/linear.h"
#include "field/sqrt.h"

// These are defined by template/products.h.
fe_binary KERNEL(mul);
fe_unary KERNEL(sqr);
fe_predicate KERNEL(is_zero);
void KERNEL(mul_sub)(const field *F, word *r, const word *a, const word *b, const word *c,
                     const word *d);
void KERNEL(mul_const)(const field *F, word *r, const word *a, const field_constant *c);

KERNEL_INLINE void KERNEL(combine)(const field *F, word *r, int32_t ka, const word *a, int32_t kb,
                                   const word *b) {
  const prime_modulus *M = modulus_of(F);
  CHECK(magnitude(M, a) == REDUCED && magnitude(M, b) == REDUCED);
  limbs_combine(KERNEL_SHAPE, M, (limb *)r, ka, (const limb *)a, kb, (const limb *)b);
  CHECK(magnitude(M, r) == REDUCED);
}

static inline void KERNEL(add)(const field *F, word *r, const word *a, const word *b) {
  KERNEL(combine)(F, r, 1, a, 1, b);
}

static inline void KERNEL(sub)(const field *F, word *r, const word *a, const word *b) {
  KERNEL(combine)(F, r, 1, a, -1, b);
}

static inline void KERNEL(add_lazy)(const field *F, word *r, const word *a, const word *b) {
  UNUSED const prime_modulus *M = modulus_of(F);
  limbs_add_lazy(KERNEL_SHAPE, (limb *)r, (const limb *)a, 1, (const limb *)b);
}

static inline void KERNEL(sub_lazy)(const field *F, word *r, const word *a, const word *b) {
  UNUSED const prime_modulus *M = modulus_of(F);
  limbs_add_lazy(KERNEL_SHAPE, (limb *)r, (const limb *)a, -1, (const limb *)b);
}

UNUSED static const field_ops KERNEL(ops) = {
    .add = KERNEL(add),
    .sub = KERNEL(sub),
    .mul = KERNEL(mul),
    .add_lazy = KERNEL(add_lazy),
    .sub_lazy = KERNEL(sub_lazy),
    .neg = prime_neg,
    .sqr = KERNEL(sqr),
    .inv = prime_inv,
    .mul_sub = KERNEL(mul_sub),
    .mul_const = KERNEL(mul_const),
    .is_zero = KERNEL(is_zero),
    .sqrt = sqrt_tonelli_shanks,
    .from_canonical = prime_from_canonical,
    .to_canonical = prime_to_canonical,
    .combine = KERNEL(combine),
};
