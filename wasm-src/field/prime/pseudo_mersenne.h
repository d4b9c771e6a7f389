// Reduction modulo p = 2^k - c for a small c of either sign: multiples of 2^k become multiples of
// c.
#ifndef FC_FIELD_PRIME_PSEUDO_MERSENNE_H
#define FC_FIELD_PRIME_PSEUDO_MERSENNE_H

#include "field/prime/common.h"
#include "field/prime/product.h"

// |c| < 2^33 keeps two products of c and a limb within a column, and c^2 <= 2^k is also required.
enum { PSEUDO_MERSENNE_C_BITS = 33 };

// Removes the multiples of 2^k from the top two columns, of which the lower is carried, and
// returns their number.
ALWAYS_INLINE wide take_excess(shape S, wide *t, int k) {
  int bits = k - (S.n - 1) * S.w;
  wide *top = t + S.n - 1, excess;
  if (S.n == 1 || bits >= 0) {
    excess = *top >> bits;
    *top = low_bits(*top, bits);
  } else {
    excess = shifted(*top, -bits) + (top[-1] >> (S.w + bits));
    top[-1] = low_bits(top[-1], S.w + bits);
    *top = 0;
  }
  return excess;
}

// Two folds take t from 8p^2 to about 8|c|p, and then to within about 8c^2 of [0, 2^k).
ALWAYS_INLINE void fold_twice(shape S, const prime_modulus *M, limb *r, wide *t) {
  limb high[S.words / LIMB_WORDS];
  int64_t c = M->c;
  carry_and_shift(S, high, t, M->k);
  take_excess(S, t, M->k);
  EACH(i, 0, S.n) t[i] += (wide)c * high[i];

  carry_columns(S, t, S.n < 3 ? 0 : S.n - 3, S.n - 1);
  wide excess = take_excess(S, t, M->k);
  t[0] += (wide)c * (S.n > 1 ? low_bits(excess, S.w) : (digit)excess);
  if (S.n > 1) t[1] += (wide)c * (digit)(excess >> S.w);
  store_columns(S, r, t);
  if (M->needs_third_fold) prime_settle(M, r);
}

// For a shape's own modulus the fold is by whole limbs, as 2^(nw) = c 2^(nw-k). That factor has at
// most two limbs, and t's top limb is so short that its product with both fits a column.
ALWAYS_INLINE void fold_by_limbs(shape S, limb *r, wide *t) {
  wide factor = 0;
  EACH(j, 0, S.terms) factor += shifted(S.c[j].factor, S.c[j].exponent + S.n * S.w - S.k);
  carry_columns(S, t, S.n, 2 * S.n - 1);
  EACH(i, 0, S.n - 1) {
    t[i] += t[S.n + i] * low_bits(factor, S.w);
    t[i + 1] += t[S.n + i] * (factor >> S.w);
  }
  t[S.n - 1] += t[2 * S.n - 1] * factor;
  fold_and_store(S, r, t);
}

ALWAYS_INLINE void pseudo_mersenne_reduce(shape S, const prime_modulus *M, limb *r, wide *t) {
  if (S.terms)
    fold_by_limbs(S, r, t);
  else
    fold_twice(S, M, r, t);
}

#endif
