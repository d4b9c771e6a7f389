// Vectors of four narrow limbs, and of two columns.
#ifndef FC_FIELD_PRIME_LANES_H
#define FC_FIELD_PRIME_LANES_H

#include "field/prime/limbs.h"

#ifdef VECTOR_LIMBS

typedef int64_t column_pair __attribute__((vector_size(16), aligned(8), may_alias));

ALWAYS_INLINE i32x4 load_limbs(const limb *a) { return (i32x4)vector_load(a); }

ALWAYS_INLINE i32x4 splat_limb(digit value) { return (i32x4)vector_splat((uint32_t)value); }

// The same value, of which LLVM then knows nothing.
ALWAYS_INLINE i32x4 hidden(i32x4 value) { return (i32x4)vector_opaque((u64x2)value); }

// The limbs of `current`, each one lane up, after the last of `previous`.
ALWAYS_INLINE i32x4 lanes_up(i32x4 previous, i32x4 current) {
  return __builtin_shufflevector(previous, current, 3, 4, 5, 6);
}

// The full products of lanes 0 and 1, or with `upper` of lanes 2 and 3. Both operands should be
// `hidden`, in the same loop body: where LLVM can rework their widening, it falls back on a far
// slower 64-bit product.
ALWAYS_INLINE column_pair multiply_lanes(i32x4 a, i32x4 b, bool upper) {
#ifdef SIMD_WASM
  v128_t x = (v128_t)a, y = (v128_t)b;
  return (column_pair)(upper ? wasm_i64x2_extmul_high_i32x4(x, y)
                             : wasm_i64x2_extmul_low_i32x4(x, y));
#else
  __m128i x = (__m128i)a, y = (__m128i)b;
  return (column_pair)(upper ? _mm_mul_epi32(_mm_unpackhi_epi32(x, x), _mm_unpackhi_epi32(y, y))
                             : _mm_mul_epi32(_mm_unpacklo_epi32(x, x), _mm_unpacklo_epi32(y, y)));
#endif
}

#endif
#endif
