// Defines KERNEL_FORMULAS for the Edwards curves over the kernel that has just been instantiated.
// A prime kernel negates limb by limb.
#define NEGATES_LAZILY true

#include "point/direct.h"
#include "point/extended_steps.h"

static bool serves(const field *F) { return F->ops.mul == kernel_mul; }

const direct_formulas KERNEL_FORMULAS = {
    .serves = serves,
    .system = &extended_split,
    .dbl_repeated = split_double,
    .add_mixed = split_add_mixed,
    .negate_addend_if = extended_negate_addend_if,
};
