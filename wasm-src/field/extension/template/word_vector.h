// What template/lanes.h needs of coefficient/word.h: its sums and its reduction, on vectors.
#ifndef FC_FIELD_EXTENSION_TEMPLATE_WORD_VECTOR_H
#define FC_FIELD_EXTENSION_TEMPLATE_WORD_VECTOR_H

#include "field/extension/template/common.h"

typedef struct {
  i32x4 plane[1];
} block;

ALWAYS_INLINE block block_load(const word *a, uint32_t index) {
  return (block){{(i32x4)vector_load(a + 4 * index)}};
}

ALWAYS_INLINE void block_store(word *r, uint32_t index, block a) {
  vector_store(r + 4 * index, (u32x4)a.plane[0]);
}

typedef struct {
  u64x2 total, high;
} pair_sums;

ALWAYS_INLINE pair_sums sums_start(void) { return (pair_sums){0}; }

ALWAYS_INLINE void sums_add_product(pair_sums *s, block a, block b, bool upper) {
  u64x2 products = vector_mul_wide_unsigned((u32x4)a.plane[0], (u32x4)b.plane[0], upper);
  s->total += products;
  s->high += products >> WORD_BITS;
}

// The multiples of p that have the same low words as `pairs` pairs of integers.
ALWAYS_INLINE void cancelling_multiples(CONSTANTS, u64x2 *r, const u64x2 *a, int pairs) {
  const u32x4 p = (u32x4)vector_hidden_anew((i32x4)vector_splat(K->p[0]));
  const u32x4 q =
      (u32x4)vector_hidden((i32x4)(vector_low_words(a[0], a[pairs - 1]) * K->p_inverse));
  EACH(i, 0, pairs) r[i] = vector_mul_wide_unsigned(q, p, i);
}

// Montgomery's reduction, as two exact divisions by 2^32. A sum has at most 17 products, so with p
// added the first quotient is positive and below 18 * 2^32. Its high word is then below p, and so
// is that of the multiple of p. The second quotient is their difference, modulo p.
ALWAYS_INLINE block sums_reduce(CONSTANTS, pair_sums *s, int pairs) {
  u64x2 x[2], multiple[2];
  EACH(i, 0, pairs) x[i] = s[i].total;
  cancelling_multiples(K, multiple, x, pairs);
  EACH(i, 0, pairs) {
    u64x2 low_words = s[i].total - (s[i].high << WORD_BITS);
    x[i] = s[i].high + (low_words >> WORD_BITS) - (multiple[i] >> WORD_BITS) + (uint64_t)K->p[0];
  }
  cancelling_multiples(K, multiple, x, pairs);
  return (block){{(i32x4)cells_sub(K, vector_high_words(x[0], x[pairs - 1]),
                                   vector_high_words(multiple[0], multiple[pairs - 1]))}};
}

ALWAYS_INLINE void finish_element(UNUSED const field *F, UNUSED word *r) {}

ALWAYS_INLINE block block_of_one(const coef *a) { return (block){{{(int32_t)a->value}}}; }

ALWAYS_INLINE block factor_doubled(CONSTANTS, block a) {
  return (block){{(i32x4)cells_add(K, (cells)a.plane[0], (cells)a.plane[0])}};
}

// omega times the first `pairs` pairs of a, with one exact division by 2^32 and not two. The other
// is made on K->omega, which is 2^64 omega, and gives -2^32 omega. Both high words are below p.
ALWAYS_INLINE block times_any_omega(CONSTANTS, block a, int pairs) {
  const u32x4 factor =
      (u32x4)vector_hidden_anew((i32x4)vector_splat((word)cancelling(K, K->omega[0])));
  const u32x4 x = (u32x4)vector_hidden_anew(a.plane[0]);
  u64x2 product[2], multiple[2];
  EACH(i, 0, pairs) product[i] = vector_mul_wide_unsigned(x, factor, i);
  cancelling_multiples(K, multiple, product, pairs);
  return (block){{(i32x4)cells_sub(K, vector_high_words(multiple[0], multiple[pairs - 1]),
                                   vector_high_words(product[0], product[pairs - 1]))}};
}

#define SCALES_BY_ANY_OMEGA true

ALWAYS_INLINE void factors_times_omega(CONSTANTS, block *r, const block *a, int count) {
  if (!K->vectors_scale_by_omega) {
    EACH(i, 0, count) r[i] = times_any_omega(K, a[i], 4 * i + 2 < DEGREE ? 2 : 1);
    return;
  }
  cells x[EXTENSION_MOST_DEGREE / 4], scaled[EXTENSION_MOST_DEGREE / 4];
  EACH(i, 0, count) x[i] = (cells)a[i].plane[0];
  cells_scale(K, scaled, x, K->small_omega, count);
  EACH(i, 0, count) r[i].plane[0] = (i32x4)scaled[i];
}

#include "field/extension/template/lanes.h"

#endif
