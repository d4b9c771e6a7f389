// Any extension with p of up to 66 bits.
#define KERNEL extension_kernel_limbs3
#define FIXED_LIMBS 3

#include "field/extension/coefficient/montgomery.h"
#include "field/extension/template/kernel.h"
