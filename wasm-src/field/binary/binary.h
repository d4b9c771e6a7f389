// Binary fields GF(2^m), for 2 <= m <= 2,048. A polynomial is given by its exponents, descending
// from m to 0.
#ifndef FC_FIELD_BINARY_BINARY_H
#define FC_FIELD_BINARY_BINARY_H

#include "field/field.h"

// A lasting field in the polynomial basis of an irreducible polynomial, which is copied.
const field *binary_field_create(const uint32_t *exponents, uint32_t terms);

// A lasting field in the Gaussian normal basis of a type that exists for the degree. The leading
// bit of an element is the coefficient of the Gauss period b, the next that of b^2, and so on.
const field *binary_normal_field_create(uint32_t degree, uint32_t type);

// The type of a field's normal basis, or 0 for a polynomial basis.
uint32_t binary_normal_type(const field *F);

// Lasting isomorphisms to and from the standard polynomial basis of the field's degree.
typedef struct basis_change basis_change;
const basis_change *binary_basis_change_create(const field *F);

// Takes a from one field into another of the same degree. r may be a.
void binary_convert(const basis_change *from, const basis_change *to, word *r, const word *a);

bool binary_is_irreducible_vartime(const uint32_t *exponents, uint32_t terms);

// Writes the standard polynomial of a degree, and returns its number of terms: the irreducible
// trinomial with the lowest middle term, or else the least irreducible pentanomial.
uint32_t binary_standard_polynomial(uint32_t exponents[5], uint32_t degree);

#endif
