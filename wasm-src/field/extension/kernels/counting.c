// The kernel behind the counting view of every extension.
#define KERNEL extension_kernel_counting

// A vector kernel forms the same products and sums as these, several at a time.
#define MUL_SIMD mul_lazy
#define SQR_SIMD sqr_like_simd
#define QUINTIC_BY_COEFFICIENTS
#define PSEUDO_INV_NORM pseudo_inv_quintic

#include "field/extension/coefficient/counting.h"
#include "field/extension/template/quintic.h"

// Vectors of 16-bit coefficients have no shortcut for a square.
static void sqr_like_simd(const field *F, word *r, const word *a) {
  if (extension_of(F)->coefficient_bytes == sizeof(uint16_t)) {
    mul_lazy(F, r, a, a);
  } else {
    sqr_lazy(F, r, a);
  }
}

// In the one field that has this formula, dividing by 4 is a shift, and so is not counted.
static inline void sum_reduce_quarter(const extension *K, coef *r, sum *s) {
  const field *S = K->counted_over;
  coef quarter;
  fe_scale(S, quarter.words, 4, S->one);
  fe_inv(S, quarter.words, quarter.words);
  sum_reduce(K, r, s);
  fe_mul(S, r->words, r->words, quarter.words);
}

#include "field/extension/template/kernel.h"
