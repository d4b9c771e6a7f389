// Montgomery's reduction: r = (t + qp)/R, for the q in [0, R) that makes the division exact. As
// |t| < 8p^2 and R >= 16p, r is in (-p/2, 3p/2). An element holds aR.
#ifndef FC_FIELD_PRIME_MONTGOMERY_H
#define FC_FIELD_PRIME_MONTGOMERY_H

#include "field/prime/product.h"

// R = 2^(w montgomery_limbs).
ALWAYS_INLINE int montgomery_limbs(shape S) { return column_count(S) / 2; }

// -1/odd modulo 2^w. Each of Newton's steps doubles the correct bits, from three.
ALWAYS_INLINE digit negated_inverse(uint64_t odd, int w) {
  uint64_t inverse = odd;
  EACH(step, 0, 5) inverse *= 2 - odd * inverse;
  return low_bits((wide)(0 - inverse), w);
}

ALWAYS_INLINE digit quotient_limb(shape S, wide column, digit factor) {
  return low_bits((wide)((unsigned_wide)column * (unsigned_wide)factor), S.w);
}

// Finds the limbs of q that clear `count` columns, and adds their products with as many limbs of p.
// Returns the carry out of the cleared columns.
ALWAYS_INLINE wide clear_columns(shape S, const prime_modulus *M, limb *q, const wide *t, int count,
                                 wide carry) {
  UNROLL for (int i = 0; i < count; i++) {
    wide column = t[i];
    UNROLL for (int j = 0; j < count; j++) if (j < i) column += (wide)q[j] * M->p[i - j];
    column += carry;
    q[i] = quotient_limb(S, column, M->negated_inverse);
    carry = (column + (wide)q[i] * M->p[0]) >> S.w;
  }
  return carry;
}

ALWAYS_INLINE void montgomery_looped(shape S, const prime_modulus *M, limb *r, wide *t) {
  wide carry = 0;
  NO_UNROLL for (int i = 0; i < S.n; i += BLOCK, t += BLOCK) {
    limb q[BLOCK];
    carry = clear_columns(S, M, q, t, BLOCK, carry);
    add_rows(t, q, M->p, PADDED(S.n));
  }
  t[0] += carry;
  store_columns(S, r, t);
}

ALWAYS_INLINE void montgomery_unrolled(shape S, const prime_modulus *M, limb *r, wide *t) {
  limb q[MOST_UNROLLED];
  t[S.n] += clear_columns(S, M, q, t, S.n, 0);
  // The upper half of qp goes to whichever multiplier the product of the operands leaves idle.
  if (S.split) {
    wide upper[2 * MOST_UNROLLED];
    multiply_band(S, upper, q, M->p, S.n, 2 * S.n);
    EACH(i, S.n, 2 * S.n) t[i] += upper[i];
  } else {
    EACH(i, 0, S.n) EACH(j, 0, S.n) if (i + j >= S.n) t[i + j] += (wide)q[i] * M->p[j];
  }
  store_columns(S, r, t + S.n);
}

// A shape's own p = 2^k - c has its multiples made by shifts.
ALWAYS_INLINE void montgomery_sparse(shape S, limb *r, wide *t) {
  wide low_c = 0;
  EACH(j, 0, S.terms) if (S.c[j].exponent < S.w) low_c += shifted(S.c[j].factor, S.c[j].exponent);
  digit factor = negated_inverse((uint64_t)-low_c, S.w);
  EACH(i, 0, S.n) {
    wide q = quotient_limb(S, t[i], factor);
    // If c = 1 modulo 2^w, its first term would only clear the bits that the carry drops.
    add_sparse_multiple(S, t + i, -q, low_c == 1);
    t[i + S.n - 1] += shifted(q, top_bits(S));
    t[i + 1] += t[i] >> S.w;
  }
  store_columns(S, r, t + S.n);
}

ALWAYS_INLINE void montgomery_reduce(shape S, const prime_modulus *M, limb *r, wide *t) {
  if (S.terms)
    montgomery_sparse(S, r, t);
  else if (S.looped)
    montgomery_looped(S, M, r, t);
  else
    montgomery_unrolled(S, M, r, t);
}

#endif
