// The bounds of limbs.h, for FC_CHECK builds to enforce.
#ifndef FC_FIELD_PRIME_BOUNDS_H
#define FC_FIELD_PRIME_BOUNDS_H

#include "field/prime/limbs.h"

// Ordered so that the product of two says whether they may be multiplied.
enum { REDUCED = 2, LAZY_DIFFERENCE = 3, LAZY_SUM = 4, OUT_OF_BOUNDS = 99 };
enum { LARGEST_PRODUCT = LAZY_DIFFERENCE * LAZY_SUM };

// The tightest of the bounds that an element meets. Its time depends on the element.
int magnitude(const prime_modulus *M, const word *element);

#endif
