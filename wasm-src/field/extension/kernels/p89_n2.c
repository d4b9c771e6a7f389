// GF((2^89 - 1)^2) modulo x^2 - 3, from Table 2 of Lim and Hwang.
// With limbs of 30, 30 and 29 bits a product adds about 2^60 to a column, and a folded sum has 4.
#define KERNEL extension_kernel_p89_n2
#define PRIME_BITS 89
#define PRIME_OFFSET 1
#define FIXED_DEGREE 2
#define FIXED_OMEGA 3

#include "field/extension/coefficient/signed.h"
#include "field/extension/template/kernel.h"
