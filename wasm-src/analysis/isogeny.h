// From a root of a modular polynomial to the subgroup that it stands for.
#ifndef FC_ANALYSIS_ISOGENY_H
#define FC_ANALYSIS_ISOGENY_H

#include "analysis/poly.h"

// How many orders of the modular polynomial are needed.
enum { ISOGENY_ORDERS = 4 };

// The monic polynomial, of degree (l - 1)/2, whose roots are the x of a subgroup of order l on
// y^2 = x^3 + ax + b. `modular` has the first orders from modular_polynomial at the curve's j, and
// `factor` is a monic linear factor of the first. NULL if that is a repeated factor.
const poly *kernel_polynomial(const poly_ring *R, const word *a, const word *b, uint32_t l,
                              const poly *const *modular, const poly *factor);

#endif
