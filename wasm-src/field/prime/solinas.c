#include "field/prime/solinas.h"

ALWAYS_INLINE void fold_terms(const sparse_term *c, int terms, int64_t *restrict x, int m) {
  NO_UNROLL for (int i = m - 1; i >= 0; i--) {
    int64_t top = x[m + i];
    UNROLL for (int j = 0; j < terms; j++) x[i + c[j].exponent] += c[j].factor * top;
  }
}

// Trinomials and pentanomials keep their terms in registers.
void solinas_fold(const solinas_form *f, int64_t *x) {
  const sparse_term c[4] = {f->c[0], f->c[1], f->c[2], f->c[3]};
  if (f->terms == 2)
    fold_terms(c, 2, x, f->degree);
  else if (f->terms == 4)
    fold_terms(c, 4, x, f->degree);
  else
    fold_terms(f->c, f->terms, x, f->degree);
}
