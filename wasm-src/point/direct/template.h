// A template: defines KERNEL_NAME(formulas) for the prime kernel whose names KERNEL_NAME makes.
#define FIELD_KERNEL_OPS KERNEL_NAME(ops)
#define FIELD_WORDS(F) 12U // 256 bits, in limbs of either size

#include "field/prime/special.h"
#include "point/affine_steps.h"
#include "point/direct.h"
#include "point/jacobian_steps.h"

static void dbl_repeated(const curve *E, word *r, const word *p, uint32_t times) {
  for (; times > 0; times--, p = r) jacobian_double(E, r, p);
}

const direct_formulas KERNEL_NAME(formulas) = {
    .mul = KERNEL_NAME(mul),
    .system = &jacobian,
    .dbl_repeated = dbl_repeated,
    .add_mixed = jacobian_add_mixed,
    .add_batch_vartime = add_batch_vartime,
    .add_batch_distinct = add_batch_distinct,
};
