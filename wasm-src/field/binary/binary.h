// Binary fields GF(2^m), for 2 <= m <= 2,048. A polynomial is given by its exponents, descending
// from m to 0.
#ifndef FC_FIELD_BINARY_BINARY_H
#define FC_FIELD_BINARY_BINARY_H

#include "field/field.h"

// A lasting field in the polynomial basis of an irreducible polynomial, which is copied.
const field *binary_field_create(const uint32_t *exponents, uint32_t terms);

bool binary_is_irreducible_vartime(const uint32_t *exponents, uint32_t terms);

// Writes the standard polynomial of a degree, and returns its number of terms: the irreducible
// trinomial with the lowest middle term, or else the least irreducible pentanomial.
uint32_t binary_standard_polynomial(uint32_t exponents[5], uint32_t degree);

#endif
