// Straight-line products under x^n - omega, with one coefficient of the result in each vector lane.
//
// Let t_j be b_j for j >= 0, and omega b_(n+j) for j < 0, where it is called *wrapped*. Then
// coefficient k of ab is the sum of the a_i t_(k-i). One product of vectors has two lanes, so it
// multiplies a_i by a pair of neighbouring t_j, for two neighbouring k.
//
// The including file, word_vector.h or planes_vector.h, defines these:
//
//   block, block_load, block_store, block_of_one(coef)    four coefficients, as PLANES vectors
//   pair_sums, sums_start, sums_add_product(s, a, b, upper)    for lanes 0 and 1, or 2 and 3
//   sums_reduce(K, s, pairs)          one or two pairs of sums of up to n products, to a block
//   finish_element(F, r)              whatever that leaves to be done to a stored result
//   factor_doubled(K, a), factors_times_omega(K, r, a, blocks)    whose results are only multiplied
//   SCALES_BY_ANY_OMEGA               whether the latter serves without K->vectors_scale_by_omega
#ifndef FC_FIELD_EXTENSION_TEMPLATE_LANES_H
#define FC_FIELD_EXTENSION_TEMPLATE_LANES_H

#include "field/extension/template/columns.h"

#define MUL_SIMD mul_simd
#define SQR_SIMD sqr_simd
#define MUL_LANEWISE mul_lanewise

// A last coefficient that is alone in its block would waste three lanes. It needs no omega, so it
// is summed as an integer instead, on the units that the vectors leave idle.
enum {
  HAS_LONE_END = DEGREE % 4 == 1,
  BLOCKS = (DEGREE + 3) / 4,
  VECTOR_BLOCKS = BLOCKS - HAS_LONE_END,
  PAIRS = (DEGREE + 1) / 2,
  ELEMENT_WORDS = 4 * PLANES * BLOCKS
};

// ---- Moving coefficients between lanes ----

ALWAYS_INLINE block block_hidden(block a) {
  EACH(u, 0, PLANES) a.plane[u] = vector_hidden(a.plane[u]);
  return a;
}

// Sets r to the lanes of a and b that the constants after them name.
#define SHUFFLE_PLANES(r, a, b, ...)                                                               \
  EACH(u, 0, PLANES) {                                                                             \
    (r).plane[u] =                                                                                 \
        vector_hidden(__builtin_shufflevector((a).plane[u], (b).plane[u], __VA_ARGS__));           \
  }

// Coefficient i of some blocks, in every lane.
ALWAYS_INLINE block in_every_lane(const block *a, int i) {
  block r;
  EACH(u, 0, PLANES) r.plane[u] = (i32x4)vector_splat((word)a[i / 4].plane[u][i % 4]);
  return block_hidden(r);
}

// The same from an element, which is one load for each plane.
ALWAYS_INLINE block load_in_every_lane(const word *a, int i) {
  block r;
  EACH(u, 0, PLANES) r.plane[u] = (i32x4)vector_splat(a[i / 4 * 4 * PLANES + i % 4 + 4 * u]);
  return block_hidden(r);
}

// The same coefficients twice: in their own blocks, and in blocks that start one place later. So
// the pair (i, i + 1) is always half of a block. block_with gives that block, and is_upper the
// half.
typedef struct {
  block by_parity[2][BLOCKS];
} neighbours;

// The last shifted block ends in a lane that means nothing. It reaches only lanes of the result
// that store_result clears.
ALWAYS_INLINE neighbours neighbours_of(const block *a, int count) {
  neighbours r;
  EACH(i, 0, count) r.by_parity[0][i] = block_hidden(a[i]);
  EACH(i, 0, count) {
    SHUFFLE_PLANES(r.by_parity[1][i], r.by_parity[0][i], r.by_parity[0][i + (i + 1 < count)], 1, 2,
                   3, 4)
  }
  return r;
}

ALWAYS_INLINE block block_with(const neighbours *a, int i) { return a->by_parity[i % 2][i / 4]; }
ALWAYS_INLINE bool is_upper(int i) { return i % 4 >= 2; }

// ---- From sums to an element ----

ALWAYS_INLINE int pairs_in_block(int index) { return 2 * index + 1 < PAIRS ? 2 : 1; }

// Stores a result, which is done last because r may be an operand. `end` is the sum of a lone last
// coefficient. The lanes after the degree are cleared.
ALWAYS_INLINE void store_result(const field *F, word *r, block *result, sum *end) {
  CONSTANT(i32x4, used, -1, -1, -(DEGREE % 4 > 2), 0);
  if (HAS_LONE_END) {
    coef last;
    sum_reduce(extension_of(F), &last, end);
    result[BLOCKS - 1] = block_of_one(&last);
  } else if (DEGREE % 4 != 0) {
    EACH(u, 0, PLANES) result[BLOCKS - 1].plane[u] &= used;
  }
  EACH(i, 0, BLOCKS) block_store(r, i, result[i]);
  finish_element(F, r);
}

// Each coefficient of a times that of b, or times b's first if b is in the subfield.
static NEVER_INLINE void mul_lanewise(const field *F, word *r, const word *a, const word *b,
                                      bool b_is_alone) {
  const extension *K = extension_of(F);
  block result[BLOCKS];
  EACH(i, 0, VECTOR_BLOCKS) {
    const block x = block_hidden(block_load(a, i));
    const block y = block_hidden(b_is_alone ? load_in_every_lane(b, 0) : block_load(b, i));
    pair_sums s[2] = {sums_start(), sums_start()};
    EACH(half, 0, pairs_in_block(i)) sums_add_product(&s[half], x, y, half);
    result[i] = sums_reduce(K, s, pairs_in_block(i));
  }
  coef x, y;
  sum end;
  coef_load(K, &x, a, DEGREE - 1);
  coef_load(K, &y, b, b_is_alone ? 0 : DEGREE - 1);
  sum_zero(K, &end);
  sum_add_product(K, &end, &x, &y);
  store_result(F, r, result, &end);
}

// ---- Products ----

// The coefficients of an element, and omega times those from FIRST_WRAPPED on. Coefficient 0 never
// wraps, and leaving it out can save a block.
enum { FIRST_WRAPPED = HAS_LONE_END };

typedef struct {
  neighbours plain;
  block wrapped[VECTOR_BLOCKS];
} factors;

// The t_j of an element. A large omega costs a whole product for each coefficient.
ALWAYS_INLINE factors load_factors(const field *F, const word *a) {
  const extension *K = extension_of(F);
  block blocks[BLOCKS];
  factors f;
  EACH(i, 0, BLOCKS) blocks[i] = block_load(a, i);
  f.plain = neighbours_of(blocks, BLOCKS);
  if (SCALES_BY_ANY_OMEGA || K->vectors_scale_by_omega) {
    factors_times_omega(K, f.wrapped, f.plain.by_parity[FIRST_WRAPPED], VECTOR_BLOCKS);
    return f;
  }
  _Alignas(16) word scaled[ELEMENT_WORDS];
  mul_lanewise(F, scaled, a, K->omega, true);
  EACH(i, 0, BLOCKS) blocks[i] = block_load(scaled, i);
  const neighbours all = neighbours_of(blocks, BLOCKS);
  EACH(i, 0, VECTOR_BLOCKS) f.wrapped[i] = all.by_parity[FIRST_WRAPPED][i];
  return f;
}

// Coefficient n - 1 of ab, for a lone end. Where there is none, the compiler drops this.
ALWAYS_INLINE sum last_column(CONSTANTS, const word *a, const word *b, bool square) {
  coef x[DEGREE], y[DEGREE];
  sum s;
  load_all(K, x, a);
  load_all(K, y, b);
  column_of(K, &s, x, y, DEGREE, DEGREE - 1, square);
  return s;
}

static NEVER_INLINE void mul_simd(const field *F, word *r, const word *a, const word *b) {
  const extension *K = extension_of(F);
  const factors t = load_factors(F, b);
  const neighbours wrapped = neighbours_of(t.wrapped, VECTOR_BLOCKS);
  block seam, result[BLOCKS]; // the seam is t_-1 and t_0
  SHUFFLE_PLANES(seam, wrapped.by_parity[0][VECTOR_BLOCKS - 1], t.plain.by_parity[0][0],
                 (DEGREE - 1 - FIRST_WRAPPED) % 4, 4, 5, 6)
  EACH(index, 0, VECTOR_BLOCKS) {
    pair_sums s[2] = {sums_start(), sums_start()};
    EACH(i, 0, DEGREE) {
      const block factor = load_in_every_lane(a, i);
      EACH(half, 0, pairs_in_block(index)) {
        const int j = 4 * index + 2 * half - i, place = j < 0 ? DEGREE - FIRST_WRAPPED + j : j;
        const block pair = j == -1 ? seam : block_with(j < 0 ? &wrapped : &t.plain, place);
        sums_add_product(&s[half], factor, pair, j != -1 && is_upper(place));
      }
    }
    result[index] = sums_reduce(K, s, pairs_in_block(index));
  }
  sum end = last_column(K, a, b, false);
  store_result(F, r, result, &end);
}

// Coefficients 2m and 2m + 1 of a square are the sums of t_(m-d) times the pair (a_(m+d),
// a_(m+d+1)), for d from 0 to n/2. This returns that pair with each lane doubled, kept or zeroed:
//
//   - a term counts twice, since it stands for both a_i a_j and a_j a_i;
//   - it counts once if its two indices are the same modulo n;
//   - for even n and d = n/2, the second term was counted at the step before, and is left out.
ALWAYS_INLINE block weighted(block once, block twice, int d) {
  const block zero = {0};
  block r = twice;
  if (d == 0) {
    SHUFFLE_PLANES(r, once, twice, 0, 5, 2, 7)
  } else if (d == DEGREE / 2) {
    SHUFFLE_PLANES(r, DEGREE % 2 ? twice : once, DEGREE % 2 ? once : zero, 0, 5, 2, 7)
  }
  return r;
}

static void sqr_simd(const field *F, word *r, const word *a) {
  // For n = 2 the shortcut would only leave a lane idle.
  if (DEGREE == 2) {
    mul_simd(F, r, a, a);
    return;
  }
  const extension *K = extension_of(F);
  const factors t = load_factors(F, a);
  block doubled[BLOCKS], result[BLOCKS];
  EACH(i, 0, BLOCKS) doubled[i] = factor_doubled(K, t.plain.by_parity[0][i]);
  const neighbours twice = neighbours_of(doubled, BLOCKS);
  EACH(index, 0, VECTOR_BLOCKS) {
    pair_sums s[2] = {sums_start(), sums_start()};
    EACH(half, 0, pairs_in_block(index)) {
      const int m = 2 * index + half;
      EACH(d, 0, DEGREE / 2 + 1) {
        const block factor = d <= m ? load_in_every_lane(a, m - d)
                                    : in_every_lane(t.wrapped, DEGREE - FIRST_WRAPPED + m - d);
        const block pair = weighted(block_with(&t.plain, m + d), block_with(&twice, m + d), d);
        sums_add_product(&s[half], factor, pair, is_upper(m + d));
      }
    }
    result[index] = sums_reduce(K, s, pairs_in_block(index));
  }
  sum end = last_column(K, a, a, true);
  store_result(F, r, result, &end);
}

#endif
