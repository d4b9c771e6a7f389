// What template/lanes.h needs of coefficient/planes.h: its sums and its reduction, on vectors. A
// vector holds a column of two sums, which are called a pair.
#ifndef FC_FIELD_EXTENSION_TEMPLATE_PLANES_VECTOR_H
#define FC_FIELD_EXTENSION_TEMPLATE_PLANES_VECTOR_H

#include "field/extension/template/common.h"

enum { COLUMNS = 2 * PLANES - 1 };

// The columns of two sums.
typedef struct {
  u64x2 at[COLUMNS];
} pair_sums;

// The value that a column starts from. Engines have no quick signed shift of 64-bit lanes, so a
// column that will be carried is made positive by 2^63. That adds 2^(63-w) to its carry, which the
// next column takes off in advance. An upper column also starts with half a limb, which
// upper_columns takes off to centre it.
#define BIAS(column)                                                                               \
  TWICE(((column) < COLUMNS - 1 ? 1ULL << 63 : 0) - ((column) > 0 ? 1ULL << (63 - WIDTH) : 0) +    \
        ((column) >= PLANES ? 1ULL << (WIDTH - 1) : 0))

ALWAYS_INLINE pair_sums sums_start(void) {
  static const u64x2 biases[2 * PLANES_MOST - 1] = {{BIAS(0)}, {BIAS(1)}, {BIAS(2)},
                                                    {BIAS(3)}, {BIAS(4)}, {BIAS(5)},
                                                    {BIAS(6)}, {BIAS(7)}, {BIAS(8)}};
  pair_sums s = {0};
  if (PLANES > 1) EACH(u, 0, COLUMNS) s.at[u] = (u64x2)load_constant(&biases[u]);
  return s;
}

ALWAYS_INLINE void sums_add_product(pair_sums *s, block a, block b, bool upper) {
  EACH(u, 0, PLANES) {
    EACH(v, 0, PLANES) s->at[u + v] += vector_mul_wide(a.plane[u], b.plane[v], upper);
  }
}

// Subtracts q times limbs [from, to) of p, starting at a column.
ALWAYS_INLINE void subtract_multiple(CONSTANTS, pair_sums *s, int pairs, i32x4 q, int column,
                                     int from, int to) {
  if (from >= to) return;
  q = vector_hidden_anew(q);
  EACH(v, from, to) {
    const i32x4 limb = vector_hidden_anew((i32x4)vector_splat((word)K->planes.p[v]));
    EACH(i, 0, pairs) s[i].at[column + v] -= vector_mul_wide(q, limb, i);
  }
}

// Montgomery's reduction clears the lower columns of `pairs` pairs of sums. Where p = 2^k +- c,
// only two limbs of p are not zero, and a multiple of p takes two products.
ALWAYS_INLINE void clear_lower_columns(CONSTANTS, pair_sums *s, int pairs, bool is_sparse) {
  const u32x4 inverse = vector_splat(K->p_inverse << (WORD_BITS - WIDTH));
  EACH(u, 0, PLANES) {
    const i32x4 q =
        (i32x4)(vector_low_words(s->at[u], s[pairs - 1].at[u]) * inverse) >> (WORD_BITS - WIDTH);
    subtract_multiple(K, s, pairs, q, u, 0, 1);
    if (PLANES == 1) continue;
    EACH(i, 0, pairs) s[i].at[(u + 1) % COLUMNS] += s[i].at[u] >> WIDTH;
    subtract_multiple(K, s, pairs, q, u, TOP, PLANES);
    if (!is_sparse) subtract_multiple(K, s, pairs, q, u, 1, TOP);
  }
}

// The same for one pair, where p is sparse and its lowest limb is -1. The multiple of p to add is
// then the column's own centred low limb, and the carry is the column over 2^w, rounded. So no step
// has to wait for a product.
ALWAYS_INLINE void clear_lower_columns_mersenne(CONSTANTS, pair_sums *s) {
  CONSTANT(u64x2, half, TWICE(1ULL << (WIDTH - 1)));
  const i32x4 top = vector_hidden_anew((i32x4)vector_splat((word)K->planes.p[TOP]));
  EACH(u, 0, PLANES) {
    const i32x4 q = vector_hidden_anew(low_limbs(K, (i32x4)vector_low_words(s->at[u], s->at[u])));
    s->at[(u + 1) % COLUMNS] += (s->at[u] + half) >> WIDTH;
    s->at[u + TOP] += vector_mul_wide(q, top, false);
  }
}

// Carries the columns that are left into limbs.
ALWAYS_INLINE block upper_columns(pair_sums *s, int pairs) {
  const pair_sums *last = &s[pairs - 1];
  block r;
  CONSTANT(u32x4, limb_bits, TWICE(TWICE((word)((1ULL << WIDTH) - 1))));
  CONSTANT(u32x4, half, TWICE(TWICE(1U << (WIDTH - 1))));
  EACH(u, PLANES, COLUMNS) {
    r.plane[u - PLANES] = (i32x4)((vector_low_words(s->at[u], last->at[u]) & limb_bits) - half);
    if (u + 1 < COLUMNS) EACH(i, 0, pairs) s[i].at[u + 1] += s[i].at[u] >> WIDTH;
  }
  const u64x2 low = s->at[COLUMNS - 1], high = last->at[COLUMNS - 1];
  r.plane[TOP] = (i32x4)(PLANES == 1 ? vector_high_words(low, high)
                                     : vector_low_words(low >> WIDTH, high >> WIDTH));
  return r;
}

// A large kernel settles its whole result by one call, in finish_element. That costs little beside
// its product, and saves much code.
enum { SETTLES_INLINE = DEGREE * PLANES <= 10 };

ALWAYS_INLINE block sums_reduce(CONSTANTS, pair_sums *s, int pairs) {
  const bool is_sparse = PLANES > 2 && K->planes.is_sparse;
  // One pair is a single chain of steps, which a branch in each of them would hold up.
  if (DEGREE > 2)
    clear_lower_columns(K, s, pairs, is_sparse);
  else if (is_sparse && K->planes.p[0] == -1)
    clear_lower_columns_mersenne(K, s);
  else if (is_sparse)
    clear_lower_columns(K, s, pairs, true);
  else
    clear_lower_columns(K, s, pairs, false);
  const block r = upper_columns(s, pairs);
  return SETTLES_INLINE && K->planes.needs_settling ? block_combine(K, 1, r, 0, r) : r;
}

ALWAYS_INLINE void finish_element(const field *F, word *r) {
  const extension *K = extension_of(F);
  if (!SETTLES_INLINE && K->planes.needs_settling) K->kernel->ops.combine(F, r, 1, r, 0, r);
}

ALWAYS_INLINE block block_of_one(const coef *a) {
  block r;
  EACH(u, 0, PLANES) r.plane[u] = (i32x4){(int32_t)a->limb[u]};
  return r;
}

// A factor may be twice a coefficient. Of limbs of 31 bits only the lowest and the top one then
// still fit their lanes.
_Static_assert(WIDTH <= 30 || PLANES <= 2 || DEGREE == 2, "a square doubles every limb");

ALWAYS_INLINE block factor_doubled(CONSTANTS, block a) {
  EACH(u, 0, PLANES) a.plane[u] += a.plane[u];
  return a;
}

ALWAYS_INLINE void factors_times_omega(CONSTANTS, block *r, const block *a, int count) {
  if (K->planes.takes_omega_unreduced) {
    EACH(i, 0, count) EACH(u, 0, PLANES) r[i].plane[u] = a[i].plane[u] * K->small_omega;
  } else {
    EACH(i, 0, count) r[i] = block_combine(K, K->small_omega, a[i], 0, a[i]);
  }
}

#define SCALES_BY_ANY_OMEGA false

#include "field/extension/template/lanes.h"

#endif
