// A template: the kernels for any modulus of one shape. They share their products, and differ in
// the reduction that these call. Define KERNEL(name), which this undefines, KERNEL_SHAPE, and
// KERNEL_LIMBS, the number of limbs or 0 for any.
#include "field/prime/barrett.h"
#include "field/prime/kernel.h"
#include "field/prime/montgomery.h"
#include "field/prime/pseudo_mersenne.h"

#define KERNEL_INLINE static NEVER_INLINE
#define KERNEL_REDUCE(S, M, r, t) (M)->reduce(M, r, t)
#include "field/prime/template/operations.h"
#include "field/prime/template/products.h"

static void KERNEL(by_pseudo_mersenne)(const prime_modulus *M, limb *restrict r, wide *restrict t) {
  pseudo_mersenne_reduce(KERNEL_SHAPE, M, r, t);
}

static void KERNEL(by_montgomery)(const prime_modulus *M, limb *restrict r, wide *restrict t) {
  montgomery_reduce(KERNEL_SHAPE, M, r, t);
}

static void KERNEL(by_barrett)(const prime_modulus *M, limb *restrict r, wide *restrict t) {
  barrett_reduce(KERNEL_SHAPE, M, r, t);
}

const prime_kernel KERNEL(pseudo_mersenne) = {REDUCTION_PSEUDO_MERSENNE, KERNEL_LIMBS, &KERNEL(ops),
                                              KERNEL(by_pseudo_mersenne), NULL};
const prime_kernel KERNEL(montgomery) = {REDUCTION_MONTGOMERY, KERNEL_LIMBS, &KERNEL(ops),
                                         KERNEL(by_montgomery), NULL};
const prime_kernel KERNEL(barrett) = {REDUCTION_BARRETT, KERNEL_LIMBS, &KERNEL(ops),
                                      KERNEL(by_barrett), NULL};

#undef KERNEL
