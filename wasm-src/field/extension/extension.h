// Extension fields GF(p^n) in a polynomial basis.
#ifndef FC_FIELD_EXTENSION_EXTENSION_H
#define FC_FIELD_EXTENSION_EXTENSION_H

#include "field/field.h"

// A lasting GF(p)[x] / f, or NULL if f is reducible. p is an odd prime of up to 521 bits in
// `p_words` words, an even number. f is monic, of degree 2 to 32, and `modulus` holds its other
// `degree` coefficients in canonical form: lowest first, below p, in `p_words` words each.
// Both arrays are copied.
const field *extension_field_create(const word *p, uint32_t p_words, uint32_t degree,
                                    const word *modulus);

#endif
