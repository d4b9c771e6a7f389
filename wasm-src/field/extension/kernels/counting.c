// The kernel behind the counting view of every extension.
#define KERNEL extension_kernel_counting

// The vector product has the lazy product's terms, and no shortcut for a square.
#define MUL_SIMD mul_lazy
#define SQR_SIMD sqr_as_product

#include "field/extension/coefficient/counting.h"
#include "field/extension/template/product.h"

static void sqr_as_product(const field *F, word *r, const word *a) { mul_lazy(F, r, a, a); }

#include "field/extension/template/kernel.h"
