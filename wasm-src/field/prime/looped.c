// The kernel for any number of limbs.
#include "field/prime/kernel.h"
#include "field/prime/linear.h"
#include "field/prime/montgomery.h"
#include "field/sqrt.h"

static shape shape_of(const field *F) {
  shape S = modulus_of(F)->shape;
  return (shape){.n = S.n, .w = S.w, .looped = true, .words = S.words};
}

static void mul(const field *F, word *r, const word *a, const word *b) {
  shape S = shape_of(F);
  wide t[column_count(S)];
  zero_columns(S, t);
  add_product(S, t, (const limb *)a, (const limb *)b);
  montgomery_reduce(S, modulus_of(F), (limb *)r, t);
}

static void sqr(const field *F, word *r, const word *a) {
  shape S = shape_of(F);
  wide t[column_count(S)];
  zero_columns(S, t);
  add_square(S, t, (const limb *)a);
  montgomery_reduce(S, modulus_of(F), (limb *)r, t);
}

static void combine(const field *F, word *r, int32_t ka, const word *a, int32_t kb, const word *b) {
  limbs_combine(shape_of(F), modulus_of(F), (limb *)r, ka, (const limb *)a, kb, (const limb *)b);
}

static void add(const field *F, word *r, const word *a, const word *b) {
  combine(F, r, 1, a, 1, b);
}

static void sub(const field *F, word *r, const word *a, const word *b) {
  combine(F, r, 1, a, -1, b);
}

static mask is_zero(const field *F, const word *a) {
  return limbs_is_zero(shape_of(F), modulus_of(F), (const limb *)a);
}

static const field_ops ops = {.add = add,
                              .sub = sub,
                              .mul = mul,
                              .sqr = sqr,
                              .neg = prime_neg,
                              .is_zero = is_zero,
                              .sqrt = sqrt_tonelli_shanks,
                              .from_canonical = prime_from_canonical,
                              .to_canonical = prime_to_canonical,
                              .combine = combine};

static const prime_kernel looped = {REDUCTION_MONTGOMERY, NULL, &ops};

const prime_kernel *const prime_kernels[] = {&looped, NULL};
