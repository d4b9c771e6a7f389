// Roots of a binary polynomial in a binary field.
#ifndef FC_FIELD_BINARY_ROOT_H
#define FC_FIELD_BINARY_ROOT_H

#include "field/binary/common.h"

// An irreducible polynomial f over GF(2) whose degree m is that of the field. Both members are
// strings of m bits.
typedef struct {
  const block *tail;      // f without its leading term
  const block *frobenius; // row i < m is X^(2^i) mod f
} split_polynomial;

// r = one of the m roots of f in K, which has a polynomial basis.
void find_root_vartime(const field *K, word *r, const split_polynomial *f);

#endif
