#define LOOPED_SHAPES
#include "field/prime/solinas.h"

#include "field/prime/linear.h"

ALWAYS_INLINE void fold_terms(const sparse_term *c, int terms, int64_t *restrict x, int m) {
  NO_UNROLL for (int i = m - 1; i >= 0; i--) {
    int64_t top = x[m + i];
    UNROLL for (int j = 0; j < terms; j++) x[i + c[j].exponent] += c[j].factor * top;
  }
}

// Reduces 2m coefficients modulo f. Trinomials and pentanomials keep their terms in registers.
ALWAYS_INLINE void reduce_modulo_f(const solinas_form *f, int64_t *x) {
  const sparse_term c[4] = {f->c[0], f->c[1], f->c[2], f->c[3]};
  if (f->terms == 2)
    fold_terms(c, 2, x, f->degree);
  else if (f->terms == 4)
    fold_terms(c, 4, x, f->degree);
  else
    fold_terms(f->c, f->terms, x, f->degree);
}

// Cuts the part of t from 2^k on into the upper m coefficients. The last takes all that is left.
ALWAYS_INLINE void cut_upper_half(shape S, int64_t *x, const wide *t, int unit, int m) {
  int column = m * unit / S.w, held = S.w - m * unit % S.w;
  wide pending = t[column++] >> (S.w - held);
  EACH(i, 0, m) {
    // The columns of a negative t end in ones, which a coefficient of 64 bits cuts off in good
    // time.
    int wanted = i < m - 1 ? unit : 2 * WORD_BITS;
    for (; held < wanted && column < 2 * S.n; held += S.w) pending += shifted(t[column++], held);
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
    for (shift += unit; shift >= S.w; shift -= S.w) column++;
  }
}

void solinas_looped(const prime_modulus *M, limb *r, wide *t) {
  const shape S = looped_shape(M);
  const int unit = M->solinas.unit, m = M->solinas.degree;
  int64_t x[2 * m];
  carry_columns(S, t, S.n < 2 ? 0 : S.n - 2, 2 * S.n - 1);
  cut_upper_half(S, x, t, unit, m);
  take_excess(S, t, m * unit);
  reduce_modulo_f(&M->solinas, x);
  add_lower_half(S, t, x, unit, m);
  carry_into_top(S, t);
  subtract_quotient(S, M, t, 0);
  store_columns(S, r, t);
}
