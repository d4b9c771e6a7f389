// The interface between a form of coefficient and the algorithms in template/.
//
// A form defines two types. A `coef` is a reduced element of GF(p). A `sum` is a signed sum of
// products that has not been reduced. Its functions take the field's constants K first, and a
// result may be an operand:
//
//   coef_load(K, r, a, i), coef_store(K, r, i, a)    coefficient i of an element
//   coef_from_canonical(K, r, words, count), coef_to_canonical(K, words, count, a)
//   coef_zero(K, r), coef_copy(K, r, a), coef_add(K, r, a, b), coef_sub(K, r, a, b)
//   coef_is_zero_vartime(K, a)
//   coef_add_lazy(K, r, a, b)       for a factor in Karatsuba's method
//   sum_zero(K, s), sum_add_product(K, s, a, b), sum_sub_product(K, s, a, b)
//   sum_add(K, s, t), sum_sub(K, s, t)
//   sum_fold(K, s, t, omega)        s += omega t, modulo p; may change t
//   sum_reduce(K, r, s)             may change s
//
// To *fold* is to use x^n = omega: the sum for x^(n+k) is added, times omega, to that for x^k.
//
// A sum may wrap round on the way, as in Karatsuba's method, provided that its true value fits when
// it is folded or reduced. A form must have room for each of these:
//
//   - one sum folded onto another, with at most n products in each and n + 1 in both together;
//   - a sum of n products;
//   - a sum of 2n products, if the modulus is not a binomial.
//
// A form that adds whole elements faster than by coefficients defines ELEMENTS_ADD, and
// elements_add and elements_sub(K, r, a, b, count); likewise ELEMENTS_COMBINE and
// elements_combine(K, r, ka, a, kb, b, count), or else it has coef_combine(K, r, ka, a, kb, b).
//
// A form in which a factor can be multiplied by 2 omega without being reduced defines
// SCALES_FACTORS and coef_scale_lazy(K, r, a, k).
//
// One whose limbs can be negated one by one defines NEGATES_BY_LIMBS, and their `limb_vector`.
// One that alternates the limbs of a quadratic field's two coefficients defines IS_INTERLEAVED.
//
// template/kernel.h lists what a kernel defines first.
#ifndef FC_FIELD_EXTENSION_COEFFICIENT_COEFFICIENT_H
#define FC_FIELD_EXTENSION_COEFFICIENT_COEFFICIENT_H

#ifndef KERNEL_DEGREE
#define LOOPED_SHAPES
#endif

#include "base/words.h"
#include "field/extension/kernel.h"
#include "field/kernel_loops.h"

#ifndef IS_INTERLEAVED
#define IS_INTERLEAVED false
#endif

// The first parameter of every function of a form. Not all of them use it.
#define CONSTANTS UNUSED const extension *K

// All ones if x is negative.
ALWAYS_INLINE int64_t sign_mask(int64_t x) { return (int32_t)opaque((uint32_t)(x >> 63)); }

ALWAYS_INLINE uint32_t magnitude(int32_t k) { return (uint32_t)(k < 0 ? -k : k); }
ALWAYS_INLINE uint32_t top_bit(uint32_t a) { return 1U << (31 - __builtin_clz(a)); }

// A vector of constants, as one load. Engines would build it from integers, in five instructions.
ALWAYS_INLINE u32x4 load_constant(const void *constant) {
  return vector_load(address_hidden(constant));
}

// Declares the local vector `name`, whose lanes are the constants that follow.
#define CONSTANT(type, name, ...)                                                                  \
  static const type name##_lanes = {__VA_ARGS__};                                                  \
  const type name = (type)load_constant(&name##_lanes)

#define TWICE(...) __VA_ARGS__, __VA_ARGS__

// Up to 64 bits of an integer, from the bit `first`.
ALWAYS_INLINE uint64_t read_bits(const word *a, uint32_t n, uint32_t first, uint32_t count) {
  uint64_t high = count > WORD_BITS ? words_bits(a, n, first + WORD_BITS, count - WORD_BITS) : 0;
  return high << WORD_BITS | words_bits(a, n, first, min_u32(count, WORD_BITS));
}

// Sets the bits of `value` in r, from the bit `first`.
ALWAYS_INLINE void write_bits(word *r, uint32_t n, uint32_t first, uint64_t value) {
  uint32_t index = first / WORD_BITS, shift = first % WORD_BITS;
  uint64_t above = value >> (WORD_BITS - shift);
  if (index < n) r[index] |= (word)(value << shift);
  if (index + 1 < n) r[index + 1] |= (word)above;
  if (index + 2 < n) r[index + 2] |= (word)(above >> WORD_BITS);
}

#endif
