// GF((2^32 - 5)^5) modulo x^5 - 2, from Table 2 of Lim and Hwang.
#define KERNEL extension_kernel_p32_n5
#define PRIME_BITS 32
#define PRIME_OFFSET 5
#define FIXED_DEGREE 5
#define FIXED_OMEGA 2

#include "field/extension/coefficient/word.h"
#include "field/extension/template/kernel.h"
