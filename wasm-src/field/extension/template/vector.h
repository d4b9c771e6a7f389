// Products on vectors of 16-bit coefficients, for coefficient/short.h with 8 < n <= 16 and omega
// = 2.
#ifndef FC_FIELD_EXTENSION_TEMPLATE_VECTOR_H
#define FC_FIELD_EXTENSION_TEMPLATE_VECTOR_H

#include "field/extension/template/common.h"

#define MUL_SIMD mul_simd
#define SQR_SIMD sqr_simd
#define MUL_SUBFIELD mul_subfield_simd
#define FROBENIUS frobenius_simd

_Static_assert(DEGREE > 8 && DEGREE <= 16 && SMALL_OMEGA == 2, "an element is two vectors");

// With p < 2^14, n products of a coefficient and a centred one fit in a lane: 13 * 2^27 < 2^31.
// With p < 2^16 both factors are centred, and only two fit.
enum { ROOMY = PRIME_BITS <= 14, QUARTERS = (DEGREE + 3) / 4 };

// Four sums modulo 2^32, and unless ROOMY the sums of their terms' high halves.
typedef struct {
  i32x4 total, high;
} lane_sums;

// Lanes `first` to `first + 7` of two vectors.
#define WINDOW(low, high, first)                                                                   \
  __builtin_shufflevector(low, high, (first), (first) + 1, (first) + 2, (first) + 3, (first) + 4,  \
                          (first) + 5, (first) + 6, (first) + 7)

ALWAYS_INLINE i16x8 interleave(i16x8 a, i16x8 b, bool upper) {
  return upper ? __builtin_shufflevector(a, b, 4, 12, 5, 13, 6, 14, 7, 15)
               : __builtin_shufflevector(a, b, 0, 8, 1, 9, 2, 10, 3, 11);
}

// These give the residue of least magnitude.
ALWAYS_INLINE i16x8 centred(cells a) { return (i16x8)(a - ((cells)(a > PRIME / 2) & PRIME)); }

ALWAYS_INLINE i16x8 centred_double(cells a) {
  return (i16x8)(a + a - ((cells)(a > PRIME / 4) & PRIME) - ((cells)(a > 3 * PRIME / 4) & PRIME));
}

ALWAYS_INLINE i16x8 first_factor(cells a) { return ROOMY ? (i16x8)a : centred(a); }

ALWAYS_INLINE void add_dot(lane_sums *s, i16x8 a, i16x8 b) {
  i32x4 dot = vector_dot(a, b);
  s->total += dot;
  if (!ROOMY) s->high += dot >> 16;
}

// A positive residue below 2^21. A dot product with (1, 2^16 mod p) folds a lane's high half onto
// its low one; flipping bit 15 makes that signed, and the bias restores it.
ALWAYS_INLINE i32x4 fold_lanes(lane_sums s) {
  enum { WRAP = 65536 % PRIME, BIAS = 32768 + (1 << 20) / PRIME * PRIME };
  // Without ROOMY this is at most 8 (2^16 + 437 * 2^15) < 2^27, so its high half times WRAP < 2^20.
  i32x4 x = ROOMY ? s.total : s.total - s.high * PRIME;
  return vector_dot((i16x8)(x ^ 0x8000), (i16x8)vector_splat(WRAP << 16 | 1)) + BIAS;
}

ALWAYS_INLINE cells reduce_lanes(CONSTANTS, i32x4 a, i32x4 b) {
  enum { LOW = (1 << PRIME_BITS) - 1 };
  cells excess = vector_narrow(a >> PRIME_BITS, b >> PRIME_BITS) * PRIME_OFFSET;
  return cells_sub(K, vector_narrow(a & LOW, b & LOW), PRIME - excess);
}

ALWAYS_INLINE void store_lane_sums(CONSTANTS, word *r, const lane_sums *s) {
  const i16x8 lane = {8, 9, 10, 11, 12, 13, 14, 15};
  i32x4 last = QUARTERS == 4 ? fold_lanes(s[3]) : (i32x4){0};
  vector_store(r, (u32x4)reduce_lanes(K, fold_lanes(s[0]), fold_lanes(s[1])));
  vector_store(r + 4, (u32x4)(reduce_lanes(K, fold_lanes(s[2]), last) & (cells)(lane < DEGREE)));
}

// Coefficient k is the sum of a_i t_(k-i), where t_j is b_j, or omega b_(n+j) for j < 0. One dot
// product takes (a_i, a_(i+1)) with the pairs (t_j, t_(j-1)) for four successive k.
static void mul_simd(const field *F, word *r, const word *a, const word *b) {
  const cells zero = {0}, b0 = (cells)vector_load(b), b1 = (cells)vector_load(b + 4);
  // t_j from j = -24.
  const i16x8 t[5] = {(i16x8)zero, centred_double(WINDOW(zero, b0, DEGREE - 8)),
                      centred_double(WINDOW(b0, b1, DEGREE - 8)), centred(b0), centred(b1)};
  // Entry m has the four pairs from j = 2m - 16.
  i16x8 pairs[15];
  UNROLL for (uint32_t m = 0; m < 15; m += 2) {
    pairs[m] = interleave(t[m / 4 + 1], WINDOW(t[m / 4], t[m / 4 + 1], 7), m % 4 != 0);
  }
  UNROLL for (uint32_t m = 1; m < 15; m += 2) pairs[m] = WINDOW(pairs[m - 1], pairs[m + 1], 4);

  lane_sums s[4] = {0};
  UNUSED const u32x4 factors[2] = {(u32x4)first_factor((cells)vector_load(a)),
                                   (u32x4)first_factor((cells)vector_load(a + 4))};
  UNROLL for (uint32_t i = 0; 2 * i < DEGREE; i++) {
    i16x8 two = (i16x8)vector_splat(ROOMY ? a[i] : factors[i / 4][i % 4]);
    UNROLL for (uint32_t q = 0; q < QUARTERS; q++) add_dot(&s[q], two, pairs[8 + 2 * q - i]);
  }
  store_lane_sums(extension_of(F), r, s);
}

static void sqr_simd(const field *F, word *r, const word *a) { mul_simd(F, r, a, a); }

ALWAYS_INLINE void mul_lanewise(CONSTANTS, word *r, const word *a, cells low, cells high) {
  lane_sums s[4] = {0};
  UNROLL for (uint32_t q = 0; q < QUARTERS; q++) {
    i16x8 x = first_factor((cells)vector_load(a + q / 2 * 4)), y = first_factor(q < 2 ? low : high);
    add_dot(&s[q], interleave(x, (i16x8){0}, q % 2), interleave(y, y, q % 2));
  }
  store_lane_sums(K, r, s);
}

static void mul_subfield_simd(const field *F, word *r, const word *a, const word *c) {
  cells factor = (cells){0} + *(const cell *)c;
  mul_lanewise(extension_of(F), r, a, factor, factor);
}

static void frobenius_simd(const field *F, word *r, const word *a, uint32_t power) {
  const extension *K = extension_of(F);
  if (power == 0) {
    fe_copy(F, r, a);
    return;
  }
  const word *factors = K->frobenius[power];
  mul_lanewise(K, r, a, (cells)vector_load(factors), (cells)vector_load(factors + 4));
}

#endif
