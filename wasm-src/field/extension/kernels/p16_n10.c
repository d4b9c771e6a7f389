// GF((2^16 - 165)^10) modulo x^10 - 2, from Table 2 of Lim and Hwang.
#define KERNEL extension_kernel_p16_n10
#define PRIME_BITS 16
#define PRIME_OFFSET 165
#define FIXED_DEGREE 10
#define FIXED_OMEGA 2

#include "field/extension/coefficient/short.h"
#include "field/extension/template/vector.h"

#include "field/extension/template/kernel.h"
