// Fields of every family, as the input defines them.
#ifndef FC_TESTS_FUZZ_FIELDS_H
#define FC_TESTS_FUZZ_FIELDS_H

#include "field/binary/binary.h"
#include "field/extension/extension.h"
#include "field/power.h"
#include "field/prime/prime.h"
#include "input.h"

enum { MOST_PRIME_BYTES = 512 };

// Trial division, then Fermat's test to base 3: composite Mersenne numbers would pass it to base 2.
static inline bool is_odd_prime(const word *p, uint32_t n) {
  bool is_small = words_bit_length_vartime(p, n) <= 20;
  for (uint32_t divisor = 3; divisor < 1024; divisor += 2) {
    if (is_small && divisor * divisor > p[0]) return p[0] > 1;
    uint64_t rest = 0;
    for (uint32_t i = n; i-- > 0;) rest = (rest << WORD_BITS | p[i]) % divisor;
    if (rest == 0) return false;
  }
  void *mark = arena_mark();
  const field *F = prime_field_create(p, n, REDUCTION_MONTGOMERY);
  ELEMENTS(F, t, 2);
  fe_scale(F, t[0], 3, F->one);
  fe_pow(F, t[1], t[0], p, n);
  bool passes = fe_equal(F, t[0], t[1]);
  arena_release(mark);
  return passes;
}

// Reads a length and that many bytes, and returns the number of words, or 0 if they are no prime.
// A short number stands for the next prime; long primes come from the seeds.
static inline uint32_t next_prime(word *p, uint32_t most_bits) {
  uint32_t length = 1 + next_below(MOST_PRIME_BYTES), n = MOST_PRIME_BYTES / sizeof(word);
  if (8 * length > round_up(most_bits, 8)) length = 1 + length % 8;
  words_from_bytes(p, n, next_bytes(length), length);
  p[0] |= 1;
  for (uint32_t tries = length <= 16 ? 200 : 1; tries > 0; tries--, p[0] += 2) {
    uint32_t bits = words_bit_length_vartime(p, n), words = 2 * divide_up(bits, 64);
    if (bits <= most_bits && is_odd_prime(p, words)) return words;
  }
  return 0;
}

static inline const field *next_prime_field(uint32_t most_bits) {
  word p[MOST_PRIME_BYTES / sizeof(word)];
  uint32_t n = next_prime(p, most_bits);
  if (n == 0) return NULL;
  prime_reduction reduction = next_below(REDUCTION_SOLINAS + 1);
  const field *F = prime_field_create(p, n, reduction);
  REQUIRE((F == NULL) == (prime_field_reduction(p, n, reduction) == REDUCTION_FASTEST));
  return F;
}

// A dense modulus, or x^degree - omega with the first small omega that makes it irreducible.
static inline const field *next_extension_field(uint32_t most_bits) {
  word p[MOST_PRIME_BYTES / sizeof(word)];
  uint32_t n = next_prime(p, min_u32(most_bits / 2, 521));
  if (n == 0) return NULL;
  uint32_t most_degree = min_u32(32, most_bits / words_bit_length_vartime(p, n));
  uint32_t degree = 2 + next_below(most_degree - 1);
  word *modulus = arena_take_zeroed(sizeof(word) * degree * n), *omega = arena_words(n);
  if (next_flag()) {
    for (size_t i = 0; i < degree; i++) next_integer_below(modulus + i * n, p, n);
    return extension_field_create(p, n, degree, modulus);
  }
  words_zero(omega, n);
  for (omega[0] = 2; omega[0] < 8 && words_less(omega, p, n); omega[0]++) {
    words_sub(modulus, p, omega, n);
    const field *F = extension_field_create(p, n, degree, modulus);
    if (F) return F;
  }
  return NULL;
}

// A Gaussian normal basis needs a prime p = type degree + 1, and that the index of 2 modulo p is
// prime to the degree.
static inline bool has_normal_basis(uint32_t degree, uint32_t type) {
  word p = type * degree + 1;
  if (p % 2 == 0 || !is_odd_prime(&p, 1)) return false;
  uint32_t order = 1;
  for (uint32_t power = 2; power != 1; power = 2 * power % p) order++;
  for (uint32_t factor = 2; factor <= degree; factor++) {
    if (degree % factor == 0 && (p - 1) / order % factor == 0) return false;
  }
  return true;
}

static inline const field *next_binary_field(uint32_t most_bits) {
  enum { MOST_TERMS = 33, MOST_TO_SEARCH = 300 };
  uint32_t degree = 2 + next_below(min_u32(most_bits, 2048) - 1);
  if (next_flag()) {
    for (uint32_t type = 1 + next_below(16); type <= 100; type++) {
      if (has_normal_basis(degree, type)) return binary_normal_field_create(degree, type);
    }
  }
  uint32_t exponents[MOST_TERMS] = {degree}, terms = 1;
  for (; exponents[terms - 1] > 0; terms++) {
    exponents[terms] = terms == MOST_TERMS - 1 ? 0 : next_below(exponents[terms - 1]);
  }
  if (!binary_is_irreducible_vartime(exponents, terms)) {
    if (degree > MOST_TO_SEARCH) return NULL;
    terms = binary_standard_polynomial(exponents, degree);
  }
  return binary_field_create(exponents, terms);
}

// NULL if the input defines none. Elements have up to `most_bits` bits.
static inline const field *next_field(uint32_t most_bits) {
  field_kind kind = next_below(3);
  if (kind == FIELD_PRIME) return next_prime_field(most_bits);
  return kind == FIELD_EXTENSION ? next_extension_field(most_bits) : next_binary_field(most_bits);
}

#endif
