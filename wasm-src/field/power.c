#include "field/power.h"

#include "base/arena.h"
#include "base/words.h"

// r = head^(2^bits) a^e, where e is the lowest `bits` bits of the exponent. `head` is the power
// that the higher bits have given, or NULL if there are none, and must not be r. r may be a.
//
// This is the sliding window method. Each turn takes one zero bit, or up to `window` bits that
// begin and end with a one. It squares once for each bit, and multiplies by the odd power that they
// spell.
ALWAYS_INLINE void slide(const field *F, word *r, const word *head, const word *a,
                         const word *exponent, uint32_t exponent_words, uint32_t bits) {
  uint32_t window = bits > 640 ? 6 : bits > 240 ? 5 : bits > 64 ? 4 : bits > 16 ? 3 : 1;
  uint32_t entries = 1U << (window - 1);
  word *odd_powers = arena_words(entries * F->words); // a, a^3, a^5, ...
  fe_copy(F, odd_powers, a);
  if (entries > 1) fe_sqr(F, r, a);
  for (uint32_t i = 1; i < entries; i++) {
    fe_mul(F, odd_powers + i * F->words, odd_powers + (i - 1) * F->words, r);
  }

  fe_copy(F, r, head ? head : F->one);
  for (uint32_t left = bits; left > 0;) {
    uint32_t width = words_bits(exponent, exponent_words, left - 1, 1) ? min_u32(window, left) : 1;
    word digit = words_bits(exponent, exponent_words, left - width, width);
    for (; digit != 0 && digit % 2 == 0; digit /= 2) width--;
    const word *factor = odd_powers + digit / 2 * F->words;
    if (!head && left == bits) {
      fe_copy(F, r, factor);
    } else {
      fe_sqr_times(F, r, r, width);
      if (digit != 0) fe_mul(F, r, r, factor);
    }
    left -= width;
  }
  arena_release(odd_powers);
}

void fe_pow(const field *F, word *r, const word *a, const word *exponent, uint32_t exponent_words) {
  uint32_t bits = words_bit_length_vartime(exponent, exponent_words);
  slide(F, r, NULL, a, exponent, exponent_words, bits);
}

// An exponent that starts with k ones needs run = a^(2^k - 1). The loop builds k from its top bit
// down: run^(2^j) run takes a run of j ones to one of 2j, and run^2 a to one of j + 1.
void fe_pow_leading_ones(const field *F, word *r, const word *a, const word *exponent,
                         uint32_t exponent_words) {
  uint32_t rest = words_bit_length_vartime(exponent, exponent_words), ones = 0;
  for (; rest > 0 && words_bits(exponent, exponent_words, rest - 1, 1); rest--) ones++;
  ELEMENT(F, run);
  ELEMENT(F, shifted);
  fe_copy(F, run, ones > 0 ? a : F->one);
  for (uint32_t place = words_bit_length_vartime(&ones, 1); place-- > 1;) {
    fe_sqr_times(F, shifted, run, ones >> place);
    fe_mul(F, run, run, shifted);
    if ((ones >> (place - 1)) % 2 == 0) continue;
    fe_sqr(F, run, run);
    fe_mul(F, run, run, a);
  }
  slide(F, r, run, a, exponent, exponent_words, rest);
}
