// What set-up needs to know of a kernel, and the operations that all kernels share.
#ifndef FC_FIELD_PRIME_KERNEL_H
#define FC_FIELD_PRIME_KERNEL_H

#include "field/prime/limbs.h"
#include "field/prime/prime.h"

typedef struct prime_kernel {
  prime_reduction reduction;
  const shape *shape; // NULL for a looped kernel
  const field_ops *ops;
} prime_kernel;

// This module's kernels, fastest first. Ends with NULL.
extern const prime_kernel *const prime_kernels[];

fe_unary prime_from_canonical, prime_to_canonical, prime_neg;

// Converts an integer of `count` words to n limbs of w bits, and back. The limbs are not negative.
void limbs_from_words(limb *r, int n, int w, const word *a, uint32_t count);
void limbs_to_words(word *r, uint32_t count, const limb *a, int n, int w);

#endif
