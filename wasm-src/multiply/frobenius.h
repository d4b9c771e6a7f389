#ifndef FC_MULTIPLY_FROBENIUS_H
#define FC_MULTIPLY_FROBENIUS_H

#include "multiply/algorithm.h"

// For a curve over the subfield, in coordinates that can add.
#define NEEDS_SUBFIELD_CURVE "a curve over the subfield of an extension, with its trace"
bool frobenius_fits(const curve *E, const coordinates *C);

// r = phi^power(p) for an affine point, with power below the degree.
void affine_frobenius(const curve *E, word *r, const word *p, uint32_t power);

// The coefficients k_i of a scalar in base phi: their magnitudes, in new arena memory, a bit for
// each that is negative, and the number of bits in the longest.
typedef struct {
  const word *magnitudes;
  uint32_t words, negative, bits;
} expansion;

ALWAYS_INLINE scalar expansion_coefficient(const expansion *e, uint32_t i) {
  return (scalar){e->magnitudes + i * e->words, e->words};
}

// On the subgroup 1 + phi + ... + phi^(n-1) = 0, so subtracting the least coefficient from all of
// them changes nothing, and leaves none negative.
expansion expand_without_signs_vartime(const curve *E, scalar k);

#endif
