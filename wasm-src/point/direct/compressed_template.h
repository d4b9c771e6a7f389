// Defines KERNEL_FORMULAS for the extension kernel KERNEL, whose form of coefficient is the header
// KERNEL_FORM: compressed Jacobian coordinates, whose many short operations gain most from
// inlining. The kernel's pseudo-inverse of 0 must have the norm 0, so that a point of order 2
// doubles to z = 0.
#pragma GCC diagnostic ignored "-Wunused-function" // the kernel's other algorithms

#include "field/extension/coefficient/signed_sizes.h"

#define FIELD_KERNEL_OPS direct_ops
#define FIELD_WORDS(F) ((uint32_t)KERNEL_WORDS)
#define SUBFIELD_OPS(K) (&direct_subfield_ops)

#include KERNEL_FORM

#include "field/extension/template/product.h"
#include "field/extension/template/subfield.h"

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

extern const extension_kernel KERNEL;

// A field that was given other algorithms keeps them.
static bool serves(const field *F) {
  const extension_kernel *kernel = &KERNEL;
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

const direct_formulas KERNEL_FORMULAS = {
    .serves = serves,
    .system = &compressed_jacobian,
    .dbl_repeated = dbl_repeated,
    .add_mixed = add_mixed,
};
