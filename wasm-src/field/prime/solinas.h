// Solinas's reduction, for p = f(2^unit) with a monic f of low weight. The part of t above 2^k is
// read as a polynomial in 2^unit and reduced modulo f, by additions alone.
#ifndef FC_FIELD_PRIME_SOLINAS_H
#define FC_FIELD_PRIME_SOLINAS_H

#include "field/prime/limbs.h"

// Set-up accepts an f only if no coefficient grows past 2^(unit + SOLINAS_GROWTH_BITS). Their sum
// is then below 2^18 p, as `subtract_quotient` needs. The top one starts below 2^(unit + 5).
enum { SOLINAS_LEAST_UNIT = 16, SOLINAS_GROWTH_BITS = 16, SOLINAS_TOP_BITS = 5 };

// `count` bits of carried columns, from bit `first`; or with count = 0, all from there on.
ALWAYS_INLINE int64_t column_bits(shape S, const wide *t, int first, int count) {
  int index = first / S.w, held = S.w - first % S.w;
  uint64_t bits = (uint64_t)(t[index] >> first % S.w);
  EACH(i, 1, 3) {
    if (index + i < 2 * S.n - 1 && held < (count ? count : 64))
      bits += (uint64_t)t[index + i] << held;
    held += S.w;
  }
  return (int64_t)(count ? bits & ((UINT64_C(1) << count) - 1) : bits);
}

// For a shape's own modulus, in units of a word. The coefficients must stay below 2^38 and be
// shifted by at most 24 bits in a narrow limb, as they do and are for the primes of FIPS 186. The
// products leave a third of a column free.
ALWAYS_INLINE void solinas_sparse(shape S, limb *r, wide *t) {
  int m = S.k / WORD_BITS;
  int64_t x[2 * MOST_UNROLLED];
  carry_columns(S, t, S.n - 2, 2 * S.n - 2);
  EACH(i, 0, m) {
    x[i] = 0;
    x[m + i] = column_bits(S, t, S.k + i * WORD_BITS, i < m - 1 ? WORD_BITS : 0);
  }
  t[S.n - 1] = low_bits(t[S.n - 1], top_bits(S));
  EACH(i, 1, m + 1) {
    EACH(j, 0, S.terms) x[m - i + S.c[j].exponent / WORD_BITS] += S.c[j].factor * x[2 * m - i];
  }
  EACH(i, 0, m) {
    CHECK(shifted(x[i], i * WORD_BITS % S.w) >> (2 * LIMB_BITS - 2) == x[i] >> 63);
    t[i * WORD_BITS / S.w] += shifted(x[i], i * WORD_BITS % S.w);
  }
  fold_and_store(S, r, t);
}

// For any f that set-up has put in M->solinas, and any shape.
column_reduction solinas_looped;

#endif
