// A scalar as columns of signs, for a curve with several cheap maps f_0 = 1, f_1, ...
//
// First k is split into short odd *parts*, with k = k_0 + k_1 f_1 + ... on the subgroup. An odd
// integer below 2^l in magnitude is a sum of +-2^i over all i < l, in just one way. Column i holds
// that sign of each part, and so stands for +-1 +- f_1 +- ..., which is never an empty sum.
#ifndef FC_SCALAR_SIGN_COLUMNS_H
#define FC_SCALAR_SIGN_COLUMNS_H

#include "scalar/endomorphism.h"

// The parts are dealt out to rows, `teeth` at a time, and the last row takes what is left.
ALWAYS_INLINE uint32_t teeth_of_row(const endomorphism *phi, uint32_t teeth, uint32_t row) {
  return min_u32(teeth, phi->parts - row * teeth);
}

// For k below the order. A digit is the sum of +-2^j over the teeth j of its row, by their signs.
// So digits are odd, and the digit -d stands for the negative of what d stands for.
recoding recode_sign_columns(const curve *E, scalar k, uint32_t teeth);

#endif
