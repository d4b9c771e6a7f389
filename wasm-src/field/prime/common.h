// The operations of a prime field that are too rare to be compiled again for each kernel.
#ifndef FC_FIELD_PRIME_COMMON_H
#define FC_FIELD_PRIME_COMMON_H

#include "field/prime/limbs.h"

fe_unary prime_from_canonical, prime_to_canonical, prime_neg;

// Sums by way of the kernel's `combine`, where size counts for more than speed.
fe_binary prime_add, prime_sub;

// A kernel's table of operations is constant, but the inversion differs between views. This entry
// for that table calls the inversion of the view that it is given.
fe_unary prime_inv;

// r = ka, reduced, for |ka| < 2^18 p. The limbs of a must be no larger than those of a lazy
// difference. r may be a.
void prime_scale(const prime_modulus *M, limb *r, int32_t k, const limb *a);

// Whether a, which may be a lazy difference, is 0 modulo p.
mask prime_is_zero(const prime_modulus *M, const limb *a);

// Splits an integer of `count` words into n limbs of w bits.
void limbs_from_words(limb *r, int n, int w, const word *a, uint32_t count);

#endif
