// The polynomial basis as Li, Higgins and Clement program it: a bit at a time, on machine words and
// without vectors. These are here to be measured, and the faster methods are the defaults.
#ifndef FC_FIELD_BINARY_TEXTBOOK_H
#define FC_FIELD_BINARY_TEXTBOOK_H

#include "field/binary/modulus.h"
#include "field/binary/product.h"

// It branches on the bits of its first factor.
extern const product_method product_shift_add_scalar_vartime;

// r = a^2 without reduction, for a of `bits` bits. r has twice the blocks of a, and is not a.
void square_bitwise(block *r, const block *a, uint32_t bits);

// r = r/x^k modulo f, where r may have the degree of f on entry. f must be odd.
void divide_by_power_of_x(const modulus *f, block *r, uint32_t k);

#endif
