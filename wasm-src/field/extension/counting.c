// The kernel behind the counting view of every extension.
#define KERNEL extension_kernel_counting
#define KERNEL_NAME "counting"
#define KERNEL_BITS 0

#define MUL_SIMD mul_like_simd
#define SQR_SIMD sqr_like_simd
#define QUINTIC_BY_COEFFICIENTS
#define PSEUDO_INV_NORM pseudo_inv_quintic

#include "field/extension/coefficient/counting.h"
#include "field/extension/template/quintic.h"

// A vector kernel forms the same products and sums as `lazy`, several at a time, but fewer values
// of omega are small to it.
static void product_like_simd(const field *F, word *r, const word *a, const word *b, bool square) {
  extension K = *extension_of(F);
  field view = *F;
  view.constants = &K;
  if (!K.vectors_scale_by_omega) K.small_omega = 0;
  if (square)
    sqr_lazy(&view, r, a);
  else
    mul_lazy(&view, r, a, b);
}

static void mul_like_simd(const field *F, word *r, const word *a, const word *b) {
  product_like_simd(F, r, a, b, false);
}

// Vectors have no shortcut for a square of 16-bit coefficients, or of only two.
static void sqr_like_simd(const field *F, word *r, const word *a) {
  product_like_simd(F, r, a, a,
                    F->degree > 2 && extension_of(F)->coefficient_bytes != sizeof(uint16_t));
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
