// Solinas's reduction, for p = f(X) with X = 2^unit and a monic f of degree m and low weight. P-192
// is X^3 - X - 1 for X = 2^64, for instance.
//
// The part of t from 2^k = X^m up is cut into m coefficients of `unit` bits. That polynomial is
// reduced modulo f, by additions alone, and added to the lower part of t. One small multiple of p
// then makes the sum reduced.
#ifndef FC_FIELD_PRIME_SOLINAS_H
#define FC_FIELD_PRIME_SOLINAS_H

#include "field/prime/linear.h"

// Set-up accepts an f only if no coefficient grows past 2^(unit + SOLINAS_GROWTH_BITS). Their sum
// is then below 2^18 p, as `subtract_quotient` needs. The top one starts below 2^(unit + 5).
enum { SOLINAS_LEAST_UNIT = 16, SOLINAS_GROWTH_BITS = 16, SOLINAS_TOP_BITS = 5 };

// `count` bits of carried columns, from bit `first`; or with count = 0, all from there on.
ALWAYS_INLINE int64_t column_bits(shape S, const wide *t, int first, int count) {
  int index = first / S.w, held = S.w - first % S.w;
  uint64_t bits = (uint64_t)(t[index] >> first % S.w);
  EACH(i, 1, 3) {
    if (index + i < 2 * S.n - 1 && held < (count ? count : 64))
      bits += (uint64_t)t[index + i] << held;
    held += S.w;
  }
  return (int64_t)(count ? bits & ((UINT64_C(1) << count) - 1) : bits);
}

// For a shape's own modulus, with X = 2^32. Its coefficients are added to the columns without being
// split. So with narrow limbs they must stay below 2^38 and be shifted by at most 24 bits, which
// holds for the primes of FIPS 186. The products have left a third of each column free for them.
ALWAYS_INLINE void solinas_sparse(shape S, limb *r, wide *t) {
  int m = S.k / WORD_BITS;
  int64_t x[2 * MOST_UNROLLED];
  carry_columns(S, t, S.n - 2, 2 * S.n - 2);
  EACH(i, 0, m) {
    x[i] = 0;
    x[m + i] = column_bits(S, t, S.k + i * WORD_BITS, i < m - 1 ? WORD_BITS : 0);
  }
  t[S.n - 1] = low_bits(t[S.n - 1], top_bits(S));
  // From the top coefficient down, X^m is replaced by c.
  EACH(i, 1, m + 1) {
    EACH(j, 0, S.terms) x[m - i + S.c[j].exponent / WORD_BITS] += S.c[j].factor * x[2 * m - i];
  }
  EACH(i, 0, m) {
    CHECK(shifted(x[i], i * WORD_BITS % S.w) >> (2 * LIMB_BITS - 2) == x[i] >> 63);
    t[i * WORD_BITS / S.w] += shifted(x[i], i * WORD_BITS % S.w);
  }
  fold_and_store(S, r, t);
}

// Reduces the 2m coefficients x modulo an f of degree m that is known only at run time. The result
// is in the lower m.
void solinas_fold(const solinas_form *f, int64_t *x);

// The one degree, for X = 2^32, that a tuned kernel takes: the greatest that its limbs hold. A
// narrow limb is shorter than a word, so no other degree needs the same number of limbs.
ALWAYS_INLINE int solinas_degree(shape S) { return longest_modulus(S) / WORD_BITS; }

// Cuts the part of t from 2^k up into the upper m coefficients of x, and zeroes the lower m. The
// last coefficient takes all that is left, with the sign.
ALWAYS_INLINE void cut_upper_half(shape S, int64_t *x, const wide *t, int unit, int m) {
  int column = m * unit / S.w, held = S.w - m * unit % S.w;
  wide pending = t[column++] >> (S.w - held);
  EACH(i, 0, m) {
    // The last is far below 2^63 in magnitude, so its low 64 bits give it, with its sign.
    int wanted = i < m - 1 ? unit : 2 * WORD_BITS;
    UNROLL for (int step = 0; step < 3; step++) {
      if (held >= wanted || column == 2 * S.n) continue;
      pending += shifted(t[column++], held);
      held += S.w;
    }
    x[i] = 0;
    x[m + i] = (int64_t)(i < m - 1 ? pending & (((wide)1 << unit) - 1) : pending);
    pending >>= unit;
    held -= unit;
  }
}

// Adds the lower m coefficients to the columns. One may have 48 bits, so two columns share it.
ALWAYS_INLINE void add_lower_half(shape S, wide *t, const int64_t *x, int unit, int m) {
  int column = 0, shift = 0;
  EACH(i, 0, m) {
    if (column == S.n - 1) {
      t[column] += shifted(x[i], shift);
    } else {
      t[column] += low_bits(shifted(x[i], shift), S.w);
      t[column + 1] += x[i] >> (S.w - shift);
    }
    shift += unit;
    UNROLL for (int step = 0; step < 2; step++) if (shift >= S.w) shift -= S.w, column++;
  }
}

// For the f that set-up has put in M->solinas. A tuned kernel knows its unit and its degree.
ALWAYS_INLINE void solinas_general(shape S, const prime_modulus *M, limb *r, wide *t) {
  const int unit = S.looped ? M->solinas.unit : WORD_BITS;
  const int m = S.looped ? M->solinas.degree : solinas_degree(S);
  int64_t x[2 * m];
  carry_columns(S, t, S.n < 2 ? 0 : S.n - 2, 2 * S.n - 1);
  cut_upper_half(S, x, t, unit, m);
  take_excess(S, t, m * unit);
  solinas_fold(&M->solinas, x);
  add_lower_half(S, t, x, unit, m);
  carry_into_top(S, t);
  subtract_quotient(S, M, t, 0);
  store_columns(S, r, t);
}

#endif
