// Strings of bits in vector registers.
#ifndef FC_FIELD_BINARY_TEMPLATE_BLOCKS_H
#define FC_FIELD_BINARY_TEMPLATE_BLOCKS_H

#include "field/binary/modulus.h"

// The blocks that a kernel works on. A degree of 126 or 127 modulo 128 has one more block in
// memory, for its spare bits. A kernel for any polynomial leaves that out, and `store_residue`
// zeroes it.
#ifdef KERNEL_EXPONENTS
enum { BLOCKS = (KERNEL_DEGREE + SPARE_BITS + BLOCK_BITS - 1) / BLOCK_BITS };
#else
enum { BLOCKS = KERNEL_DEGREE / BLOCK_BITS + 1 };
#endif

// Limbs `first` and `first + 1` of n blocks, with zeros on both sides.
ALWAYS_INLINE u64x2 limb_pair(const u64x2 *a, int n, int first) {
  if (first % 2 == 0) return block_or_zero(a, n, first / 2);
  if (first < -1 || first >= 2 * n) return (u64x2){0};
  return block_straddle(block_or_zero(a, n, (first - 1) / 2), block_or_zero(a, n, (first + 1) / 2));
}

#endif
