// GF((2^57 - 13)^3) modulo x^3 - 2, from Table 2 of Lim and Hwang.
// With limbs of 29 and 28 bits a product adds less than 2^59 to a column, and a folded sum has 5.
#define KERNEL extension_kernel_p57_n3
#define PRIME_BITS 57
#define PRIME_OFFSET 13
#define FIXED_DEGREE 3
#define FIXED_OMEGA 2

#include "field/extension/coefficient/signed.h"
#include "field/extension/template/kernel.h"
