// Products of limbs, as columns that are not yet carried.
#ifndef FC_FIELD_PRIME_PRODUCT_H
#define FC_FIELD_PRIME_PRODUCT_H

#include "field/prime/limbs.h"

// The number of columns to make room for. Those from 2n - 1 on start as zero.
ALWAYS_INLINE int column_count(shape S) { return 2 * (S.looped ? PADDED(S.n) : S.n); }

// t += ab, for BLOCK limbs of a and `count` limbs of b, a multiple of BLOCK.
void add_rows(wide *t, const limb *a, const limb *b, int count);

// The looped forms of the functions below.
void looped_add_product(wide *t, const limb *a, const limb *b, int n, int from, int to);
void looped_add_square(wide *t, const limb *a, int n);

ALWAYS_INLINE void zero_columns(shape S, wide *t) {
  EACH(i, 0, S.n) t[2 * i] = t[2 * i + 1] = 0;
  EACH(i, 2 * S.n, column_count(S)) t[i] = 0;
}

// Adds columns [from, to) of ab to t, and perhaps parts of their neighbours.
ALWAYS_INLINE void add_product_band(shape S, wide *t, const limb *a, const limb *b, int from,
                                    int to) {
  if (S.looped) {
    looped_add_product(t, a, b, S.n, from, to);
    return;
  }
  EACH(i, 0, S.n) {
    EACH(j, 0, S.n) if (from <= i + j && i + j < to) t[i + j] += (wide)a[i] * b[j];
  }
}

ALWAYS_INLINE void add_product(shape S, wide *t, const limb *a, const limb *b) {
  add_product_band(S, t, a, b, 0, 2 * S.n);
}

ALWAYS_INLINE void add_square(shape S, wide *t, const limb *a) {
  if (S.looped) {
    looped_add_square(t, a, S.n);
    return;
  }
  EACH(i, 0, S.n) {
    t[2 * i] += (wide)a[i] * a[i];
    EACH(j, 0, S.n) if (j > i) t[i + j] += (wide)(2 * a[i]) * a[j];
  }
}

#endif
