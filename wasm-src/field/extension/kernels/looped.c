// Any extension.
#define KERNEL extension_kernel_looped

#include "field/extension/coefficient/montgomery.h"
#include "field/extension/template/kernel.h"
