// Sums and small multiples, which are the same under every reduction.
#ifndef FC_FIELD_PRIME_LINEAR_H
#define FC_FIELD_PRIME_LINEAR_H

#include "field/prime/limbs.h"

// floor(t/p + halves/2), for n columns whose value is below 2^18 p in magnitude. The shifted top of
// p has at least 24 bits unless it is exact, so t/p is off by less than 3/8 at that size, and by
// less than 2^-10 below 32p.
ALWAYS_INLINE wide estimate_quotient(shape S, const prime_modulus *M, const wide *t, int halves) {
  wide top = t[S.n - 1];
  if (S.n > 1) top = shifted(top, S.w - M->estimate_shift) + (t[S.n - 2] >> M->estimate_shift);
  return (top * M->estimate_factor + shifted(halves, ESTIMATE_BITS - 1)) >> ESTIMATE_BITS;
}

// Reduces n columns whose value is below 2^18 p in magnitude, or 32p for a shape's own modulus.
ALWAYS_INLINE void settle(shape S, const prime_modulus *M, limb *r, wide *t) {
  if (S.terms) {
    fold_top(S, t);
  } else {
    digit q = (digit)estimate_quotient(S, M, t, 0);
    EACH(i, 0, S.n) t[i] -= (wide)q * M->p[i];
  }
  store_columns(S, r, t);
}

ALWAYS_INLINE void limbs_combine(shape S, const prime_modulus *M, limb *r, int32_t ka,
                                 const limb *a, int32_t kb, const limb *b) {
  wide t[S.n];
  EACH(i, 0, S.n) t[i] = (wide)ka * a[i] + (wide)kb * b[i];
  settle(S, M, r, t);
}

// r = ka, for |k| < 2^17.
ALWAYS_INLINE void limbs_scale(shape S, const prime_modulus *M, limb *r, int32_t k, const limb *a) {
  wide t[S.n];
  EACH(i, 0, S.n) t[i] = (wide)k * a[i];
  if (S.terms)
    fold_and_store(S, r, t);
  else
    settle(S, M, r, t);
}

// r = a + sign b, limb by limb.
ALWAYS_INLINE void limbs_add_lazy(shape S, limb *r, const limb *a, int sign, const limb *b) {
  EACH(i, 0, S.n) r[i] = a[i] + sign * b[i];
  zero_padding(S, r);
}

// Subtracts the nearest multiple of p, and carries.
ALWAYS_INLINE mask limbs_is_zero(shape S, const prime_modulus *M, const limb *a) {
  wide t[S.n];
  EACH(i, 0, S.n) t[i] = a[i];
  if (S.terms) {
    wide q = (t[S.n - 1] + shifted(1, top_bits(S) - 1)) >> top_bits(S);
    t[S.n - 1] -= shifted(q, top_bits(S));
    add_sparse_multiple(S, t, q, 0);
  } else {
    digit q = (digit)estimate_quotient(S, M, t, 1);
    EACH(i, 0, S.n) t[i] -= (wide)q * M->p[i];
  }
  wide carry = 0, any = 0;
  EACH(i, 0, S.n) {
    carry = (carry >> S.w) + t[i];
    any |= carry;
  }
  // What is left is below 2^(nw) in magnitude, so it is zero if its n low limbs are.
  uint64_t bits = (uint64_t)low_bits(any, S.w);
  return mask_if_zero((uint32_t)(bits | bits >> WORD_BITS));
}

#endif
