// Barrett's reduction: r = t - qp, where q is the top of t times a stored reciprocal of p.
#ifndef FC_FIELD_PRIME_BARRETT_H
#define FC_FIELD_PRIME_BARRETT_H

#include "field/prime/product.h"

// For p of k bits the top of t is floor(t / 2^(k-3)), and the reciprocal floor(2^(k+nw+1) / p).
// Each fits n limbs, with two more bits in the top one. The two floors, and the columns of their
// product that are skipped, move t/p by less than 1/2 in all.
enum { BARRETT_GUARD_BITS = 3, BARRETT_EXCESS_BITS = BARRETT_GUARD_BITS + 1 };

ALWAYS_INLINE void barrett_reduce(shape S, const prime_modulus *M, limb *r, wide *t) {
  limb q[S.words / LIMB_WORDS];
  wide product[column_count(S)];
  int first = S.n < 2 ? 0 : S.n - 2;
  carry_and_shift(S, q, t, M->bits - BARRETT_GUARD_BITS);
  multiply_band(S, product, q, M->reciprocal, first, 2 * S.n);
  carry_columns(S, product, first, 2 * S.n - 1);
  shift_columns(S, q, product + S.n, 0, BARRETT_EXCESS_BITS);

  // The remainder is far below 2^(nw-1) in magnitude, so its low n columns determine it.
  multiply_band(S, product, q, M->p, 0, S.n);
  EACH(i, 0, S.n) product[i] = t[i] - product[i];
  store_columns(S, r, product);
  wide half = shifted(1, S.w - 1);
  r[S.n - 1] = (digit)(low_bits(r[S.n - 1] + half, S.w) - half);
}

#endif
