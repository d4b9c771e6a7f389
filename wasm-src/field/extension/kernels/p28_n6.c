// GF((2^28 - 165)^6) modulo x^6 - 2, from Table 2 of Lim and Hwang.
// A folded sum is at most 11 products of about 2^54.
#define KERNEL extension_kernel_p28_n6
#define PRIME_BITS 28
#define PRIME_OFFSET 165
#define FIXED_DEGREE 6
#define FIXED_OMEGA 2

#include "field/extension/coefficient/signed.h"
#include "field/extension/template/kernel.h"
