// Compressed Jacobian coordinates over Hoshino's field, whose many short operations gain most from
// inlining. Its pseudo-inverse of 0 has the norm 0, so a point of order 2 doubles to z = 0.
#pragma GCC diagnostic ignored "-Wunused-function" // the kernel's other algorithms

#define FIELD_KERNEL_OPS direct_ops
#define FIELD_WORDS(F) 12U
#define SUBFIELD_OPS(K) (&direct_subfield_ops)

#include "field/extension/kernels/p61_n5.h"

#include "field/extension/template/linear.h"
#include "field/extension/template/product.h"

#ifdef MUL_SIMD
#define PRODUCT_METHOD PRODUCT_SIMD
#define PRODUCTS_OF_KERNEL .mul = MUL_SIMD, .sqr = SQR_SIMD, .mul_subfield = MUL_SUBFIELD
#else
#define PRODUCT_METHOD PRODUCT_LAZY
#define PRODUCTS_OF_KERNEL .mul = mul_lazy, .sqr = sqr_lazy, .mul_subfield = mul_subfield
#endif

static const field_ops direct_subfield_ops = {.mul = subfield_mul, .sqr = subfield_sqr};
static const field_ops direct_ops = {PRODUCTS_OF_KERNEL,
                                     .add = add,
                                     .sub = sub,
                                     .sub_lazy = sub,
                                     .combine = combine,
                                     .add_subfield = add_subfield,
                                     .pseudo_inv = PSEUDO_INV_NORM};

#include "point/compressed_steps.h"
#include "point/direct.h"

// A field that was given other algorithms keeps them.
static bool serves(const field *F) {
  const extension_kernel *kernel = &extension_kernel_p61_n5;
  return F->ops.mul == kernel->mul[PRODUCT_METHOD] && F->ops.sqr == kernel->sqr[PRODUCT_METHOD] &&
         F->ops.pseudo_inv == kernel->ops.pseudo_inv;
}

// Natively each formula becomes one routine.
#ifdef FC_WIDE
#define WHOLE __attribute__((flatten))
#else
#define WHOLE
#endif

WHOLE static void add_mixed(const curve *E, word *r, const word *p, const word *q, word *gap) {
  compressed_add_mixed(E, r, p, q, gap);
}

WHOLE static void dbl_repeated(const curve *E, word *r, const word *p, uint32_t times) {
  for (; times > 0; times--, p = r) compressed_double(E, r, p);
}

const direct_formulas p61_n5_formulas = {
    .serves = serves,
    .system = &compressed_jacobian,
    .dbl_repeated = dbl_repeated,
    .add_mixed = add_mixed,
};
