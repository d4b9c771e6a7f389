// GF((2^16 - 437)^11) modulo x^11 - 2, from Table 2 of Lim and Hwang.
#define KERNEL extension_kernel_p16_n11
#define PRIME_BITS 16
#define PRIME_OFFSET 437
#define FIXED_DEGREE 11
#define FIXED_OMEGA 2

#include "field/extension/coefficient/short.h"
#include "field/extension/template/vector.h"

#include "field/extension/template/kernel.h"
