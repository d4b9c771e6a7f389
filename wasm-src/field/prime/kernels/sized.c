// Straight-line kernels for the common sizes, and the Solinas reductions that borrow their
// products.
#include "field/prime/moduli.h"
#include "field/prime/solinas.h"

#define KERNEL_SHAPE ((shape){USUAL_LIMBS(KERNEL_LIMBS), .split = true})

#define KERNEL(name) bits160_##name
#define KERNEL_LIMBS BY_LIMB_SIZE(6, 3)
#include "field/prime/template/general.h"
#undef KERNEL_LIMBS

#define KERNEL(name) bits192_##name
#define KERNEL_LIMBS BY_LIMB_SIZE(7, 4)
#include "field/prime/template/general.h"
#undef KERNEL_LIMBS

#define KERNEL(name) bits224_##name
#define KERNEL_LIMBS BY_LIMB_SIZE(8, 4)
#include "field/prime/template/general.h"
#undef KERNEL_LIMBS

#define KERNEL(name) bits256_##name
#define KERNEL_LIMBS BY_LIMB_SIZE(9, 5)
#include "field/prime/template/general.h"
#undef KERNEL_LIMBS

#define KERNEL(name) bits384_##name
#define KERNEL_LIMBS BY_LIMB_SIZE(14, 7)
#include "field/prime/template/general.h"

static void p224_by_solinas(const prime_modulus *M, limb *r, wide *t) {
  solinas_reduce(p224_shape, M, r, t);
}

const prime_kernel p224_kernel = {.reduction = REDUCTION_SOLINAS,
                                  .ops = &bits224_ops,
                                  .reduce = p224_by_solinas,
                                  .modulus = &p224_shape};

static void p256_by_solinas(const prime_modulus *M, limb *r, wide *t) {
  solinas_reduce(p256_shape, M, r, t);
}

const prime_kernel p256_solinas_kernel = {.reduction = REDUCTION_SOLINAS,
                                          .ops = &bits256_ops,
                                          .reduce = p256_by_solinas,
                                          .modulus = &p256_shape};

static void p384_by_solinas(const prime_modulus *M, limb *r, wide *t) {
  solinas_reduce(p384_shape, M, r, t);
}

const prime_kernel p384_solinas_kernel = {.reduction = REDUCTION_SOLINAS,
                                          .ops = &bits384_ops,
                                          .reduce = p384_by_solinas,
                                          .modulus = &p384_shape};
