// The halving of scalars: its congruence for every b, and its lengths for random ones.
#include "base/words.h"
#include "check.h"
#include "multiply/half_scalars.h"
#include "native/named.h"

enum { MOST_WORDS = 20 };

// Returns the length of the longer half.
static uint32_t check_halves(const curve *E, const word *b) {
  uint32_t n = E->scalar_words;
  word u[MOST_WORDS], v[MOST_WORDS], product[2 * MOST_WORDS], rest[MOST_WORDS];
  bool is_negative = half_scalars_vartime(u, v, b, E->order, n);
  words_mul(product, 2 * n, v, n, b, n);
  words_divide_vartime(NULL, rest, product, 2 * n, E->order, n);
  if (is_negative && !words_is_zero(rest, n)) words_sub(rest, E->order, rest, n);
  words_sub(rest, rest, u, n);
  EXPECT(words_is_zero(rest, n), "u is not vb, for b = ...%08x", b[0]);
  EXPECT(!words_is_zero(v, n) && words_less(v, E->order, n), "v is out of range");
  return max_u32(words_bit_length_vartime(u, n), words_bit_length_vartime(v, n));
}

static void check_order(const char *name) {
  const curve *E = named_curve_create(name);
  uint32_t n = E->scalar_words;
  word b[MOST_WORDS], other[MOST_WORDS];
  for (int trial = 0; trial < 2000; trial++) {
    for (uint32_t i = 0; i < n; i++) other[i] = random_word();
    words_divide_vartime(NULL, b, other, n, E->order, n);
    EXPECT(check_halves(E, b) <= E->order_bits / 2 + 2, "long halves on %s", name);
  }
  // Numbers near a power of two, or near the order over one, have very large quotients.
  for (uint32_t bit = 0; bit + 1 < E->order_bits; bit++) {
    words_set_power_of_two(other, n, bit);
    check_halves(E, other);
    words_sub(b, E->order, other, n);
    check_halves(E, b);
    other[0] |= 2;
    words_divide_vartime(b, NULL, E->order, n, other, n);
    check_halves(E, b);
  }
  words_zero(b, n);
  check_halves(E, b);
}

int main(void) {
  checks_start();
  check_order("edwards25519");
  check_order("P-521");
  check_order("secp112r1");
  return checks_finish();
}
