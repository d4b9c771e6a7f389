// GF((2^28 - 57)^7) modulo x^7 - 2, from Table 2 of Lim and Hwang.
// A folded sum is at most 13 products of about 2^54.
#define KERNEL extension_kernel_p28_n7
#define PRIME_BITS 28
#define PRIME_OFFSET 57
#define FIXED_DEGREE 7
#define FIXED_OMEGA 2

#include "field/extension/coefficient/signed.h"
#include "field/extension/template/kernel.h"
