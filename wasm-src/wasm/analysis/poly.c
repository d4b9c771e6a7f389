// Polynomials. Results are in new arena memory.
#include "analysis/quotient.h"
#include "wasm/export.h"

EXPORT(const poly_ring *, poly_ring_create)(const field *F) { return poly_ring_create(F); }

EXPORT(const poly *, poly_from_terms)(const poly_ring *R, const word *terms, uint32_t count) {
  return poly_from_terms(R, terms, count);
}

EXPORT(uint32_t, poly_length)(const poly *a) { return a->length; }

// The coefficient of x^i, as a constant polynomial.
EXPORT(const poly *, poly_coefficient)(const poly_ring *R, const poly *a, uint32_t i) {
  return poly_from_terms(R, poly_term(R, a, i), 1);
}

EXPORT(const poly *, poly_keep)(const poly_ring *R, void *mark, const poly *a) {
  return poly_keep(R, mark, a);
}

EXPORT(bool, poly_equal)(const poly_ring *R, const poly *a, const poly *b) {
  return poly_equal(R, a, b);
}

EXPORT(const poly *, poly_add)(const poly_ring *R, const poly *a, const poly *b) {
  return poly_add(R, a, b);
}

EXPORT(const poly *, poly_sub)(const poly_ring *R, const poly *a, const poly *b) {
  return poly_sub(R, a, b);
}

EXPORT(const poly *, poly_times_fraction)
(const poly_ring *R, const poly *a, int32_t numerator, int32_t denominator) {
  return poly_times_fraction(R, a, numerator, denominator);
}

EXPORT(const poly *, poly_mul_low)
(const poly_ring *R, const poly *a, const poly *b, uint32_t count) {
  return poly_mul_low(R, a, b, count);
}

EXPORT(const poly *, poly_remainder)(const poly_ring *R, const poly *a, const poly *b) {
  return poly_divide(R, NULL, a, b);
}

EXPORT(const poly *, poly_gcd)(const poly_ring *R, const poly *a, const poly *b) {
  return poly_gcd(R, a, b);
}

EXPORT(const poly *, poly_inverse)(const poly_ring *R, const poly *a, const poly *m) {
  return poly_inverse(R, a, m);
}

EXPORT(const quotient_ring *, quotient_ring_create)(const poly_ring *R, const poly *modulus) {
  return quotient_ring_create(R, modulus);
}

EXPORT(const poly *, quotient_mul)(const quotient_ring *Q, const poly *a, const poly *b) {
  return quotient_mul(Q, a, b);
}

EXPORT(const poly *, quotient_power_steps)
(const quotient_ring *Q, const poly *power, const poly *base, word bits, uint32_t count) {
  return quotient_power_steps(Q, power, base, bits, count);
}
