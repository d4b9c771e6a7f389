// GF((2^61 - 1)^5) modulo x^5 - 3, from Hoshino, Kobayashi and Aoki.
// With limbs of 31 and 30 bits a product adds about 3 * 2^59 to a column, and a sum has at most 5.
#ifndef FC_FIELD_EXTENSION_COEFFICIENT_MERSENNE61_H
#define FC_FIELD_EXTENSION_COEFFICIENT_MERSENNE61_H

_Static_assert(KERNEL_BITS == 61 && KERNEL_OFFSET == 1 && KERNEL_DEGREE == 5 && KERNEL_OMEGA == 3,
               "the formulas serve one field");

#include "field/extension/coefficient/signed.h"

#ifdef FC_WIDE
#define QUINTIC_BY_COEFFICIENTS
#define PSEUDO_INV_NORM pseudo_inv_quintic
#include "field/extension/template/quintic.h"

// Modulo p, 1/4 is 2^59.
static inline void sum_reduce_quarter(const extension *K, coef *r, sum *s) {
  s->at[0] = (s->at[0] >> 2) + ((int64_t)s->at[0] & 3) * ((int64_t)1 << 59);
  // Of 78 products a quarter is left, and 2^122 = 1 brings that within the bound.
  s->at[0] = (s->at[0] & (((column)1 << 122) - 1)) + (int64_t)(s->at[0] >> 122);
  sum_reduce(K, r, s);
}
#else
#include "field/extension/template/mersenne_vector.h"
#endif

#endif
