// Coefficients of a fixed prime below 2^16, with sums in one 64-bit integer.
#ifndef FC_FIELD_EXTENSION_COEFFICIENT_SHORT_H
#define FC_FIELD_EXTENSION_COEFFICIENT_SHORT_H

#include "field/extension/coefficient/coefficient.h"

enum { PRIME = (1 << PRIME_BITS) - PRIME_OFFSET };

typedef uint16_t cell;
typedef u16x8 cells;

ALWAYS_INLINE int64_t prime(CONSTANTS) { return PRIME; }

#include "field/extension/coefficient/cell.h"

typedef struct {
  int64_t total;
} sum;

ALWAYS_INLINE void coef_from_canonical(CONSTANTS, coef *r, const word *a, UNUSED uint32_t count) {
  r->value = a[0];
}

ALWAYS_INLINE void coef_to_canonical(CONSTANTS, word *r, uint32_t count, const coef *a) {
  words_zero(r, count);
  r[0] = (word)a->value;
}

ALWAYS_INLINE void coef_add_lazy(CONSTANTS, coef *r, const coef *a, const coef *b) {
  r->value = a->value + b->value;
}

ALWAYS_INLINE void sum_zero(CONSTANTS, sum *s) { s->total = 0; }
ALWAYS_INLINE void sum_add(CONSTANTS, sum *s, const sum *t) { s->total += t->total; }
ALWAYS_INLINE void sum_sub(CONSTANTS, sum *s, const sum *t) { s->total -= t->total; }

ALWAYS_INLINE void sum_fold(CONSTANTS, sum *s, sum *t, int32_t omega) {
  s->total += omega * t->total;
}

ALWAYS_INLINE void sum_add_product(CONSTANTS, sum *s, const coef *a, const coef *b) {
  s->total += a->value * b->value;
}

ALWAYS_INLINE void sum_sub_product(CONSTANTS, sum *s, const coef *a, const coef *b) {
  s->total -= a->value * b->value;
}

// Barrett's method. A sum is below 64 p^2 < 2^38 in magnitude, so its product with floor(2^40 / p)
// is below 2^62, and within 1/4 of its quotient by p. Adding 3/4 and rounding down leaves a
// remainder from -p to p - 1.
ALWAYS_INLINE void sum_reduce(CONSTANTS, coef *r, sum *s) {
  int64_t quotient = (s->total * (((int64_t)1 << 40) / PRIME) + ((int64_t)3 << 38)) >> 40;
  r->value = lift(K, s->total - quotient * PRIME);
}

#endif
