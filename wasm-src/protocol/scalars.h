// Secret integers modulo a public one: keys, nonces and digests.
#ifndef FC_PROTOCOL_SCALARS_H
#define FC_PROTOCOL_SCALARS_H

#include "base/base.h"

// r = a mod m, for a public m > 1. r and m have n words.
void scalar_reduce(word *r, const word *a, uint32_t a_words, const word *m, uint32_t n);

// Whether 0 < k < order.
mask scalar_in_range(const word *k, const word *order, uint32_t n);

// k = 1 + seed mod (order - 1), for a big-endian seed and an odd order above 2.
void scalar_from_seed(word *k, const uint8_t *seed, uint32_t seed_bytes, const word *order,
                      uint32_t n);

// k = min(k, m - k), for k < m and an odd m. Returns whether it changed.
mask scalar_fold(word *k, const word *m, uint32_t n);

// k = k >> shift, for a public shift below 32.
void scalar_shift_right(word *k, uint32_t n, uint32_t shift);

#endif
