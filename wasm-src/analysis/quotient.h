// Polynomials modulo a fixed one. Operands and results have a lower degree than the modulus.
#ifndef FC_ANALYSIS_QUOTIENT_H
#define FC_ANALYSIS_QUOTIENT_H

#include "analysis/poly.h"

typedef struct quotient_ring quotient_ring;

// A lasting ring, for a modulus of degree 1 or more.
const quotient_ring *quotient_ring_create(const poly_ring *R, const poly *modulus);

const poly *quotient_mul(const quotient_ring *Q, const poly *a, const poly *b);

// Some steps of a power, from its highest bits down: power^(2^count) base^bits, for `count` <= 32
// bits.
const poly *quotient_power_steps(const quotient_ring *Q, const poly *power, const poly *base,
                                 word bits, uint32_t count);

#endif
