// Solinas's windowed tau-adic form on Koblitz curves, where tau^2 = mu tau - 2 and mu = +-1.
#ifndef FC_SCALAR_TAU_ADIC_H
#define FC_SCALAR_TAU_ADIC_H

#include "scalar/endomorphism.h"

// u + v tau.
typedef struct {
  int32_t u, v;
} tau_integer;

ALWAYS_INLINE int32_t tau_mu(const curve *E) {
  return (int32_t)endomorphism_trace(E->endomorphism)[0];
}

// a/tau, for even a.u.
ALWAYS_INLINE tau_integer tau_divide(tau_integer a, int32_t mu) {
  return (tau_integer){a.v + mu * (a.u / 2), -a.u / 2};
}

// The digit, in [-2^window, 2^window), to which a is congruent modulo tau^(window + 1).
int32_t tau_residue(tau_integer a, int32_t mu, uint32_t window);

// What each odd digit d stands for: the element of least norm that is congruent to it. Entry
// (d - 1)/2 of new arena memory.
tau_integer *tau_digit_values(int32_t mu, uint32_t window);

// Odd digits below 2^window in magnitude, with at least `window` zeros between them.
recoding recode_tau_adic_vartime(const curve *E, scalar k, uint32_t window);

// With a narrower window the rest of a regular expansion need not come down to a digit.
enum { TAU_REGULAR_LEAST_WINDOW = 3 };

// A regular expansion starts from an element whose norm is below 2^this. Rounding and making it odd
// leave (a + b tau) delta with |a| <= 3/2 and |b| <= 1/2, give or take 2^-32, where delta is the
// first vector of the basis. The first factor's norm is at most 7/2. That of delta is at most half
// the number of points, so at most (2^(m/2) + 1)^2 / 2 <= 2^m 9/8 for the degree m.
ALWAYS_INLINE uint32_t tau_regular_norm_bits(const curve *E) { return E->F->degree + 2; }

// Digits in base tau^window, all odd and below 2^window in magnitude. Their number does not depend
// on k, which is below the order.
recoding recode_tau_regular(const curve *E, scalar k, uint32_t window);

#endif
