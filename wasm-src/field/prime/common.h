// The operations that need no kernel of their own.
#ifndef FC_FIELD_PRIME_COMMON_H
#define FC_FIELD_PRIME_COMMON_H

#include "field/prime/limbs.h"

fe_unary prime_from_canonical, prime_to_canonical, prime_neg;

// Stands for the view's own inversion in a kernel's constant table of operations.
fe_unary prime_inv;

// r = ka reduced, for carried limbs and a product below 2^18 p in magnitude.
void prime_scale(const prime_modulus *M, limb *r, int32_t k, const limb *a);

mask prime_is_zero(const prime_modulus *M, const limb *a);

// Splits an integer of `count` words into n limbs of w bits.
void limbs_from_words(limb *r, int n, int w, const word *a, uint32_t count);

#endif
