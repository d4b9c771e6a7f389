// The kernel's own parts are in the header, which point/direct/p61_n5.c compiles too.
#define KERNEL extension_kernel_p61_n5
#include "field/extension/kernels/p61_n5.h"

#include "field/extension/template/kernel.h"
