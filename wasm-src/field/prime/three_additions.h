// The reduction of P-192 as Smart prints it, in "A Comparison of Different Finite Fields for Use in
// Elliptic Curve Cryptosystems", section 2.1.
#ifndef FC_FIELD_PRIME_THREE_ADDITIONS_H
#define FC_FIELD_PRIME_THREE_ADDITIONS_H

#include "field/field.h"

// They fit P-192 under Solinas's reduction.
extern const field_algorithm three_additions_mul, three_additions_sqr;

#endif
