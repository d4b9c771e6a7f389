// Straight-line products under x^n - omega on vectors of 16-bit coefficients, for
// coefficient/short.h with p < 2^KERNEL_BITS.
//
// The instruction that does the work is a *dot*: in each of four 32-bit lanes it adds two products
// of signed 16-bit numbers. To suit it, a factor is *centred*, which puts it between -p/2 and p/2.
#ifndef FC_FIELD_EXTENSION_TEMPLATE_SHORT_VECTOR_H
#define FC_FIELD_EXTENSION_TEMPLATE_SHORT_VECTOR_H

#include "field/extension/template/common.h"

#define MUL_SIMD mul_simd
#define SQR_SIMD sqr_simd
#define MUL_LANEWISE mul_lanewise

// A kernel is ROOMY if a whole sum fits a lane. With p < 2^14, a coefficient times a centred one is
// below 2^27, and 16 such products are below 2^31. Otherwise both factors are centred, and a lane
// holds only the two products of one dot.
enum {
  ROOMY = KERNEL_BITS <= 14 && DEGREE <= 16,
  VECTORS = (DEGREE + 7) / 8,
  QUARTERS = (DEGREE + 3) / 4,
  MOST_DOTS = 9
};
_Static_assert(DEGREE <= 2 * MOST_DOTS, "the reduction has room for the high halves of nine dots");

// Four sums modulo 2^32, and unless ROOMY the sums of their terms' high halves.
typedef struct {
  i32x4 total, high;
} lane_sums;

// Each shuffle below is one instruction. LLVM would merge successive ones into a general shuffle,
// which takes an engine up to thirteen.
ALWAYS_INLINE i16x8 unmerged(i16x8 shuffled) { return (i16x8)vector_opaque((u64x2)shuffled); }

// Lanes `first` to `first + 7` of two vectors.
#define WINDOW(low, high, first)                                                                   \
  unmerged((i16x8)__builtin_shufflevector(low, high, (first), (first) + 1, (first) + 2,            \
                                          (first) + 3, (first) + 4, (first) + 5, (first) + 6,      \
                                          (first) + 7))

ALWAYS_INLINE i16x8 interleave(i16x8 a, i16x8 b, bool upper) {
  return unmerged(upper ? __builtin_shufflevector(a, b, 4, 12, 5, 13, 6, 14, 7, 15)
                        : __builtin_shufflevector(a, b, 0, 8, 1, 9, 2, 10, 3, 11));
}

// The residue of least magnitude. A coefficient is above p/2 exactly if p/2 less it is negative,
// and that difference fits a signed lane.
ALWAYS_INLINE i16x8 centred(CONSTANTS, cells a) {
  const cell p = (cell)prime(K);
  return (i16x8)(a - ((cells)((i16x8)((cell)(p / 2) - a) >> 15) & p));
}

ALWAYS_INLINE i16x8 first_factor(CONSTANTS, cells a) { return ROOMY ? (i16x8)a : centred(K, a); }

ALWAYS_INLINE void add_dot(lane_sums *s, i16x8 a, i16x8 b) {
  i32x4 dot = vector_dot(a, b);
  s->total += dot;
  if (!ROOMY) s->high += dot >> 16;
}

// Montgomery's quotient Q = (sum - qp) / 2^32, in the high half of each lane. Q is an integer
// within p/2 + 5 of zero, and 2^16 Q is estimated from the high halves of the dots and of q alone:
//
//   1. Without the low halves of the dots, the estimate is too small by less than MOST_DOTS.
//   2. Without the low half of q, it is too large by less than p.
//   3. So with MOST_DOTS added, it exceeds 2^16 Q by less than p + MOST_DOTS. That is below 2^16,
//      since the greatest prime here is 65521, and so the high half is exactly Q.
ALWAYS_INLINE i16x8 quotients(CONSTANTS, lane_sums s) {
  CONSTANT(i32x4, margin, TWICE(TWICE(MOST_DOTS)));
  const i32x4 q = (i32x4)((u32x4)s.total * K->p_inverse);
  return (i16x8)((ROOMY ? s.total >> 16 : s.high) + margin - (q >> 16) * (int32_t)prime(K));
}

ALWAYS_INLINE void store_lane_sums(CONSTANTS, word *r, const lane_sums *s) {
  CONSTANT(i16x8, used, -1, -(DEGREE % 8 > 1), -(DEGREE % 8 > 2), -(DEGREE % 8 > 3),
           -(DEGREE % 8 > 4), -(DEGREE % 8 > 5), -(DEGREE % 8 > 6), 0);
  i16x8 result[VECTORS];
  EACH(v, 0, VECTORS) {
    const i16x8 low = quotients(K, s[2 * v]);
    const i16x8 high = 2 * v + 1 < QUARTERS ? quotients(K, s[(2 * v + 1) % QUARTERS]) : low;
    result[v] = (i16x8)vector_narrow((i32x4)((u32x4)low >> 16), (i32x4)((u32x4)high >> 16));
    result[v] += result[v] >> 15 & (int16_t)prime(K);
  }
  EACH(v, 0, VECTORS) {
    vector_store(r + 4 * v, (u32x4)(8 * v + 8 <= DEGREE ? result[v] : result[v] & used));
  }
}

// Each coefficient of a times that of b, or times b's first if b is in the subfield.
ALWAYS_INLINE void mul_lanewise(const field *F, word *r, const word *a, const word *b,
                                bool b_is_alone) {
  const extension *K = extension_of(F);
  lane_sums s[QUARTERS] = {0};
  EACH(q, 0, QUARTERS) {
    const cells other =
        b_is_alone ? (cells){0} + *(const cell *)b : (cells)vector_load(b + q / 2 * 4);
    const i16x8 x = first_factor(K, (cells)vector_load(a + q / 2 * 4)), y = first_factor(K, other);
    add_dot(&s[q], interleave(x, (i16x8){0}, q % 2), b_is_alone ? y : interleave(y, y, q % 2));
  }
  store_lane_sums(K, r, s);
}

// Let t_j be b_j for j >= 0, and omega b_(n+j) for j < 0. load_second_factor centres these, and
// puts t_j in lane ORIGIN + j of T_VECTORS vectors.
enum { ORIGIN = 8 * (VECTORS + 1), T_VECTORS = 2 * VECTORS + 1 };

ALWAYS_INLINE void load_second_factor(const field *F, i16x8 *t, const word *b) {
  const extension *K = extension_of(F);
  cells plain[VECTORS], padded[VECTORS + 2] = {0}, *wrapped = padded + 1;
  EACH(v, 0, VECTORS) plain[v] = (cells)vector_load(b + 4 * v);
  if (K->vectors_scale_by_omega) {
    cells_scale(K, wrapped, plain, K->small_omega, VECTORS);
  } else {
    _Alignas(16) word scaled[4 * VECTORS];
    mul_lanewise(F, scaled, b, K->omega, true);
    EACH(v, 0, VECTORS) wrapped[v] = (cells)vector_load(scaled + 4 * v);
  }
  t[0] = (i16x8){0};
  EACH(v, 0, VECTORS) {
    const cells *from = wrapped + DEGREE / 8 - VECTORS + v;
    t[1 + v] = centred(K, (cells)WINDOW(from[0], from[1], DEGREE % 8));
    t[1 + VECTORS + v] = centred(K, plain[v]);
  }
}

// The pairs (t_j, t_(j-1)) for four successive j, from a lane that is a multiple of 4.
ALWAYS_INLINE i16x8 aligned_pairs(const i16x8 *t, int lane) {
  return interleave(t[lane / 8], WINDOW(t[lane / 8 - 1], t[lane / 8], 7), lane % 8 != 0);
}

// The same from any even j.
ALWAYS_INLINE i16x8 pairs_from(const i16x8 *t, int j) {
  const int lane = ORIGIN + j;
  if (lane % 4 == 0) return aligned_pairs(t, lane);
  return WINDOW(aligned_pairs(t, lane - 2), aligned_pairs(t, lane + 2), 4);
}

// Coefficient k of ab is the sum of the a_i t_(k-i). One dot adds the terms of a_i and a_(i+1) to
// four successive coefficients.
static NEVER_INLINE void mul_simd(const field *F, word *r, const word *a, const word *b) {
  const extension *K = extension_of(F);
  i16x8 t[T_VECTORS];
  u32x4 factors[VECTORS];
  load_second_factor(F, t, b);
  EACH(v, 0, VECTORS) factors[v] = (u32x4)first_factor(K, (cells)vector_load(a + 4 * v));
  lane_sums s[QUARTERS] = {0};
  EACH(i, 0, (DEGREE + 1) / 2) {
    const i16x8 two = (i16x8)vector_splat(ROOMY ? a[i] : factors[i / 4][i % 4]);
    EACH(q, 0, QUARTERS) add_dot(&s[q], two, pairs_from(t, 4 * q - 2 * i));
  }
  store_lane_sums(K, r, s);
}

static void sqr_simd(const field *F, word *r, const word *a) { mul_simd(F, r, a, a); }

#endif
