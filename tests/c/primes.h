// Finds primes for extension fields.
#ifndef FC_TESTS_PRIMES_H
#define FC_TESTS_PRIMES_H

#include "base/words.h"
#include "check.h"
#include "field/power.h"
#include "field/prime/prime.h"

enum { WORDS = 6 };
typedef word integer[WORDS];

// By Fermat's test. A composite that passed would only make the chains fail.
static inline bool is_prime(const word *p) {
  void *mark = arena_mark();
  const field *F = prime_field_create(p, WORDS, REDUCTION_MONTGOMERY);
  ELEMENTS(F, t, 2);
  bool passes = true;
  for (word base = 2; base < 8 && passes; base++) {
    integer exponent;
    fe_scale(F, t[0], (int32_t)base, F->one);
    words_sub(exponent, p, (integer){1}, WORDS);
    fe_pow(F, t[1], t[0], exponent, WORDS);
    passes = fe_equal(F, t[1], F->one) || (p[0] <= base && words_is_zero(p + 1, WORDS - 1));
  }
  arena_release(mark);
  for (word d = 3; words_is_zero(p + 1, WORDS - 1) && d < 300 && d < p[0]; d += 2)
    passes &= p[0] % d != 0;
  return passes;
}

typedef enum { GREATEST, LEAST, DENSE } place;

// Sets p to a prime of this length over which a binomial of the degree can be irreducible, if there
// is one. Every prime factor of the degree must divide p - 1, and so must 4 if it divides the
// degree.
static inline bool find_prime(word *p, uint32_t degree, uint32_t bits, place where) {
  word step = degree % 4 == 0 ? 4 : 2, remainder;
  for (word d = 3; d <= degree; d += 2)
    step *= degree % d == 0 && step % d != 0 && (d == 3 || d % 3) ? d : 1;
  integer stride = {step}, limit;
  words_set_power_of_two(limit, WORDS, bits - (where != GREATEST));
  for (uint32_t i = 0; i < WORDS; i++) p[i] = where == DENSE ? random_word() : 0;
  words_divide_vartime(NULL, p, p, WORDS, limit, WORDS);
  words_add(p, p, limit, WORDS);
  words_divide_vartime(NULL, &remainder, p, WORDS, &step, 1);
  words_sub(p, p, (integer){remainder}, WORDS);
  words_add(p, p, (integer){1}, WORDS);
  if (where == GREATEST && remainder == 0) words_sub(p, p, stride, WORDS);
  if (where != GREATEST && words_bit_length_vartime(p, WORDS) < bits)
    words_add(p, p, stride, WORDS);
  for (; words_bit_length_vartime(p, WORDS) == bits;
       (where == GREATEST ? words_sub : words_add)(p, p, stride, WORDS)) {
    if (is_prime(p)) return true;
  }
  return false;
}

#endif
