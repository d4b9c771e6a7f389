// The method of Tonelli and Shanks, in constant time.
//
// Let the field have q elements, with q - 1 = 2^s t and t odd. The first guess x = a^((t+1)/2) has
// x^2 = a a^t, so it is wrong by the *error* a^t. That lies in the cyclic group of order 2^s, which
// has a stored generator g. If a is a square, there is an e with a^t g^(2e) = 1, and x g^e is a
// root. `cancel` finds the bits of e by halves, in about s log s products.
#include "field/sqrt.h"

#include "base/arena.h"
#include "base/families.h"
#include "base/words.h"
#include "field/power.h"

struct square_roots {
  uint32_t twos;  // s
  word *exponent; // (t - 1)/2, in order_words words
  word *powers;   // g^(2^i) for i < s, where g has order 2^s
  bool has_powers;
};

struct square_roots *square_roots_reserve(const field *F) {
  struct square_roots *roots = arena_take(sizeof *roots);
  uint32_t n = F->order_words, twos = 1;
  while (!words_bits(F->order, n, twos, 1)) twos++;
  *roots = (struct square_roots){twos, arena_words(n), arena_words(twos * F->words), false};
  for (uint32_t i = 0; i < n; i++) {
    roots->exponent[i] = words_bits(F->order, n, twos + 1 + i * WORD_BITS, WORD_BITS);
  }
  return roots;
}

// x = a^((t+1)/2) and error = a^t. Neither may be a.
static void approximate(const field *F, word *x, word *error, const word *a) {
  // A batch of signatures spends half of its time in this power. A one-curve module that has no
  // batches takes the slower function, which is less code.
  (HAS_BUCKETS ? fe_pow_leading_ones : fe_pow)(F, error, a, F->roots->exponent, F->order_words);
  fe_mul(F, x, error, a);     // a^((t-1)/2) a
  fe_mul(F, error, error, x); // a^((t-1)/2) a^((t+1)/2)
}

// The next element of a fixed pseudo-random sequence. About half of these are non-squares, whereas
// the small integers may all be squares.
static void next_candidate(const field *F, word *r, uint64_t *state) {
  uint32_t n = F->coefficient_words;
  word canonical[field_canonical_words(F)];
  for (uint32_t i = 0; i < F->coefficients; i++) {
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    word draw = (word)(*state >> WORD_BITS);
    words_divide_vartime(NULL, canonical + i * n, &draw, 1, F->p, n);
  }
  fe_from_canonical(F, r, canonical);
}

// Finds g and its repeated squares. For a candidate c, g = c^t has order 2^s exactly if c is not a
// square, and then g^(2^(s-1)) = -1. The time depends only on the field.
static void find_powers(const field *F) {
  word *powers = F->roots->powers, *last = powers + (F->roots->twos - 1) * F->words;
  ELEMENTS(F, t, 2);
  uint64_t state = 0;
  do {
    next_candidate(F, t[0], &state);    // c
    approximate(F, t[1], powers, t[0]); // powers[0] = c^t; t[1] is not needed
    for (word *power = powers; power < last; power += F->words) fe_sqr(F, power + F->words, power);
    fe_add(F, t[0], last, F->one); // g^(2^(s-1)) + 1
  } while (!fe_is_zero(F, t[0]));
  F->roots->has_powers = true;
}

// Multiplies r by g^(2^(first + i)) for each i < count where bits[i] is true.
static void apply_bits(const field *F, word *r, uint32_t first, const mask *bits, uint32_t count) {
  ELEMENT(F, product);
  for (uint32_t i = 0; i < count; i++) {
    fe_mul(F, product, r, F->roots->powers + (first + i) * F->words);
    fe_move_if(F, r, product, bits[i]);
  }
}

// For h of order dividing 2^count, finds the `count` bits of the e with h g^(2^(s - count) e) = 1,
// lowest first. It overwrites h.
//
// Raising h to the power 2^(count - low) leaves a problem of the same kind, whose answer is the
// `low` lowest bits of e. Multiplying h by their powers of g leaves one for the other bits. With
// one bit left, h is 1 or -1.
static void cancel(const field *F, mask *bits, uint32_t count, word *h) {
  ELEMENT(F, low_part);
  while (count > 1) {
    uint32_t low = count / 2;
    fe_sqr_times(F, low_part, h, count - low);
    cancel(F, bits, low, low_part);
    apply_bits(F, h, F->roots->twos - count, bits, low);
    bits += low;
    count -= low;
  }
  bits[0] = ~fe_equal(F, h, F->one);
}

mask sqrt_tonelli_shanks(const field *F, word *r, const word *a) {
  ELEMENT(F, root);
  ELEMENT(F, error);
  approximate(F, root, error, a);
  // The error of a square has order dividing 2^(s-1), so it is cancelled by a power of g^2.
  uint32_t count = F->roots->twos - 1;
  if (count > 0) {
    if (!F->roots->has_powers) find_powers(F->plain);
    mask *bits = arena_words(count);
    cancel(F, bits, count, error);
    apply_bits(F, root, 0, bits, count);
    arena_release(bits);
  }
  fe_sqr(F, error, root);
  mask is_square = fe_equal(F, error, a);
  fe_copy(F, r, root);
  return is_square;
}
