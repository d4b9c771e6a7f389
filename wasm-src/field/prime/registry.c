// The first kernel that fits p and the reduction asked for is used.
#include "field/prime/kernel.h"

// clang-format off
const prime_kernel *const prime_kernels[] = {
#ifdef FC_WITH_PRIME
    &p160_kernel, &p192_kernel, &p224_kernel, &p25519_kernel, &secp256k1_kernel, &p521_kernel,
    &p256_kernel, &p256_solinas_kernel,
    &p384_kernel, &p384_solinas_kernel,
    &bits160_montgomery,      &bits160_pseudo_mersenne, &bits160_barrett,
    &any192_kernel,           &bits192_pseudo_mersenne, &bits192_barrett,
    &bits224_pseudo_mersenne, &bits224_montgomery,      &bits224_barrett,
    &any256_kernel,           &bits256_pseudo_mersenne, &bits256_barrett,
    &bits384_pseudo_mersenne, &bits384_montgomery,      &bits384_barrett,
    &looped_pseudo_mersenne,  &looped_montgomery,       &looped_barrett,
#else
    &looped_montgomery,
#endif
    NULL};
