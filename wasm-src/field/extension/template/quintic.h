// The product of the other four conjugates under x^5 - omega, without a Frobenius map.
//
// Conjugation multiplies x by a fifth root of unity z. So the first and fourth conjugates of a have
// the product D + (z + z^4) E + (z^2 + z^3) G, where D, E and G gather the terms a_i a_j x^(i+j)
// with i - j = 0, 1 and 2 modulo 5, and the second and third have the same with E and G exchanged.
// The two sums of roots are (-1 +- sqrt 5) / 2. Hence all four give
//
//   (T^2 - 5 V^2) / 4,   for T = 2D - E - G and V = E - G.
//
// With the norm that is 50 products and 16 reductions, where the addition chain takes 67 and 23.
#ifndef FC_FIELD_EXTENSION_TEMPLATE_QUINTIC_H
#define FC_FIELD_EXTENSION_TEMPLATE_QUINTIC_H

#include "field/extension/template/product.h"

// Coefficient k of D, E or G (gap 0, 1 or 2) has one term, whose indices are these.
ALWAYS_INLINE uint32_t quintic_first(uint32_t k, uint32_t gap) { return 3 * (k + gap) % 5; }
ALWAYS_INLINE uint32_t quintic_second(uint32_t k, uint32_t gap) { return 3 * (k + 5 - gap) % 5; }

#ifdef QUINTIC_BY_COEFFICIENTS

// The including kernel has room for sums of 100 products, and defines this.
static inline void sum_reduce_quarter(const extension *K, coef *r, sum *s);

STEP void quintic_term(CONSTANTS, sum *s, const coef *a, uint32_t k, uint32_t gap) {
  uint32_t i = quintic_first(k, gap), j = quintic_second(k, gap);
  sum_zero(K, s);
#ifdef SCALES_FACTORS
  coef factor;
  coef_scale_lazy(K, &factor, &a[max_u32(i, j)], i + j < 5 ? 1 : SMALL_OMEGA);
  sum_add_product(K, s, &a[min_u32(i, j)], &factor);
#else
  sum product;
  sum_zero(K, &product);
  sum_add_product(K, &product, &a[i], &a[j]);
  sum_fold(K, s, &product, i + j < 5 ? 1 : SMALL_OMEGA);
#endif
}

static void pseudo_inv_quintic(const field *F, word *r, word *norm, const word *a) {
  const extension *K = extension_of(F);
  coef x[5], t[5], v[5], y[5];
  load_all(K, x, a);
  KERNEL_LOOP for (uint32_t k = 0; k < 5; k++) {
    sum d, e, g;
    quintic_term(K, &d, x, k, 0);
    quintic_term(K, &e, x, k, 1);
    quintic_term(K, &g, x, k, 2);
    sum_add(K, &d, &d);
    sum_sub(K, &d, &e);
    sum_sub(K, &d, &g);
    sum_sub(K, &e, &g);
    sum_reduce(K, &t[k], &d);
    sum_reduce(K, &v[k], &e);
  }
  KERNEL_LOOP for (uint32_t k = 0; k < 5; k++) {
    sum s, other;
    folded_column(K, &s, t, t, k, true);
    folded_column(K, &other, v, v, k, true);
    sum_fold(K, &s, &other, -5);
    sum_reduce_quarter(K, &y[k], &s);
  }
  store_all(K, r, y);
  store_constant_term(K, norm, x, y);
}

#endif

#endif
