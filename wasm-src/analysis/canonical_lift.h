// Counts the points of y^2 + xy = x^3 + b over GF(2^m) from its canonical lift, by Mestre's
// arithmetic-geometric mean in Gaudry's form with one variable, and with Harley's Newton iteration.
//
// The lift lies in R = Z_2[x]/(M), where M reduces to the field's polynomial modulo 2. We take the
// *Teichmuller modulus*, the M whose roots are roots of unity. Then the Frobenius map of R, written
// sigma, is a(x) -> a(x^2). There is one z in R with z = b modulo 2 and
//
//   (z + 2 sigma(z) + 8 z sigma(z))^2 + sigma(z) + 4 z sigma(z) = 0,
//
// which says that one step of the mean takes the ratio 1 + 8z to its own conjugate. The curve's
// trace is 1/Norm(1 + 4z) modulo 2^m.
//
// The norm is exp(Tr(log(1 + 4z))). To shorten the series of the logarithm, 1 + 4z is first raised
// to the power 2^(scale_bits - 2), which gives 1 + 2^scale_bits u. The result here is the
// traces of the powers of u, from which the rest is a sum of a few integers.
#ifndef FC_ANALYSIS_CANONICAL_LIFT_H
#define FC_ANALYSIS_CANONICAL_LIFT_H

#include "field/field.h"

typedef struct canonical_lift canonical_lift;

// Prepares to find u modulo 2^bits, for b != 0 in a polynomial basis of degree 4 to 1,024.
// `scale_bits` is from 2 to 16.
canonical_lift *canonical_lift_start(const field *F, const word *b, uint32_t bits,
                                     uint32_t scale_bits);

// Does a part of the work, and returns whether u is now known.
bool canonical_lift_advance(canonical_lift *lift);

// The k-th call writes Tr(u^k) modulo 2^bits, in `words` words. `bits` may not rise from one call
// to the next.
void canonical_lift_next_trace(canonical_lift *lift, word *trace, uint32_t words, uint32_t bits);

#endif
