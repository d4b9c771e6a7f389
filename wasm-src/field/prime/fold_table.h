// The constants of montgomery_folded.h, which explains them, and the shapes that have them.
#ifndef FC_FIELD_PRIME_FOLD_TABLE_H
#define FC_FIELD_PRIME_FOLD_TABLE_H

#include "field/prime/montgomery.h"

// The sizes at which folding was measured to gain a tenth or more.
enum { FEWEST_FOLDED_LIMBS = 4, MOST_FOLDED_LIMBS = 10 };

ALWAYS_INLINE bool is_folded(UNUSED shape S) {
#ifdef VECTOR_LIMBS
  return !S.looped && !S.terms && FEWEST_FOLDED_LIMBS <= S.n && S.n <= MOST_FOLDED_LIMBS;
#else
  return false;
#endif
}

ALWAYS_INLINE int folded_columns(shape S) { return S.n - 2; }

// The pairs of columns that a fold reaches.
ALWAYS_INLINE int folded_pairs(shape S) { return (S.n + 1) / 2; }

// How many of the folded columns are split on vectors, which takes limbs of at most 27 bits.
ALWAYS_INLINE int split_columns(shape S) { return S.w <= 27 && folded_columns(S) >= 4 ? 4 : 0; }

enum { FOLD_ROW_LIMBS = PADDED(MOST_FOLDED_LIMBS) };

struct fold_table {
  // Row i is B^(i-f) modulo p, in [0, p). Where f is odd it starts one lane up, so that its
  // products land on whole pairs of columns.
  _Alignas(16) limb rows[(MOST_FOLDED_LIMBS - 2) * FOLD_ROW_LIMBS];
  wide p[MOST_FOLDED_LIMBS]; // the limbs of p, which scalar products then need not widen
};

// Where in `rows` pair j of row i is. The factors of split columns come two to a vector, so two
// such rows take turns.
ALWAYS_INLINE int place_of_pair(shape S, int i, int j) {
  if (i < split_columns(S)) return (i - i % 2) * FOLD_ROW_LIMBS + 4 * j + 2 * (i % 2);
  return i * FOLD_ROW_LIMBS + 2 * j;
}

// Fills a zeroed table. Each row is the next one, or 1, divided by B by one of Montgomery's steps:
// for x < p and q < B, (x + qp)/B < p.
ALWAYS_INLINE void prepare_folds(const prime_modulus *M, fold_table *table) {
  shape S = M->shape;
  limb x[MOST_FOLDED_LIMBS] = {1};
  NO_UNROLL for (int j = 0; j < S.n; j++) table->p[j] = M->p[j];
  NO_UNROLL for (int i = folded_columns(S) - 1; i >= 0; i--) {
    wide q = quotient_limb(S, x[0], M->negated_inverse), carry = x[0] + q * M->p[0];
    NO_UNROLL for (int j = 0; j < S.n; j++) {
      carry >>= S.w;
      if (j + 1 < S.n) carry += x[j + 1] + q * M->p[j + 1];
      int lane = j + folded_columns(S) % 2;
      table->rows[place_of_pair(S, i, lane / 2) + lane % 2] = x[j] = low_bits(carry, S.w);
    }
  }
}

#endif
