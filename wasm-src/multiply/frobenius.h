#ifndef FC_MULTIPLY_FROBENIUS_H
#define FC_MULTIPLY_FROBENIUS_H

#include "multiply/algorithm.h"

// For a curve over the subfield, in coordinates that can add.
bool frobenius_fits(const curve *E, const coordinates *C);

// r = phi^power(p) for an affine point, with power below the degree.
void affine_frobenius(const curve *E, word *r, const word *p, uint32_t power);

#endif
