// GF((2^31 - 19)^6) modulo x^6 - 2, from Smart's comparison of fields.
// A sum is at most 6 products of about 2^60, and what is folded onto it is carried first.
#define KERNEL extension_kernel_p31_n6
#define PRIME_BITS 31
#define PRIME_OFFSET 19
#define FIXED_DEGREE 6
#define FIXED_OMEGA 2

#include "field/extension/coefficient/signed.h"
#include "field/extension/template/kernel.h"
