// Montgomery's reduction for short moduli, with most of its products on vectors.
//
// In the usual order each limb of the quotient waits for the products of the one before it. Here,
// with B = 2^w, the f = n - 2 lowest columns of t are only carried into factors l[i] in [0, B).
// Each is then folded onto column f, by
//
//   l[i] B^i = l[i] (B^(i-f) mod p) B^f   modulo p,
//
// with the constant from a table, and no fold waits for another. Two ordinary steps clear the last
// two columns, so R is still B^n. The result is reduced, for these reasons:
//
//   1. One product has |t| < 6p^2 <= 3pR/8.
//   2. The folds add less than f B p B^f = f p R/B, and the two steps less than pR.
//   3. So the quotient by R is in (-3p/8, 11p/8 + fp/B), which is within (-p/2, 3p/2).
//   4. A column gains at most f + 2 = n products of two limbs in [0, B), which is what
//      field/prime/limbs.h allows for.
//
// A difference of two products may reach 8p^2 and has no such margin, so it takes the usual order.
// `fold_four_columns` and `last_quotient_limb` depart from this, and give their own bounds.
#ifndef FC_FIELD_PRIME_MONTGOMERY_FOLDED_H
#define FC_FIELD_PRIME_MONTGOMERY_FOLDED_H

#include "field/prime/fold_table.h"
#include "field/prime/linear.h"

#ifdef VECTOR_LIMBS

// sums += ab. If a's limbs were read at constant offsets, V8 would share those with the stores of
// the result, and hold each on the stack until then. In a short product that is felt.
ALWAYS_INLINE void add_short_product(int n, column_pair *sums, const limb *a, const limb *b) {
  row_operands rows;
  load_rows(n, &rows, b);
  EACH(i, 0, n) {
    const limb *factor = i > 0 ? address_hidden(a + i) : a;
    add_row(n, sums, 1, i, vector_hidden(splat_limb(*factor)), &rows, 0, 2 * n);
  }
}

// Folds the first four columns with no chain of carries, and returns the carry out of them. Each
// factor is the low w bits of its column plus all the rest of the column below.
//
// These columns are at most about 4 * 2B^2, so |l[i]| < 2^4 B, which for w <= 27 fits a lane. The
// folds then move the result by less than 2^7 p/B either way, and add less than 2^7 B^2 to a
// column, which has room for 2^9 B^2.
ALWAYS_INLINE wide fold_four_columns(shape S, const fold_table *table, column_pair *folds,
                                     const column_pair *sums) {
  u64x2 first = (u64x2)sums[0], second = (u64x2)sums[1];
  i32x4 low = vector_hidden((i32x4)vector_low_words(first, second)) & low_bits(-1, S.w);
  i32x4 high = vector_hidden((i32x4)vector_low_words(first >> S.w, second >> S.w));
  i32x4 l = vector_hidden(low + vector_hidden(lanes_up((i32x4){0}, high)));
  EACH(i, 0, 2) {
    i32x4 factors = vector_hidden(i ? __builtin_shufflevector(l, l, 2, 2, 3, 3)
                                    : __builtin_shufflevector(l, l, 0, 0, 1, 1));
    EACH(j, 0, folded_pairs(S)) {
      i32x4 rows = vector_hidden(load_limbs(table->rows + place_of_pair(S, 2 * i, j)));
      folds[j] += (column_pair)vector_dot_wide(factors, rows);
    }
  }
  return sums[1][1] >> S.w;
}

// Folds the low columns of `sums` onto the others, and returns the carry out of them.
ALWAYS_INLINE wide fold_low_columns(shape S, const fold_table *table, column_pair *sums) {
  const int f = folded_columns(S), pairs = folded_pairs(S);
  column_pair folds[MOST_PAIRS];
  clear_pairs(pairs, folds);
  wide carry = split_columns(S) ? fold_four_columns(S, table, folds, sums) : 0;
  EACH(i, split_columns(S), f) {
    carry += sums[i / 2][i % 2];
    i32x4 factor = vector_hidden(splat_limb(low_bits(carry, S.w)));
    carry >>= S.w;
    EACH(v, 0, (pairs + 1) / 2) {
      i32x4 row = vector_hidden(load_limbs(table->rows + place_of_pair(S, i, 2 * v)));
      EACH(half, 0, 2) {
        if (2 * v + half < pairs)
          folds[2 * v + half] += (column_pair)vector_mul_wide(factor, row, half);
      }
    }
  }
  EACH(j, 0, pairs) sums[f / 2 + j] += folds[j];
  return carry;
}

enum { MOST_FULL_LIMBS = 7 };

// The last limb of the quotient, given the q in [0, B) that clears its column, and t's top column.
//
// A full shape has only R > p, so t/R may reach 6p. The result is about (t/(pR) + q/B) p, and q may
// change by any multiple of B. So with x = tB/(pR), rounded down to a multiple of B/8, the limb is
// (q + x mod B) - x, and the result is about in [0, 9p/8). The limb is below 8B in magnitude. A
// lazy sum's top limb is at most 3B, so a column is at most about (2n + 3 + f + 1 + 8) B^2, which
// fits up to MOST_FULL_LIMBS.
ALWAYS_INLINE wide last_quotient_limb(shape S, const prime_modulus *M, wide q, wide top_column) {
  if (!S.full) return q;
  const int eighth = S.w - 3;
  wide x = shifted(estimate_quotient(S, M, top_column >> eighth, 0, 0), eighth);
  return low_bits(q + x, S.w) - x;
}

// r = (t + qp)/B^2, for the n + 2 columns of t and the two limbs of q that make that exact.
ALWAYS_INLINE void clear_last_pair(shape S, const prime_modulus *M, limb *r, wide *t) {
  const wide *p = M->folds->p;
  limb q[2];
  find_quotient(S, M, q, t[0], t[1]);
  wide last = last_quotient_limb(S, M, q[1], t[S.n]);
  EACH(j, 0, S.n) {
    t[j] += q[0] * p[j];
    t[j + 1] += last * p[j];
  }
  carry_columns(S, t, 0, 2);
  CHECK(t[0] == 0 && t[1] == 0);
  store_columns(S, r, t + 2);
}

// r = ab/R. With `is_square`, b must be a.
ALWAYS_INLINE void montgomery_folded(shape S, const prime_modulus *M, limb *r, const limb *a,
                                     const limb *b, bool is_square) {
  column_pair sums[MOST_UNROLLED];
  clear_pairs(S.n, sums);
  if (is_square)
    add_square(S.n, sums, a);
  else
    add_short_product(S.n, sums, a, b);
  // Otherwise LLVM mixes the product's sums with those of the folds, which takes more registers.
  EACH(k, 0, S.n - 1) sums[k] = (column_pair)vector_hidden_anew((i32x4)sums[k]);
  wide carry = fold_low_columns(S, M->folds, sums), t[MOST_UNROLLED];
  split_pairs(S.n, t, sums);
  // The top column is one product, in a pair that no fold reaches. While the vectors wait for a
  // chain of carries, scalars make it sooner, if a volatile read keeps LLVM from taking the limbs
  // out of their vectors.
  const volatile limb *a_top = a + S.n - 1, *b_top = b + S.n - 1;
  if (!split_columns(S)) t[2 * S.n - 2] = (wide)*a_top * *b_top;
  t[folded_columns(S)] += carry;
  clear_last_pair(S, M, r, t + folded_columns(S));
}

#endif
#endif
