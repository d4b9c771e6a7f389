// 128-bit vectors. A *lane* is one entry of a vector.
//
// The ordinary operators work lane by lane, through the compiler's vector extension. Each operation
// that needs an instruction of its own has a Wasm form and a portable one, and most have an SSE
// form. All are constant-time. The functions that *hide* a value emit no instruction. They only
// stop LLVM from rewriting code into something that engines run more slowly.
#ifndef FC_BASE_SIMD_H
#define FC_BASE_SIMD_H

#include "base/base.h"

#if defined(__wasm_simd128__)
#include <wasm_simd128.h>
#define SIMD_WASM 1
#elif defined(__SSE4_1__) && !defined(FC_PORTABLE)
#include <smmintrin.h>
#define SIMD_SSE 1
#endif

typedef uint8_t u8x16 __attribute__((vector_size(16)));
typedef int16_t i16x8 __attribute__((vector_size(16)));
typedef uint16_t u16x8 __attribute__((vector_size(16)));
typedef int32_t i32x4 __attribute__((vector_size(16)));
typedef uint32_t u32x4 __attribute__((vector_size(16)));
typedef uint64_t u64x2 __attribute__((vector_size(16)));
typedef uint32_t unaligned_u32x4 __attribute__((vector_size(16), aligned(1), may_alias));

ALWAYS_INLINE u32x4 vector_load(const void *from) { return *(const unaligned_u32x4 *)from; }
ALWAYS_INLINE void vector_store(void *to, u32x4 value) { *(unaligned_u32x4 *)to = value; }
ALWAYS_INLINE u32x4 vector_splat(uint32_t value) { return (u32x4){value, value, value, value}; }

// Lane i is a[2i] b[2i] + a[2i+1] b[2i+1], modulo 2^32.
ALWAYS_INLINE i32x4 vector_dot(i16x8 a, i16x8 b) {
#if defined(SIMD_WASM)
  return (i32x4)wasm_i32x4_dot_i16x8((v128_t)a, (v128_t)b);
#elif defined(SIMD_SSE)
  return (i32x4)_mm_madd_epi16((__m128i)a, (__m128i)b);
#else
  i32x4 sums = {0};
  for (int i = 0; i < 8; i++) sums[i / 2] += (int32_t)a[i] * b[i];
  return sums;
#endif
}

// Packs the lanes of a and then those of b into 16 bits each. They must be from 0 to 2^16 - 1.
ALWAYS_INLINE u16x8 vector_narrow(i32x4 a, i32x4 b) {
#if defined(SIMD_WASM)
  return (u16x8)wasm_u16x8_narrow_i32x4((v128_t)a, (v128_t)b);
#elif defined(SIMD_SSE)
  return (u16x8)_mm_packus_epi32((__m128i)a, (__m128i)b);
#else
  u16x8 lanes = {0};
  for (int i = 0; i < 8; i++) lanes[i] = (uint16_t)(i < 4 ? a : b)[i % 4];
  return lanes;
#endif
}

// Lane i is a[i] b[i] + a[i+2] b[i+2], modulo 2^64.
ALWAYS_INLINE u64x2 vector_dot_wide(i32x4 a, i32x4 b) {
#if defined(SIMD_WASM)
  return (u64x2)wasm_i64x2_extmul_low_i32x4((v128_t)a, (v128_t)b) +
         (u64x2)wasm_i64x2_extmul_high_i32x4((v128_t)a, (v128_t)b);
#else
  return (u64x2){(uint64_t)((int64_t)a[0] * b[0]), (uint64_t)((int64_t)a[1] * b[1])} +
         (u64x2){(uint64_t)((int64_t)a[2] * b[2]), (uint64_t)((int64_t)a[3] * b[3])};
#endif
}

// Byte i is table[index[i]], for indices below 16. No memory address depends on an index.
ALWAYS_INLINE u8x16 vector_lookup(u8x16 table, u8x16 index) {
#if defined(SIMD_WASM)
  return (u8x16)wasm_i8x16_swizzle((v128_t)table, (v128_t)index);
#elif defined(SIMD_SSE)
  return (u8x16)_mm_shuffle_epi8((__m128i)table, (__m128i)index);
#else
  u8x16 found = {0};
  for (uint8_t i = 0; i < 16; i++) found |= (u8x16)(index == i) & table[i];
  return found;
#endif
}

// Interleaves the bytes of the lower halves of a and b: a[0], b[0], a[1], b[1], and so on. The next
// function does that for the upper halves.
ALWAYS_INLINE u8x16 vector_zip_low(u8x16 a, u8x16 b) {
  return __builtin_shufflevector(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

ALWAYS_INLINE u8x16 vector_zip_high(u8x16 a, u8x16 b) {
  return __builtin_shufflevector(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15,
                                 31);
}

// Wraps the count of a shift of all lanes, where it is known only at run time. Otherwise LLVM may
// move its conversion to a vector away from the shift, and then shifts each lane by itself.
ALWAYS_INLINE uint64_t shift_count(uint32_t places) {
#if defined(SIMD_WASM)
  __asm__ volatile("" : "+r"(places));
#endif
  return places;
}

// The same for lanes of 32 bits, where the number may also be a constant.
ALWAYS_INLINE int32_t lane_count(uint32_t places) {
  return (int32_t)(__builtin_constant_p(places) ? places : shift_count(places));
}

// Hides a vector from the optimiser. That could otherwise merge a shuffle for which engines have
// one instruction into a general one, which takes several.
ALWAYS_INLINE u64x2 vector_opaque(u64x2 value) {
#if defined(SIMD_WASM)
  __asm__("" : "+r"(value));
#endif
  return value;
}

ALWAYS_INLINE i32x4 vector_hidden(i32x4 value) { return (i32x4)vector_opaque((u64x2)value); }

// The same, but each call hides the value afresh. LLVM merges equal calls of vector_hidden, and may
// then widen the value once, before a branch and away from the product that needs it.
ALWAYS_INLINE i32x4 vector_hidden_anew(i32x4 value) {
#if defined(SIMD_WASM)
  __asm__ volatile("" : "+r"(value));
#endif
  return value;
}

// Makes the compiler load from an address, even where it knows what is there.
ALWAYS_INLINE const void *address_hidden(const void *address) {
#ifdef SIMD_WASM
  __asm__("" : "+r"(address));
#endif
  return address;
}

// The full products of lanes 0 and 1, or with `upper` of lanes 2 and 3. Both operands should be
// hidden, in the same loop body: where LLVM can rework their widening, it falls back on a far
// slower 64-bit product.
ALWAYS_INLINE u64x2 vector_mul_wide(i32x4 a, i32x4 b, bool upper) {
#if defined(SIMD_WASM)
  v128_t x = (v128_t)a, y = (v128_t)b;
  return (u64x2)(upper ? wasm_i64x2_extmul_high_i32x4(x, y) : wasm_i64x2_extmul_low_i32x4(x, y));
#elif defined(SIMD_SSE)
  __m128i x = (__m128i)a, y = (__m128i)b;
  return (u64x2)(upper ? _mm_mul_epi32(_mm_unpackhi_epi32(x, x), _mm_unpackhi_epi32(y, y))
                       : _mm_mul_epi32(_mm_unpacklo_epi32(x, x), _mm_unpacklo_epi32(y, y)));
#else
  const int i = upper ? 2 : 0;
  return (u64x2){(uint64_t)((int64_t)a[i] * b[i]), (uint64_t)((int64_t)a[i + 1] * b[i + 1])};
#endif
}

ALWAYS_INLINE u64x2 vector_mul_wide_unsigned(u32x4 a, u32x4 b, bool upper) {
#if defined(SIMD_WASM)
  v128_t x = (v128_t)a, y = (v128_t)b;
  return (u64x2)(upper ? wasm_u64x2_extmul_high_u32x4(x, y) : wasm_u64x2_extmul_low_u32x4(x, y));
#else
  const int i = upper ? 2 : 0;
  return (u64x2){(uint64_t)a[i] * b[i], (uint64_t)a[i + 1] * b[i + 1]};
#endif
}

// The low or the high words of the lanes of a, and then of b.
ALWAYS_INLINE u32x4 vector_low_words(u64x2 a, u64x2 b) {
  return __builtin_shufflevector((u32x4)vector_opaque(a), (u32x4)vector_opaque(b), 0, 2, 4, 6);
}

ALWAYS_INLINE u32x4 vector_high_words(u64x2 a, u64x2 b) {
  return __builtin_shufflevector((u32x4)vector_opaque(a), (u32x4)vector_opaque(b), 1, 3, 5, 7);
}

#endif
