// The kernels that have their reduction built in, for direct calls. To compile a formula for one:
//
//   #define FIELD_KERNEL_OPS p256_ops
//   #define FIELD_WORDS(F) 12 // p256_shape.words, as a constant expression
//   #include "field/prime/special.h"
//
// F has that kernel, and does not count, exactly if F->ops.mul == p256_mul.
#ifndef FC_FIELD_PRIME_SPECIAL_H
#define FC_FIELD_PRIME_SPECIAL_H

#include "field/prime/moduli.h"

#define KERNEL_SHAPE KERNEL(shape)
#define KERNEL_INLINE static inline

#define KERNEL(name) p160_##name
#include "field/prime/template/operations.h"
#undef KERNEL

#define KERNEL(name) p192_##name
#include "field/prime/template/operations.h"
#undef KERNEL

#define KERNEL(name) p25519_##name
#include "field/prime/template/operations.h"
#undef KERNEL

#define KERNEL(name) p256_##name
#include "field/prime/template/operations.h"
#undef KERNEL

#define KERNEL(name) secp256k1_##name
#include "field/prime/template/operations.h"
#undef KERNEL

#define KERNEL(name) p384_##name
#include "field/prime/template/operations.h"
#undef KERNEL

#define KERNEL(name) p521_##name
#include "field/prime/template/operations.h"
#undef KERNEL

#define KERNEL(name) any192_##name
#include "field/prime/template/operations.h"
#undef KERNEL

#define KERNEL(name) any256_##name
#include "field/prime/template/operations.h"
#undef KERNEL

#undef KERNEL_SHAPE
#undef KERNEL_INLINE

#endif
