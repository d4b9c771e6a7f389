// The kernels of special.h.
#include "field/prime/special.h"

#include "field/prime/kernel.h"
#include "field/prime/montgomery.h"
#include "field/prime/pseudo_mersenne.h"
#include "field/prime/solinas.h"

#define KERNEL_SHAPE KERNEL(shape)

#define KERNEL(name) p160_##name
#define KERNEL_REDUCE pseudo_mersenne_reduce
#include "field/prime/template/products.h"
const prime_kernel p160_kernel = {REDUCTION_PSEUDO_MERSENNE, .ops = &p160_ops,
                                  .modulus = &p160_shape};
#undef KERNEL

#define KERNEL(name) p192_##name
#define KERNEL_REDUCE solinas_reduce
#include "field/prime/template/products.h"
const prime_kernel p192_kernel = {REDUCTION_SOLINAS, .ops = &p192_ops, .modulus = &p192_shape};
#undef KERNEL

#define KERNEL(name) p25519_##name
#define KERNEL_REDUCE pseudo_mersenne_reduce
#include "field/prime/template/products.h"
const prime_kernel p25519_kernel = {REDUCTION_PSEUDO_MERSENNE, .ops = &p25519_ops,
                                    .modulus = &p25519_shape};
#undef KERNEL

#define KERNEL(name) p256_##name
#define KERNEL_REDUCE montgomery_reduce
#include "field/prime/template/products.h"
const prime_kernel p256_kernel = {REDUCTION_MONTGOMERY, .ops = &p256_ops, .modulus = &p256_shape};
#undef KERNEL

#define KERNEL(name) secp256k1_##name
#define KERNEL_REDUCE pseudo_mersenne_reduce
#include "field/prime/template/products.h"
const prime_kernel secp256k1_kernel = {REDUCTION_PSEUDO_MERSENNE, .ops = &secp256k1_ops,
                                       .modulus = &secp256k1_shape};
#undef KERNEL

#define KERNEL(name) p384_##name
#define KERNEL_REDUCE montgomery_reduce
#include "field/prime/template/products.h"
const prime_kernel p384_kernel = {REDUCTION_MONTGOMERY, .ops = &p384_ops, .modulus = &p384_shape};
#undef KERNEL

#define KERNEL(name) p521_##name
#define KERNEL_REDUCE pseudo_mersenne_reduce
#include "field/prime/template/products.h"
const prime_kernel p521_kernel = {REDUCTION_PSEUDO_MERSENNE, .ops = &p521_ops,
                                  .modulus = &p521_shape};
#undef KERNEL

#define KERNEL(name) any192_##name
#define KERNEL_REDUCE montgomery_reduce
#include "field/prime/template/products.h"
const prime_kernel any192_kernel = {REDUCTION_MONTGOMERY, BY_LIMB_SIZE(7, 4), .ops = &any192_ops};
#undef KERNEL

#define KERNEL(name) any256_##name
#define KERNEL_REDUCE montgomery_reduce
#include "field/prime/template/products.h"
const prime_kernel any256_kernel = {REDUCTION_MONTGOMERY, BY_LIMB_SIZE(9, 5), .ops = &any256_ops};
