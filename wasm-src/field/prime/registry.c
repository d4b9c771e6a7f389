// The first kernel that fits p and the reduction asked for is used.
#include "field/prime/kernel.h"

#define KERNELS(size) &size##_pseudo_mersenne, &size##_montgomery, &size##_barrett

const prime_kernel *const prime_kernels[] = {
#ifdef FC_WITH_PRIME
    &p160_kernel,
    &p192_kernel,
    &p224_kernel,
    &p25519_kernel,
    &p256_kernel,
    &p256_solinas_kernel,
    &secp256k1_kernel,
    &p384_kernel,
    &p384_solinas_kernel,
    &p521_kernel,
    &any256_kernel,
    KERNELS(bits160),
    KERNELS(bits192),
    KERNELS(bits224),
    KERNELS(bits256),
    KERNELS(bits384),
    KERNELS(looped),
#else
    &looped_montgomery,
#endif
    NULL};
