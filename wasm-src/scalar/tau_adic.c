#include "scalar/tau_adic.h"

#include "base/arena.h"

// tau's image modulo 2^32 is the even root of t^2 - mu t + 2, which changes sign with mu.
static const uint32_t TAU_IMAGE = 0x31b39fa6U;

int32_t tau_residue(tau_integer a, int32_t mu, uint32_t window) {
  uint32_t residue = ((uint32_t)a.u + (uint32_t)a.v * (uint32_t)mu * TAU_IMAGE) % (2U << window);
  return (int32_t)(residue > 1U << window ? residue - (2U << window) : residue);
}

static int64_t norm(tau_integer a, int32_t mu) {
  return (int64_t)a.u * (a.u + mu * a.v) + 2 * (int64_t)a.v * a.v;
}

// d/m = d conj(m)/2^(window + 1) for m = tau^(window + 1). The nearest element of Z[tau] is a
// corner of the cell around it.
tau_integer *tau_digit_values(int32_t mu, uint32_t window) {
  tau_integer *values = arena_take(sizeof(tau_integer) << (window - 1));
  tau_integer m = {1, 0};
  for (uint32_t i = 0; i <= window; i++) m = (tau_integer){-2 * m.v, m.u + mu * m.v};
  for (int32_t d = 1; d < 1 << window; d += 2) {
    for (int corner = 0; corner < 4; corner++) {
      int32_t qu = (int32_t)(((int64_t)d * (m.u + mu * m.v)) >> (window + 1)) + corner % 2;
      int32_t qv = (int32_t)(((int64_t)-d * m.v) >> (window + 1)) + corner / 2;
      tau_integer rest = {d - qu * m.u + 2 * qv * m.v, -qu * m.v - qv * (m.u + mu * m.v)};
      if (corner == 0 || norm(rest, mu) < norm(values[d / 2], mu)) values[d / 2] = rest;
    }
  }
  return values;
}

// (u, v) = ((u, v) - value)/tau, in one pass. Tells whether anything is left.
static bool subtract_and_divide(word *u, word *v, uint32_t n, tau_integer value, int32_t mu) {
  int64_t old_u = (int64_t)u[0] - value.u, new_u = -(int64_t)value.v, new_v = 0;
  word any = 0;
  NO_UNROLL for (uint32_t i = 0; i < n; i++) {
    word low = (word)old_u;
    old_u = i + 1 < n ? (old_u >> WORD_BITS) + u[i + 1] : (int32_t)low >> (WORD_BITS - 1);
    int64_t half = low >> 1 | (word)old_u << (WORD_BITS - 1);
    new_u += v[i] + mu * half;
    new_v -= half;
    u[i] = (word)new_u;
    v[i] = (word)new_v;
    any |= u[i] | v[i];
    new_u >>= WORD_BITS;
    new_v >>= WORD_BITS;
  }
  return any != 0;
}

// The norm starts below 2^degree, and each digit about halves it.
recoding recode_tau_adic_vartime(const curve *E, scalar k, uint32_t window) {
  recoding r = recoding_create(1, E->F->degree + 2 * window + 16);
  uint32_t n = E->endomorphism->words, length = 0;
  int32_t mu = tau_mu(E);
  tau_integer *values = tau_digit_values(mu, window);
  word pair[2 * n];
  endomorphism_split(E, pair, k);
  for (bool more = true; more; length++) {
    CHECK(length < r.length);
    tau_integer value = {0, 0};
    if (pair[0] % 2 == 1) {
      int32_t digit = tau_residue((tau_integer){(int32_t)pair[0], (int32_t)pair[n]}, mu, window);
      int32_t sign = digit < 0 ? -1 : 1;
      value = values[sign * digit / 2];
      value = (tau_integer){sign * value.u, sign * value.v};
      r.digits[length] = digit;
    }
    more = subtract_and_divide(pair, pair + n, n, value, mu);
  }
  r.length = length;
  arena_release(values);
  return r;
}
