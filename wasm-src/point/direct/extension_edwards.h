// Defines KERNEL_FORMULAS for the Edwards curves over an extension kernel.
#include "point/direct/extension_operations.h"

#include "point/direct.h"
#include "point/extended_steps.h"

const direct_formulas KERNEL_FORMULAS = {
    .serves = has_these_products,
    .system = &extended_split,
    .dbl_repeated = split_double,
    .add_mixed = split_add_mixed,
    .negate_addend_if = extended_negate_addend_if,
};
