// A template: defines KERNEL_NAME(formulas) for the prime kernel whose names KERNEL_NAME makes,
// and whose elements have KERNEL_WORDS words, in limbs of either size.
// FOR_ANY_A takes the system whose runs of doublings are cheapest for a general a.
#define FIELD_KERNEL_OPS KERNEL_NAME(ops)
#define FIELD_WORDS(F) KERNEL_WORDS

#include "field/prime/special.h"
#include "point/direct.h"
#include "point/jacobian_2y_steps.h"
#include "point/model/weierstrass_steps.h"

UNUSED static void dbl_repeated(const curve *E, word *r, const word *p, uint32_t times) {
  for (; times > 0; times--, p = r) jacobian_double(E, r, p);
}

static bool serves(const field *F) { return F->ops.mul == KERNEL_NAME(mul); }

const direct_formulas KERNEL_NAME(formulas) = {
    .serves = serves,
#ifdef FOR_ANY_A
    .system = &jacobian_2y,
    .dbl_repeated = jacobian_2y_double,
    .add_mixed = jacobian_2y_add_mixed,
#else
    .system = &jacobian,
    .dbl_repeated = dbl_repeated,
    .add_mixed = jacobian_add_mixed,
#endif
    .add_batch_vartime = add_batch_vartime,
    .add_batch_distinct = add_batch_distinct,
};
