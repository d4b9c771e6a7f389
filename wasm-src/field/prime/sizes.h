// How many limbs a modulus takes, and how wide they are. limbs.h gives the reasons.
#ifndef FC_FIELD_PRIME_SIZES_H
#define FC_FIELD_PRIME_SIZES_H

#include "base/simd.h"

// Whether kernels work on four limbs, or two columns, at a time.
#if !defined(FC_WIDE) && (defined(SIMD_WASM) || defined(SIMD_SSE))
#define VECTOR_LIMBS 1
#endif

#ifdef FC_WIDE
#define BY_LIMB_SIZE(for_32_bits, for_64_bits) (for_64_bits)
#else
#define BY_LIMB_SIZE(for_32_bits, for_64_bits) (for_32_bits)
#endif

enum {
  LIMB_WORDS = BY_LIMB_SIZE(1, 2),
  LIMB_BITS = LIMB_WORDS * WORD_BITS,
  HEADROOM_BITS = 4, // 2^(nw) >= 16p
  LIMB_SLACK = 1 << 11,
  BLOCK = 4 // looped products take this many limbs at a time
};

// The most limbs in a tuned kernel. Inner arrays take this size, because LLVM keeps one of variable
// length in memory unless it opens its function.
enum { MOST_UNROLLED = 24 };

// The width w of each of n limbs.
#define LIMB_WIDTH(n) (LIMB_BITS - ((n) <= 10 ? 3 : (n) <= 42 ? 4 : 5))
#define PADDED(n) (((n) + BLOCK - 1) / BLOCK * BLOCK)

// The fewest limbs for a modulus of `bits` bits, as a constant expression.
#define LIMBS_OF_WIDTH(bits, w) (((bits) + HEADROOM_BITS + (w)-1) / (w))
#define LIMBS_FOR(bits)                                                                            \
  (LIMBS_OF_WIDTH(bits, LIMB_WIDTH(10)) <= 10   ? LIMBS_OF_WIDTH(bits, LIMB_WIDTH(10))             \
   : LIMBS_OF_WIDTH(bits, LIMB_WIDTH(42)) <= 42 ? LIMBS_OF_WIDTH(bits, LIMB_WIDTH(42))             \
                                                : LIMBS_OF_WIDTH(bits, LIMB_WIDTH(43)))

#endif
