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

// The digit, in (-2^window, 2^window], to which a is congruent modulo tau^(window + 1).
int32_t tau_residue(tau_integer a, int32_t mu, uint32_t window);

// What each odd digit d stands for: the element of least norm that is congruent to it. Entry
// (d - 1)/2 of new arena memory.
tau_integer *tau_digit_values(int32_t mu, uint32_t window);

// Odd digits below 2^window in magnitude, with at least `window` zeros between them.
recoding recode_tau_adic_vartime(const curve *E, scalar k, uint32_t window);

#endif
