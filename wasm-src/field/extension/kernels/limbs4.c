// Any extension with p of up to 92 bits.
#define KERNEL extension_kernel_limbs4
#define FIXED_LIMBS 4

#include "field/extension/coefficient/montgomery.h"
#include "field/extension/template/kernel.h"
