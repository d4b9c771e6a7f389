// ElGamal in the multiplicative group of a prime field, without a curve. With the secret key x and
// the public key y = 2^x, the ciphertext of m under the nonce k is (a, b) = (2^k, m y^k).
#include "protocol/classical_elgamal.h"

#include "base/arena.h"
#include "base/words.h"
#include "field/encoding.h"
#include "protocol/scalars.h"

enum { WINDOW = 5, POWERS = 1 << WINDOW };

// Declares a local integer as long as p.
#define INTEGER(F, name) word name[(F)->coefficient_words]

// q = (p - 1)/2.
static void subgroup_order(const field *F, word *q) {
  words_copy(q, F->p, F->coefficient_words);
  scalar_shift_right(q, F->coefficient_words, 1);
}

// r = base^exponent in constant time, for an exponent of at most q. It takes fixed windows, and
// reads the whole table for each. r may be `base`.
static void secret_power(const field *F, word *r, const word *base, const word *exponent) {
  F = F->secret;
  word *powers = arena_words(POWERS * F->words);
  fe_copy(F, powers, F->one);
  fe_copy(F, powers + F->words, base);
  for (uint32_t i = 2; i < POWERS; i++) {
    fe_mul(F, powers + i * F->words, powers + (i - 1) * F->words, base);
  }
  ELEMENT(F, factor);
  fe_zero(F, factor);
  fe_copy(F, r, F->one);
  for (uint32_t left = divide_up(F->bits - 1, WINDOW); left-- > 0;) {
    word digit = words_bits(exponent, F->coefficient_words, left * WINDOW, WINDOW);
    NO_UNROLL for (uint32_t i = 0; i < POWERS; i++) {
      fe_move_if(F, factor, powers + i * F->words, mask_if_equal(i, digit));
    }
    fe_mul(F, r, r, factor);
    if (left > 0) fe_sqr_times(F, r, r, WINDOW);
  }
  arena_release(powers);
}

// Whether 0 < value < p is a square, in constant time. It finds the Jacobi symbol (a/b) by the
// binary algorithm, at a fraction of the cost of Euler's criterion. If a is odd, a step replaces
// (a, b) by (|a - b|, min(a, b)). Then it halves a. Bit 1 of `flips` collects the changes of sign.
// Each step shortens a or b by a bit, until a = 0 and b = 1, where steps change nothing.
static mask is_square(const field *F, const word *value) {
  uint32_t n = F->coefficient_words;
  word a[n], b[n], difference[n], flips = 0;
  words_copy(a, value, n);
  words_copy(b, F->p, n);
  for (uint32_t left = 2 * F->bits; left > 0; left--) {
    n = min_u32(n, words_for_bits(left)); // their lengths add up to at most `left`
    mask is_odd = mask_from_bit(a[0] & 1);
    mask swaps = is_odd & mask_from_bit(words_sub(difference, a, b, n));
    flips ^= swaps & a[0] & b[0]; // reciprocity: bit 1 is set if both are 3 mod 4
    words_move_if(b, a, n, swaps);
    words_negate_if(difference, n, swaps);
    words_move_if(a, difference, n, is_odd);
    scalar_shift_right(a, n, 1);
    flips ^= b[0] ^ b[0] >> 1; // (2/b): bit 1 is set if b is 3 or 5 mod 8
  }
  return mask_if_zero(flips & 2);
}

static bool read_exponent(const field *F, word *exponent, const uint8_t *bytes) {
  INTEGER(F, q);
  subgroup_order(F, q);
  words_from_bytes(exponent, F->coefficient_words, bytes, field_bytes(F));
  return reveal(scalar_in_range(exponent, q, F->coefficient_words));
}

// Reads a public element, and tells whether it is a nonzero square, and other than 1 unless
// `may_be_one`.
static bool read_square_vartime(const field *F, word *element, const uint8_t *bytes,
                                bool may_be_one) {
  INTEGER(F, value);
  words_from_bytes(value, F->coefficient_words, bytes, field_bytes(F));
  if (!scalar_in_range(value, F->p, F->coefficient_words) || !is_square(F, value)) return false;
  fe_from_canonical(F->plain, element, value);
  return may_be_one || !fe_equal(F, element, F->one);
}

void classical_exponent_from_seed(const field *F, uint8_t *exponent, const uint8_t *seed,
                                  uint32_t seed_bytes) {
  INTEGER(F, q);
  INTEGER(F, k);
  subgroup_order(F, q);
  scalar_from_seed(k, seed, seed_bytes, q, F->coefficient_words);
  words_to_bytes(exponent, field_bytes(F), k, F->coefficient_words);
}

static void write_power_of_two(const field *F, uint8_t *bytes, const word *exponent) {
  ELEMENT(F, power);
  fe_add(F->plain, power, F->one, F->one);
  secret_power(F, power, power, exponent);
  fe_to_bytes(F->plain->secret, bytes, power);
}

protocol_status classical_public_key(const field *F, uint8_t *public_key,
                                     const uint8_t *secret_key) {
  INTEGER(F, x);
  if (!read_exponent(F, x, secret_key)) return PROTOCOL_BAD_SECRET_KEY;
  write_power_of_two(F, public_key, x);
  return PROTOCOL_OK;
}

protocol_status classical_encrypt(const field *F, uint8_t *ciphertext, const uint8_t *payload,
                                  const uint8_t *public_key, const uint8_t *nonce) {
  uint32_t n = F->coefficient_words;
  word k[n], m[n], opposite[n];
  enum { POWER, MESSAGE };
  ELEMENTS(F, t, 2);
  if (!read_exponent(F, k, nonce)) return PROTOCOL_NO_NONCE;
  if (!read_square_vartime(F, t[POWER], public_key, false)) return PROTOCOL_OUTSIDE_SUBGROUP;
  words_from_bytes(m, n, payload, field_bytes(F));
  words_sub(opposite, F->p, m, n);
  words_move_if(m, opposite, n, ~is_square(F, m));
  fe_from_canonical(F->plain->secret, t[MESSAGE], m);

  write_power_of_two(F, ciphertext, k);
  secret_power(F, t[POWER], t[POWER], k);
  fe_mul(F->secret, t[POWER], t[POWER], t[MESSAGE]);
  fe_to_bytes(F->plain->secret, ciphertext + field_bytes(F), t[POWER]);
  return PROTOCOL_OK;
}

// m = b / a^x = b a^(q - x), which needs no inversion. The payload is the smaller of m and p - m.
protocol_status classical_decrypt(const field *F, uint8_t *payload, const uint8_t *ciphertext,
                                  const uint8_t *secret_key) {
  uint32_t n = F->coefficient_words;
  word x[n], q[n], m[n];
  enum { FIRST, SECOND };
  ELEMENTS(F, t, 2);
  if (!read_exponent(F, x, secret_key)) return PROTOCOL_BAD_SECRET_KEY;
  if (!read_square_vartime(F, t[FIRST], ciphertext, false) ||
      !read_square_vartime(F, t[SECOND], ciphertext + field_bytes(F), true)) {
    return PROTOCOL_OUTSIDE_SUBGROUP;
  }
  subgroup_order(F, q);
  words_sub(x, q, x, n);
  secret_power(F, t[FIRST], t[FIRST], x);
  fe_mul(F->secret, t[FIRST], t[FIRST], t[SECOND]);
  fe_to_canonical(F->plain->secret, m, t[FIRST]);
  scalar_fold(m, F->p, n);
  words_to_bytes(payload, field_bytes(F), m, n);
  return PROTOCOL_OK;
}
