#ifndef FC_MULTIPLY_LADDER_H
#define FC_MULTIPLY_LADDER_H

#include "multiply/algorithm.h"

// x(kP) from x(P) in the curve's own form, and 0 for infinity. P may lie on the twist, and k is
// below 2^bits. r does not overlap x.
void ladder_x(const curve *E, const coordinates *C, word *r, const word *x, scalar k,
              uint32_t bits);

#endif
