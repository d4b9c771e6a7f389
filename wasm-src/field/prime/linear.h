// Sums and small multiples, which are the same under every reduction.
#ifndef FC_FIELD_PRIME_LINEAR_H
#define FC_FIELD_PRIME_LINEAR_H

#include "field/prime/lanes.h"

// An integer's top two columns, shifted down as far as leaves about ESTIMATE_TOP_BITS bits of p. In
// a full shape those are all in the top limb.
ALWAYS_INLINE wide leading_bits(shape S, const prime_modulus *M, wide top, wide next) {
  if (S.full) return top >> HEADROOM_BITS;
  return S.n > 1 ? shifted(top, S.w - M->estimate_shift) + (next >> M->estimate_shift) : top;
}

// An estimate of floor(t/p + halves/2) from the top two of t's n columns, for |t| < 2^18 p. So
// halves = 0 rounds down, and halves = 1 rounds to the nearest.
//
// With narrow limbs the shifted top of p is exact or has 22 to 25 bits, and its reciprocal has at
// least 20. So t/p is off by less than 3/8 at the greatest t, and by less than 2^-10 below 32p.
// Either way, rounding down leaves t - qp in (-p/2, 3p/2).
ALWAYS_INLINE int32_t estimate_quotient(shape S, const prime_modulus *M, wide top, wide next,
                                        int halves) {
  wide scaled =
      leading_bits(S, M, top, next) * M->estimate_factor + shifted(halves, ESTIMATE_BITS - 1);
  return (int32_t)(scaled >> ESTIMATE_BITS);
}

// t -= qp for that estimate q, without carries.
ALWAYS_INLINE void subtract_quotient(shape S, const prime_modulus *M, wide *t, int halves) {
  digit q = estimate_quotient(S, M, t[S.n - 1], S.n > 1 ? t[S.n - 2] : 0, halves);
  EACH(i, 0, S.n) t[i] -= (wide)q * M->p[i];
}

#ifdef VECTOR_LIMBS

// Whether a shape's own modulus is 2^k - c for a c from 1 to 19.
ALWAYS_INLINE bool has_tiny_offset(shape S) {
  return S.terms == 1 && S.c[0].exponent == 0 && 0 < S.c[0].factor && S.c[0].factor <= 19;
}

// r = ka a + kb b - qp, where q is about the quotient by p, so that r is reduced. All limbs are
// worked at once, with no chain of carries.
//
// A limb's sum may not fit its lane, which then holds it only modulo 2^32. So the carry comes from
// a second sum, of the operands without their five low bits:
//
//   1. |ka| + |kb| <= 16 and the operands are below 3p/2, so with |q| the factors total at most 42.
//   2. The second sum is then at most about 42 * 2^(w-5) < 2^30, and fits.
//   3. It leaves out less than 42 * 2^5. With the carry from below, that is within LIMB_SLACK.
//   4. So the true sum less its carry fits a lane, and the wrapped one gives it exactly.
//
// With a tiny offset, qp = q 2^k - qc takes no products of vectors: the top limb loses the first
// term, and the lowest receives qc as its carry. That is at most 26 * 19, and the second sum then
// leaves out less than 16 * 2^5, so together they are within LIMB_SLACK too.
ALWAYS_INLINE void limbs_combine(shape S, const prime_modulus *M, limb *r, int32_t ka,
                                 const limb *a, int32_t kb, const limb *b) {
  enum { DROPPED = 5 };
  wide top = (wide)ka * a[S.n - 1] + (wide)kb * b[S.n - 1];
  wide next = S.n > 1 ? (wide)ka * a[S.n - 2] + (wide)kb * b[S.n - 2] : 0;
  int32_t q = S.terms ? (int32_t)top >> top_bits(S) : estimate_quotient(S, M, top, next, 0);
  const limb *p = M->p;
  const bool is_tiny = has_tiny_offset(S);
  i32x4 previous = {0, 0, 0, is_tiny ? q * S.c[0].factor : 0};
  EACH(v, 0, S.words / 4) {
    i32x4 x = load_limbs(a + 4 * v), y = load_limbs(b + 4 * v);
    i32x4 z = is_tiny ? (i32x4){0} : load_limbs(p + 4 * v);
    i32x4 carries = ka * (x >> DROPPED) + kb * (y >> DROPPED) - q * (z >> DROPPED);
    carries >>= S.w - DROPPED;
    // The top limb keeps its excess, and the padding stays zero.
    if (4 * v + 4 >= S.n) carries &= (i32x4){1, 2, 3, 4} < S.n - 4 * v;
    i32x4 sum = ka * x + kb * y - q * z - (i32x4)((u32x4)carries << S.w);
    if (is_tiny && v == (S.n - 1) / 4) {
      i32x4 excess = {0};
      excess[(S.n - 1) % 4] = (int32_t)shifted(q, top_bits(S));
      sum -= excess;
    }
    vector_store(r + 4 * v, (u32x4)(sum + lanes_up(previous, carries)));
    previous = carries;
  }
}

// r = a + sign b, limb by limb.
ALWAYS_INLINE void limbs_add_lazy(shape S, limb *r, const limb *a, int sign, const limb *b) {
  EACH(v, 0, S.words / 4) {
    vector_store(r + 4 * v, (u32x4)(load_limbs(a + 4 * v) + sign * load_limbs(b + 4 * v)));
  }
}

#else

// r = ka a + kb b, reduced.
ALWAYS_INLINE void limbs_combine(shape S, const prime_modulus *M, limb *r, int32_t ka,
                                 const limb *a, int32_t kb, const limb *b) {
  wide t[S.n];
  EACH(i, 0, S.n) t[i] = (wide)ka * a[i] + (wide)kb * b[i];
  if (S.terms)
    fold_top(S, t);
  else
    subtract_quotient(S, M, t, 0);
  store_columns(S, r, t);
}

ALWAYS_INLINE void limbs_add_lazy(shape S, limb *r, const limb *a, int sign, const limb *b) {
  EACH(i, 0, S.words / LIMB_WORDS) r[i] = a[i] + sign * b[i];
}

#endif

// r = ka, for |k| < 2^17.
ALWAYS_INLINE void limbs_scale(shape S, const prime_modulus *M, limb *r, int32_t k, const limb *a) {
  wide t[S.n];
  EACH(i, 0, S.n) t[i] = (wide)k * a[i];
  if (S.terms) {
    fold_and_store(S, r, t);
  } else {
    subtract_quotient(S, M, t, 0);
    store_columns(S, r, t);
  }
}

// Whether a, which may be a lazy difference, is 0 modulo p. It subtracts the nearest multiple of p,
// which leaves 0 exactly in that case, and carries to see.
ALWAYS_INLINE mask limbs_is_zero(shape S, const prime_modulus *M, const limb *a) {
  wide t[S.n];
  EACH(i, 0, S.n) t[i] = a[i];
  if (S.terms) {
    wide q = (t[S.n - 1] + shifted(1, top_bits(S) - 1)) >> top_bits(S);
    t[S.n - 1] -= shifted(q, top_bits(S));
    add_sparse_multiple(S, t, q, 0);
  } else {
    subtract_quotient(S, M, t, 1);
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
