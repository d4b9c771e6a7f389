// A scalar as rows of small signed digits, least significant first. A multiplication walks them
// column by column, adding for each nonzero digit an entry of that row's table.
#ifndef FC_SCALAR_RECODING_H
#define FC_SCALAR_RECODING_H

#include "base/base.h"

typedef struct {
  uint32_t rows, length;
  int32_t *digits;
  uint32_t negated; // bit i: the table takes -phi^i(P) for phi^i(P)
  mask overshoots;  // the digits stand for k + 1
} recoding;

// A non-negative integer.
typedef struct {
  const word *value;
  uint32_t words;
} scalar;

// Zero digits, in new arena memory.
recoding recoding_create(uint32_t rows, uint32_t length);

ALWAYS_INLINE int32_t *recoding_row(const recoding *r, uint32_t row) {
  return r->digits + (size_t)row * r->length;
}

uint32_t scalar_bits_vartime(scalar k);

// Sets bit `weight` of `count` digits from the bits of k from `first` on.
void recode_add_bits(int32_t *digits, scalar k, uint32_t first, uint32_t count, uint32_t weight);

// The sliding signed window of k or -k: odd digits below 2^window in magnitude, with at least
// `window` zeros between them. Window 1 is the non-adjacent form. `digits` is zero and has room
// for one more than k has bits.
void recode_signed_window_vartime(int32_t *digits, scalar k, uint32_t window, bool negate);

// Exactly `count` digits in base 2^window, all odd and below 2^window in magnitude, for k | 1 or
// its negative. k is below 2^(count window).
void recode_odd_digits(int32_t *digits, uint32_t count, scalar k, uint32_t window, mask negate);

#endif
