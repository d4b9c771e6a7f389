// Schoolbook products in straight-line code. Each function adds to 2n columns. Most hold them as n
// pairs, since one vector instruction makes two products of limbs.
#ifndef FC_FIELD_PRIME_ROWS_H
#define FC_FIELD_PRIME_ROWS_H

#include "field/prime/lanes.h"

#ifdef VECTOR_LIMBS

// Row i of a product is a[i] times pairs of b's limbs. So that every row lands on whole pairs of
// columns, the odd rows read a copy of b that is one lane up.
typedef struct {
  i32x4 by_parity[2][MOST_UNROLLED / 4 + 1];
} row_operands;

ALWAYS_INLINE void load_rows(int n, row_operands *rows, const limb *b) {
  i32x4 previous = {0};
  EACH(v, 0, n / 4 + 1) {
    i32x4 current = 4 * v < n ? vector_hidden(load_limbs(b + 4 * v)) : (i32x4){0};
    rows->by_parity[0][v] = current;
    rows->by_parity[1][v] = vector_hidden(lanes_up(previous, current));
    previous = current;
  }
}

// sums += sign times row i, in the pairs that hold columns [from, to). `factor` is a[i] in every
// lane.
ALWAYS_INLINE void add_row(int n, column_pair *sums, int sign, int i, i32x4 factor,
                           const row_operands *b, int from, int to) {
  EACH(j, 0, n / 2 + 1) {
    int k = i / 2 + j;
    if (2 * j >= n + i % 2 || 2 * k + 1 < from || 2 * k >= to) continue;
    sums[k] += sign * (column_pair)vector_mul_wide(factor, b->by_parity[i % 2][j / 2], j % 2);
  }
}

// sums += sign ab, in the pairs that hold columns [from, to).
ALWAYS_INLINE void add_product(int n, column_pair *sums, int sign, const limb *a, const limb *b,
                               int from, int to) {
  row_operands rows;
  load_rows(n, &rows, b);
  EACH(i, 0, n) add_row(n, sums, sign, i, vector_hidden(splat_limb(a[i])), &rows, from, to);
}

// sums += a^2, as the sum of the a[i]^2 and of 2 a[i] a[j] for j > i. So row i starts at the pair
// (a[i], a[i+1]), and all its products but the first are doubled. Twice the top limb may not fit a
// lane, but meets only the zero padding.
ALWAYS_INLINE void add_square(int n, column_pair *sums, const limb *a) {
  row_operands rows;
  load_rows(n, &rows, a);
  EACH(i, 0, n) {
    i32x4 once = vector_hidden(splat_limb(a[i])), twice = vector_hidden(once + once);
    i32x4 first = vector_hidden(__builtin_shufflevector(once, twice, 0, 5, 2, 7));
    EACH(j, 0, n / 2 + 1) {
      int k = i / 2 + j;
      if (k < i || 2 * j >= n + i % 2) continue;
      sums[k] +=
          (column_pair)vector_mul_wide(k == i ? first : twice, rows.by_parity[i % 2][j / 2], j % 2);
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

#endif

// t += a^2, without vectors. Here t is 2n plain columns.
ALWAYS_INLINE void add_square_by_scalars(int n, wide *t, const limb *a) {
  EACH(i, 0, n) {
    t[i + i] += (wide)a[i] * a[i];
    EACH(j, 0, n) if (j > i) t[i + j] += (wide)(2 * a[i]) * a[j];
  }
}

#endif
