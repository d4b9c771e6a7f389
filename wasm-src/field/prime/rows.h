// Straight-line schoolbook products. Each adds to n pairs of columns.
#ifndef FC_FIELD_PRIME_ROWS_H
#define FC_FIELD_PRIME_ROWS_H

#include "field/prime/lanes.h"

#ifdef VECTOR_LIMBS

// Row i of a product is a[i] times pairs of b's limbs. So that every row lands on whole pairs of
// columns, the odd rows read a copy of b that is one lane up.
ALWAYS_INLINE i32x4 row_operand(int n, const limb *b, int row, int pair) {
  int first = pair / 2 * 4;
  i32x4 zero = {0}, current = first < n ? load_limbs(b + first) : zero;
  return row % 2 ? lanes_up(first > 0 ? load_limbs(b + first - 4) : zero, current) : current;
}

// sums += sign ab, in the pairs that hold columns [from, to).
ALWAYS_INLINE void add_product(int n, column_pair *sums, int sign, const limb *a, const limb *b,
                               int from, int to) {
  EACH(i, 0, n) {
    i32x4 factor = splat_limb(a[i]);
    EACH(j, 0, n / 2 + 1) {
      int k = i / 2 + j;
      if (2 * j >= n + i % 2 || 2 * k + 1 < from || 2 * k >= to) continue;
      sums[k] += sign * multiply_lanes(factor, row_operand(n, b, i, j), j % 2);
    }
  }
}

// Row i starts at the pair (a[i], a[i+1]), and all its products but the first count twice.
ALWAYS_INLINE void add_square(int n, column_pair *sums, const limb *a) {
  EACH(i, 0, n) {
    i32x4 once = hidden(splat_limb(a[i])), twice = hidden(once + once);
    i32x4 first = __builtin_shufflevector(once, twice, 0, 5, 2, 7);
    EACH(j, 0, n / 2 + 1) {
      int k = i / 2 + j;
      if (k < i || 2 * j >= n + i % 2) continue;
      sums[k] += multiply_lanes(k == i ? first : twice, row_operand(n, a, i, j), j % 2);
    }
  }
}

#else

typedef wide column_pair[2];

ALWAYS_INLINE void add_product(int n, column_pair *sums, int sign, const limb *a, const limb *b,
                               int from, int to) {
  EACH(i, 0, n) {
    EACH(j, 0, n) {
      if (from <= i + j && i + j < to) sums[(i + j) / 2][(i + j) % 2] += (wide)(sign * a[i]) * b[j];
    }
  }
}

ALWAYS_INLINE void add_square(int n, column_pair *sums, const limb *a) {
  EACH(i, 0, n) {
    sums[i][0] += (wide)a[i] * a[i];
    EACH(j, 0, n) if (j > i) sums[(i + j) / 2][(i + j) % 2] += (wide)(2 * a[i]) * a[j];
  }
}

#endif
#endif
