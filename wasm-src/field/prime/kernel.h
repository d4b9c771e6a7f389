// What set-up needs to know of a kernel.
#ifndef FC_FIELD_PRIME_KERNEL_H
#define FC_FIELD_PRIME_KERNEL_H

#include "field/prime/limbs.h"
#include "field/prime/prime.h"

typedef struct {
  prime_reduction reduction;
  int limbs; // 0 for a looped kernel
  const field_ops *ops;
  column_reduction *reduce; // NULL where the operations have theirs built in
  const shape *modulus;     // NULL where any will do
} prime_kernel;

// This module's kernels, fastest first. Ends with NULL.
extern const prime_kernel *const prime_kernels[];

// For one modulus (special.c and sized.c).
extern const prime_kernel p160_kernel, p192_kernel, p224_kernel, p25519_kernel, p256_kernel,
    p256_solinas_kernel, secp256k1_kernel, p384_kernel, p384_solinas_kernel, p521_kernel;

// For any modulus of one size (special.c and sized.c), or of any size (looped.c).
extern const prime_kernel any192_kernel, any256_kernel;
#define DECLARE_KERNELS(size)                                                                      \
  extern const prime_kernel size##_pseudo_mersenne, size##_montgomery, size##_barrett
DECLARE_KERNELS(bits160);
DECLARE_KERNELS(bits192);
DECLARE_KERNELS(bits224);
DECLARE_KERNELS(bits256);
DECLARE_KERNELS(bits384);
DECLARE_KERNELS(looped);

#endif
