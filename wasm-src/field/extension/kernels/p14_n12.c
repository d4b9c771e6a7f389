// GF((2^14 - 3)^12) modulo x^12 - 2, from Table 2 of Lim and Hwang.
#define KERNEL extension_kernel_p14_n12
#define PRIME_BITS 14
#define PRIME_OFFSET 3
#define FIXED_DEGREE 12
#define FIXED_OMEGA 2

#include "field/extension/coefficient/short.h"
#include "field/extension/template/vector.h"

#include "field/extension/template/kernel.h"
