// A template: the operations that template/operations.h only declares. Define what that needs,
// and KERNEL_REDUCE as a function of a shape, the prime_modulus, the result and the columns.
#include "field/prime/bounds.h"
#include "field/prime/product.h"

NEVER_INLINE void KERNEL(mul)(const field *F, word *r, const word *a, const word *b) {
  const prime_modulus *M = modulus_of(F);
  const shape S = KERNEL_SHAPE;
  CHECK(magnitude(M, a) * magnitude(M, b) <= LARGEST_PRODUCT);
  _Alignas(16) wide t[column_count(S)];
  multiply_band(S, t, (const limb *)a, (const limb *)b, 0, 2 * S.n);
  KERNEL_REDUCE(S, M, (limb *)r, t);
  CHECK(magnitude(M, r) == REDUCED);
}

NEVER_INLINE void KERNEL(sqr)(const field *F, word *r, const word *a) {
  const prime_modulus *M = modulus_of(F);
  const shape S = KERNEL_SHAPE;
  CHECK(magnitude(M, a) <= LAZY_DIFFERENCE);
  _Alignas(16) wide t[column_count(S)];
  square(S, t, (const limb *)a);
  KERNEL_REDUCE(S, M, (limb *)r, t);
  CHECK(magnitude(M, r) == REDUCED);
}

void KERNEL(mul_sub)(const field *F, word *r, const word *a, const word *b, const word *c,
                     const word *d) {
  const prime_modulus *M = modulus_of(F);
  const shape S = KERNEL_SHAPE;
  CHECK(magnitude(M, a) <= LAZY_DIFFERENCE && magnitude(M, b) <= LAZY_DIFFERENCE);
  CHECK(magnitude(M, c) <= LAZY_DIFFERENCE && magnitude(M, d) <= LAZY_DIFFERENCE);
  // Two long straight-line products at once spill more registers than a reduction is worth.
  if (!S.looped && S.n > 10) {
    _Alignas(16) word product[S.words];
    KERNEL(mul)(F, product, c, d);
    KERNEL(mul)(F, r, a, b);
    KERNEL(sub)(F, r, r, product);
    return;
  }
  _Alignas(16) wide t[column_count(S)];
  multiply_subtract(S, t, (const limb *)a, (const limb *)b, (const limb *)c, (const limb *)d);
  KERNEL_REDUCE(S, M, (limb *)r, t);
  CHECK(magnitude(M, r) == REDUCED);
}

void KERNEL(mul_const)(const field *F, word *r, const word *a, const field_constant *c) {
  const prime_modulus *M = modulus_of(F);
  CHECK(magnitude(M, a) <= LAZY_DIFFERENCE);
  if (c->small)
    limbs_scale(KERNEL_SHAPE, M, (limb *)r, c->small, (const limb *)a);
  else
    KERNEL(mul)(F, r, a, c->value);
  CHECK(magnitude(M, r) == REDUCED);
}

mask KERNEL(is_zero)(const field *F, const word *a) {
  const prime_modulus *M = modulus_of(F);
  CHECK(magnitude(M, a) <= LAZY_DIFFERENCE);
  return limbs_is_zero(KERNEL_SHAPE, M, (const limb *)a);
}

#undef KERNEL_REDUCE
