// GF((2^61 - 1)^5) modulo x^5 - 3, from Hoshino, Kobayashi and Aoki.
// With limbs of 31 and 30 bits a product adds about 3 * 2^59 to a column, and a sum has at most 5.
#define KERNEL extension_kernel_p61_n5
#define PRIME_BITS 61
#define PRIME_OFFSET 1
#define FIXED_DEGREE 5
#define FIXED_OMEGA 3

#include "field/extension/coefficient/signed.h"
#include "field/extension/template/kernel.h"
